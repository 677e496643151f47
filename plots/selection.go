package plots

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// maxSeries is more than a page's legend can hold.
const maxSeries = 200

// unsolved is the value of a run that did not finish: no budget is enough.
var unsolved = math.Inf(1)

var chartUnits = map[bench.Unit]chart.Unit{
	bench.UnitCount:   chart.Count,
	bench.UnitSeconds: chart.Seconds,
	bench.UnitBytes:   chart.Bytes,
}

// A selection is the records that Options keep, reduced to one metric.
type selection struct {
	*bench.Selection
	metric bench.MetricInfo
	// series are those with something to show, in the order of a legend.
	series []string
	styles map[string]chart.Style
	// names holds the text to show for each series.
	names map[string]string
	// members holds the cells of each series.
	members map[string][]*bench.Cell
	// results has no entry for a run that was not made, is unsupported, or
	// did not give the metric.
	results map[*bench.Cell]bench.Estimate
}

func choose(records []bench.Record, opt Options) (*selection, error) {
	s, err := chooseBy(records, opt.Metric, opt.query())
	if err != nil {
		return nil, err
	}
	return s, s.checkLegend()
}

func (s *selection) checkLegend() error {
	if len(s.series) > maxSeries {
		return fmt.Errorf("%d searches are more than the %d that a figure can hold; choose some", len(s.series), maxSeries)
	}
	return nil
}

func chooseBy(records []bench.Record, m bench.Metric, query bench.Query) (*selection, error) {
	metric, err := findMetric(cmp.Or(m, bench.MetricTime), records)
	if err != nil {
		return nil, err
	}
	if len(records) == 0 {
		return nil, errors.New("there are no records to draw; run an experiment first")
	}
	selected, err := bench.Select(records, query)
	if err != nil {
		return nil, err
	}
	s := &selection{Selection: selected, metric: metric, results: make(map[*bench.Cell]bench.Estimate, len(selected.Cells))}
	for _, c := range s.Cells {
		for _, r := range c.Repeats {
			if v, ok := metric.Of(r); ok && !(v >= 0 && v < unsolved) {
				return nil, fmt.Errorf("%s on %s has %s = %v; want a finite number, 0 or more", r.Series(), r.Instance, metric.Metric, v)
			}
			if metric.Metric == bench.MetricMemory && fromBenchmark(r) {
				tables, _ := bench.MetricTableBytes.Info()
				s.metric.Label, s.metric.Neutral = tables.Label, tables.Neutral
			}
		}
	}
	members := s.reduce()
	if len(members) == 0 {
		return nil, fmt.Errorf("no run gives a figure for %s; choose another metric, or other searches", strings.ToLower(s.metric.Label))
	}
	s.setSeries(members, s.Names(), s.Unfiltered) // so that a filter changes no style
	return s, nil
}

// setSeries puts the series in order, and gives each its mark and its style.
// all has them and any others that should keep their styles beside them.
func (s *selection) setSeries(members map[string][]*bench.Cell, names map[string]string, all []string) {
	s.members, s.names, s.styles = members, names, styles(all)
	var searches, bounds []string
	for _, name := range slices.SortedFunc(maps.Keys(members), compareSeries) {
		s.names[name] += bench.Mark(members[name])
		if s.isBound(name) {
			s.styles[name] = boundStyle(len(bounds))
			bounds = append(bounds, name)
		} else {
			searches = append(searches, name)
		}
	}
	s.series = append(searches, bounds...)
	if shareAMarker(searches, s.styles) { // bounds, and series that are not shown, must give up their looks
		maps.Copy(s.styles, styles(searches))
	}
}

// fromBenchmark reports whether a record is of benchmark output, which has no
// process of its own, and gives the search's tables as its memory.
func fromBenchmark(r *bench.Record) bool {
	return r.PeakRSSBytes != nil && r.TableBytes != nil && *r.PeakRSSBytes == *r.TableBytes
}

// findMetric spares the report's figures a pass over the records for their own counters.
func findMetric(m bench.Metric, records []bench.Record) (bench.MetricInfo, error) {
	if info, ok := m.Info(); ok && info.Headline {
		return info, nil
	}
	return bench.FindMetric(string(m), records)
}

func (s *selection) unit() chart.Unit { return chartUnits[s.metric.Unit] }

// ranking returns the word that claims a merit, or the plain one for a metric
// of which less is not known to be better.
func (s *selection) ranking(merit, plain string) string {
	if s.metric.Neutral {
		return plain
	}
	return merit
}

// reduce finds each cell's result, and returns the cells of the series that have any.
func (s *selection) reduce() (members map[string][]*bench.Cell) {
	members = map[string][]*bench.Cell{}
	silent, measured, failed := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, c := range s.Cells {
		members[c.Series] = append(members[c.Series], c)
		e, ok := c.Shown(s.metric.Metric)
		switch {
		case ok:
			s.results[c], measured[c.Series] = e, true
		case c.Record.Outcome == bench.Unsupported || c.Record.IsBound(): // a bound that is not known has not lost
		case c.Record.Outcome == algos.Unsolvable && s.metric.Metric == bench.MetricCost:
		case c.Solved():
			silent[c.Series] = true
		default:
			s.results[c] = bench.Estimate{Median: unsolved}
			// Nothing says that a search has an optional counter until it gives it.
			_, given := s.metric.Of(c.Record)
			failed[c.Series] = failed[c.Series] || given || !s.metric.Optional
		}
	}
	// A solver that never gives the metric must not be shown by its failures alone.
	maps.DeleteFunc(members, func(name string, _ []*bench.Cell) bool { return !measured[name] && (!failed[name] || silent[name]) })
	return members
}

// isBound reports whether a series is a bound, which is never ranked.
func (s *selection) isBound(series string) bool { return s.members[series][0].Record.IsBound() }

// ranked returns the series that are no bounds.
func (s *selection) ranked(series []string) []string {
	return slices.DeleteFunc(slices.Clone(series), s.isBound)
}

// spread returns a cell's result, with the range of its move orders and no other interval.
func (s *selection) spread(c *bench.Cell) bench.Estimate {
	e := s.results[c]
	if c.Orders == nil || e.Median == unsolved {
		e.Low, e.High = e.Median, e.Median
	}
	return e
}

func pooled(cells []*bench.Cell) bool {
	return slices.ContainsFunc(cells, func(c *bench.Cell) bool { return c.Orders != nil })
}

func isLimit(o algos.Outcome) bool {
	return o == algos.TimeLimit || o == algos.MemoryLimit || o == algos.NodeLimit
}

func (s *selection) result(instance, series string) (bench.Estimate, bool) {
	e, ok := s.results[s.Cell(instance, series)]
	return e, ok
}

// axis returns the metric's axis for some cells. Its band is for
// limits, unless some run failed to finish in another way.
func (s *selection) axis(cells []*bench.Cell) chart.Axis {
	a := chart.Axis{Label: s.metric.Label, Unit: s.unit()}
	for _, c := range cells {
		switch {
		case s.results[c].Median != unsolved:
		case isLimit(c.Record.Outcome):
			a.Beyond = cmp.Or(a.Beyond, "limit")
		default:
			a.Beyond = "unsolved"
		}
	}
	return a
}

func (s *selection) legend(lines bool) chart.Legend {
	l := chart.Legend{Lines: lines}
	for i, name := range s.series {
		base, sym := withoutSym(name)
		l.Entries = append(l.Entries, chart.Entry{Name: s.names[name], Style: s.styles[name], Twin: sym && i > 0 && s.series[i-1] == base})
	}
	return l
}

// intervals says what the whiskers are, if there are any.
func (s *selection) intervals(cells []*bench.Cell) string {
	var confident, ranges, orders bool
	for _, c := range cells {
		switch e := s.results[c]; {
		case e.High <= e.Low:
		case c.Orders != nil:
			orders = true
		case e.Confident:
			confident = true
		default:
			ranges = true
		}
	}
	if orders {
		return "Medians, with the range across move orders" + when(confident || ranges, ", or else the 95% interval or the range of the repeats") + "."
	}
	switch {
	case confident && ranges:
		return "Medians, with 95% intervals, or the range where there are fewer than six repeats."
	case confident:
		return "Medians, with 95% intervals."
	case ranges:
		return "Medians, with the range of the repeats, which are too few for a 95% interval."
	}
	return ""
}

func (s *selection) edge(cells []*bench.Cell) string {
	return when(s.axis(cells).Beyond != "", "Runs that did not finish are marked at the edge.")
}

// cells returns those of the series on the instances that have a result.
func (s *selection) cells(instances []string, series ...string) (cells []*bench.Cell) {
	for _, in := range instances {
		for _, name := range series {
			c := s.Cell(in, name)
			if _, ok := s.results[c]; ok {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func (s *selection) isZero(c *bench.Cell) bool { return s.results[c].Median == 0 }

// zeros says what a geometric mean makes of a 0, if the cells have both that and more.
func (s *selection) zeros(cells []*bench.Cell) string {
	mixed := slices.ContainsFunc(cells, s.isZero) && slices.ContainsFunc(cells, func(c *bench.Cell) bool { return !s.isZero(c) })
	return when(mixed, "A mean is 0 if all its values are; otherwise it takes a 0 as 1"+when(s.metric.Unit == bench.UnitSeconds, " ns")+".")
}

// closing ends the caption of a figure that shows these cells. It explains the
// marks of the whole legend.
func (s *selection) closing(cells []*bench.Cell) string {
	var named []*bench.Cell
	var exempt bool
	for _, name := range s.series {
		named = append(named, s.members[name]...)
		_, sym := withoutSym(name)
		exempt = exempt || !s.isBound(name) && (sym || bench.Mark(s.members[name]) != "")
	}
	bounds := slices.DeleteFunc(slices.Clone(cells), func(c *bench.Cell) bool { return !c.Record.IsBound() })
	return join(join(bench.Remarks(named, s.metric.Metric)...),
		when(len(bounds) > 0 && exempt, "The bound does not hold for a search that gives up the optimum or adds symmetry."),
		when(slices.ContainsFunc(bounds, s.isZero), "Where the bound is 0, no expansion below the optimum is forced."),
		bench.Caveat(cells, s.Gaps, s.metric.Unit == bench.UnitSeconds))
}

// describe names an axis after a variant, as in "Size (shuttle, rules=free)".
func describe(what, variant string) string {
	label := bench.ParseLabel(variant)
	if rules := label.Items(); rules != "" {
		return fmt.Sprintf("%s (%s, %s)", what, label.Name, rules)
	}
	return what + when(label.Name != "", " ("+label.Name+")")
}
