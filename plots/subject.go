package plots

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// maxSeries is more than a page's legend can hold.
const maxSeries = 200

var chartUnits = map[results.Unit]chart.Unit{
	results.UnitCount:   chart.Count,
	results.UnitSeconds: chart.Seconds,
	results.UnitBytes:   chart.Bytes,
}

// A subject is what a figure shows: the readings of the results that its request
// keeps, with a style for each series.
type subject struct {
	*results.Readings
	set    *results.Set
	styles map[*results.Series]chart.Style
}

func choose(all *results.Set, req Request) (*subject, error) {
	s, err := read(all, req)
	if err != nil {
		return nil, err
	}
	return s, s.setStyles()
}

// read returns a subject without styles.
func read(all *results.Set, req Request) (*subject, error) {
	metric, err := all.Metric(string(cmp.Or(req.Metric, results.MetricTime)))
	if err != nil {
		return nil, err
	}
	if len(all.Cells) == 0 {
		return nil, errors.New("there are no records to draw; run an experiment first")
	}
	set, err := all.Select(req.Query)
	if err != nil {
		return nil, err
	}
	readings, err := set.Read(metric)
	return &subject{Readings: readings, set: set}, err
}

// setStyles gives each series its style, which nothing in the request changes.
func (s *subject) setStyles() error {
	if len(s.Series) > maxSeries {
		return fmt.Errorf("%d searches are more than the %d that a figure can hold; choose some", len(s.Series), maxSeries)
	}
	byKey := styles(s.set.PossibleLines())
	s.styles = map[*results.Series]chart.Style{}
	for _, series := range s.Series {
		s.styles[series] = byKey[series.Key]
	}
	return nil
}

// nameOf returns a series's name for a caption.
func (s *subject) nameOf(series *results.Series) string { return series.Label() + s.marksOf(series) }

// drawnName returns that for a legend or an axis, which gives the defaults of a sweep too.
func (s *subject) drawnName(series *results.Series) string {
	return s.set.LabelBeside(series, s.Series) + s.marksOf(series)
}

func (s *subject) marksOf(series *results.Series) string {
	return results.Mark(series.Cells) + results.ClockMark(s.Metric.Metric, series.Cells...)
}

func (s *subject) unit() chart.Unit { return chartUnits[s.Metric.Unit] }

// ranking returns the word that claims a merit, or the plain one for a metric
// of which less is not known to be better.
func (s *subject) ranking(merit, plain string) string {
	if s.Metric.Neutral {
		return plain
	}
	return merit
}

// shown returns all the cells that have a reading.
func (s *subject) shown() []*results.Cell { return s.On(s.set.Instances, s.Series...) }

func pooled(cells []*results.Cell) bool { return slices.ContainsFunc(cells, (*results.Cell).Pooled) }

// axis returns the metric's axis for some cells. Its band is for
// limits, unless some run failed to finish in another way.
func (s *subject) axis(cells []*results.Cell) chart.Axis {
	a := chart.Axis{Label: s.Metric.Label, Unit: s.unit()}
	for _, c := range cells {
		switch {
		case !s.IsUnfinished(c):
		case c.Record.AtLimit():
			a.Beyond = cmp.Or(a.Beyond, "limit")
		default:
			a.Beyond = "unsolved"
		}
	}
	return a
}

func (s *subject) legend(lines bool) chart.Legend {
	l := chart.Legend{Lines: lines}
	for i, series := range s.Series {
		twin := series.Sym() && i > 0 && s.Series[i-1].Key == series.KeyWithoutSym()
		l.Entries = append(l.Entries, chart.Entry{Name: s.drawnName(series), Style: s.styles[series], Twin: twin})
	}
	return l
}

// pointAt returns an estimate as a point with a whisker.
func pointAt(x float64, e results.Estimate) chart.Point {
	return chart.Point{X: x, Y: e.Median, Lo: e.Low, Hi: e.High}
}

// line returns a series's curve in its style.
func (s *subject) line(series *results.Series, curve results.Curve) chart.Series {
	line := chart.Series{Style: s.styles[series]}
	for _, step := range curve {
		line.Points = append(line.Points, chart.Point{X: step.X, Y: step.Y, Lo: step.Low, Hi: step.High})
	}
	return line
}

// describe names an axis after a variant, as in "Size (shuttle, rules=free)".
func (s *subject) describe(what string, variant spec.Spec) string {
	label := s.set.LabelVariant(variant)
	return what + when(label.Name != "", " ("+label.Name+when(label.Items != "", ", "+label.Items)+")")
}
