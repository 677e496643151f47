package results_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
)

func TestSeriesFollowTheQueryAndThenTheCatalogue(t *testing.T) {
	want := strings.Fields("bfs dfs:sym dfs:order=1 astar:weight=2 astar:sym,weight=2 astar:weight=10 greedy cover auto")
	records := solvedRuns(t, bench.Builtin(), "shuttle:2", slices.Sorted(slices.Values(want))...)
	records = append(records, markedRun("a-users", "shuttle", false))
	if got := bench.Summarize(records).Series; !slices.Equal(got, append(want, "a-users")) {
		t.Errorf("the order is %q", got)
	}
	asked := mustSelect(t, records, bench.Query{Searches: []string{"auto", "astar:weight=10+2", "bfs"}})
	var cells []string
	for _, c := range asked.Cells {
		cells = append(cells, c.Series)
	}
	want = strings.Fields("auto astar:weight=2 astar:weight=10 bfs")
	if !slices.Equal(asked.Series, want) || !slices.Equal(cells, want) {
		t.Errorf("the series are %q, and the cells %q", asked.Series, cells)
	}
}

// A change here would change the keys of the macros that papers quote.
func TestTheBaselineStaysWhatItIs(t *testing.T) {
	for _, c := range []struct {
		searches, want string
		pooled         bool
	}{
		{searches: "astar bfs", want: "bfs"},
		{searches: "cover auto", want: "auto"},
		{searches: "astar:weight=10 astar:weight=2", want: "astar:weight=2"},
		{searches: "astar:weight=1.5 astar:weight=1.25", want: "astar:weight=1.25"},
		{searches: "astar:weight=2 astar:sym,weight=2", want: "astar:sym,weight=2"},
		{searches: "dfs:sym dfs:order=10 dfs:order=2", want: "dfs:order=2"},
		{searches: "dfs dfs:order=1 astar", want: "dfs", pooled: true},
		{searches: "dfs:order=1 dfs:order=2 astar", want: "astar", pooled: true},
	} {
		records := solvedRuns(t, bench.Builtin(), "shuttle:2", strings.Fields(c.searches)...)
		if got := mustSelect(t, records, bench.Query{PoolOrders: c.pooled}).AllSeries().Baseline(); got.Key != c.want {
			t.Errorf("the baseline of %s is %s, want %s", c.searches, got.Key, c.want)
		}
	}
	namesakes := bench.Summarize([]bench.Record{markedRun("nbs", "peg", true), markedRun("nbs", "peg", false)})
	if got := namesakes.AllSeries().Baseline(); got.Key != "nbs" {
		t.Errorf("%s has displaced the user's", got.Key)
	}
}
