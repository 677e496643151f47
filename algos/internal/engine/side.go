package engine

import (
	"fmt"
	"math"
)

// DeadEnd is algos.DeadEnd.
const DeadEnd = math.MaxInt

// A Step leads to a successor.
type Step[S comparable] struct {
	To       S
	Cost     int
	Estimate int // the heuristic's estimate for To
}

// Unestimated marks a Step whose estimate is put off until it is needed.
const Unestimated = -1

// Index mirrors algos.Index.
type Index[S comparable] struct {
	Size   uint64
	Rank   func(states []S, ranks []uint64)
	Unrank func(ranks []uint64, states []S)
	Sparse bool
}

// An Event is an algos.Event, less its direction.
type Event[S comparable] struct {
	Action            string
	State             S
	G, H, F, Frontier int
}

// The values of algos.Action that tables trace.
const (
	ActionExpand    = "expand"
	ActionKeep      = "keep"
	ActionImprove   = "improve"
	ActionReopen    = "reopen"
	ActionDuplicate = "duplicate"
	ActionDeadEnd   = "dead-end"
)

// A Side is a problem as seen from one end, so that the same code searches
// forward from the start and backward from the goals. Only Roots and Next are
// always set.
type Side[S comparable] struct {
	Roots      []S
	Next, Back func(S, []S) []S
	Cost       func(from, to S) int // of a step taken forward
	Heuristic  func(S) int
	Fused      Fused[S]
	FusedMany  func(states []S, estimates, ends []int, buf []Step[S]) []Step[S]
	NextRanks  func(states []S, canonical bool, ranks []uint64) []uint64 // fuses Next and Index.Rank
	Index      *Index[S]
	Stencil    *Stencil[S]
	Trace      func(Event[S])
	Graded     bool
	Backward   bool

	// Stepwise is set if Fused and FusedMany follow it. They then serve only one
	// goroutine, and NewFused makes a Fused for another.
	Stepwise *Stepwise[S]
	NewFused func() Fused[S]

	states []S // scratch
}

// A Fused appends the steps from s, whose estimate is h, each with its estimate.
type Fused[S comparable] = func(s S, h int, buf []Step[S]) []Step[S]

// Copy returns the side for another goroutine.
func (d Side[S]) Copy() Side[S] {
	d.states = nil
	if d.NewFused != nil {
		d.Fused, d.FusedMany = d.NewFused(), nil
	}
	return d
}

// Steps appends the steps from s, whose estimate is h.
func (d *Side[S]) Steps(s S, h int, buf []Step[S]) []Step[S] {
	if d.Fused != nil {
		return d.Fused(s, h, buf)
	}
	d.states = d.Next(s, Resized(d.states, 1)[:0])
	for _, to := range d.states {
		cost := 1
		switch {
		case d.Cost == nil:
		case d.Backward:
			cost = CostOf(d.Cost, to, s)
		default:
			cost = CostOf(d.Cost, s, to)
		}
		buf = append(buf, Step[S]{to, cost, Unestimated})
	}
	return buf
}

// ManySteps appends the steps from each state, and sets ends[i] to where those of states[i] end.
func (d *Side[S]) ManySteps(states []S, estimates, ends []int, buf []Step[S]) []Step[S] {
	if d.FusedMany != nil {
		return d.FusedMany(states, estimates, ends, buf)
	}
	stepsOf := d.Fused
	if stepsOf == nil {
		stepsOf = d.Steps
	}
	for i, s := range states {
		buf = stepsOf(s, estimates[i], buf)
		ends[i] = len(buf)
	}
	return buf
}

// Evaluate gives its estimate to a step from a state of cost g, and returns the
// step's f, or DeadEnd.
func (d *Side[S]) Evaluate(step *Step[S], g int) int {
	if step.Estimate == Unestimated {
		step.Estimate = EstimateOf(d.Heuristic, step.To)
	}
	g = AddCosts(g, step.Cost)
	if step.Estimate == DeadEnd {
		return DeadEnd
	}
	return AddCosts(g, step.Estimate)
}

// Acyclic reports whether a path, and then s, visits no state twice.
func Acyclic[S comparable](m *Meter, path []S, s S) bool {
	seen := map[S]bool{s: true}
	for _, earlier := range path {
		m.Check()
		if seen[earlier] {
			return false
		}
		seen[earlier] = true
	}
	return true
}

// CostOf returns the cost of a step, which is 1 if the function is nil.
func CostOf[S comparable](costs func(from, to S) int, from, to S) int {
	if costs == nil {
		return 1
	}
	cost := costs(from, to)
	if cost < 0 {
		Fail(fmt.Errorf("the step from %v to %v costs %d; a cost may not be negative", from, to, cost))
	}
	return cost
}

// EstimateOf returns the estimate of s, which is 0 if the function is nil.
func EstimateOf[S comparable](heuristic func(S) int, s S) int {
	if heuristic == nil {
		return 0
	}
	estimate := heuristic(s)
	if estimate < 0 {
		FailOnEstimate(s, estimate)
	}
	return estimate
}

// FailOnEstimate ends the search for an estimate that is negative.
func FailOnEstimate[S comparable](s S, estimate int) {
	Fail(fmt.Errorf("the estimate of %v is %d; an estimate may not be negative", s, estimate))
}

// Resized returns a scratch slice of length n, reusing s if it has the room.
func Resized[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, max(16, 2*n))
	}
	return s[:n]
}

// OneIf returns 1 or 0. The compiler makes no branch of it, which matters where
// the condition cannot be predicted.
func OneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
