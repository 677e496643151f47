package bench

import (
	"slices"
	"strings"
)

const coverName = "cover"

// IsBound reports whether the record is of the search cover, whose result is
// its counter must_expand. That is a bound on other searches, so the run takes
// no part in rankings or speed-ups. A user's search of that name is no bound.
func (r *Record) IsBound() bool {
	return r.BuiltinSearch && strings.TrimPrefix(r.searchName(), builtinPrefix) == coverName
}

// mustExpand is the bound that cover counts.
const mustExpand Metric = ownPrefix + "must_expand"

// boundedMetrics are those that mustExpand is a lower bound on.
var boundedMetrics = []Metric{MetricExpanded, "expanded_below"}

// Shown is what a figure or a table shows for the cell. That is its Estimate,
// unless it is of a bound, which stands for the expansions that it bounds, and
// has no other figure but its own counters.
func (c *Cell) Shown(m Metric) (e Estimate, ok bool) {
	switch {
	case c == nil || !c.Record.IsBound() || strings.HasPrefix(string(m), ownPrefix):
		return c.Estimate(m)
	case slices.Contains(boundedMetrics, m):
		return c.Estimate(mustExpand)
	}
	return Estimate{}, false
}

func (s *Summary) isBound(series string) bool {
	for _, instance := range s.Instances {
		if c := s.Cell(instance, series); c != nil {
			return c.Record.IsBound()
		}
	}
	return false
}
