package bench_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// pancakeGraph lists every flip of every stack of seven pancakes, at one cost. The
// small flips are first, so that moves have the puzzle's order in both directions.
// Its second file has the estimates of gap=7, which counts only the gap at the plate.
func pancakeGraph(cost int) (files []string) {
	var estimates strings.Builder
	var edges [8]strings.Builder // by the size of the flip
	seen := map[string]bool{"0123456": true}
	for queue := []string{"0123456"}; len(queue) > 0; queue = queue[1:] {
		if !strings.HasSuffix(queue[0], "6") {
			fmt.Fprintf(&estimates, "p%s %d\n", queue[0], cost)
		}
		for size := 2; size <= 7; size++ {
			stack := []byte(queue[0])
			slices.Reverse(stack[:size])
			fmt.Fprintf(&edges[size], "p%s p%s %d\n", queue[0], stack, cost)
			if !seen[string(stack)] {
				seen[string(stack)] = true
				queue = append(queue, string(stack))
			}
		}
	}
	text := ""
	for size := range edges {
		text += edges[size].String()
	}
	return []string{text, estimates.String()}
}

func TestAGraphOfEqualCostsCountsAsItsPuzzleDoes(t *testing.T) {
	const graph = "graph:@1,from=p2460513,to=p0123456"
	for _, c := range []struct {
		spec  string
		files []string
		nbs   int64 // its expansions, as estimates break its ties at the optimum
	}{
		{"pancake:7,start=2+4+6+0+5+1+3,gap=7", nil, 80},
		{graph + ",h=@2", pancakeGraph(1), 80},
		{graph + ",h=@2", pancakeGraph(5), 80},
		{graph, pancakeGraph(1), 132},
	} {
		in := openEntry(t, c.spec, c.files...)
		if got := solveEntry(t, in, "cover").OwnCounters["must_expand"]; got != 74 {
			t.Errorf("%s: the cover has %d states; want 74", c.spec, got)
		}
		for search, want := range map[string]int64{"mm": 132, "mm:epsilon=0": 132, "nbs": c.nbs} {
			got := solveEntry(t, in, search)
			if !got.Optimal || *got.ExpandedBelow != 74 {
				t.Errorf("%s on %s: %+v; want 74 expansions below the optimum", search, c.spec, got.Measurement)
			}
			if got.Expanded != want {
				t.Errorf("%s on %s: %d expansions; want %d", search, c.spec, got.Expanded, want)
			}
		}
		for _, search := range []string{"bfs", "bidir", "iddfs"} {
			if !solveEntry(t, in, search).Optimal {
				t.Errorf("%s on %s proves no optimum", search, c.spec)
			}
		}
	}
}

func TestDeepeningDropsCyclesOnAGraphOfUnitCosts(t *testing.T) {
	in := openEntry(t, "graph:@1", "S A\nA B\nB S\nB C\nC D\nD G")
	for _, search := range []string{"iddfs", "idastar"} {
		if a := solveEntry(t, in, search); a.Duplicates == 0 {
			t.Errorf("%s dropped no cycle", search)
		}
	}
}

// A search without a trace is watched through a copy of its problem.
func TestAWatchedSearchStillKnowsTheLeastCost(t *testing.T) {
	untraced := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		p.Trace = nil
		if p.LeastCost() != 3 {
			t.Errorf("the least cost is %d; want 3", p.LeastCost())
		}
		return algos.NBS(ctx, p, opt)
	}
	job := userJob(t, "shuttle:1", userSearch("untraced", untraced), "untraced")
	job.Instance = openEntry(t, "graph:@1", "S A 3\nA B 3\nB G 3")
	if _, err := job.Explore(t.Context()); err != nil {
		t.Error(err)
	}
}
