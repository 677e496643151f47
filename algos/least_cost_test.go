package algos_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

// scaled makes every step of a problem without costs cost the same, and says so.
func scaled(p algos.Problem[int], cost int) algos.Problem[int] {
	p.Cost = func(int, int) int { return cost }
	return p.WithLeastCost(cost)
}

func TestEqualCostsAreSearchedAsUnitCostsAre(t *testing.T) {
	searches := map[string]algos.Search[int]{
		"bfs": algos.BFS[int], "bidir": algos.Bidir[int], "iddfs": algos.IDDFS[int],
		"mm": algos.MM[int], "nbs": algos.NBS[int], "cover": algos.Cover[int],
	}
	for seed := range uint64(100) {
		g := newRandomGraph(seed, 24, 4, true, false)
		if g.optimum() == unreachable {
			continue
		}
		g.Heuristic, g.Reverse.Heuristic = nil, nil
		opt := algos.Options{Order: seed % 2, ZeroEpsilon: seed%3 == 0}
		for name, search := range searches {
			want, got := solve(t, search, g.Problem, opt), solve(t, search, scaled(g.Problem, 7), opt)
			if !got.Optimal || got.Cost != 7*g.optimum() || got.LowerBound != got.Cost {
				t.Fatalf("seed %d, %s: %+v; want the optimum of %d", seed, name, got.Report, 7*g.optimum())
			}
			sameWork := got.Expanded == want.Expanded && maps.Equal(got.OwnCounters, want.OwnCounters)
			if !sameWork && name != "iddfs" { // which drops cycles where there are costs
				t.Fatalf("seed %d, %s: %+v, but %+v at unit costs", seed, name, got, want)
			}
		}
	}
}

func TestTheFewestStepsAreNotOptimalIfOneIsDear(t *testing.T) {
	p := graph(nil, edge{"S", "G", 5}, edge{"S", "A", 2}, edge{"A", "G", 2}).WithLeastCost(2)
	if got := solve(t, algos.BFS[string], p, algos.Options{}); got.Optimal || got.LowerBound != 2 {
		t.Errorf("got %+v; want a bound of 2 and no proof", got.Report)
	}
}

func TestACopyWithOtherStepsLosesTheLeastCost(t *testing.T) {
	p := scaled(chain(3), 7)
	moved, cheaper, rewired := p, p, p
	moved.Start = 1
	cheaper.Cost = func(int, int) int { return 1 }
	rewired.Successors = func(n int, buf []int) []int { return append(buf, n+2) }
	if moved.LeastCost() != 7 || cheaper.LeastCost() != 0 || rewired.LeastCost() != 0 {
		t.Errorf("got %d, %d and %d; want 7, 0 and 0", moved.LeastCost(), cheaper.LeastCost(), rewired.LeastCost())
	}
}

func TestASearchSeesTheLeastCostUnderSymAndOrder(t *testing.T) {
	p := mirroredSpace(1, spaceKind{costs: true}).WithLeastCost(1)
	_, err := algos.Run(t.Context(), p, algos.Options{Sym: true, Order: 3}, func(w *algos.Work[uint64]) error {
		if got := w.Problem.LeastCost(); got != 1 {
			t.Errorf("the least cost is %d; want 1", got)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAHugeLeastCostDoesNotOverflow(t *testing.T) {
	const huge = algos.DeadEnd / 5 * 2
	for _, search := range []algos.Search[int]{algos.MM[int], algos.NBS[int], algos.BFS[int], algos.Bidir[int]} {
		if got := solve(t, search, scaled(chain(1), huge), algos.Options{}); !got.Optimal || got.Cost != huge {
			t.Errorf("got %+v", got.Report)
		}
	}
	got := solve(t, algos.BFS[int], scaled(chain(-1), huge), algos.Options{Limits: algos.Limits{Nodes: 9}})
	if got.LowerBound != 2*huge {
		t.Errorf("the bound is %d; want %d", got.LowerBound, 2*huge)
	}
}

func TestAFalseLeastCostIsFoundOut(t *testing.T) {
	p := graph(nil, edge{"S", "A", 2}, edge{"A", "G", 1})
	err := algotest.TestProblem(p.WithLeastCost(2))
	if err == nil || !strings.Contains(err.Error(), "below the least") {
		t.Errorf("a step below it: got %v", err)
	}
	if _, err := algos.BFS(t.Context(), p.WithLeastCost(-1), algos.Options{}); err == nil {
		t.Error("a negative one was taken")
	}
}
