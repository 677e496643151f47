package bench_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

func TestEverySearchAgreesWithBFSOnTiles(t *testing.T) {
	specs := []string{"tiles:3x3", "tiles:2x3,seed=1,goal=last", "tiles:2x3,seed=2,goal=1+0+2+5+4+3", "tiles:3x3,start=2+8+3+1+6+4+7+0+5,goal=1+2+3+8+0+4+7+6+5",
		"tiles:3x3,start=1+2+5+6+3+4+7+8+0", "tiles:4x4,start=1+2+3+7+4+5+6+11+8+9+0+10+12+13+14+15"}
	for seed := range 4 {
		specs = append(specs, fmt.Sprint("tiles:2x2,seed=", seed), fmt.Sprint("tiles:2x3,seed=", seed), fmt.Sprint("tiles:3x3,seed=", seed))
	}
	for _, spec := range specs {
		in := openEntry(t, spec)
		least := *solveEntry(t, in, "bfs").Cost
		for _, search := range entrySearches() {
			switch {
			case searchIs(search, "dfs") && in.Size > 8:
			case searchIs(search, "iddfs", "ucs", "dfs") && least > 20:
			default:
				expectOptimum(t, solveEntry(t, in, search), least, unprovenOnUnitCosts...)
			}
		}
	}
}

func TestParityAnswersAnUnsolvableStartAtOnce(t *testing.T) {
	in := openEntry(t, "tiles:4x4,start=0+1+2+3+4+5+6+7+8+9+10+11+12+13+15+14")
	for _, search := range entrySearches() {
		if searchIs(search, "bfs", "dfs", "bidir", "ucs", "iddfs") { // they use no heuristic, so must exhaust the space
			expectOptimum(t, solveEntry(t, openEntry(t, "tiles:2x2,start=0+1+3+2"), search), noSolution)
			continue
		}
		a := solveEntry(t, in, search)
		expectOptimum(t, a, noSolution)
		if a.Expanded > 1 {
			t.Errorf("%s expands %d states", search, a.Expanded)
		}
	}
}

func TestAProgramsOwnOptionGoalIsLeftToIt(t *testing.T) {
	c := bench.Builtin()
	for i := range c.Families {
		if f := &c.Families[i]; f.Name == "tiles" {
			f.Options = append(f.Options, bench.Option{Key: "goal"})
		}
	}
	in, err := c.Open("tiles:2x2,goal=mine", nil)
	if err != nil || in.Spec != "tiles:2x2,start=0+1+2+3,goal=mine" {
		t.Errorf("got %+v, %v", in, err)
	}
}

// heavyOptima gives, for some of Korf's instances, the least cost under cost=heavy, from the
// repository SPL-BGU/BSS-Heuristics of Siag, Felner and Shperberg (SoCS 2025). The easiest are first.
var heavyOptima = []struct{ instance, cost int }{
	{42, 313}, {12, 340}, {79, 314}, {97, 325}, {94, 383}, {9, 324}, {55, 325}, {48, 348}, {19, 368}, {47, 406},
}

func expectHeavyOptima(t *testing.T, count int) {
	t.Helper()
	for _, want := range heavyOptima[:count] {
		job := bench.Job{
			Instance: openEntry(t, fmt.Sprintf("tiles:korf100,instance=%d,cost=heavy", want.instance)),
			Limits:   algos.Limits{Memory: 1 << 30},
		}
		var err error
		if job.Algorithm, err = bench.Builtin().Algorithm("astar"); err != nil {
			t.Fatal(err)
		}
		a, err := job.Solve(t.Context())
		if err != nil || !a.Optimal {
			t.Fatalf("instance %d: %s, %v; want a proved optimum", want.instance, a.Outcome, err)
		}
		expectOptimum(t, a, want.cost)
	}
}

func TestAStarGivesThePublishedOptimaOfHeavyTiles(t *testing.T) { expectHeavyOptima(t, 3) }

func TestSearchesAgreeOnTilesOfAnySizeAndCost(t *testing.T) {
	const large = "tiles:5x5,goal=last,start=1+2+3+4+5+6+7+8+9+10+11+12+0+13+15+16+17+19+14+20+21+22+18+23+24"
	for _, spec := range []string{
		"tiles:2x3,seed=1,cost=heavy", "tiles:2x3,seed=2,cost=inverse", "tiles:2x3,seed=3,h=conflicts,goal=last",
		large, large + ",cost=heavy", large + ",cost=inverse", large + ",h=conflicts",
	} {
		in := openEntry(t, spec)
		least := *solveEntry(t, in, "ucs").Cost
		for _, search := range []string{
			"auto", "astar", "astar:sym", "astar:direction=backward", "idastar", "bfida", "mm", "bae:sym", "nbs",
		} {
			expectOptimum(t, solveEntry(t, in, search), least)
		}
	}
}

func TestHeuristicsThatCountMovesAreRefusedUnderOtherCosts(t *testing.T) {
	for _, spec := range []string{
		"tiles:4x4,h=pdb663,cost=heavy", "tiles:5x5,cost=inverse,h=pdb6666", "tiles:3x3,h=conflicts,cost=heavy",
	} {
		if _, err := bench.Builtin().Open(spec, nil); err == nil || !strings.Contains(err.Error(), "only for unit costs") {
			t.Errorf("%s: got %v; want a refusal", spec, err)
		}
	}
}

func TestKorfAndFelnersSetHasFiftySolvableTwentyFourPuzzles(t *testing.T) {
	specs, err := bench.Builtin().Expand("tiles:korf-felner", nil)
	if err != nil || len(specs) != 50 {
		t.Fatalf("got %d instances, %v", len(specs), err)
	}
	for _, spec := range specs {
		in := openEntry(t, spec)
		problem, ok := bench.ProblemOf[puzzles.Wide](in.Space)
		if !ok || in.Size != 24 || problem.Heuristic.Of(problem.Start) == algos.DeadEnd {
			t.Errorf("%s is no solvable 24-puzzle", spec)
		}
	}
}
