package plots

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// A pair is a selection of two series, which are compared instance by instance.
type pair struct {
	*selection
	baseline, other string
	// common holds the cells of both, on the instances where both have a result.
	common []*bench.Cell
	// boundLeftOut says that the records had a bound beside the two.
	boundLeftOut bool
}

// choosePair takes as the baseline the search that is named first, or else a
// bound, or else the first in the order of a legend.
func choosePair(kind string, records []bench.Record, opt Options) (*pair, error) {
	s, err := choose(records, opt)
	if err != nil {
		return nil, err
	}
	p := &pair{selection: s}
	if searches := s.ranked(s.series); len(searches) == 2 && len(s.series) > 2 {
		s.series, p.boundLeftOut = searches, true
	}
	if len(s.series) != 2 {
		return nil, fmt.Errorf("a %s compares two searches, not %d (%.400s); choose two", kind, len(s.series), strings.Join(s.series, ", "))
	}
	p.baseline, p.other = s.series[0], s.series[1]
	swap := s.isBound(p.other) && !s.isBound(p.baseline)
	if len(opt.Searches) > 1 {
		swap = slices.Index(s.Ordered, p.other) < slices.Index(s.Ordered, p.baseline)
	}
	if swap {
		p.baseline, p.other = p.other, p.baseline
	}
	p.common = s.cells(s.shared(s.Instances, s.series), p.baseline, p.other)
	if p.common == nil {
		return nil, fmt.Errorf("%s and %s have no instance in common; choose two searches that were run on the same puzzles", p.baseline, p.other)
	}
	if !opt.PoolOrders { // a gap is of one order, and so of no pooled series
		s.Gaps = slices.DeleteFunc(slices.Clone(s.Gaps), func(g bench.Gap) bool { return !slices.Contains(s.series, g.Names.Series()) })
	}
	return p, nil
}

// dots returns a series for each variant, with a point for each instance that place accepts.
func (p *pair) dots(place func(baseline, other bench.Estimate) (chart.Point, bool)) (dots []chart.Series, legend chart.Legend) {
	for _, part := range p.Summary.ByVariant() {
		look := chart.Looks[len(dots)%len(chart.Looks)]
		series := chart.Series{Style: chart.Style{Color: look.Color, Shape: look.Shape, Hollow: true}}
		for _, in := range p.shared(part.Instances, p.series) {
			if point, ok := place(p.spread(p.Cell(in, p.baseline)), p.spread(p.Cell(in, p.other))); ok {
				series.Points = append(series.Points, point)
			}
		}
		if series.Points != nil {
			dots = append(dots, series)
			legend.Entries = append(legend.Entries, chart.Entry{Name: part.Cells[0].Record.Variant, Style: series.Style})
		}
	}
	return dots, legend
}

// merit is the word for the series that has the lesser value.
func (p *pair) merit() string {
	if p.isBound(p.baseline) || p.isBound(p.other) {
		return "lower"
	}
	return p.ranking("better", "lower")
}

// axisOf returns the axis of one series's values.
func (p *pair) axisOf(series string) chart.Axis {
	a := p.axis(p.common)
	switch {
	case p.isBound(series):
		a.Label += ": " + p.names[series]
	case p.metric.Metric == bench.MetricExpanded || p.metric.Metric == bench.MetricGenerated:
		a.Label += " by " + p.names[series]
	default:
		a.Label += " of " + p.names[series]
	}
	return a
}

// remarks ends the caption.
func (p *pair) remarks() string {
	first, second := p.common[0].Record, p.common[1].Record
	confounded := first.Aids != second.Aids && bench.ParseLabel(first.Search).Name != bench.ParseLabel(second.Search).Name
	alone := len(p.cells(p.Instances, p.series...)) - len(p.common)
	return join(when(alone > 0, "Left out: "+countInstances(alone)+" on which only one of the two has a result."),
		when(confounded, "The two differ in their aids as well as in their search."),
		when(p.boundLeftOut, "The bound is not drawn; name it as one of the two to compare with it."),
		when(pooled(p.common), "Whiskers span the move orders."), p.closing(p.common))
}
