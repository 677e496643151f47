package algos

import (
	"math"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A tunedLoop is the stack and the buffers of searchTuned.
type tunedLoop[S comparable] struct {
	stack   []waiting[S]
	waiting int // the nodes on the stack
	steps   []Step[S]
	states  []S
}

// waiting is a child within the bound that has not been visited.
type waiting[S comparable] struct {
	state    S
	spare    uint // the bound less f
	h, depth int
}

// searchTuned is the twin of search, with no recursion and no trace.
//
// Whether a child is within the bound cannot be predicted, and a wrong guess
// costs more than the child does. So this judges all of a state's children at
// once, without a branch, and stacks those that pass. It counts them all then
// too; uncount takes back the ones that the recursion, which visits one child at
// a time, would not have reached.
func (d *deepening[S]) searchTuned(start S, h int) bool {
	defer d.uncount() // a limit ends the search in the middle of a path, as a goal does
	before := d.w.Expanded
	var found bool
	if s := d.surveyIteration(start, h); s != nil {
		found = s.during(func() bool { return d.loop(start, h, s) })
	} else {
		found = d.loop(start, h, nil)
	}
	d.lastExpanded = d.w.Expanded - before
	return found
}

// mayBeGoal returns the greatest estimate of a goal.
func (d *deepening[S]) mayBeGoal() int {
	if d.admissible {
		return 0
	}
	return math.MaxInt
}

// loop is the ordered loop. The survey may be nil.
func (d *deepening[S]) loop(start S, h int, survey *survey[S]) bool {
	w, meter := d.w, d.w.engine()
	t, bound := &d.tuned, d.bound
	mayBeGoal := d.mayBeGoal()
	subtreeFrom := 0 // from this index on, the stack holds nodes of one of the survey's subtrees
	if survey != nil {
		subtreeFrom = math.MaxInt
	}
	fusedFrom := math.MaxInt // the depth from which steps need no preparing
	if d.Fused != nil && d.Cost == nil {
		fusedFrom = 1
	}

	if t.steps == nil {
		t.steps = make([]Step[S], 0, 8)
	}
	t.stack, t.waiting = t.stack[:0], 0
	engine.Append(meter, &t.stack, waiting[S]{state: start, spare: uint(bound - h), h: h})
	for top := 0; top >= 0; top-- {
		n := t.stack[top]
		if top < subtreeFrom {
			subtreeFrom = math.MaxInt
			if weight(int(n.spare)+n.h, n.h) < survey.threshold {
				if survey.skips(d) {
					continue
				}
				subtreeFrom = top
			}
		}
		if n.depth == len(d.path) {
			d.lengthen(n.state)
		}
		d.depth, d.path[n.depth] = n.depth, n.state // only now: uncount reads the path if there was no room
		t.waiting = top
		slack := int(n.spare) + n.h // the bound less g
		if n.h <= mayBeGoal && w.Problem.IsGoal(n.state) {
			return true
		}
		meter.Expanding()
		var steps []Step[S]
		if n.depth >= fusedFrom {
			steps = d.Fused(n.state, n.h, t.steps[:0])
		} else {
			steps = d.prepare(n.state, bound-slack, n.h)
		}
		parent := start
		if n.depth > 0 {
			parent = d.path[n.depth-1]
		}
		if top+len(steps) > len(t.stack) || len(steps) > cap(t.steps) {
			t.stack = t.stack[:top]
			engine.Grow(meter, &t.stack, len(steps))
			t.stack, t.steps = t.stack[:cap(t.stack)], steps
		}
		stacked, back, nearest := sift(steps, t.stack[top:], parent, uint(slack), n.depth+1)
		w.Generated += int64(len(steps) - back)
		top += stacked
		if ^nearest < uint(d.nextBound-bound-1) {
			d.exceedAll(steps, bound-slack)
		}
	}
	d.depth, t.waiting = 0, 0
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
		isParent := engine.OneIf(step.To == parent)
		back += isParent
		stacked += engine.OneIf(spare <= slack) &^ isParent
	}
	return stacked, back, nearest
}

// prepare returns the steps from s, each with its estimate, and makes a
// dead end of any that leads back or closes a cycle.
func (d *deepening[S]) prepare(s S, g, h int) []Step[S] {
	steps := d.Steps(s, h, d.tuned.steps[:0])
	for i := range steps {
		step := &steps[i]
		if d.stepsBack(d.depth, step.To) {
			step.Estimate = DeadEnd
			continue
		}
		if d.depth == 0 && step.To == s {
			d.w.Generated++ // sift takes the start for its own parent, and would not count this
		}
		d.evaluate(step, g)
		if d.closesCycle(d.depth, step.To) {
			step.Estimate = DeadEnd
			d.w.Duplicates++
		}
	}
	return steps
}

func (d *deepening[S]) exceedAll(steps []Step[S], g int) {
	for _, step := range steps {
		if step.Estimate == DeadEnd {
			continue
		}
		if f := g + step.Cost + step.Estimate; f > d.bound {
			d.exceed(step.To, f)
		}
	}
}

// uncount takes the children that come after the path out of the counters. That
// costs an expansion for each step, so a time limit cuts it short.
func (d *deepening[S]) uncount() {
	t := &d.tuned
	waiting := t.stack[:t.waiting]
	for depth := 0; depth < d.depth; depth++ {
		d.w.Check()
		t.states = d.Next(d.path[depth], t.states[:0])
		// A state may be a successor several times. The later ones are still waiting.
		child := d.path[depth+1]
		taken := lastIndex(t.states, child)
		for ; len(waiting) > 0 && waiting[0].depth == depth+1; waiting = waiting[1:] {
			if waiting[0].state == child {
				taken = lastIndex(t.states[:max(0, taken)], child)
			}
		}
		for _, later := range t.states[taken+1:] {
			if !d.stepsBack(depth, later) {
				d.w.Generated--
				d.w.Duplicates -= int64(engine.OneIf(d.closesCycle(depth, later)))
			}
		}
	}
}

func lastIndex[S comparable](states []S, s S) int {
	i := len(states) - 1
	for i >= 0 && states[i] != s {
		i--
	}
	return i
}
