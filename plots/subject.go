package plots

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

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
	// beside has the readings of the x axis, if that is a metric too.
	beside *results.Readings
	how    results.Method
	set    *results.Set
	styles map[*results.Series]chart.Style
	// tips are indexed by the Tip of a point.
	tips []tip
}

func choose(all *results.Set, req Request) (*subject, error) {
	s, err := read(all, req)
	if err != nil {
		return nil, err
	}
	return s, s.setStyles()
}

// read returns a subject without styles. It has the results that give the metric, and any beside it.
func read(all *results.Set, req Request, beside ...results.MetricInfo) (*subject, error) {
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
	s := &subject{set: set, how: results.Method{Unsolved: req.Unsolved}}
	if s.Readings, err = set.Read(metric); err != nil {
		return nil, err
	}
	for _, other := range beside {
		if s.beside, err = set.Read(other); err != nil {
			return nil, err
		}
		if s.Beside(s.beside); s.Series == nil {
			return nil, fmt.Errorf("no run gives both %s and %s; choose other metrics or searches",
				other.Name, metric.Name)
		}
	}
	return s, s.how.Check(s.metrics()...)
}

// readings returns those of each metric that the figure shows.
func (s *subject) readings() []*results.Readings {
	if s.beside == nil {
		return []*results.Readings{s.Readings}
	}
	return []*results.Readings{s.Readings, s.beside}
}

func (s *subject) metrics() (metrics []results.MetricInfo) {
	for _, r := range s.readings() {
		metrics = append(metrics, r.Metric)
	}
	return metrics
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
	clock := ""
	for _, m := range s.metrics() {
		clock = cmp.Or(clock, s.how.ClockMark(m.Metric, series.Cells...))
	}
	return results.Mark(series.Cells) + clock
}

func (s *subject) unit() chart.Unit { return unitOfMetric(s.Metric) }

func unitOfMetric(m results.MetricInfo) chart.Unit {
	switch m.Metric {
	case results.MetricSuboptimality:
		return chart.Factor
	case results.MetricSolved:
		return chart.Integer
	}
	return chartUnits[m.Unit]
}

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
		case !s.IsUnfinished(c) && (s.beside == nil || !s.beside.IsUnfinished(c)):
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
		entry := chart.Entry{Key: series.Key, Name: s.drawnName(series), Style: s.styles[series], Twin: twin}
		l.Entries = append(l.Entries, entry)
	}
	return l
}

// pointAt returns an estimate as a point with a whisker.
func pointAt(x float64, e results.Estimate) chart.Point {
	return chart.Point{X: x, Y: e.Median, Lo: e.Low, Hi: e.High}
}

// originOf describes a point that rests on all of some cells of one search.
func (s *subject) originOf(cells []*results.Cell) chart.Origin {
	origin := chart.Origin{Instances: len(cells), Tried: len(cells), Unfinished: countUnsolved(cells)}
	var variants []string
	for i, c := range cells {
		if i == 0 || c.Record.Variant != cells[i-1].Record.Variant {
			variants = append(variants, s.set.VariantOf(c).String())
			series := s.set.SeriesOf(c)
			origin.Search, origin.Aids = series.Search.String(), series.Aids
		}
	}
	origin.Variant = strings.Join(slices.Compact(variants), " and ")
	return origin
}

// originOn describes a point that stands for some cells of one instance, by the search of the last.
func (s *subject) originOn(cells ...*results.Cell) chart.Origin {
	origin := s.originOf(cells[len(cells)-1:])
	origin.Instance, origin.Unfinished = cells[0].Instance, min(countUnsolved(cells), 1)
	if slices.ContainsFunc(cells, s.IsUnfinished) {
		origin.Instances = 0
	}
	return origin
}

// emptyLine returns a series in its style, without points.
func (s *subject) emptyLine(series *results.Series) chart.Series {
	return chart.Series{Key: series.Key, Style: s.styles[series]}
}

// line returns a series's curve over some instances.
func (s *subject) line(series *results.Series, instances []string, curve results.Curve, text levelText) chart.Series {
	cells := s.On(instances, series)
	origin := s.originOf(cells)
	line := s.emptyLine(series)
	start := level{X: results.Unfinished, before: true, cells: cells}
	for _, step := range curve {
		p := chart.Point{X: step.X, Y: step.Y, Lo: step.Low, Hi: step.High, Origin: origin}
		p.Tip = s.addTip(levelTip(series, text, level{X: p.X, Y: p.Y, cells: cells}))
		line.Points = append(line.Points, p)
		if p.Y > 0 {
			start.X = min(start.X, p.X)
		}
	}
	line.Start = s.addTip(levelTip(series, text, start))
	return line
}

func (s *subject) emptyLines() (lines []chart.Series) {
	for _, series := range s.Series {
		lines = append(lines, s.emptyLine(series))
	}
	return lines
}

// describe names an axis after a variant, as in "Size (shuttle, rules=free)".
func (s *subject) describe(what string, variant spec.Spec) string {
	label := s.set.LabelVariant(variant)
	return what + when(label.Name != "", " ("+label.Name+when(label.Items != "", ", "+label.Items)+")")
}
