package report

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

func TestASweepRisesFromItsBaselineInEveryView(t *testing.T) {
	for _, order := range []string{
		"astar:weight=2 astar:weight=10 ucs greedy idastar mm bae mine",
		"beam:width=5 beam:width=40 beam:width=2000 auto",
	} {
		want := strings.Fields(order)
		var records []bench.Record
		for _, search := range slices.Sorted(slices.Values(want)) {
			records = append(records, runs("peg", search, 5, 6)...)
		}
		src := source.Source{Name: "e", Records: records}
		dir := t.TempDir()
		_, legend, _ := strings.Cut(write(t, src, dir, nil), "<svg")
		built, err := table.Build(src.Set(), table.Request{})
		if err != nil {
			t.Fatal(err)
		}
		summary := contents(t, dir, "tables/summary-peg.md")
		wantAll(t, summary, "The speed-up is over "+want[0]+",")
		_, rows, _ := strings.Cut(summary, "| Search")
		name := regexp.MustCompile(`[\s>](` + strings.Join(want, "|") + `)\b`)
		for view, text := range map[string]string{
			"table": built.Text(), "summary": rows, "terminal": Text(src.Set()), "legend": legend,
		} {
			var got []string
			for _, m := range name.FindAllStringSubmatch(text, len(want)) {
				got = append(got, m[1])
			}
			if !slices.Equal(got, want) {
				t.Errorf("the %s has %q, want %q", view, got, want)
			}
		}
	}
}
