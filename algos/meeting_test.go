package algos_test

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestNBSIsOptimalAndExpandsAtMostTwiceTheLeastCover(t *testing.T) {
	tight, large := 0, 0
	for seed := range uint64(1500) {
		unitCost := seed%2 == 0
		g := newRandomGraph(seed, 14, 2+int(seed%3), unitCost, seed%8 == 0)
		r := solve(t, algos.NBS, g.Problem, algos.Options{Order: seed % 3})
		if g.optimum() == unreachable {
			if r.Outcome != algos.Unsolvable {
				t.Fatalf("seed %d: %s, but there is no path", seed, r.Outcome)
			}
			continue
		}
		if !r.Optimal || r.Cost != g.optimum() {
			t.Fatalf("seed %d: cost %d, optimal %t; want %d", seed, r.Cost, r.Optimal, g.optimum())
		}
		epsilon := 0
		if unitCost {
			epsilon = 1
		}
		cover, below := leastCover(g, epsilon), int(*r.ExpandedBelow)
		if below < cover || below > 2*cover {
			t.Fatalf("seed %d: %d expansions below the optimum, and the least cover is %d", seed, below, cover)
		}
		if cover >= 4 {
			large++
		}
		if cover >= 4 && below == 2*cover {
			tight++
		}
	}
	if large < 300 || tight < 10 {
		t.Errorf("only %d covers are of 4 or more, and %d of those reach the bound", large, tight)
	}
}

func TestMMeSavesExpansionsOverMMAsFirstPublished(t *testing.T) {
	var with, without int64
	for seed := range uint64(200) {
		g := newRandomGraph(seed, 200, 12, true, false)
		// MM never expands a state beyond half of the optimum, nor MMe one at
		// half of it.
		deepest := 0
		g.Trace = func(e algos.Event[int]) {
			if e.Action != algos.ActionExpand {
				return
			}
			deepest = max(deepest, e.G)
		}
		mme := solve(t, algos.MM, g.Problem, algos.Options{})
		if mme.Found && 2*deepest+1 > mme.Cost {
			t.Fatalf("seed %d: MMe expanded a state at %d, of %d", seed, deepest, mme.Cost)
		}
		g.Trace = func(e algos.Event[int]) {
			if e.Action == algos.ActionExpand && e.F != max(e.G+e.H, 2*e.G) {
				t.Fatalf("seed %d: MM's priority is not max(f, 2g) in %+v", seed, e)
			}
		}
		mm := solve(t, algos.MM, g.Problem, algos.Options{ZeroEpsilon: true})
		if mm.Cost != mme.Cost {
			t.Fatalf("seed %d: costs %d and %d", seed, mm.Cost, mme.Cost)
		}
		with, without = with+mme.Expanded, without+mm.Expanded
	}
	if with >= without {
		t.Errorf("MMe expanded %d, and MM %d", with, without)
	}
}

func TestBackwardAStarExpandsTheStatesBelowTheOptimumFromTheGoal(t *testing.T) {
	for seed := range uint64(200) {
		g := newRandomGraph(seed, 60, 5, seed%2 == 0, false)
		if g.optimum() == unreachable {
			continue
		}
		var want int64
		for s, distance := range g.toGoal {
			if distance+g.Reverse.Heuristic.Estimate(s) < g.optimum() {
				want++
			}
		}
		r := solve(t, algos.AStar, g.Problem, algos.Options{Backward: true})
		if r.Cost != g.optimum() || *r.ExpandedBelow != want {
			t.Fatalf("seed %d: cost %d after %d expansions below it; want %d and %d", seed, r.Cost, *r.ExpandedBelow, g.optimum(), want)
		}
	}
}

func TestAnInadmissibleReverseHeuristicProvesNothing(t *testing.T) {
	misled := 0
	for seed := range uint64(200) {
		g := newRandomGraph(seed, 40, 5, false, false)
		g.Reverse.Heuristic = &algos.Heuristic[int]{Estimate: func(s int) int { return s * 37 % 50 }}
		for _, search := range []algos.Search[int]{algos.MM[int], algos.NBS[int], algos.AStar[int]} {
			r := solve(t, search, g.Problem, algos.Options{Backward: true})
			if r.Optimal && r.Cost > 0 || r.LowerBound > 0 {
				t.Fatalf("seed %d: %+v", seed, r.Report)
			}
			if r.Found && r.Cost > g.optimum() {
				misled++
			}
		}
	}
	if misled < 20 {
		t.Errorf("the heuristic misled only %d searches", misled)
	}
}
