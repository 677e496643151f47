package algos

import (
	"math"
	"slices"
)

// A dive is one iteration of IDA*: a depth-first search within a bound.
//
// Whether a child is within the bound cannot be predicted, and a wrong guess
// costs more than the child does. So a dive judges all of a state's children at
// once, without a branch, and stacks those that pass. It counts them all then
// too; uncount takes back the ones that the textbook's recursion, which takes up
// one child at a time, would not have reached.
type dive[S comparable] struct {
	w *Work[S]
	direction[S]
	avoidCycles bool

	bound, nextBound int
	path             []S // to the state in hand, which is at depth
	depth            int
	stack            []waiting[S]
	buf              []Step[S]
}

// waiting is a child within the bound that has not been taken up.
type waiting[S comparable] struct {
	state    S
	spare    uint // the bound less f
	h, depth int
}

// run reports whether there is a goal within the bound; it is then at the end of
// the path. Otherwise it sets nextBound.
func (d *dive[S]) run(start S, h, bound int) bool {
	w := d.w
	d.bound, d.nextBound = bound, math.MaxInt
	mayBeGoal := 0 // the greatest estimate of a goal
	if !d.heuristic.admissible() {
		mayBeGoal = math.MaxInt
	}
	fusedFrom := math.MaxInt // the depth from which steps need no preparing
	if d.fused != nil && w.Problem.Cost == nil && !w.tracing() {
		fusedFrom = 1
	}

	d.stack = append(withRoom(&w.Meter, d.stack[:0], 1), waiting[S]{state: start, spare: uint(bound - h), h: h})
	for top := 0; top >= 0; top-- {
		n := d.stack[top]
		if n.depth == len(d.path) {
			d.path = append(withRoom(&w.Meter, d.path, 1), n.state)
			w.Stored(int64(len(d.path)))
		}
		d.depth, d.path[n.depth] = n.depth, n.state // only now: uncount reads the path if there was no room
		slack := int(n.spare) + n.h                 // the bound less g
		if n.h <= mayBeGoal && w.Problem.IsGoal(n.state) {
			w.trace(Event[S]{Action: ActionGoal, State: n.state, G: bound - slack, H: n.h, F: bound - int(n.spare), Frontier: top})
			return true
		}
		w.expanding()
		var steps []Step[S]
		parent := start
		if n.depth >= fusedFrom {
			steps = d.fused(n.state, n.h, d.buf[:0])
		} else {
			steps = d.prepare(n.state, bound-slack, n.h, top)
		}
		if n.depth > 0 {
			parent = d.path[n.depth-1]
		}
		if top+len(steps) > len(d.stack) || len(steps) > cap(d.buf) {
			d.stack = withRoom(&w.Meter, d.stack[:top], len(steps))
			d.stack, d.buf = d.stack[:cap(d.stack)], steps
		}
		stacked, back, nearest := sift(steps, d.stack[top:], parent, uint(slack), n.depth+1)
		w.Generated += int64(len(steps) - back)
		if top += stacked; ^nearest < uint(d.nextBound-bound-1) {
			d.raise(steps, bound-slack)
		}
	}
	d.depth = 0
	return false
}

// sift stacks the steps that fit the slack and do not lead back to the parent,
// so that the first is on top. It returns how many it stacked, how many lead
// back, and the greatest spare. That of a step over the bound wraps round, so
// the greatest belongs to the step that is least over it.
func sift[S comparable](steps []Step[S], stack []waiting[S], parent S, slack uint, depth int) (stacked, back int, nearest uint) {
	for i := len(steps) - 1; i >= 0; i-- {
		step := steps[i]
		spare := slack - uint(step.Cost+step.Estimate)
		stack[stacked] = waiting[S]{step.To, spare, step.Estimate, depth}
		nearest = max(nearest, spare)
		isParent := count(step.To == parent)
		back += isParent
		stacked += count(spare <= slack) &^ isParent
	}
	return stacked, back, nearest
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (d *dive[S]) stepsBack(depth int, to S) bool { return depth > 0 && to == d.path[depth-1] }

func (d *dive[S]) closesCycle(depth int, to S) bool {
	return d.avoidCycles && slices.Contains(d.path[:depth+1], to)
}

// prepare returns the steps from s, each with its estimate, and makes a
// dead end of any that closes a cycle.
func (d *dive[S]) prepare(s S, g, h, frontier int) []Step[S] {
	w := d.w
	w.trace(Event[S]{Action: ActionExpand, State: s, G: g, H: h, F: g + h, Frontier: frontier})
	d.buf = d.steps(s, h, d.buf[:0])
	for i := range d.buf {
		step := &d.buf[i]
		if d.stepsBack(d.depth, step.To) {
			step.Estimate = DeadEnd
			continue
		}
		if d.depth == 0 && step.To == s {
			w.Generated++ // sift takes the start for its own parent, and would not count this
		}
		step.Estimate = d.estimate(step)
		e := Event[S]{Action: ActionDeadEnd, State: step.To, G: addCosts(g, step.Cost), H: step.Estimate, F: DeadEnd}
		if e.H != DeadEnd {
			e.Action, e.F = ActionOverBound, addCosts(e.G, e.H)
		}
		if d.closesCycle(d.depth, step.To) {
			e.Action, step.Estimate = ActionCycle, DeadEnd
			w.Duplicates++
		} else if e.F <= d.bound {
			e.Action = ActionKeep
			frontier++
		}
		if e.Frontier = frontier; w.tracing() {
			w.trace(e)
		}
	}
	return d.buf
}

// raise lowers nextBound to the least f among the children over the bound. A
// path with a cycle is never the best, so its f does not count: that is what
// ends the search of a space without a goal.
func (d *dive[S]) raise(steps []Step[S], g int) {
	for _, step := range steps {
		if step.Estimate == DeadEnd {
			continue
		}
		if f := g + step.Cost + step.Estimate; d.bound < f && f < d.nextBound && d.simple(step.To) {
			d.nextBound = f
		}
	}
}

// simple reports whether the path, and then s, visits no state twice.
func (d *dive[S]) simple(s S) bool {
	if d.graded || d.avoidCycles {
		return true
	}
	seen := map[S]bool{s: true}
	for _, earlier := range d.path[:d.depth+1] {
		if d.w.Check(); seen[earlier] {
			return false
		}
		seen[earlier] = true
	}
	return true
}

// uncount takes the children that come after the path out of the counters. A
// long path takes as long as it did to find, so a time limit cuts that short.
func (d *dive[S]) uncount() {
	const shortPath = 1024
	for depth := range d.depth {
		if depth >= shortPath {
			d.w.Check()
		}
		d.states = d.next(d.path[depth], d.states[:0])
		for _, later := range d.states[slices.Index(d.states, d.path[depth+1])+1:] {
			if !d.stepsBack(depth, later) {
				d.w.Generated--
				d.w.Duplicates -= int64(count(d.closesCycle(depth, later)))
			}
		}
	}
}
