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

// A measure is how a metric is shown.
type measure struct {
	label string
	unit  chart.Unit
	// least stands for zero in a ratio or a geometric mean, as it does in bench.
	least float64
}

var measures = map[bench.Metric]measure{
	bench.MetricExpanded:   {"Nodes expanded", chart.Count, 1},
	bench.MetricGenerated:  {"Nodes generated", chart.Count, 1},
	bench.MetricPeakStored: {"Peak states stored", chart.Count, 1},
	bench.MetricCost:       {"Solution cost", chart.Count, 1},
	bench.MetricTime:       {"Time", chart.Seconds, 1e-9},
	bench.MetricMemory:     {"Peak memory", chart.Bytes, 1},
}

// A selection is the records that Options keep, reduced to one metric.
type selection struct {
	*bench.Summary
	measure
	metric bench.Metric
	// series are those with something to show, in the order of a legend.
	series []string
	styles map[string]chart.Style
	// results has no entry for a run that was not made, is unsupported, or
	// did not give the metric.
	results map[*bench.Cell]bench.Estimate
}

func choose(records []bench.Record, opt Options) (*selection, error) {
	s := &selection{metric: cmp.Or(opt.Metric, bench.MetricTime), results: map[*bench.Cell]bench.Estimate{}}
	var known bool
	if s.measure, known = measures[s.metric]; !known {
		var names []string
		for m := range measures {
			names = append(names, string(m))
		}
		return nil, bench.Unknown("metric", string(s.metric), slices.Sorted(slices.Values(names)))
	}
	if len(records) == 0 {
		return nil, errors.New("there are no records to draw; run an experiment first")
	}
	// Styles are dealt before filtering, so that a filter changes none.
	s.styles = styles(distinct(records, (*bench.Record).Series))
	records, err := filter(records, opt)
	if err != nil {
		return nil, err
	}
	for i := range records {
		if v, ok := s.metric.Of(&records[i]); ok && !(v >= 0 && v < unsolved) {
			return nil, fmt.Errorf("%s on %s has %s = %v; want a finite number, 0 or more", records[i].Series(), records[i].Instance, s.metric, v)
		}
	}
	s.Summary = bench.Summarize(records)
	return s, s.reduce()
}

// reduce finds each cell's result, and the series that have any.
func (s *selection) reduce() error {
	solved, measured, failed := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, c := range s.Cells {
		solved[c.Series] = solved[c.Series] || c.Solved()
		if e, ok := c.Estimate(s.metric); ok {
			s.results[c], measured[c.Series] = e, true
		} else if !c.Solved() && c.Record.Outcome != bench.Unsupported {
			s.results[c], failed[c.Series] = bench.Estimate{Median: unsolved}, true
		}
	}
	for _, name := range s.Series {
		// A solver that never gives the metric must not be shown by its failures alone.
		if measured[name] || failed[name] && !solved[name] {
			s.series = append(s.series, name)
		}
	}
	slices.SortFunc(s.series, compareSeries)
	switch {
	case len(s.series) == 0:
		return fmt.Errorf("no run gives a figure for %s; choose another metric, or other searches", strings.ToLower(s.label))
	case len(s.series) > maxSeries:
		return fmt.Errorf("%d searches are more than the %d that a figure can hold; choose some", len(s.series), maxSeries)
	}
	return nil
}

func (s *selection) result(instance, series string) (bench.Estimate, bool) {
	e, ok := s.results[s.Cell(instance, series)]
	return e, ok
}

// axis returns the metric's axis for a part of the selection. Its band is for
// limits, unless some run failed to finish in another way.
func (s *selection) axis(part *bench.Summary) chart.Axis {
	a := chart.Axis{Label: s.label, Unit: s.unit}
	for _, c := range part.Cells {
		switch o := c.Record.Outcome; {
		case s.results[c].Median != unsolved:
		case o == algos.TimeLimit || o == algos.MemoryLimit || o == algos.NodeLimit:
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
		l.Entries = append(l.Entries, chart.Entry{Name: name, Style: s.styles[name], Twin: sym && i > 0 && s.series[i-1] == base})
	}
	return l
}

// intervals says what the whiskers are, if there are any.
func (s *selection) intervals() string {
	var confident, ranges bool
	for _, e := range s.results {
		if e.High > e.Low {
			confident, ranges = confident || e.Confident, ranges || !e.Confident
		}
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

func (s *selection) edge() string {
	return when(s.axis(s.Summary).Beyond != "", "Runs that did not finish are marked at the edge.")
}

func filter(records []bench.Record, opt Options) ([]bench.Record, error) {
	records, err := keep(records, "puzzle", opt.Puzzles,
		func(r *bench.Record) string { return r.Variant },
		func(r *bench.Record) string { return r.Instance },
		func(r *bench.Record) string { return r.Family })
	if err != nil {
		return nil, err
	}
	return keep(records, "search", opt.Searches, (*bench.Record).Series, func(r *bench.Record) string { return r.Search })
}

// keep returns the records that the names pick, or all if there are no names.
// A name is matched with the first field that has it as a value.
func keep(records []bench.Record, kind string, names []string, fields ...func(*bench.Record) string) ([]bench.Record, error) {
	if len(names) == 0 {
		return records, nil
	}
	values, wanted := make([][]string, len(fields)), make([]map[string]bool, len(fields))
	for i, field := range fields {
		values[i], wanted[i] = distinct(records, field), map[string]bool{}
	}
	for _, name := range names {
		i := slices.IndexFunc(values, func(list []string) bool { _, found := slices.BinarySearch(list, name); return found })
		if i < 0 {
			const listed = 40
			choices := slices.Concat(values[0], slices.DeleteFunc(values[1], func(v string) bool { return slices.Contains(values[0], v) }))
			return nil, fmt.Errorf("in these records: %w", bench.Unknown(kind, name, choices[:min(len(choices), listed)]))
		}
		wanted[i][name] = true
	}
	var picked []int // records are large, so they are copied only once
	for r := range records {
		for i, field := range fields {
			if wanted[i][field(&records[r])] {
				picked = append(picked, r)
				break
			}
		}
	}
	kept := make([]bench.Record, len(picked))
	for i, r := range picked {
		kept[i] = records[r]
	}
	return kept, nil
}

// distinct returns the values of a field, in order.
func distinct(records []bench.Record, field func(*bench.Record) string) []string {
	seen := map[string]bool{}
	for i := range records {
		seen[field(&records[i])] = true
	}
	return slices.Sorted(maps.Keys(seen))
}

// describe names an axis after a variant, as in "Size (shuttle, rules=free)".
func describe(what string, part *bench.Summary) string {
	variant := part.Cells[0].Record.Variant
	return what + when(variant != "", " ("+strings.Replace(variant, ":", ", ", 1)+")")
}
