package plots

import (
	"fmt"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// Scatter draws one search against another, with a point for each instance,
// logarithmic axes and the diagonal. Runs that did not finish lie on the border.
// The options must leave two searches; the one named first is on the x axis.
func Scatter(records []bench.Record, opt Options) (*Figure, error) {
	return opt.draw("scatter", records)
}

func scatter(all *results.Set, req Request) (*Figure, error) {
	p, err := choosePair("scatter", all, req)
	if err != nil {
		return nil, err
	}
	pairs, below := 0, 0
	dots, legend := p.dots(func(x, y results.Estimate) (chart.Point, bool) {
		pairs++
		if y.Median < x.Median {
			below++
		}
		return chart.Point{X: x.Median, Left: x.Low, Right: x.High, Y: y.Median, Lo: y.Low, Hi: y.High}, true
	}, scatterTip)
	panel := chart.Panel{X: p.axisOf(p.baseline), Y: p.axisOf(p.other), Data: chart.Dots(dots)}
	c := chart.Chart{Legend: legend, Panels: []chart.Panel{panel}, PanelHeight: 3 * vg.Inch}
	if req.Width == Full {
		c.PanelHeight = 4.5 * vg.Inch
	}
	x, y := p.nameOf(p.baseline), p.nameOf(p.other)
	return p.figure(c, req.Width, p.common,
		fmt.Sprintf("%s on each instance: %s against %s, by medians.", p.Metric.Label, y, x),
		when(p.ranked(), fmt.Sprintf("Below the diagonal %s is %s: %d of %d.", y, p.merit(), below, pairs)),
		p.edge(p.common), p.remarks())
}
