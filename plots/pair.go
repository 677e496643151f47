package plots

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// ErrNeedsTwo ends the error of a figure that compares two searches, if the
// request leaves more or fewer.
var ErrNeedsTwo = errors.New("choose two")

// A pair is a subject of two series, which are compared instance by instance.
type pair struct {
	*subject
	baseline, other *results.Series
	// common holds the cells of both, on the instances where both have a reading.
	common []*results.Cell
	// boundLeftOut says that the records had a bound beside the two.
	boundLeftOut bool
}

// choosePair takes as the baseline the search that is named first, or else a
// bound, or else the first in order.
func choosePair(kind string, all *results.Set, req Request) (*pair, error) {
	s, err := choose(all.PoolBoards(), req) // each instance has a dot, so boards may share a marker
	if err != nil {
		return nil, err
	}
	p := &pair{subject: s}
	if searches := s.Series.Ranked(); len(searches) == 2 && len(s.Series) > 2 {
		s.Series, p.boundLeftOut = searches, true
	}
	var keys []string
	for _, series := range s.Series {
		keys = append(keys, series.Key)
	}
	if len(keys) != 2 {
		return nil, fmt.Errorf("a %s compares two searches, not %d (%.400s); %w",
			kind, len(keys), strings.Join(keys, ", "), ErrNeedsTwo)
	}
	p.baseline, p.other = s.Series[0], s.Series[1]
	if len(req.Searches) < 2 && p.other.IsBound() && !p.baseline.IsBound() {
		p.baseline, p.other = p.other, p.baseline
	}
	p.common = s.On(s.Common(s.set.Instances, s.Series), p.baseline, p.other)
	if p.common == nil {
		return nil, fmt.Errorf("%s and %s have no instance in common; choose two searches that were run on the same puzzles",
			p.baseline.Key, p.other.Key)
	}
	s.set = s.set.Only(func(c *results.Cell) bool { return slices.Contains(keys, c.Series) }) // for its gaps
	return p, nil
}

// dots returns a series for each variant, with a point for each instance that place accepts.
func (p *pair) dots(
	place func(baseline, other results.Estimate) (chart.Point, bool),
	tipOf func(baseline, other *results.Cell, point chart.Point) tip,
) ([]chart.Series, chart.Legend) {
	var dots []chart.Series
	var legend chart.Legend
	for _, part := range p.set.ByVariant() {
		look := chart.Looks[len(dots)%len(chart.Looks)]
		series := chart.Series{Key: part.Variant().String()}
		series.Style = chart.Style{Color: look.Color, Shape: look.Shape, Hollow: true}
		for _, instance := range p.Common(part.Instances, p.Series) {
			baseline, other := p.baseline.On(instance), p.other.On(instance)
			if point, ok := place(p.Spread(baseline), p.Spread(other)); ok {
				point.Origin, point.Tip = p.originOn(baseline, other), p.addTip(tipOf(baseline, other, point))
				series.Points = append(series.Points, point)
			}
		}
		if series.Points != nil {
			dots = append(dots, series)
			legend.Entries = append(legend.Entries, chart.Entry{Key: series.Key, Name: part.VariantLabel(), Style: series.Style})
		}
	}
	return dots, legend
}

// merit is the word for the series that has the lesser value.
func (p *pair) merit() string {
	if p.baseline.IsBound() || p.other.IsBound() {
		return "lower"
	}
	return p.ranking("better", "lower")
}

// axisOf returns the axis of one series's values.
func (p *pair) axisOf(series *results.Series) chart.Axis {
	a := p.axis(p.common)
	switch {
	case series.IsBound():
		a.Label += ": " + p.drawnName(series)
	case p.Metric.Metric == results.MetricExpanded || p.Metric.Metric == results.MetricGenerated:
		a.Label += " by " + p.drawnName(series)
	default:
		a.Label += " of " + p.drawnName(series)
	}
	return a
}

// remarks follow what the caption says of the kind of figure.
func (p *pair) remarks() string {
	confounded := p.baseline.Aids != p.other.Aids && p.baseline.Search.Name != p.other.Search.Name
	alone := len(p.shown()) - len(p.common)
	return join(
		when(alone > 0, "Left out: "+countInstances(alone)+" on which only one of the two has a result."),
		when(confounded, "The two differ in their aids as well as in their search."),
		when(p.boundLeftOut, "The bound is not drawn; name it as one of the two to compare with it."),
		when(pooled(p.common), "Whiskers span the move orders."))
}
