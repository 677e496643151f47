package bench_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// unprovenOnGraphs are the searches that need not prove an optimum where steps
// have costs of their own.
var unprovenOnGraphs = []string{"bfs", "bidir", "iddfs", "dfs", "greedy", "beam"}

func TestGraphCasesThatOtherProgramsGotWrong(t *testing.T) {
	for name, c := range map[string]struct {
		edges string
		least int
	}{
		"the first meeting is not the best":  {"S M 4\nM G 4\nS G 7", 7},
		"a cheaper path to a queued state":   {"S G 10\nS A 1\nA G 1", 2},
		"a cycle of cost 0":                  {"S A 0\nA S 0\nA A 0\nA G 3", 3},
		"deepening must end":                 {"S A 1\nA S 1\nG G 0", noSolution},
		"deepening must end on a long cycle": {"S A 1\nA B 0\nB S 1\nG S 1", noSolution},
		"parallel edges":                     {"S G 5\nS G 2\nS G 3", 2},
	} {
		t.Run(name, func(t *testing.T) {
			for _, search := range entrySearches() {
				expectOptimum(t, solveEntry(t, openEntry(t, "graph:@1", c.edges), search), c.least, unprovenOnGraphs...)
			}
		})
	}
}

func TestAGraphWhoseStartIsItsGoalCostsNothing(t *testing.T) {
	for _, search := range entrySearches() {
		if a := solveEntry(t, openEntry(t, "graph:@1,to=S", "S A 0\nA S 0"), search); a.Outcome != algos.Solved || len(a.Moves) != 0 {
			t.Errorf("%s: %s, moves %v", search, a.Outcome, a.Moves)
		}
	}
}

func TestInconsistentEstimatesAreReopenedOrRefused(t *testing.T) {
	in := openEntry(t, "graph:@1,h=@2", "S A 1\nA C 1\nS C 4\nC G 5", "A 6")
	for _, search := range entrySearches() {
		a, err := entryJob(t, in, search).Solve(t.Context())
		if refuses := searchIs(search, "bae", "cover"); refuses != errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%s: %v", search, err)
		} else if !refuses {
			expectOptimum(t, a, 7, unprovenOnGraphs...)
		}
		if searchIs(search, "astar") && a.Reopened != 1 {
			t.Errorf("%s reopens %d states, want 1", search, a.Reopened)
		}
	}
}

func TestInadmissibleEstimatesProveNoOptimum(t *testing.T) {
	in := openEntry(t, "graph:@1,h=@2", "S G 10\nS A 1\nA G 1", "A 50")
	for _, search := range entrySearches() {
		if searchIs(search, "bae", "cover") {
			continue
		}
		a := solveEntry(t, in, search)
		expectOptimum(t, a, 2, append(unprovenOnGraphs, "astar", "idastar", "bfida", "mm", "nbs", "awastar")...)
		if !strings.Contains(a.Notes[0], "not admissible: A has 50, but reaches the goal for 1") {
			t.Errorf("%s: notes %q", search, a.Notes)
		}
	}
}

func TestHugeCostsAreRightOrRefused(t *testing.T) {
	for edges, want := range map[string]int64{"S A 5e18\nA G 5e18\nS G 9e18": 9e18, "S A 4e18\nA G 5e18": 9e18, "S A 5e18\nA G 5e18": 0} {
		for _, search := range entrySearches() {
			a, err := entryJob(t, openEntry(t, "graph:@1", edges), search).Solve(t.Context())
			right := err == nil && a.Outcome == algos.Solved && int64(*a.Cost) == want
			if refused := err != nil && strings.Contains(err.Error(), "limit of 9223372036854775806"); !right && !refused {
				t.Errorf("%s on %q: %s %s, %v", search, edges, a.Outcome, a.Reason, err)
			}
		}
	}
}

func TestBidirectionalSearchesStopWhenOneSideIsExhausted(t *testing.T) {
	var chain strings.Builder
	chain.WriteString("G S 1\nS 0 1\n")
	for i := range 2000 {
		fmt.Fprintln(&chain, i, i+1, 1)
	}
	in := openEntry(t, "graph:@1", chain.String())
	for _, search := range entrySearches() {
		job, want := entryJob(t, in, search), algos.NodeLimit
		job.Limits.Nodes = 100
		if searchIs(search, "bidir", "mm", "bae", "nbs") {
			want = algos.Unsolvable
		}
		if a, err := job.Solve(t.Context()); a.Outcome != want || err != nil {
			t.Errorf("%s: %s, %v; want %s", search, a.Outcome, err, want)
		}
	}
}
