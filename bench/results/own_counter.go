package results

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// CounterPrefix sets the Metric of a search's own counter apart from every
// built-in one, present or future.
const CounterPrefix = "counters."

const (
	maxOwnCounters      = 64
	maxCounterNameBytes = 40
)

// reservedCounterNames would be mistaken for a built-in metric, or for a unit
// of Go's benchmarks. The list never grows: users' counters have the other names.
var reservedCounterNames = []string{
	"expanded", "expanded_below", "generated", "duplicates", "reopened", "peak_stored", "incumbents",
	"cost", "time", "seconds", "setup_seconds", "memory", "peak_rss_bytes", "table_bytes",
	"ns", "b", "allocs",
}

// CheckCounters returns an error unless a run may have these counters of its
// own. It may have 64, and none is negative. A name has up to 40 lower-case
// letters, digits and underscores, and begins with a letter. These names are
// taken: expanded, expanded_below, generated, duplicates, reopened,
// peak_stored, incumbents, cost, time, seconds, setup_seconds, memory,
// peak_rss_bytes, table_bytes, ns, b and allocs. No later release takes another.
func CheckCounters(counters map[string]int64) error {
	if len(counters) == 0 {
		return nil
	}
	if len(counters) > maxOwnCounters {
		return fmt.Errorf("%d counters are over the limit of %d", len(counters), maxOwnCounters)
	}
	for _, name := range slices.Sorted(maps.Keys(counters)) {
		switch {
		case !wellFormedCounterName(name):
			return fmt.Errorf("a counter cannot be called %.60q; "+
				"want up to %d lower-case letters, digits and underscores, beginning with a letter",
				name, maxCounterNameBytes)
		case slices.Contains(reservedCounterNames, name):
			return fmt.Errorf("a counter cannot be called %q, which is a built-in metric or benchmark unit; "+
				"choose another name", name)
		case counters[name] < 0:
			return fmt.Errorf("the counter %s is %d; want 0 or more", name, counters[name])
		}
	}
	return nil
}

func wellFormedCounterName(name string) bool {
	if name == "" || len(name) > maxCounterNameBytes || name[0] < 'a' {
		return false
	}
	return strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
}

// OwnCounters returns a metric for each counter of a search's own that the
// records hold, in order of name.
func OwnCounters(records ...Record) (counters []MetricInfo) {
	names := map[string]bool{}
	for i := range records {
		for name := range records[i].OwnCounters {
			names[name] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		counters = append(counters, ownCounter(name))
	}
	return counters
}

// ownCounter declares a search's own counter.
func ownCounter(name string) MetricInfo {
	return MetricInfo{
		Metric: Metric(CounterPrefix + name), Name: name, BenchmarkUnit: name + "/op",
		Counter: true, Optional: true, Neutral: true,
		Title: name, Label: name, Help: "a counter of the search's own",
		count: func(r *Record) (int64, bool) {
			n, ok := r.OwnCounters[name]
			return n, ok
		},
		set: func(r *Record, n int64) {
			if r.OwnCounters == nil {
				r.OwnCounters = map[string]int64{}
			}
			r.OwnCounters[name] = n
		},
	}
}
