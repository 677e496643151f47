package report

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
	"github.com/puzzlebench/puzzlebench/plots"
)

// views returns each way in which some records are shown, as text.
func views(t *testing.T, records []bench.Record) map[string]string {
	t.Helper()
	src := &source.Source{Records: records}
	all := newOverview(src, false)
	built, err := table.Build(src.Set(), table.Request{})
	if err != nil {
		t.Fatal(err)
	}
	drawn, err := plots.Request{Kind: "bars", Metric: results.MetricExpanded, Width: plots.Column}.Draw(src.Set())
	if err != nil {
		t.Fatal(err)
	}
	var svg strings.Builder
	if err := drawn.Write(&svg, plots.SVG); err != nil {
		t.Fatal(err)
	}
	texts := regexp.MustCompile(`>[^<>]+</text>`).FindAllString(svg.String(), -1)
	rows := func(t table.Table) string { return t.Text() + t.FullCaption() }
	return map[string]string{
		"table":    rows(built.Table),
		"figure":   strings.Join(texts, " ") + drawn.Caption(),
		"summary":  rows(all.variants[0].summaryTable().Table),
		"terminal": Text(all.Set),
		"macros":   macroText(all, all),
	}
}

func TestEveryViewHasOneOrderOfSeries(t *testing.T) {
	want := strings.Fields("bfs astar:weight=2 astar:weight=10 greedy idastar mm auto mine")
	var records []bench.Record
	for _, search := range slices.Sorted(slices.Values(want)) {
		records = append(records, runs("peg", search, 10)...)
	}
	name := regexp.MustCompile(`\b(` + strings.Join(want, "|") + `)\b`)
	for view, text := range views(t, records) {
		if got := name.FindAllString(text, len(want)); !slices.Equal(got, want) {
			t.Errorf("the %s has the order %q", view, got)
		}
	}
}

func TestAUsersSearchCanBeABoundOrInexact(t *testing.T) {
	declare := func(name string, traits bench.Traits, nodes int64) []bench.Record {
		c := bench.Builtin()
		c.Searches = append(c.Searches, bench.Search{Name: name, Traits: func(algos.Options) bench.Traits { return traits }})
		a, err := c.Algorithm(name)
		if err != nil {
			t.Fatal(err)
		}
		in, err := c.Open("peg:4", nil)
		if err != nil {
			t.Fatal(err)
		}
		records := costing(8, true, runs("peg", name, nodes))
		for i := range records {
			records[i].Traits = bench.Job{Instance: in, Algorithm: a}.Record(bench.Answer{}).Traits
			records[i].OwnCounters = map[string]int64{"least": 7}
			records[i].BuiltinPuzzle = true
		}
		return records
	}
	shown := views(t, slices.Concat(
		costing(8, true, runs("peg", "bfs", 50)),
		declare("floor", bench.Traits{Bound: &bench.Bound{Counter: "least", Meaning: "a guess"}}, 1),
		declare("lucky", bench.Traits{Inexact: true}, 20),
		declare("beam", bench.Traits{}, 30)))
	for _, view := range []string{"table", "figure"} {
		wantAll(t, shown[view], "floor (bound)", "lucky†", "It is least, a guess.")
		wantNone(t, shown[view], "beam†")
	}
	wantAll(t, strings.Join(strings.Fields(shown["table"]), " "), "peg 1 50 30 7 20")
	wantAll(t, shown["summary"], "floor (bound)", "not promised by lucky.")
	wantAll(t, shown["terminal"], "floor (bound)")
	wantNone(t, shown["macros"], "floor/speedup-over", "floor/mean-")
}
