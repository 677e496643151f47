package plots

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// Layers draws the number of states at each depth, and of winning states where
// they were counted. The censuses are of one puzzle: the plain one, the one up
// to symmetry, or both.
func Layers(censuses []bench.Census, opt Options) (*Figure, error) {
	if len(censuses) == 0 || len(censuses) > 2 ||
		len(censuses) == 2 && (censuses[0].Sym == censuses[1].Sym || censuses[0].Puzzle != censuses[1].Puzzle) {
		return nil, errors.New("layers draws one puzzle: give its census, its census up to symmetry, or both")
	}
	var (
		lines            chart.Lines
		legend           = chart.Legend{Lines: true}
		partial, winning bool
	)
	add := func(name string, look chart.Look, c bench.Census, counts []int64) {
		if len(counts) == 0 {
			return
		}
		line := chart.Series{Style: chart.Style{Color: look.Color, Shape: look.Shape}}
		if c.Sym {
			name += ", up to symmetry"
			line.Style.Hollow, line.Style.Dashes = true, dashes[0][1]
		}
		if c.Outcome != algos.Complete {
			name, partial = name+" (cut short)", true
		}
		line.Key = name
		for depth, n := range counts {
			p := chart.Point{X: float64(depth), Y: float64(n)}
			p.Origin = chart.Origin{Instance: c.Puzzle, Instances: 1, Tried: 1}
			p.AtLeastY = c.Outcome != algos.Complete && depth == len(counts)-1
			line.Points = append(line.Points, p)
		}
		lines = append(lines, line)
		entry := chart.Entry{Key: name, Name: name, Style: line.Style, Twin: c.Sym && len(censuses) == 2}
		legend.Entries = append(legend.Entries, entry)
	}
	for _, c := range censuses {
		add("all", chart.Looks[0], c, c.Layers)
	}
	if lines == nil {
		return nil, fmt.Errorf("the census of %s has no layers; raise its limits", censuses[0].Puzzle)
	}
	for _, c := range censuses {
		counts := c.WinningLayers
		// No state deeper than a shortest solution is on one.
		for len(counts) > 1 && counts[len(counts)-1] == 0 && slices.Max(counts) > 0 {
			counts = counts[:len(counts)-1]
		}
		add("winning", chart.Looks[1], c, counts)
		winning = winning || len(counts) > 0
	}
	panel := chart.Panel{
		X: chart.Axis{Label: "Depth", Unit: chart.Integer}, Y: chart.Axis{Label: "States", Unit: chart.Count},
		Data: lines,
	}
	return figure(chart.Chart{Legend: legend, Panels: []chart.Panel{panel}}, opt.Width,
		"States of "+censuses[0].Puzzle+" by their fewest steps from the start.",
		when(winning, "A winning state lies on a solution with the fewest steps."),
		when(!winning && slices.ContainsFunc(censuses, unwinnable), "There is no solution, so no state is winning."),
		when(partial, "A limit cut the census short, so its last layer may be incomplete."))
}

func unwinnable(c bench.Census) bool {
	return c.Solutions != nil && c.Solutions.Sign() == 0
}
