package algos_test

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestAWAStarsIncumbentsFallStrictlyToTheOptimum(t *testing.T) {
	several := 0
	for seed := range uint64(600) {
		g := newRandomGraph(seed, 80, 8, false, false)
		if g.optimum() == unreachable {
			continue
		}
		// Estimates that vary in quality mislead a weighted search.
		exact := g.toGoal
		g.Heuristic = &algos.Heuristic[int]{Admissible: true, Estimate: func(s int) int { return min(exact[s], 1000) * (1 + s%4) / 4 }}
		opt := algos.Options{Weight: []float64{0, 1.5, 10}[seed%3], KeepIncumbents: true}
		r := solve(t, algos.AWAStar, g.Problem, opt)
		if !r.Optimal || r.Cost != g.optimum() || r.Incumbents[len(r.Incumbents)-1].Cost != r.Cost {
			t.Fatalf("seed %d: %+v, want the optimum of %d", seed, r, g.optimum())
		}
		for i, later := range r.Incumbents[1:] {
			earlier := r.Incumbents[i]
			if later.Cost >= earlier.Cost || later.Expanded < earlier.Expanded || later.Elapsed < earlier.Elapsed {
				t.Fatalf("seed %d: %+v follows %+v", seed, later, earlier)
			}
		}
		if len(r.Incumbents) < 2 {
			continue
		}
		several++

		first := r.Incumbents[0]
		opt.Nodes = first.Expanded
		cut := solve(t, algos.AWAStar, g.Problem, opt)
		if cut.Outcome == algos.Solved {
			continue // the first solutions all came from the last expansion
		}
		if cut.Outcome != algos.NodeLimit || cut.Optimal || cut.Incumbents[0].Cost != first.Cost || cut.Cost > first.Cost || cut.LowerBound > r.Cost {
			t.Fatalf("seed %d: under a limit of %d, %+v", seed, opt.Nodes, cut)
		}
	}
	if several < 100 {
		t.Errorf("only %d searches had more than one incumbent", several)
	}
}
