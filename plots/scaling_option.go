package plots

import (
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

func scalingByOption(all *results.Set, req Request) (*Figure, error) {
	w, err := newSweep(all, req, req.X)
	if err != nil {
		return nil, err
	}
	made := newMeans(w.subject)
	c := chart.Chart{Legend: w.legend(true)}
	level := false
	for _, panel := range w.panels() {
		compared := w.Points(panel.entrants, w.how)
		if err := w.checkShared(panel, compared); err != nil {
			return nil, err
		}
		made.add(compared)
		level = level || panel.lacksOption()
		numbers := w.numbers(panel)
		label := w.describe(w.x.Key, panel.variant) + ", " + countCompared(compared)
		c.Panels = append(c.Panels, chart.Panel{
			X:    chart.Axis{Label: label, Unit: unitOf(numbers)},
			Y:    w.sweptAxis(w.Metric, panel.cells(), compared),
			Data: w.lines(panel, compared, numbers, made),
		})
	}
	c.PanelHeight = stackedHeight(len(c.Panels), req.Width)
	return made.figure(c, req.Width,
		w.Metric.Label+" against "+w.x.Key+".",
		made.remarks("all the points of its panel"),
		when(w.lacking, w.lackingRemark()),
		when(level, "A search that has no "+w.x.Key+" is a level line."),
		when(len(w.Series) > 1, sidewaysRemark))
}

// numbers returns the values of x that a panel has, in order.
func (w *sweep) numbers(panel *sweepPanel) (numbers []float64) {
	for _, place := range panel.places {
		if place.x.Numeric {
			numbers = append(numbers, place.x.Number)
		}
	}
	if numbers == nil { // it has level lines only, which span the other panels' values
		for _, v := range w.x.Values {
			if v.Numeric {
				numbers = append(numbers, v.Number)
			}
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// lines draws a point that has no number as a level line across all the numbers.
func (w *sweep) lines(panel *sweepPanel, compared results.PointSet, numbers []float64, made *means) chart.Lines {
	lines := w.emptyLines()
	for i, place := range panel.places {
		if !compared.Points[i].Drawn() {
			continue
		}
		p := made.point(compared, i)
		p.Sweep, p.Swept = place.x.Number, place.x.Numeric
		p.Tip = w.addTip(meanTip(w.setting(place), compared.Points[i]))
		made.drawn(p)
		at := []float64{place.x.Number}
		if !place.x.Numeric {
			at = slices.Compact([]float64{numbers[0], numbers[len(numbers)-1]})
		}
		line := &lines[place.line]
		for _, p.X = range at {
			line.Points = append(line.Points, p)
		}
	}
	return lines
}

// unitOf chooses an axis for rising numbers. It is logarithmic where a linear
// one would crowd half of them into its first tenth.
func unitOf(numbers []float64) chart.Unit {
	least, middle, most := numbers[0], numbers[(len(numbers)-1)/2], numbers[len(numbers)-1]
	switch {
	case least > 0 && len(numbers) > 2 && middle-least < (most-least)/10:
		return chart.Count
	case slices.ContainsFunc(numbers, func(v float64) bool { return v != math.Trunc(v) }):
		return chart.Decimal
	}
	return chart.Integer
}
