package bench_test

import (
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestSuboptimalSearchesKeepTheirWeightOnTheShuttleAndThePegs(t *testing.T) {
	searches := []string{
		"astar:weight=1.5,reopen=no", "astar:weight=1.5,phi=xdp,reopen=no", "astar:weight=1.5,phi=xup",
		"focal:weight=1.5", "ees:weight=1.5", "idastar:weight=1.5",
	}
	longer := 0
	for _, puzzle := range []string{
		"shuttle:4", "shuttle:3,rules=free,h=inversions", "shuttle:3x4,rules=free,seed=9", "peg:5", "peg:5,cost=moves",
	} {
		in := openEntry(t, puzzle)
		least := *solveEntry(t, in, "bfs").Cost
		for _, search := range searches {
			for _, spec := range []string{search, strings.Replace(search, ":", ":sym,", 1)} {
				a := solveEntry(t, in, spec)
				expectOptimum(t, a, least, "astar", "idastar")
				if !a.Optimal && a.Factor != 1.5 {
					t.Errorf("%s on %s promises a factor of %g", spec, puzzle, a.Factor)
				}
				if *a.Cost > least {
					longer++
				}
			}
		}
	}
	if longer == 0 {
		t.Error("no solution is above the optimum, so no factor was put to the test")
	}
}

func TestASearchWithoutARunnerIsToldTheLineToAdd(t *testing.T) {
	for puzzle, line := range map[string]string{
		"pancake:17,seed=1": "add bench.For(mine[puzzles.Bytes128]) to its Runners",
		"tiles:5x5,seed=1":  "add bench.For(mine[puzzles.Wide]) to its Runners",
	} {
		_, err := userJob(t, puzzle, userSearch("mine", algos.Greedy), "mine").Solve(t.Context())
		if err == nil || !strings.Contains(err.Error(), line) {
			t.Errorf("%s: the error is %v; want %q", puzzle, err, line)
		}
	}
}
