package algos_test

import (
	"context"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

type named[S comparable] struct {
	name   string
	search algos.Search[S]
	claims algotest.Claims
}

var (
	complete = algotest.Claims{Complete: true}
	fewest   = algotest.Claims{Complete: true, FewestSteps: true}
	optimal  = algotest.Claims{Complete: true, Optimal: true}
)

func within(factor float64) algotest.Claims { return algotest.Claims{Complete: true, Factor: factor} }

func searches[S comparable]() []named[S] {
	return []named[S]{
		{"bfs", algos.BFS[S], fewest}, {"bidir", algos.Bidir[S], fewest}, {"iddfs", algos.IDDFS[S], fewest},
		{"dfs", algos.DFS[S], complete}, {"greedy", algos.Greedy[S], complete},
		{"astar", algos.AStar[S], optimal}, {"ucs", algos.UCS[S], optimal}, {"idastar", algos.IDAStar[S], optimal},
		{"bfida", algos.BFIDA[S], optimal}, {"mm", algos.MM[S], optimal}, {"bae", algos.BAE[S], optimal},
		{"nbs", algos.NBS[S], optimal}, {"awastar", algos.AWAStar[S], optimal}, {"cover", algos.Cover[S], optimal},
		{"beam", algos.Beam[S], algotest.Claims{}},
		{"focal", algos.Focal[S], within(2)}, {"ees", algos.EES[S], within(2)},
	}
}

func with(search algos.Search[uint64], change func(*algos.Options)) algos.Search[uint64] {
	return func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		change(&opt)
		return search(ctx, p, opt)
	}
}

func TestEverySearchConforms(t *testing.T) {
	for _, s := range append(searches[uint64](), []named[uint64]{
		{"astar,fifo", with(algos.AStar, func(o *algos.Options) { o.Tie = algos.TieFIFO }), optimal},
		{"astar,shallow", with(algos.AStar, func(o *algos.Options) { o.Tie = algos.TieShallow }), optimal},
		{"astar,weight", with(algos.AStar, func(o *algos.Options) { o.Weight = 2.5 }), within(2.5)},
		{"astar,xdp", with(algos.AStar, func(o *algos.Options) { o.Weight, o.Phi, o.NoReopen = 3, algos.PhiXDP, true }), within(3)},
		{"astar,xup", with(algos.AStar, func(o *algos.Options) { o.Weight, o.Phi, o.NoReopen = 3, algos.PhiXUP, true }), within(3)},
		{"astar,backward", with(algos.AStar, func(o *algos.Options) { o.Backward = true }), optimal},
		{"astar,backward,weight", with(algos.AStar, func(o *algos.Options) { o.Backward, o.Weight = true, 2 }), within(2)},
		{"awastar,weight", with(algos.AWAStar, func(o *algos.Options) { o.Weight = 7.5 }), optimal},
		{"awastar,unweighted", with(algos.AWAStar, func(o *algos.Options) { o.Weight = 1 }), optimal},
		{"mm,epsilon", with(algos.MM, func(o *algos.Options) { o.ZeroEpsilon = true }), optimal},
		{"beam,narrow", with(algos.Beam, func(o *algos.Options) { o.Width = 1 }), algotest.Claims{}},
	}...) {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			if err := algotest.TestSearch(s.search, s.claims); err != nil {
				t.Error(err)
			}
		})
	}
}

// This stands apart so that the race detector runs it without the others.
func TestBidirConformsOnThreads(t *testing.T) {
	search := with(algos.Bidir, func(o *algos.Options) { o.Threads = 3 })
	if err := algotest.TestSearch(search, fewest); err != nil {
		t.Error(err)
	}
}
