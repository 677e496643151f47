package algos

import (
	"cmp"
	"context"
	"math"

	"github.com/puzzlebench/puzzlebench/algos/table"
)

// EES is explicit estimation search (Thayer and Ruml, 2011). It corrects h and
// [Work.Distance] by the mean error of a step on the path to each state, which gives
// ĥ and d̂, and heads for the nearest goal that it expects to be within Options.Weight
// of the optimum. If the heuristic is admissible, it promises such a path. The weight
// is 2 unless it is set. It needs Problem.Heuristic.
func EES[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		if w.Problem.Heuristic == nil {
			return Unsupported("it needs a heuristic, and the problem has none; try ucs or bfs")
		}
		w.IgnoreHeap()
		e := &explicit[S]{
			w: w, weight: cmp.Or(opt.Weight, 2),
			nodes:   table.NewNodes[uint32](w, table.Options[S]{NoLookups: true}),
			cleanup: table.NewQueue(w, table.LIFO), open: table.NewQueue(w, table.LIFO), focal: table.NewFocal(w),
		}
		e.search()
		return nil
	})
}

type explicit[S comparable] struct {
	w      *Work[S]
	weight float64
	// A node's payload is the number of steps on its path.
	nodes *table.Nodes[S, uint32]
	// Every open node is in all three lists.
	cleanup *table.Queue // by f
	open    *table.Queue // by f̂ = g + ĥ
	focal   *table.Focal // by d̂, within a bound on f̂
	// startH and startD are the estimates of the start.
	startH, startD int
}

func (e *explicit[S]) search() {
	w, nodes := e.w, e.nodes
	for root := range nodes.Roots() {
		e.startH, e.startD = root.H, w.Distance(root.State, root.H)
		e.queue(nodes.Add(root), root, 0)
	}
	for {
		id := e.selectNode()
		if id == table.None {
			w.Exhausted()
			return
		}
		if w.Problem.IsGoal(nodes.State(id)) {
			solvedInFocal(w, nodes, id, e.weight)
			return
		}
		e.focal.Remove(id)
		steps := nodes.Payload(id) + 1
		for child := range nodes.Expand(id) {
			if child.Node == table.None {
				e.queue(nodes.Add(child), child, steps)
			} else {
				e.queue(nodes.Reopen(child), child, steps)
			}
		}
	}
}

// selectNode is the paper's rule. It returns None if no node is open.
func (e *explicit[S]) selectNode() table.ID {
	bestF, leastF := e.nodes.Front(e.cleanup)
	if bestF == table.None {
		return table.None
	}
	if e.w.Problem.Heuristic.IsAdmissible() {
		e.w.Bound(leastF)
	}
	bestFHat, _ := e.nodes.Front(e.open) // a cheaper path never raises f̂
	bestDHat := e.focal.Best(e.weight * e.focal.F(bestFHat))

	switch bound := e.weight * float64(leastF); {
	case e.focal.F(bestDHat) <= bound:
		return bestDHat
	case e.focal.F(bestFHat) <= bound:
		return bestFHat
	}
	return bestF
}

func (e *explicit[S]) queue(id table.ID, child table.Child[S], steps uint32) {
	f := child.G + child.H
	fHat, dHat := e.correct(f, e.w.Distance(child.State, child.H), float64(steps))
	e.nodes.SetPayload(id, steps)
	e.cleanup.Push(id, f, -child.G)
	e.open.PushFloat(id, fHat, -child.G)
	e.focal.Set(id, fHat, dHat)
}

// correct returns f̂ and d̂ for a path of so many steps. The error of a step is what it
// adds to f, and to d plus the steps taken, so the errors of a path add up to the change
// since the start. With εh and εd as their means,
//
//	d̂ = d / (1 − εd)    and    ĥ = h + d̂·εh.
//
// A path that has come no nearer has εd ≥ 1, and is expected never to end. The promise
// needs ĥ ≥ h, so εh is never taken as negative.
func (e *explicit[S]) correct(f, d int, steps float64) (fHat, dHat float64) {
	switch {
	case steps == 0 || d == 0:
		return float64(f), float64(d)
	case d >= e.startD:
		return math.Inf(1), math.Inf(1)
	}
	// 1 − εd is the progress over the steps. Each estimate has one division, so that
	// equal quotients are equal floats.
	progress, rise := float64(e.startD-d), float64(max(0, f-e.startH))
	return float64(f) + float64(d)*rise/progress, float64(d) * steps / progress
}
