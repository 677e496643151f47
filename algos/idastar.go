package algos

import (
	"context"
	"math"
)

// IDAStar is iterative-deepening A* (Korf, 1985): depth-first searches under a
// rising bound on f, holding one path. It is optimal if the heuristic is
// admissible. It needs Problem.Heuristic.
//
// If Problem.Cost is nil it skips only the step straight back, as Korf does,
// so its counts match the literature's. Otherwise it skips every step to a
// state on its path, since a cheap cycle could be walked almost for ever.
func IDAStar[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return run(ctx, p, opt, func(w *Work[S]) error {
		if p.Heuristic == nil {
			return errNoHeuristic
		}
		d := w.forward()
		if path := w.deepen(d, d.heuristic.admissible()); path != nil {
			w.solvedByBound(path, d.heuristic.admissible())
		}
		return nil
	})
}

// IDDFS is depth-first iterative deepening. It holds one path, and finds one of
// the fewest steps, which is optimal if every step costs 1.
func IDDFS[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return run(ctx, p, opt, func(w *Work[S]) error {
		// It is IDA* on steps, knowing only that a state that is no goal is at
		// least one step from one. States at the depth limit are then tested
		// but not expanded.
		inSteps := w.Problem
		inSteps.Cost = nil
		d := w.forward().blind()
		d.problem = &inSteps
		d.heuristic = &Heuristic[S]{Admissible: true, Estimate: func(s S) int {
			if inSteps.IsGoal(s) {
				return 0
			}
			return 1
		}}
		if path := w.deepen(d, p.Cost == nil); path != nil {
			w.Solved(path, p.Cost == nil)
		}
		return nil
	})
}

// deepen raises the bound until it finds a path, or proves that there is none
// and returns nil. proves says that a failed bound is a lower bound on the cost.
func (w *Work[S]) deepen(d direction[S], proves bool) []S {
	start := w.Problem.Start
	h := d.heuristic.of(start)
	if w.Stored(1); w.Problem.IsGoal(start) {
		return []S{start}
	}
	dive := dive[S]{w: w, direction: d, avoidCycles: w.Problem.Cost != nil && !d.graded}
	defer dive.uncount() // a limit ends the search in the middle of a dive, as a goal does
	for bound := h; bound != math.MaxInt; {
		if proves {
			w.Bound(bound)
		}
		w.trace(Event[S]{Action: ActionRestart, State: start, H: h, F: bound})
		if dive.run(start, h, bound) {
			return dive.path[:dive.depth+1]
		}
		bound = dive.nextBound
	}
	w.Exhausted()
	return nil
}
