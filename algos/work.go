package algos

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

// Work is a search in progress: its problem, with symmetry reduction and
// shuffling already applied, and its Meter. The tables of package table are
// made from it.
type Work[S comparable] struct {
	Problem Problem[S]
	Options Options
	Meter

	problemHandle[S]
	original Problem[S]
	start    [1]S // the roots of the forward side
	path     []S
	parent   *Work[S] // of a worker
	rare     *extras[S]
}

// extras are what few searches use. They stand apart because the time of a very
// short search is mostly that of allocating its Work.
type extras[S comparable] struct {
	sides      [2]*engine.Side[S] // those that Steps has used
	counters   map[string]*Counter
	incumbents incumbents[S]
	workers    []*Work[S]
	held       []Event[S] // of a worker's trace
}

func (w *Work[S]) extras() *extras[S] {
	if w.rare == nil {
		w.rare = new(extras[S])
	}
	return w.rare
}

type problemHandle[S comparable] = engine.ProblemHandle[S]

// Run gives a search what the built-in ones have in common: options, limits,
// counters, symmetry reduction, and a path on the real board. The body
// searches w.Problem and ends with Solved or Exhausted; otherwise it gave up.
//
// Unless the body calls [Work.IgnoreHeap], the memory limit also covers the
// growth of the process's heap. That catches a search's own maps and slices,
// but cannot tell them from what other goroutines allocate meanwhile.
func Run[S comparable](ctx context.Context, p Problem[S], opt Options, body func(w *Work[S]) error) (Result[S], error) {
	if err := p.validate(); err != nil {
		return Result[S]{}, err
	}
	w := &Work[S]{Problem: p, Options: opt, original: p}
	w.problemHandle = engine.HandleOf[S]((*sides[S])(w))
	if opt.KeepIncumbents {
		w.extras().incumbents.started = time.Now()
		if opt.Started != nil {
			w.rare.incumbents.started = *opt.Started
		}
	}
	if w.reduced() {
		w.Problem = reduce(&w.original)
	}
	if opt.Order != 0 {
		w.Problem = shuffled(w.Problem, opt.Order)
	}
	if p.leastCost != nil { // neither changes what a step may cost
		w.Problem = w.Problem.WithLeastCost(p.LeastCost())
	}
	err := w.run(ctx, &w.Options, func() error {
		w.engine().WatchHeap(true)
		return body(w)
	})
	if err != nil {
		return Result[S]{}, err
	}
	result := Result[S]{Report: w.Report, Path: w.path}
	if w.rare != nil {
		result.OwnCounters, result.Incumbents = valuesOf(w.rare.counters), w.rare.incumbents.list
	}
	for i, incumbent := range result.Incumbents {
		result.Incumbents[i].ExpandedAfter = w.Expanded - incumbent.Expanded
	}
	return result, nil
}

func (w *Work[S]) reduced() bool { return w.Options.Sym && w.original.Symmetry != nil }

// IgnoreHeap promises that all the memory that grows with the search is in the
// tables of package table, or is counted with Reserve. The memory limit is then
// exact, and no other goroutine can use it up. If states hold pointers, as
// strings do, the heap is still watched for what they point to.
func (w *Work[S]) IgnoreHeap() {
	w.IgnoresHeap = !memory.LayoutOf[S]().Pointers
	w.engine().WatchHeap(!w.IgnoresHeap)
}

// Expand appends the successors of s to buf, and counts them. If a limit has
// been reached, it ends the search instead.
func (w *Work[S]) Expand(s S, buf []S) []S {
	w.engine().Expanding()
	before := len(buf)
	buf = w.Problem.Successors(s, buf)
	w.Generated += int64(len(buf) - before)
	return buf
}

// Steps is Expand in either direction, with costs. It appends the steps from s,
// whose estimate in that direction is h. A step's Estimate is −1 unless the
// problem's shortcuts give it for free.
func (w *Work[S]) Steps(d table.Direction, s S, h int, buf []Step[S]) []Step[S] {
	x := w.extras()
	if x.sides[d] == nil {
		x.sides[d] = new((*sides[S])(w).Side(d == table.Backward))
	}
	w.engine().Expanding()
	before := len(buf)
	buf = x.sides[d].Steps(s, h, buf)
	w.Generated += int64(len(buf) - before)
	return buf
}

// Distance returns the estimate of the steps from s to a goal. That is h, the
// estimate of their cost, unless the problem has a Distance.
func (w *Work[S]) Distance(s S, h int) int {
	if w.Problem.Distance == nil {
		return h
	}
	return engine.EstimateOf(w.Problem.Distance, s)
}

// Trace tells Problem.Trace of an event, unless that is nil.
func (w *Work[S]) Trace(e Event[S]) {
	if w.Problem.Trace != nil {
		e.Counters = w.Counters
		w.Problem.Trace(e)
	}
}

// Solved records a path through w.Problem from its start to a goal, and
// whether it is proved optimal. An anytime search calls it for each better
// path as it finds it; if a limit then ends the search, the result still has
// the last path, and the earlier ones as its incumbents.
func (w *Work[S]) Solved(path []S, optimal bool) { w.SolvedWithin(path, factorOf(optimal)) }

var (
	errNoSolution = errors.New("the path given to Solved does not lead from the start to a goal, both included; check the search and the problem with package algotest")
	errFalseImage = errors.New("the path leads to an image of a goal that is no goal itself; check the symmetry with package algotest")
)

// realPath returns a copy of a solution on the real board, with its cost.
func (w *Work[S]) realPath(path []S) (onBoard []S, cost int) {
	if len(path) == 0 || path[0] != w.Problem.Start || !w.Problem.IsGoal(path[len(path)-1]) {
		engine.Fail(errNoSolution)
	}
	if w.reduced() {
		onBoard = lift(&w.original, path)
	} else {
		onBoard = slices.Clone(path)
	}
	if !w.original.IsGoal(onBoard[len(onBoard)-1]) {
		engine.Fail(errFalseImage)
	}
	if w.original.Cost == nil {
		return onBoard, len(onBoard) - 1
	}
	for i := 1; i < len(onBoard); i++ {
		cost = AddCosts(cost, engine.CostOf(w.original.Cost, onBoard[i-1], onBoard[i]))
	}
	return onBoard, cost
}

func (w *Work[S]) record(path []S, cost int, factor float64) {
	w.Outcome, w.Found = Solved, true
	w.path, w.Cost = path, cost
	w.Optimal, w.Factor = factor == 1 || cost == 0, factor
	if w.Optimal {
		w.Factor = 0
		w.Bound(cost)
	}
	if w.Options.KeepIncumbents {
		w.addIncumbent(path, cost)
	}
}

// SolvedByBound is Solved for a search that called Bound before each
// expansion. If the path is optimal, it also sets ExpandedBelow.
func (w *Work[S]) SolvedByBound(path []S, optimal bool) {
	w.Solved(path, optimal)
	if optimal {
		w.ExpandedBelow = new(w.expandedAtBound)
	}
}

// Exhausted records the proof that there is no path.
func (w *Work[S]) Exhausted() {
	if w.parent != nil {
		engine.Fail(errWorkerExhausted)
	}
	w.Outcome, w.LowerBound = Unsolvable, 0
}
