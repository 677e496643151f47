package results

import (
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// A Metric is a figure that runs are compared by. Its value is the name of its
// field in JSON, which for a search's own counter is "counters." and its name.
// Suboptimality and coverage are no fields: only a [Cell] has them.
type Metric string

// The metrics that programs most often name. [Metrics] lists them all.
const (
	MetricExpanded      Metric = "expanded"
	MetricExpandedBelow Metric = "expanded_below"
	MetricGenerated     Metric = "generated"
	MetricPeakStored    Metric = "peak_stored"
	MetricIncumbents    Metric = "incumbents"
	MetricCost          Metric = "cost"
	MetricSuboptimality Metric = "suboptimality"
	MetricSolved        Metric = "solved"
	MetricTime          Metric = "seconds"
	MetricCPUTime       Metric = "cpu_seconds"
	MetricTableBytes    Metric = "table_bytes"
	MetricMemory        Metric = "peak_rss_bytes"
)

// A Unit is what a metric is measured in.
type Unit uint8

// The units.
const (
	UnitCount Unit = iota
	UnitSeconds
	UnitBytes
)

// Least returns the least figure above zero, which stands for zero in the ratio of two runs.
func (u Unit) Least() float64 {
	if u == UnitSeconds {
		return 1e-9
	}
	return 1
}

// A MetricInfo declares a metric. Text, records, exports and figures all follow
// from these declarations.
type MetricInfo struct {
	Metric
	// Name stands after --metric, in macro keys and in the names of files.
	Name string
	// Title heads a column, Label names an axis, and Help explains the metric.
	Title, Label, Help string
	// Short, if set, is the Title in a table that is too wide for a page.
	Short string
	Unit  Unit
	// BenchmarkUnit names a counter in Go's benchmark format. If it is empty,
	// that format leaves the counter out.
	BenchmarkUnit string
	// PartOf is the counter that includes this one, if any does.
	PartOf Metric
	// Counter says that a search counts it, so that repeats should agree on it.
	Counter bool
	// Optional says that only some searches give the counter. A record that
	// lacks one of the others lists it in Missing.
	Optional bool
	// Headline says that the report shows it, and ranks searches by it unless it is Neutral.
	Headline bool
	// Neutral says that less is not known to be better.
	Neutral bool
	// Effort says that it only grows during a run, so that a run which was stopped bounds it.
	Effort bool

	// A counter has count and set, and any other metric of a run has measure.
	count   func(*Record) (int64, bool)
	set     func(*Record, int64)
	measure func(*Record) (float64, bool)
}

// builtinMetrics is in the order of solve's text and of the report's columns.
//
// A new counter is an optionalCounter, because stored records lack it. Its
// BenchmarkUnit has a hyphen, which no search's own counter can have.
var builtinMetrics = []MetricInfo{
	counter(func(r *Record) *int64 { return &r.Expanded }, MetricInfo{
		Metric: MetricExpanded, Name: "expanded", BenchmarkUnit: "expanded/op", Headline: true, Effort: true,
		Title: "Expanded", Short: "Exp.", Label: "Nodes expanded",
		Help: "the states whose successors or predecessors were computed",
	}),
	optionalCounter(func(r *Record) **int64 { return &r.ExpandedBelow }, MetricInfo{
		Metric: MetricExpandedBelow, Name: "expanded_below", PartOf: MetricExpanded,
		Title: "Below optimum", Label: "Nodes below optimum", Help: "the expansions below the optimal cost",
	}),
	counter(func(r *Record) *int64 { return &r.Generated }, MetricInfo{
		Metric: MetricGenerated, Name: "generated", BenchmarkUnit: "generated/op", Headline: true, Effort: true,
		Title: "Generated", Short: "Gen.", Label: "Nodes generated",
		Help: "the successors and predecessors that were computed",
	}),
	counter(func(r *Record) *int64 { return &r.Duplicates }, MetricInfo{
		Metric: "duplicates", Name: "duplicates", Effort: true,
		Title: "Duplicates", Label: "Duplicates dropped", Help: "the generated states that were known already",
	}),
	counter(func(r *Record) *int64 { return &r.Reopened }, MetricInfo{
		Metric: "reopened", Name: "reopened", Effort: true,
		Title: "Reopened", Label: "Nodes reopened", Help: "the expanded states that a cheaper path queued again",
	}),
	counter(func(r *Record) *int64 { return &r.PeakStored }, MetricInfo{
		Metric: MetricPeakStored, Name: "peak-stored", BenchmarkUnit: "peak-stored/op", Headline: true, Effort: true,
		Title: "Peak stored", Short: "Stored", Label: "Peak states stored", Help: "the most states held at once",
	}),
	{
		Metric: MetricIncumbents, Name: "incumbents", BenchmarkUnit: "incumbents/op",
		Counter: true, Optional: true, Neutral: true,
		Title: "Incumbents", Label: "Incumbents found", Help: "the solutions that were each the best so far",
		count: func(r *Record) (int64, bool) {
			n := max(int64(len(r.Incumbents)), r.IncumbentCount)
			return n, n > 0
		},
		set: func(r *Record, n int64) { r.IncumbentCount = n },
	},
	{
		Metric: MetricCost, Name: "cost",
		Title: "Cost", Label: "Solution cost", Help: "the cost of the solution",
		measure: func(r *Record) (float64, bool) {
			if r.Cost == nil {
				return 0, false
			}
			return r.CostScale.Value(*r.Cost), true
		},
	},
	{
		Metric: MetricSuboptimality, Name: "suboptimality",
		Title: "Suboptimality", Short: "Sub.", Label: "Suboptimality",
		Help: "the cost over the optimum, or else over the best known cost",
	},
	{
		Metric: MetricSolved, Name: "solved",
		Title: "Solved", Label: "Instances solved", Help: "the number of instances that were solved",
	},
	{
		Metric: MetricTime, Name: "time", Unit: UnitSeconds, Headline: true, Effort: true,
		Title: "Time", Label: "Time", Help: "the wall time of the search alone",
		measure: func(r *Record) (float64, bool) { return r.Seconds, true },
	},
	{
		Metric: MetricCPUTime, Name: "cpu_seconds", Unit: UnitSeconds, Effort: true,
		Title: "CPU", Label: "Processor time", Help: "the processor time of the search, on all its threads",
		measure: func(r *Record) (float64, bool) {
			if r.fromSolver() && r.Clock != ClockProcess {
				return 0, false // it is that of the process, and would pass for one of the solver's own clock
			}
			return ifGiven(r.CPUSeconds)
		},
	},
	{
		Metric: "setup_seconds", Name: "setup_seconds", Unit: UnitSeconds,
		Title: "Setup", Label: "Setup time",
		Help:    "the time to build or load the puzzle and its tables, which is no part of the search's",
		measure: func(r *Record) (float64, bool) { return ifGiven(r.SetupSeconds) },
	},
	{
		Metric: MetricTableBytes, Name: "table_bytes", Unit: UnitBytes, Headline: true, Effort: true,
		Title: "Tables", Label: "Memory in tables", Help: "the most memory that the search's tables took at once",
		measure: func(r *Record) (float64, bool) { return ifGiven(r.TableBytes) },
	},
	{
		Metric: MetricMemory, Name: "memory", Unit: UnitBytes, Headline: true, Neutral: true, Effort: true,
		Title: "Process", Label: "Whole-process memory",
		Help:    "the peak resident size of the whole process, the program included",
		measure: func(r *Record) (float64, bool) { return ifGiven(r.PeakRSSBytes) },
	},
}

// counter completes the declaration of a counter that every search gives.
func counter(field func(*Record) *int64, m MetricInfo) MetricInfo {
	m.Counter = true
	m.count = func(r *Record) (int64, bool) { return *field(r), true }
	m.set = func(r *Record, n int64) { *field(r) = n }
	return m
}

// optionalCounter completes the declaration of a counter that may be nil.
func optionalCounter(field func(*Record) **int64, m MetricInfo) MetricInfo {
	m.Counter, m.Optional = true, true
	m.count = func(r *Record) (int64, bool) {
		if n := *field(r); n != nil {
			return *n, true
		}
		return 0, false
	}
	m.set = func(r *Record, n int64) { *field(r) = &n }
	return m
}

func ifGiven[T int64 | float64](n *T) (float64, bool) {
	if n == nil {
		return 0, false
	}
	return float64(*n), true
}

// Metrics returns the built-in metrics, and then the records' [OwnCounters].
func Metrics(records ...Record) []MetricInfo {
	return slices.Concat(builtinMetrics, OwnCounters(records...))
}

// Metric returns the metric that a user means by a name. A search's own counter wins
// over a built-in metric of the same name, which is then called as in builtin.solved.
func (s *Set) Metric(name string) (MetricInfo, error) {
	spelled := strings.ToLower(name)
	all := slices.Concat(builtinMetrics, s.counters)
	for i, m := range builtinMetrics {
		if m.Metric == MetricMemory && slices.ContainsFunc(s.Cells, func(c *Cell) bool { return c.Record.Benchmark }) {
			tables, _ := MetricTableBytes.Info() // which is what benchmark output gives as memory
			all[i].Title, all[i].Label, all[i].Neutral = tables.Title, tables.Label, tables.Neutral
		}
		if slices.ContainsFunc(s.counters, func(own MetricInfo) bool { return own.Name == m.Name }) {
			all[i].Name = builtinPrefix + m.Name
		}
		if spelled == builtinPrefix+m.Name {
			return all[i], nil
		}
	}
	for _, m := range slices.Backward(all) {
		if spelled == m.Name || spelled == string(m.Metric) {
			return m, nil
		}
	}
	var names []string
	for _, m := range all {
		names = append(names, m.Name)
	}
	return MetricInfo{}, spec.Unknown("metric", name, names)
}

// IsCoverage reports whether the metric counts instances, where the others measure each.
func (m Metric) IsCoverage() bool { return m == MetricSolved }

// IsQuality reports whether the metric is one of the solution, which a run may hold though it was stopped.
func (m Metric) IsQuality() bool { return m == MetricCost || m == MetricSuboptimality }

// Info returns the metric's declaration, if it is built in or has the form of
// an own counter.
func (m Metric) Info() (info MetricInfo, ok bool) {
	if builtin := m.builtin(); builtin != nil {
		return *builtin, true
	}
	if name, ok := strings.CutPrefix(string(m), CounterPrefix); ok {
		return ownCounter(name), true
	}
	return MetricInfo{}, false
}

func (m Metric) builtin() *MetricInfo {
	for i := range builtinMetrics {
		if builtinMetrics[i].Metric == m {
			return &builtinMetrics[i]
		}
	}
	return nil
}

// Of returns a run's figure, if it has one.
func (m Metric) Of(r *Record) (value float64, ok bool) {
	if builtin := m.builtin(); builtin != nil {
		return builtin.value(r)
	}
	name, own := strings.CutPrefix(string(m), CounterPrefix)
	if !own {
		return 0, false
	}
	n, ok := r.OwnCounters[name]
	return float64(n) / float64(m.Scale(r).Units()), ok
}

func (m *MetricInfo) value(r *Record) (float64, bool) {
	switch {
	case m.Counter:
		n, ok := m.Count(r)
		return float64(n), ok
	case m.measure == nil || m.missingFrom(r):
		return 0, false
	}
	return m.measure(r)
}

func (m *MetricInfo) missingFrom(r *Record) bool { return slices.Contains(r.Missing, string(m.Metric)) }

// Count returns a run's exact count, if the metric is a counter that it has.
func (m *MetricInfo) Count(r *Record) (n int64, ok bool) {
	if m.count == nil || m.missingFrom(r) {
		return 0, false
	}
	return m.count(r)
}

// CountText is Count as a user reads it: divided by its [Metric.Scale].
func (m *MetricInfo) CountText(r *Record) (text string, ok bool) {
	n, ok := m.Count(r)
	if scale := m.Scale(r); scale.Units() > 1 {
		return scale.Format(int(n)), ok
	}
	return strconv.FormatInt(n, 10), ok
}

// BenchmarkCount is Count, if it stands among the run's results in Go's benchmark
// format. One that has a scale is left to [Record.BenchmarkEnd], which keeps it exact.
func (m *MetricInfo) BenchmarkCount(r *Record) (n int64, ok bool) {
	n, ok = m.Count(r)
	return n, ok && m.BenchmarkUnit != "" && m.Scale(r).Units() == 1
}

// SetCount gives a run its count. It does nothing unless the metric is a counter.
func (m *MetricInfo) SetCount(r *Record, n int64) {
	if m.set == nil {
		return
	}
	m.set(r, n)
	r.noLongerMissing(string(m.Metric))
}

// MarkUncounted lists in Missing every counter that is not optional, until
// [MetricInfo.SetCount] gives it.
func (r *Record) MarkUncounted() {
	r.Missing = nil
	for _, m := range builtinMetrics {
		if m.Counter && !m.Optional {
			m.set(r, 0)
			r.Missing = append(r.Missing, string(m.Metric))
		}
	}
}
