package idastar

import (
	"math"
	"unsafe"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A node is a child within the bound that has not been visited.
type node[S comparable] struct {
	state    S
	spare    uint // the bound less f
	h, depth int
}

// loop is the ordered loop. It reports whether it came to a goal. p may be nil.
//
// Whether a child is within the bound cannot be predicted, and a wrong guess
// costs more than the child does. So this tests all of a state's children at
// once, without a branch, and stacks those that pass. It counts them all then
// too; uncount takes back the ones that the recursion, which visits one child at
// a time, would not have reached.
func (d *Search[S]) loop(start S, h int, p *precount[S]) bool {
	meter, bound := d.Meter, d.bound
	maxGoalEstimate := d.maxGoalEstimate()
	subtreeFrom := 0 // from this index on, the stack holds nodes of one of the precount's subtrees
	if p != nil {
		subtreeFrom = math.MaxInt
	}
	fusedFrom := math.MaxInt // the depth from which steps need no preparing
	if d.Fused != nil && d.Cost == nil {
		fusedFrom = 1
	}

	if d.steps == nil {
		d.steps = make([]engine.Step[S], 0, 8)
	}
	d.stack, d.waiting = d.stack[:0], 0
	engine.Append(meter, &d.stack, node[S]{state: start, spare: uint(bound - h), h: h})
	for top := 0; top >= 0; top-- {
		n := d.stack[top]
		if top < subtreeFrom {
			subtreeFrom = math.MaxInt
			if p.isRoot(int(n.spare)+n.h, n.h) {
				if p.skips(d) {
					continue
				}
				subtreeFrom = top
			}
		}
		if n.depth == len(d.path) {
			d.lengthen(n.state)
		}
		d.depth, d.path[n.depth] = n.depth, n.state // only now: uncount reads the path if there was no room
		d.waiting = top
		slack := int(n.spare) + n.h // the bound less g
		if n.h <= maxGoalEstimate && d.IsGoal(n.state) {
			return true
		}
		meter.Expanding()
		var steps []engine.Step[S]
		if n.depth >= fusedFrom {
			steps = d.Fused(n.state, n.h, d.steps[:0])
		} else {
			steps = d.prepare(n.state, bound-slack, n.h)
		}
		parent := start
		if n.depth > 0 {
			parent = d.path[n.depth-1]
		}
		if top+len(steps) > len(d.stack) || len(steps) > cap(d.steps) {
			d.stack = d.stack[:top]
			engine.Grow(meter, &d.stack, len(steps))
			d.stack, d.steps = d.stack[:cap(d.stack)], steps
		}
		stacked, back, nearest := pushChildren(steps, d.stack[top:], parent, uint(slack), n.depth+1)
		meter.Generated += int64(len(steps) - back)
		top += stacked
		if ^nearest < uint(d.nextBound-bound-1) {
			d.exceedAll(steps, bound-slack)
		}
	}
	d.depth, d.waiting = 0, 0
	return false
}

func (d *Search[S]) lengthen(s S) {
	engine.Append(d.Meter, &d.path, s)
	d.Meter.Stored(int64(len(d.path)))
}

// pushChildren stacks the steps that fit the slack and do not lead back to the parent,
// so that the first is on top. It returns how many it stacked, how many lead
// back, and the greatest spare. That of a step over the bound wraps round, so
// the greatest belongs to the step that is least over it.
func pushChildren[S comparable](
	steps []engine.Step[S], stack []node[S], parent S, slack uint, depth int,
) (stacked, back int, nearest uint) {
	var state S
	if unsafe.Sizeof(state) > mostCopiedBytes {
		return pushLargeChildren(steps, stack, &parent, slack, depth)
	}
	for i := len(steps) - 1; i >= 0; i-- {
		step := steps[i]
		spare := slack - uint(step.Cost+step.Estimate)
		stack[stacked] = node[S]{step.To, spare, step.Estimate, depth}
		nearest = max(nearest, spare)
		isParent := engine.OneIf(step.To == parent)
		back += isParent
		stacked += engine.OneIf(spare <= slack) &^ isParent
	}
	return stacked, back, nearest
}

// mostCopiedBytes is the size of state up to which a copy costs less than a branch.
const mostCopiedBytes = 32

// pushLargeChildren is pushChildren that copies only the states which it stacks.
func pushLargeChildren[S comparable](
	steps []engine.Step[S], stack []node[S], parent *S, slack uint, depth int,
) (stacked, back int, nearest uint) {
	for i := len(steps) - 1; i >= 0; i-- {
		step := &steps[i]
		spare := slack - uint(step.Cost+step.Estimate)
		nearest = max(nearest, spare)
		if step.To == *parent {
			back++
		} else if spare <= slack {
			stack[stacked] = node[S]{step.To, spare, step.Estimate, depth}
			stacked++
		}
	}
	return stacked, back, nearest
}

// prepare returns the steps from s, each with its estimate, and makes a
// dead end of any that leads back or closes a cycle.
func (d *Search[S]) prepare(s S, g, h int) []engine.Step[S] {
	steps := d.Steps(s, h, d.steps[:0])
	for i := range steps {
		step := &steps[i]
		if d.stepsBack(d.depth, step.To) {
			step.Estimate = engine.DeadEnd
			continue
		}
		if d.depth == 0 && step.To == s {
			d.Meter.Generated++ // pushChildren takes the start for its own parent, and would not count this
		}
		d.Evaluate(step, g)
		if d.closesCycle(d.depth, step.To) {
			step.Estimate = engine.DeadEnd
			d.Meter.Duplicates++
		}
	}
	return steps
}

func (d *Search[S]) exceedAll(steps []engine.Step[S], g int) {
	for _, step := range steps {
		if step.Estimate == engine.DeadEnd {
			continue
		}
		if f := g + step.Cost + step.Estimate; f > d.bound {
			d.exceed(d.path[:d.depth+1], step.To, f)
		}
	}
}

// uncount takes the children that come after the path out of the counters. That
// costs an expansion for each step, so a time limit cuts it short.
func (d *Search[S]) uncount() {
	waiting := d.stack[:d.waiting]
	for depth := 0; depth < d.depth; depth++ {
		d.Meter.Check()
		d.states = d.Next(d.path[depth], d.states[:0])
		// A state may be a successor several times. The later ones are still waiting.
		child := d.path[depth+1]
		taken := lastIndex(d.states, child)
		for ; len(waiting) > 0 && waiting[0].depth == depth+1; waiting = waiting[1:] {
			if waiting[0].state == child {
				taken = lastIndex(d.states[:max(0, taken)], child)
			}
		}
		for _, later := range d.states[taken+1:] {
			if !d.stepsBack(depth, later) {
				d.Meter.Generated--
				d.Meter.Duplicates -= int64(engine.OneIf(d.closesCycle(depth, later)))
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
