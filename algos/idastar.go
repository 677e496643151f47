package algos

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// IDAStar is iterative-deepening A* (Korf, 1985): depth-first searches under a
// rising bound on f, holding one path. It is optimal if the heuristic is
// admissible. It needs Problem.Heuristic.
//
// With Options.Weight above 1, f is g + weight·h (Korf, 1993), and an admissible
// heuristic lets it promise a path of at most that many times the optimum.
//
// If Problem.Cost is nil it skips only the step straight back, as Korf does,
// so its counts match the literature's. Otherwise it skips every step to a
// state on its path, since a cheap cycle could be walked almost for ever.
//
// With Problem.Trace it runs as the textbook's recursion, to a depth of at most
// a million steps, and otherwise as a tuned loop with the same path and counts.
// If Problem.Cost is nil and the weight is whole, that loop shares large iterations
// among Options.Threads.
func IDAStar[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		if p.Heuristic == nil {
			return Unsupported("it needs a heuristic, and the problem has none; try ucs or bfs")
		}
		w.IgnoreHeap()
		side, admissible := w.forward(), p.Heuristic.IsAdmissible()
		factor := factorOf(admissible) * max(1, opt.Weight)
		if opt.Weight > 1 {
			weigh(w, &side, opt.Weight)
		}
		proved := func(bound int) {
			if factor == 1 {
				w.Bound(bound)
			}
		}
		switch path := deepen(w, newIterator(w, &side, admissible), side.Heuristic, proved); {
		case path == nil:
		case factor == 1:
			w.SolvedByBound(path, true)
		default:
			w.SolvedWithin(path, factor)
		}
		return nil
	})
}

// deepen raises the bound until it finds a path, or proves that there is none and
// returns nil. It tells proved of each bound, once no lower one has a goal within it.
func deepen[S comparable](w *Work[S], search iterator[S], heuristic func(S) int, proved func(bound int)) []S {
	start := w.Problem.Start
	h := engine.EstimateOf(heuristic, start)
	w.Stored(1)
	if w.Problem.IsGoal(start) {
		return []S{start}
	}
	for bound := h; bound != DeadEnd; {
		proved(bound)
		w.Trace(Event[S]{Action: ActionRestart, State: start, H: h, F: bound})
		path, nextBound := search.Iterate(start, h, bound)
		if path != nil {
			return path
		}
		bound = nextBound
	}
	w.Exhausted()
	return nil
}

// A recursion is the depth-first search of one iteration.
type recursion[S comparable] struct {
	w    *Work[S]
	side engine.Side[S]
	// avoidCycles skips every step to a state on the path.
	avoidCycles bool

	bound, nextBound int
	path             []S
	frames           int // the most that the stack has held
	frontier         int // the children within the bound that wait, for the trace
}

func (r *recursion[S]) Iterate(start S, h, bound int) (path []S, nextBound int) {
	r.bound, r.nextBound = bound, DeadEnd
	if r.search(start, 0, h) {
		return r.path, bound
	}
	return nil, r.nextBound
}

// search reports whether there is a goal within the bound below s, and then leaves
// the path to it.
func (r *recursion[S]) search(s S, g, h int) bool {
	r.push(s)
	if r.w.Problem.IsGoal(s) {
		r.trace(ActionGoal, s, g, h, g+h)
		return true
	}
	for _, c := range r.expand(s, g, h) {
		r.w.Generated++
		switch c.action {
		case ActionKeep:
			r.frontier--
			if r.search(c.state, c.g, c.h) {
				return true
			}
		case ActionOverBound:
			if c.f < r.nextBound && r.acyclic(c.state) {
				r.nextBound = c.f
			}
		case ActionCycle:
			if r.avoidCycles {
				r.w.Duplicates++
			}
		}
	}
	r.path = r.path[:len(r.path)-1]
	return false
}

// A successor is a child of the path's end, with what becomes of it.
type successor[S comparable] struct {
	state   S
	g, h, f int
	action  Action
}

// expand returns the children of s but its parent, and traces them.
func (r *recursion[S]) expand(s S, g, h int) []successor[S] {
	r.w.engine().Expanding()
	r.trace(ActionExpand, s, g, h, g+h)
	var children []successor[S]
	for _, step := range r.side.Steps(s, h, nil) {
		if depth := len(r.path) - 1; depth > 0 && step.To == r.path[depth-1] {
			continue
		}
		c := successor[S]{state: step.To, f: r.side.Evaluate(&step, g)}
		c.g, c.h = g+step.Cost, step.Estimate
		switch {
		case r.avoidCycles && slices.Contains(r.path, c.state):
			c.action = ActionCycle
		case c.h == DeadEnd:
			c.action = ActionDeadEnd
		case len(r.path) == 1 && c.state == s: // the start stands as its own parent
			c.action = ActionCycle
		case c.f > r.bound:
			c.action = ActionOverBound
		default:
			c.action = ActionKeep
			r.frontier++
		}
		r.trace(c.action, c.state, c.g, c.h, c.f)
		children = append(children, c)
	}
	return children
}

// acyclic reports whether the path, and then s, visits no state twice. A path with
// a cycle is never the best, so it sets no bound: that is what ends the search of
// a space without a goal.
func (r *recursion[S]) acyclic(s S) bool {
	return r.side.Graded || r.avoidCycles || engine.Acyclic(r.w.engine(), r.path, s)
}

const (
	// maxRecursion keeps the recursion within Go's limit on a stack.
	maxRecursion = 1_000_000
	frameBytes   = 512
)

// push adds s to the path, and counts the stack against the memory limit.
func (r *recursion[S]) push(s S) {
	if len(r.path) > maxRecursion {
		engine.Fail(fmt.Errorf("a trace follows paths of at most %d steps; search without one", maxRecursion))
	}
	if len(r.path) == r.frames {
		r.w.Reserve(frameBytes)
		r.frames++
	}
	engine.Append(r.w.engine(), &r.path, s)
	r.w.Stored(int64(len(r.path)))
}

func (r *recursion[S]) trace(action Action, s S, g, h, f int) {
	r.w.Trace(Event[S]{Action: action, State: s, G: g, H: h, F: f, Frontier: r.frontier})
}
