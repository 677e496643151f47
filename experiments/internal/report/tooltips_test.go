package report

import (
	"html"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

func TestTooltipsAreOnThePageAloneAndWriteNumbersAsItsTablesDo(t *testing.T) {
	const name = "</title></svg><b>&"
	src := source.Source{Records: slices.Concat(runs(name, "bfs", 2000, 8), runs(name, name, 5000, 90))}
	src.Exhibits.Figures = []experiment.Figure{
		{Exhibit: experiment.Exhibit{Name: "mine"}, Kind: "ratio", Metric: "time"},
	}
	dir := t.TempDir()
	page := write(t, src, dir, nil)
	text := html.EscapeString(name)
	wantAll(t, page,
		"bfs · "+text+":1 · Nodes expanded: 2,000",
		text+" · "+text+":2 · Whole-process memory: 1.00 MiB",
		text+":1 · Time · bfs: 2.00 ms · "+text+": 5.00 ms · "+text+" / bfs: 2.50×</title>")
	wantNone(t, page, "<b>")
	if charts, with := strings.Count(page, "<svg"), strings.Count(page, "pointer-events"); with != charts {
		t.Errorf("%d of %d charts have tooltips", with, charts)
	}
	wantNone(t, contents(t, dir, "figures", "mine.svg"), "<title>")
}
