package algos

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
)

// Work is a search in progress: its problem, with symmetry reduction and
// shuffling already applied, and its Meter.
type Work[S comparable] struct {
	Problem Problem[S]
	Options Options
	Meter

	original Problem[S]
	hasher   hasher[S]
	path     []S
}

// Run gives a search what the built-in ones have in common: options, limits,
// counters, symmetry reduction, and a path on the real board. The body
// searches w.Problem and ends with Solved or Exhausted; otherwise it gave up.
//
// The memory limit is kept by watching the heap of the whole process.
func Run[S comparable](ctx context.Context, p Problem[S], opt Options, body func(w *Work[S]) error) (Result[S], error) {
	return run(ctx, p, opt, func(w *Work[S]) error {
		w.watchHeap = true
		return body(w)
	})
}

func run[S comparable](ctx context.Context, p Problem[S], opt Options, body func(w *Work[S]) error) (Result[S], error) {
	if err := p.validate(); err != nil {
		return Result[S]{}, err
	}
	w := &Work[S]{Problem: p, Options: opt, original: p}
	layout := layoutOf[S]()
	w.hasher, w.watchHeap = hasher[S]{layout.plain}, layout.pointers
	if w.reduced() {
		w.Problem = reduce(w.Problem)
	}
	if opt.Order != 0 {
		w.Problem = shuffled(w.Problem, opt.Order, w.hasher)
	}
	if err := w.run(ctx, &w.Options, func() error { return body(w) }); err != nil {
		return Result[S]{}, err
	}
	return Result[S]{w.Report, w.path}, nil
}

func (w *Work[S]) reduced() bool { return w.Options.Sym && w.original.Symmetry != nil }

func (p *Problem[S]) validate() error {
	missing := ""
	switch {
	case p.IsGoal == nil:
		missing = "IsGoal"
	case p.Successors == nil:
		missing = "Successors"
	case p.Heuristic != nil && p.Heuristic.Estimate == nil:
		missing = "Heuristic.Estimate"
	case p.Reverse != nil && p.Reverse.Predecessors == nil:
		missing = "Reverse.Predecessors"
	case p.Reverse != nil && p.Reverse.Heuristic != nil && p.Reverse.Heuristic.Estimate == nil:
		missing = "Reverse.Heuristic.Estimate"
	case p.Symmetry != nil && (p.Symmetry.Canonical == nil || p.Symmetry.Images == nil):
		missing = "Symmetry.Canonical or Symmetry.Images"
	case p.Index != nil && (p.Index.Rank == nil || p.Index.Unrank == nil):
		missing = "Index.Rank or Index.Unrank"
	case p.Reverse != nil && p.Reverse.Index != nil && (p.Reverse.Index.Rank == nil || p.Reverse.Index.Unrank == nil):
		missing = "Reverse.Index.Rank or Reverse.Index.Unrank"
	default:
		return nil
	}
	return fmt.Errorf("the problem's %s is nil; set it", missing)
}

// Expand appends the successors of s to buf, and counts them. If a limit has
// been reached, it ends the search instead.
func (w *Work[S]) Expand(s S, buf []S) []S {
	w.expanding()
	before := len(buf)
	buf = w.Problem.Successors(s, buf)
	w.Generated += int64(len(buf) - before)
	return buf
}

// Solved records a path through w.Problem from its start to a goal, and
// whether it is proved optimal. A search may go on and record a better one; if
// a limit then ends it, the result still has the last path.
func (w *Work[S]) Solved(path []S, optimal bool) {
	if len(path) == 0 || path[0] != w.Problem.Start || !w.Problem.IsGoal(path[len(path)-1]) {
		fail(errors.New("the path given to Solved does not lead from the start to a goal, both included; check the search and the problem with package algotest"))
	}
	if w.reduced() {
		w.path = lift(&w.original, path)
	} else {
		w.path = slices.Clone(path)
	}
	if !w.original.IsGoal(w.path[len(path)-1]) {
		fail(errors.New("the path leads to an image of a goal that is no goal itself; check the symmetry with package algotest"))
	}
	w.Outcome, w.Found, w.Cost = Solved, true, 0
	for i := 1; i < len(path); i++ {
		w.Cost = addCosts(w.Cost, w.original.cost(w.path[i-1], w.path[i]))
	}
	if w.Optimal = optimal || w.Cost == 0; w.Optimal {
		w.Bound(w.Cost)
	}
}

// solvedByBound is Solved for a search that called Bound as it went.
func (w *Work[S]) solvedByBound(path []S, optimal bool) {
	w.Solved(path, optimal)
	if optimal {
		w.ExpandedBelow = new(w.expandedAtBound)
	}
}

// Exhausted records the proof that there is no path.
func (w *Work[S]) Exhausted() { w.Outcome, w.LowerBound = Unsolvable, 0 }

func (w *Work[S]) tracing() bool { return w.Problem.Trace != nil }

func (w *Work[S]) trace(e Event[S]) {
	if w.Problem.Trace != nil {
		w.Problem.Trace(e)
	}
}

// traceKept traces generated states, given those of them that were new.
func (w *Work[S]) traceKept(generated, kept []S, e Event[S]) {
	for _, e.State = range generated {
		e.Action = ActionDuplicate
		if len(kept) > 0 && kept[0] == e.State {
			e.Action, kept = ActionKeep, kept[1:]
			e.Frontier++
		}
		w.trace(e)
	}
}

func (p *Problem[S]) cost(from, to S) int {
	if p.Cost == nil {
		return 1
	}
	cost := p.Cost(from, to)
	if cost < 0 {
		fail(fmt.Errorf("the step from %v to %v costs %d; a cost may not be negative", from, to, cost))
	}
	return cost
}

var errOverflow = fmt.Errorf("a sum of costs passes the limit of %d; scale the costs down", math.MaxInt-1)

// addCosts adds two costs that are not negative.
func addCosts(a, b int) int {
	if a >= math.MaxInt-b {
		fail(errOverflow)
	}
	return a + b
}

func (h *Heuristic[S]) admissible() bool { return h == nil || h.Admissible || h.Consistent }

func (h *Heuristic[S]) consistent() bool { return h == nil || h.Consistent }

// of returns the estimate of s, which is 0 without a heuristic.
func (h *Heuristic[S]) of(s S) int {
	if h == nil {
		return 0
	}
	estimate := h.Estimate(s)
	if estimate < 0 {
		fail(fmt.Errorf("the estimate of %v is %d; an estimate may not be negative", s, estimate))
	}
	return estimate
}

var (
	errNoHeuristic = Unsupported("it needs a heuristic, and the problem has none; try ucs or bfs")
	errNoReverse   = Unsupported("it needs predecessors and a list of goals (Problem.Reverse), and the problem has none")
)
