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

// A sweep is a subject whose lines follow a numeric option. Its series are those
// lines, which are the searches and their aids less that option.
type sweep struct {
	*subject
	// x is nil for a tradeoff in which no option varies.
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

// newSweep follows the option of a key. The metrics beside are as for [read].
func newSweep(all *results.Set, req Request, key string, beside ...results.MetricInfo) (*sweep, error) {
	// A search that is named without aids must keep all the values of an aid on the axis.
	anyAids := req
	anyAids.DefaultAids = false
	w, err := readAlong(all, anyAids, key, beside)
	if err == nil && !w.x.OfAids && len(req.Searches) > 0 {
		w, err = readAlong(all, req, key, beside)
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

// readAlong wants the dimension of the key to have two numbers or more.
func readAlong(all *results.Set, req Request, key string, beside []results.MetricInfo) (*sweep, error) {
	s, err := read(all, req, beside...)
	if err != nil {
		return nil, err
	}
	dimensions, err := s.set.Dimensions(key)
	if err != nil {
		return nil, err
	}
	x := dimensions[0]
	numbers, what := 0, "the x axis"
	if beside != nil {
		what = "a sweep"
	}
	for _, v := range x.Values {
		switch {
		case v.Numeric && math.Abs(v.Number) < chart.Largest:
			numbers++
		case v.Numeric:
			return nil, fmt.Errorf("%s=%s is too large for an axis, which ends at %g; filter it out",
				x.Key, v.Text, chart.Largest)
		case v.Text != "":
			return nil, fmt.Errorf("%s needs numbers, and %s is %.60q in some results; "+
				"choose a numeric option, or filter those out", what, x.Key, v.Text)
		}
	}
	if numbers < 2 {
		return nil, fmt.Errorf("%s needs two values of %s or more, and the results that are kept have %d; "+
			"run a sweep, and name all of it in a filter, as in SEARCH:%[2]s=1+2", what, x.Key, numbers)
	}
	s.how.Along = x
	return &sweep{subject: s, x: x}, nil
}

// panels sorts the lines' cells into points.
func (w *sweep) panels() (panels []*sweepPanel) {
	var along []*results.Dimension
	if w.x != nil {
		along = append(along, w.x)
	}
	byVariant := map[string]*sweepPanel{}
	for i, line := range w.Series {
		for _, atValue := range results.GroupBy(line.Cells, along...) {
			for _, c := range atValue.Cells {
				if !w.Has(c) {
					continue
				}
				place, variant := sweepPlace{line: i}, w.set.VariantOf(c)
				if w.x != nil {
					place.x, variant = w.x.Value(c), w.x.OutOf(variant)
				}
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

func (p *sweepPanel) cells() []*results.Cell { return slices.Concat(p.entrants...) }

// lacksOption reports whether some search has no place in the sweep.
func (p *sweepPanel) lacksOption() bool {
	return slices.ContainsFunc(p.places, func(place sweepPlace) bool { return !place.x.Numeric })
}

// setting writes the option's value at a place, if it has one.
func (w *sweep) setting(place sweepPlace) string {
	if !place.x.Numeric {
		return ""
	}
	return w.x.Key + "=" + place.x.Text
}

func (w *sweep) lackingRemark() string { return "Puzzles that have no " + w.x.Key + " are left out." }

// checkShared refuses a mean over common instances where no instance was run at every point.
func (w *sweep) checkShared(panel *sweepPanel, c results.PointSet) error {
	if !c.Disjoint || c.Shared > 0 {
		return nil
	}
	at := ""
	if w.x != nil {
		at = " at every " + w.x.Key
	}
	return fmt.Errorf("no instance of %s was run%s by every search, so the points cannot be compared; "+
		"choose fewer searches or values, or own for unsolved", panel.variant, at)
}

// sweptAxis returns that of a metric in one panel.
func (w *sweep) sweptAxis(m results.MetricInfo, cells []*results.Cell, c results.PointSet) chart.Axis {
	a := w.axis(cells)
	a.Label, a.Unit = m.Label, unitOfMetric(m)
	switch m.Metric {
	case results.MetricCost:
		a.Unit = chart.Decimal // an option changes costs by a few per cent
	case results.MetricSolved:
		a.Holds = []float64{0, float64(c.Instances)}
	}
	return a
}

// countCompared says how many instances a panel's means are over.
func countCompared(c results.PointSet) string {
	if c.Common == 0 || c.Common == c.Instances {
		return countInstances(c.Instances)
	}
	return fmt.Sprintf("%d of %s", c.Common, countInstances(c.Instances))
}
