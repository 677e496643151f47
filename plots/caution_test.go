package plots

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

func TestAFiguresFileHasItsCaution(t *testing.T) {
	for _, outcome := range []string{"solved", "crashed"} {
		records := slices.Concat(runs("bfs", 1, 2), runs("dfs", 3, 4))
		for i := range records {
			records[i].Cost = new(5)
		}
		if outcome == "crashed" {
			records[0].Outcome = bench.Crashed
		}
		for _, kind := range Kinds() {
			f, err := Request{Kind: kind}.Draw(bench.Summarize(records))
			if err != nil {
				t.Fatal(err)
			}
			var svg strings.Builder
			if err := f.Write(&svg, SVG); err != nil {
				t.Fatal(err)
			}
			if got := strings.Contains(svg.String(), "Caution: bfs on peg:1 crashed."); got != (outcome == "crashed") {
				t.Errorf("the %s of a run that %s has the caution: %t", kind, outcome, got)
			}
		}
	}
}

func TestAFigureAtColumnWidthHasTheLastOfManyFaults(t *testing.T) {
	records := slices.Concat(runs("bfs", 1, 2), runs("dfs", 3, 4))
	warnings := []string{strings.Repeat("a line is damaged ", 30), "the last fault"}
	set := bench.Builtin().Load(records, results.Options{Warnings: warnings})
	f, err := Request{Kind: "cactus", Width: Column}.Draw(set)
	if err != nil {
		t.Fatal(err)
	}
	var svg strings.Builder
	if err := f.Write(&svg, SVG); err != nil {
		t.Fatal(err)
	}
	if strings.Count(svg.String(), "damaged") != 30 || !strings.Contains(svg.String(), "fault.") {
		t.Error("the caution is cut short")
	}
}
