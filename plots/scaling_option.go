package plots

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// A sweep is a subject with a numeric option on the x axis. Its series are its
// lines, which are the searches and their aids less that option.
type sweep struct {
	*subject
	x *results.Dimension
	// lacking says that some results are left out, as their puzzle has no such option.
	lacking bool
}

// A sweepPanel has the points of one variant, less the option.
type sweepPanel struct {
	variant spec.Spec
	// entrants has the cells of each point, and places says where the point stands.
	entrants [][]*results.Cell
	places   []sweepPlace
}

type sweepPlace struct {
	line int
	x    results.Value
}

func scalingByOption(all *results.Set, req Request) (*Figure, error) {
	w, err := newSweep(all, req)
	if err != nil {
		return nil, err
	}
	var (
		c              chart.Chart
		drawn          []*results.Cell
		several, level bool
		dropped        int
	)
	for _, panel := range w.panels() {
		points, instances, leftOut := w.PointsAlong(w.x, panel.entrants)
		if instances == 0 {
			return nil, fmt.Errorf("no instance of %s was run at every %s by every search, "+
				"so the points cannot be compared; choose fewer searches or values", panel.variant, w.x.Key)
		}
		several = several || instances > 1
		dropped += leftOut
		var used []*results.Cell
		for i, p := range points {
			used = append(used, p.Cells...)
			level = level || !panel.places[i].x.Numeric
		}
		drawn = append(drawn, used...)
		numbers := w.numbers(panel)
		x := chart.Axis{Label: w.describe(w.x.Key, panel.variant) + ", " + countInstances(instances), Unit: unitOf(numbers)}
		y := w.axis(used)
		if w.Metric.Metric == results.MetricCost {
			y.Unit = chart.Decimal // an option changes costs by a few per cent
		}
		c.Panels = append(c.Panels, chart.Panel{X: x, Y: y, Data: w.lines(panel, points, numbers)})
	}
	c.Legend = w.legend(true)
	c.PanelHeight = stackedHeight(len(c.Panels), req.Width)
	return w.figure(c, req.Width, drawn,
		w.Metric.Label+" against "+w.x.Key+".",
		w.intervals(drawn),
		when(several, "Each point of a panel is the geometric mean over the same instances."),
		when(several, w.zeros(drawn)),
		when(dropped > 0, "Left out: "+countInstances(dropped)+" that no point solved, or that some point has no result on."),
		when(w.lacking, "Puzzles that have no "+w.x.Key+" are left out."),
		when(level, "A search that has no "+w.x.Key+" is a level line."),
		when(slices.ContainsFunc(drawn, w.IsUnfinished), "A point with a run that did not finish is marked at the edge."),
		when(len(w.Series) > 1, sidewaysRemark))
}

func newSweep(all *results.Set, req Request) (*sweep, error) {
	// A search that is named without aids must keep all the values of an aid on the axis.
	anyAids := req
	anyAids.DefaultAids = false
	w, err := readAlong(all, anyAids)
	if err == nil && !w.x.OfAids && len(req.Searches) > 0 {
		w, err = readAlong(all, req)
	}
	if err != nil {
		return nil, err
	}
	hasPlace := func(c *results.Cell) bool { return w.x.OfSearch || w.x.Value(c).Numeric }
	for _, c := range w.shown() {
		w.lacking = w.lacking || !hasPlace(c)
	}
	w.Series = w.set.Lines(w.x, w.Series, func(c *results.Cell) bool { return w.Has(c) && hasPlace(c) })
	if w.Series == nil {
		return nil, fmt.Errorf("no run that has the option %s gives a figure for %s; choose another metric or key",
			w.x.Key, strings.ToLower(w.Metric.Label))
	}
	return w, w.setStyles()
}

// readAlong wants the dimension req.X to have two numbers or more.
func readAlong(all *results.Set, req Request) (*sweep, error) {
	s, err := read(all, req)
	if err != nil {
		return nil, err
	}
	dimensions, err := s.set.Dimensions(req.X)
	if err != nil {
		return nil, err
	}
	x := dimensions[0]
	numbers := 0
	for _, v := range x.Values {
		switch {
		case v.Numeric && math.Abs(v.Number) < chart.Largest:
			numbers++
		case v.Numeric:
			return nil, fmt.Errorf("%s=%s is too large for an axis, which ends at %g; filter it out",
				x.Key, v.Text, chart.Largest)
		case v.Text != "":
			return nil, fmt.Errorf("the x axis needs numbers, and %s is %.60q in some results; "+
				"choose a numeric option, or filter those out", x.Key, v.Text)
		}
	}
	if numbers < 2 {
		return nil, fmt.Errorf("the x axis needs two values of %s or more, and the results that are kept have %d; "+
			"run a sweep, and name all of it in a filter, as in SEARCH:%[1]s=1+2", x.Key, numbers)
	}
	return &sweep{subject: s, x: x}, nil
}

// panels sorts the lines' cells into points.
func (w *sweep) panels() (panels []*sweepPanel) {
	byVariant := map[string]*sweepPanel{}
	for i, line := range w.Series {
		for _, atValue := range results.GroupBy(line.Cells, w.x) {
			place := sweepPlace{i, w.x.Values[atValue.Places[0]]}
			for _, c := range atValue.Cells {
				variant := w.x.OutOf(w.set.VariantOf(c))
				if byVariant[variant.String()] == nil {
					byVariant[variant.String()] = &sweepPanel{variant: variant}
				}
				byVariant[variant.String()].add(place, c)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byVariant)) {
		panels = append(panels, byVariant[name])
	}
	return panels
}

// add takes the cells of one point one after another.
func (p *sweepPanel) add(place sweepPlace, c *results.Cell) {
	if n := len(p.places); n == 0 || p.places[n-1] != place {
		p.places, p.entrants = append(p.places, place), append(p.entrants, nil)
	}
	last := len(p.entrants) - 1
	p.entrants[last] = append(p.entrants[last], c)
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
func (w *sweep) lines(panel *sweepPanel, points []results.Point, numbers []float64) (lines chart.Lines) {
	for _, line := range w.Series {
		lines = append(lines, chart.Series{Style: w.styles[line]})
	}
	for i, place := range panel.places {
		if points[i].Cells == nil {
			continue
		}
		at := []float64{place.x.Number}
		if !place.x.Numeric {
			at = slices.Compact([]float64{numbers[0], numbers[len(numbers)-1]})
		}
		line := &lines[place.line]
		for _, x := range at {
			line.Points = append(line.Points, pointAt(x, points[i].Estimate))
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
