package plots

import (
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// Scatter draws one search against another, with a point for each instance,
// logarithmic axes and the diagonal. Runs that did not finish lie on the border.
// The options must leave two searches; the one named first is on the x axis.
func Scatter(records []bench.Record, opt Options) (*Figure, error) {
	s, err := choose(records, opt)
	if err != nil {
		return nil, err
	}
	if len(s.series) != 2 {
		return nil, fmt.Errorf("a scatter compares two searches, not %d (%.400s); choose two", len(s.series), strings.Join(s.series, ", "))
	}
	x, y := s.series[0], s.series[1]
	if len(opt.Searches) > 1 && opt.Searches[0] != x && strings.HasPrefix(y+" ", opt.Searches[0]+" ") { // y may have aids
		x, y = y, x
	}
	var (
		dots         chart.Dots
		legend       chart.Legend
		pairs, below int
	)
	for _, part := range s.ByVariant() {
		look := chart.Looks[len(dots)%len(chart.Looks)]
		series := chart.Series{Style: chart.Style{Color: look.Color, Shape: look.Shape, Hollow: true}}
		for _, in := range s.shared(part.Instances, s.series) {
			a, _ := s.result(in, x)
			b, _ := s.result(in, y)
			series.Points = append(series.Points, chart.Point{X: a.Median, Y: b.Median})
			if pairs++; b.Median < a.Median {
				below++
			}
		}
		if series.Points != nil {
			dots = append(dots, series)
			legend.Entries = append(legend.Entries, chart.Entry{Name: part.Cells[0].Record.Variant, Style: series.Style})
		}
	}
	if pairs == 0 {
		return nil, fmt.Errorf("%s and %s have no instance in common; choose two searches that were run on the same puzzles", x, y)
	}
	panel := chart.Panel{X: s.axis(s.Summary), Y: s.axis(s.Summary), Data: dots}
	panel.X.Label, panel.Y.Label = s.label+" of "+x, s.label+" of "+y
	if s.unit == chart.Count {
		panel.X.Label, panel.Y.Label = s.label+" by "+x, s.label+" by "+y
	}
	c := chart.Chart{Legend: legend, Panels: []chart.Panel{panel}, PanelHeight: 3 * vg.Inch}
	if opt.Width == Full {
		c.PanelHeight = 4.5 * vg.Inch
	}
	return figure(c, opt.Width, fmt.Sprintf("%s on each instance: %s against %s, by medians.", s.label, y, x),
		fmt.Sprintf("Below the diagonal %s is better: %d of %d.", y, below, pairs),
		when(slices.ContainsFunc(dots, hasUnsolved), s.edge()))
}

func hasUnsolved(s chart.Series) bool {
	return slices.ContainsFunc(s.Points, func(p chart.Point) bool { return p.X == unsolved || p.Y == unsolved })
}
