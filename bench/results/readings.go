package results

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Unfinished is the reading of a run that did not finish: no budget is enough.
var Unfinished = math.Inf(1)

// Readings are a set's results under one metric, for a figure. Unlike a table, a
// figure gives a run that did not finish a place, which is beyond all the others.
type Readings struct {
	Metric MetricInfo
	// Series are those that have something to show.
	Series Block

	// of has no entry for a run that is unsupported, or did not give the metric.
	of map[*Cell]Estimate
}

// Read takes the set's readings. It refuses a metric that no run gives.
func (s *Set) Read(m MetricInfo) (*Readings, error) {
	r := &Readings{Metric: m, of: make(map[*Cell]Estimate, len(s.Cells))}
	for _, c := range s.Cells {
		for _, run := range c.Repeats {
			if v, ok := m.Of(run); ok && !(v >= 0 && v < Unfinished) {
				return nil, fmt.Errorf("%s on %s has %s = %v; want a finite number, 0 or more",
					run.Series(), run.Instance, m.Metric, v)
			}
		}
	}
	for _, series := range s.series {
		if r.read(series) {
			r.Series = append(r.Series, series)
		}
	}
	if r.Series == nil {
		return nil, fmt.Errorf("no run gives a figure for %s; choose another metric, or other searches",
			strings.ToLower(r.Metric.Label))
	}
	return r, nil
}

// read takes a series's readings, and reports whether it has something to show.
func (r *Readings) read(series *Series) bool {
	var measured, silent, failed bool
	for _, c := range series.Cells {
		e, ok := c.Shown(r.Metric.Metric)
		switch {
		case c.Record.Outcome == Unsupported:
		case ok:
			r.of[c], measured = e, true
		case series.IsBound(): // a bound that is not known has not lost
		case c.Record.Outcome == algos.Unsolvable && r.Metric.IsQuality():
		case c.Solved():
			silent = true
		default:
			r.of[c] = Estimate{Median: Unfinished}
			// Nothing says that a search has an optional counter until it gives it.
			_, given := r.Metric.Of(c.Record)
			failed = failed || given || !r.Metric.Optional
		}
	}
	// A solver that never gives the metric must not be shown by its failures alone.
	return measured || failed && !silent
}

// Beside keeps only the cells, and the series, that have a reading of another metric too.
func (r *Readings) Beside(other *Readings) {
	maps.DeleteFunc(r.of, func(c *Cell, _ Estimate) bool { return !other.Has(c) })
	r.Series = r.Series.That(func(s *Series) bool {
		return slices.Contains(other.Series, s) && slices.ContainsFunc(s.Cells, r.Has)
	})
}

// Of returns a cell's reading, if it has one.
func (r *Readings) Of(c *Cell) (e Estimate, ok bool) {
	e, ok = r.of[c]
	return e, ok
}

// Has reports whether a cell has a reading.
func (r *Readings) Has(c *Cell) bool {
	_, ok := r.of[c]
	return ok
}

// IsUnfinished reports whether a cell's reading is [Unfinished].
func (r *Readings) IsUnfinished(c *Cell) bool { return r.of[c].Median == Unfinished }

// Spread returns a cell's reading, with the range of its move orders and no other interval.
func (r *Readings) Spread(c *Cell) Estimate {
	e := r.of[c]
	if !c.Pooled() || e.Median == Unfinished {
		e.Low, e.High = e.Median, e.Median
	}
	return e
}

// On returns the cells of some series on some instances that have a reading.
func (r *Readings) On(instances []string, series ...*Series) (cells []*Cell) {
	for _, instance := range instances {
		for _, s := range series {
			if c := s.On(instance); r.Has(c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// Common returns those of the instances on which all the series have a reading.
func (r *Readings) Common(instances []string, series Block) (common []string) {
	for i, instance := range instances {
		if len(r.On(instances[i:i+1], series...)) == len(series) {
			common = append(common, instance)
		}
	}
	return common
}
