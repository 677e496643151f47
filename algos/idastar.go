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
	for bound := h; bound != math.MaxInt; {
		if proves {
			w.Bound(bound)
		}
		w.trace(Event[S]{Action: Restart, State: start, H: h, F: bound})
		var path []S
		if path, bound = dive.run(start, h, bound); path != nil {
			return path
		}
	}
	w.Exhausted()
	return nil
}

// A dive is one iteration's depth-first search, on a stack of its own.
type dive[S comparable] struct {
	w *Work[S]
	direction[S]
	avoidCycles bool

	path []frame[S]
}

// A frame is a state on the path, with the steps from it.
type frame[S comparable] struct {
	state S
	g     int
	steps []Step[S] // its array is reused by later frames at this depth
	taken int
}

// run returns a path to a goal within the bound, or else the next bound.
func (d *dive[S]) run(start S, h, bound int) (path []S, nextBound int) {
	w := d.w
	nextBound = math.MaxInt
	careful := d.avoidCycles || w.tracing()
	goalsEstimateZero := d.heuristic.admissible()

	depth := 0
	top := d.enter(depth, start, 0, h)
	for {
		if top.taken == len(top.steps) {
			if depth--; depth < 0 {
				return nil, nextBound
			}
			top = &d.path[depth]
			continue
		}
		step := &top.steps[top.taken]
		top.taken++
		if depth > 0 && step.To == d.path[depth-1].state {
			continue
		}
		w.Generated++
		g, h := addCosts(top.g, step.Cost), d.estimate(step)
		if careful && d.inspect(depth, step.To, g, h, bound) {
			continue
		}
		if h > bound-g {
			// A path with a cycle is never the best, so it need not raise the
			// bound. That is what ends the search of a space without a goal.
			if h != DeadEnd && addCosts(g, h) < nextBound && d.simple(depth, step.To) {
				nextBound = g + h
			}
			continue
		}
		if (h == 0 || !goalsEstimateZero) && w.Problem.IsGoal(step.To) {
			w.trace(Event[S]{Action: Reach, State: step.To, G: g, H: h, F: g + h, Frontier: depth + 1})
			return d.pathTo(depth, step.To), bound
		}
		depth++
		top = d.enter(depth, step.To, g, h)
	}
}

// enter expands s, and puts it on the path at the given depth.
func (d *dive[S]) enter(depth int, s S, g, h int) *frame[S] {
	d.w.expanding()
	if depth == len(d.path) {
		d.lengthen()
	}
	top := &d.path[depth]
	top.state, top.g, top.taken = s, g, 0
	top.steps = d.steps(s, h, top.steps[:0])
	if d.w.tracing() {
		d.w.trace(Event[S]{Action: Expand, State: s, G: g, H: h, F: g + h, Frontier: depth})
	}
	return top
}

func (d *dive[S]) lengthen() {
	size := bytesOf[frame[S]](2) // append keeps up to twice the room
	if len(d.path) > 0 {
		size += bytesOf[Step[S]](cap(d.path[len(d.path)-1].steps))
	}
	d.w.Reserve(size)
	d.path = append(d.path, frame[S]{})
	d.w.Stored(int64(len(d.path)) + 1) // with the child that is being tried
}

// inspect traces a child that will be dropped, and reports whether it closes a
// cycle that must be avoided.
func (d *dive[S]) inspect(depth int, s S, g, h, bound int) (cycle bool) {
	e := Event[S]{State: s, G: g, H: h, F: saturatingSum(g, h), Frontier: depth + 1}
	for i := 0; d.avoidCycles && i <= depth && !cycle; i++ {
		cycle = d.path[i].state == s
	}
	switch {
	case cycle:
		d.w.Duplicates++
		e.Action = Cycle
	case h == DeadEnd:
		e.Action = Dead
	case e.F > bound:
		e.Action = OverBound
	default:
		return false
	}
	d.w.trace(e)
	return cycle
}

// simple reports whether the path to s visits no state twice.
func (d *dive[S]) simple(depth int, s S) bool {
	if d.graded || d.avoidCycles {
		return true
	}
	seen := make(map[S]bool, depth+2)
	for _, s := range d.pathTo(depth, s) {
		seen[s] = true
	}
	return len(seen) == depth+2
}

func (d *dive[S]) pathTo(depth int, s S) []S {
	path := make([]S, 0, depth+2)
	for i := range depth + 1 {
		path = append(path, d.path[i].state)
	}
	return append(path, s)
}
