package results_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

func TestOlderRecordsGetTheTraitsThatTheirSearchesDeclare(t *testing.T) {
	records := solvedRuns(t, bench.Builtin(), "shuttle:2",
		"bfs", "dfs", "dfs:sym", "astar", "astar:weight=2", "astar:tie=fifo", "bidir", "ucs", "greedy", "iddfs",
		"idastar", "bfida", "mm", "bae", "nbs", "awastar", "beam:width=5", "cover", "cover:sym", "construct", "auto")
	for _, r := range records {
		want := *r.Traits
		r.Traits = nil
		if diff := cmp.Diff(want, bench.Summarize([]bench.Record{r}).AllSeries()[0].Traits()); diff != "" {
			t.Errorf("%s: %s", r.Search, diff)
		}
	}
}

func TestAnUnmarkedRecordIsOfTheEntryThatItsReleaseRan(t *testing.T) {
	wrapped, appended, prepended := bench.Builtin(), bench.Builtin(), bench.Builtin()
	ours := wrapped.Families[0].Open
	wrapped.Families[0].Open = func(args *bench.Args) (*bench.Instance, error) { return ours(args) }
	appended.Searches = append(appended.Searches, bench.Search{Name: "bfs"})
	prepended.Searches = slices.Insert(prepended.Searches, 0, bench.Search{Name: "bfs"})
	for name, c := range map[string]struct {
		catalogue              *bench.Catalogue
		marked, search, puzzle bool
	}{
		"ours":                   {bench.Builtin(), false, true, true},
		"a wrapped puzzle":       {wrapped, false, true, false},
		"a search behind ours":   {appended, false, true, true},
		"a search before ours":   {prepended, false, false, true},
		"marked beside a puzzle": {wrapped, true, true, true},
		"marked beside a search": {prepended, true, true, true},
	} {
		s := c.catalogue.Load([]bench.Record{markedRun("bfs", "shuttle", c.marked)}, results.Options{})
		if key := s.Cells[0].Record.Key(); key.BuiltinSearch != c.search || key.BuiltinPuzzle != c.puzzle {
			t.Errorf("%s: the key is %+v", name, key)
		}
	}
}
