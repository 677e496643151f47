package bench_test

import (
	"fmt"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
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
