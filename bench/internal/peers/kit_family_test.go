package peers

import (
	"context"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

func TestTheManualsFamilyOfSearchesDoesNotAllocateForEachExpansion(t *testing.T) {
	p, opt := fifteenProblem(t, korf[0].tiles), algos.Options{Weight: 2, Limits: algos.Limits{Memory: 1 << 30}}
	want, _ := algos.AStar(t.Context(), p, opt)
	var got algos.Result[uint64]
	allocations := testing.AllocsPerRun(3, func() { got, _ = weighted[uint64](2)(t.Context(), p, opt) })
	if got.Counters != want.Counters || got.Expanded < 1000 || allocations > 100 {
		t.Errorf("%+v with %g allocations, want %+v", got.Counters, allocations, want.Counters)
	}
}

// weighted returns weighted A* for a whole weight.
func weighted[S comparable](weight int) algos.Search[S] {
	return func(ctx context.Context, p algos.Problem[S], opt algos.Options) (algos.Result[S], error) {
		return algos.Run(ctx, p, opt, func(w *algos.Work[S]) error { return weightedLoop(w, weight) })
	}
}

func weightedLoop[S comparable](w *algos.Work[S], weight int) error {
	w.IgnoreHeap()
	nodes, open := table.NewNodes[struct{}](w, table.Options[S]{NoLookups: true}), table.NewQueue(w, table.LIFO)
	for root := range nodes.Roots() {
		open.Push(nodes.Add(root), weight*root.H, 0)
	}
	for id, _ := nodes.Front(open); id != table.None; id, _ = nodes.Front(open) {
		if w.Problem.IsGoal(nodes.State(open.Pop())) {
			w.Solved(nodes.Path(id), false)
			return nil
		}
		for child := range nodes.Expand(id) {
			if child.Node == table.None {
				open.Push(nodes.Add(child), child.G+weight*child.H, -child.G)
			} else {
				open.Push(nodes.Reopen(child), child.G+weight*child.H, -child.G)
			}
		}
	}
	w.Exhausted()
	return nil
}
