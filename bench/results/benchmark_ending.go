package results

import (
	"encoding/json"
	"fmt"
	"maps"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// The words that begin the lines around a benchmark's results. benchstat passes over both.
const (
	BeginWord = "Begin"
	EndWord   = "End"
)

// An ending is what a record says that a result in Go's benchmark format has no place
// for. A field may be added, but never given another meaning.
type ending struct {
	Outcome    algos.Outcome `json:"outcome"`
	Cost       json.Number   `json:"cost,omitempty"`
	Optimal    bool          `json:"optimal,omitempty"`
	Factor     float64       `json:"factor,omitempty"`
	LowerBound json.Number   `json:"lower_bound,omitempty"`
	SetOptimum *float64      `json:"set_optimum,omitempty"`
	Units      *costUnits    `json:"units,omitempty"`
	Reason     string        `json:"reason,omitempty"`
	Refutation string        `json:"refutation,omitempty"`
	Traits     Traits        `json:"traits,omitzero"`
	Clock      Clock         `json:"clock,omitempty"`
	Code       string        `json:"code,omitempty"`
	Solver     string        `json:"solver_digest,omitempty"`
	Jobs       int           `json:"jobs,omitempty"`
	Busy       bool          `json:"busy,omitempty"`
	Kept       bool          `json:"kept,omitempty"`
	Seconds    float64       `json:"time_limit_seconds,omitempty"`
	Bytes      int64         `json:"memory_limit_bytes,omitempty"`
	Nodes      int64         `json:"node_limit,omitempty"`
	Spent      *spent        `json:"spent,omitempty"`
}

// costUnits are the exact costs of a run that has a scale. The ending's own are in the
// puzzle's terms, and may be rounded.
type costUnits struct {
	Scale      puzzles.CostScale `json:"cost_scale"`
	Cost       *int              `json:"cost,omitempty"`
	LowerBound *int              `json:"lower_bound,omitempty"`
	// Estimate is the counter that Bound.Estimate names.
	Estimate *int64 `json:"estimate,omitempty"`
}

// spent is what a run had used when a limit stopped it. Such a run has no result.
type spent struct {
	Seconds float64          `json:"seconds,omitempty"`
	Counts  map[Metric]int64 `json:"counts,omitempty"`
}

func spentBy(r *Record) *spent {
	s := &spent{Counts: map[Metric]int64{}}
	s.Seconds, _ = MetricTime.Of(r)
	for _, m := range builtinMetrics {
		if n, ok := m.BenchmarkCount(r); ok && m.Effort {
			s.Counts[m.Metric] = n
		}
	}
	return s
}

func (s *spent) giveTo(r *Record) {
	for _, m := range builtinMetrics {
		if n, ok := s.Counts[m.Metric]; ok && n >= 0 {
			m.SetCount(r, n)
		}
	}
	if s.Seconds > 0 {
		r.Seconds = s.Seconds
		r.noLongerMissing(string(MetricTime))
	}
}

func (e *ending) setCosts(r *Record) {
	units := costUnits{Scale: r.CostScale, Cost: r.Cost}
	if r.Cost != nil {
		e.Cost = json.Number(r.CostScale.Format(*r.Cost))
	}
	if r.LowerBound != nil && !r.Optimal {
		e.LowerBound, units.LowerBound = json.Number(r.CostScale.Format(*r.LowerBound)), r.LowerBound
	}
	if estimate, ok := r.OwnCounters[r.estimateCounter()]; ok {
		units.Estimate = &estimate
	}
	if r.CostScale.Units() > 1 {
		e.Units = &units
	}
}

// BenchmarkBegin returns the line that announces the run, so that a reader knows of
// it even if it is killed.
func (r *Record) BenchmarkBegin() string { return BeginWord + " " + r.BenchmarkName() }

// BenchmarkEnd returns the line that follows the run's results, or stands for them if
// it has none. It has the name, and then in JSON how the run ended.
func (r *Record) BenchmarkEnd() string {
	e := ending{
		Outcome: r.Outcome, Optimal: r.Optimal, Factor: r.Factor, Refutation: r.Refutation, Traits: *r.traits(),
		Clock: r.Clock, Code: r.Code, Solver: r.SolverDigest, Jobs: r.Jobs, Busy: r.Busy, Kept: r.Kept,
		SetOptimum: r.SetOptimum, Seconds: r.TimeLimitSeconds, Bytes: r.MemoryLimitBytes, Nodes: r.NodeLimit,
	}
	e.setCosts(r)
	if r.severity() != decided {
		e.Reason = r.Reason
	}
	if r.AtLimit() {
		e.Spent = spentBy(r)
	}
	text, _ := json.Marshal(e) // it has only plain fields
	return EndWord + " " + r.BenchmarkName() + " " + string(text)
}

// ReadBenchmarkEnd completes a record from the JSON of a [Record.BenchmarkEnd]. A run
// that is known to have failed stays unsolved.
func (r *Record) ReadBenchmarkEnd(text string) error {
	var e ending
	var units costUnits
	err := json.Unmarshal([]byte(text), &e)
	if e.Units != nil {
		units = *e.Units
	} else if err == nil { // without a scale, the ending's costs are the units
		err = json.Unmarshal([]byte(text), &units)
	}
	negative := units.Cost != nil && *units.Cost < 0 || e.SetOptimum != nil && *e.SetOptimum < 0
	if err != nil || e.Outcome == "" || negative {
		return fmt.Errorf(`%.80q is cut short or damaged; want JSON such as {"outcome":"solved","cost":13}`, text)
	}
	ended := *r
	ended.Outcome, ended.Optimal, ended.Factor = e.Outcome, e.Optimal, e.Factor
	ended.Cost, ended.LowerBound, ended.CostScale = units.Cost, units.LowerBound, units.Scale
	ended.Reason, ended.Refutation, ended.Traits = e.Reason, e.Refutation, &e.Traits
	ended.Clock, ended.Code, ended.Jobs, ended.Busy, ended.Kept = e.Clock, e.Code, e.Jobs, e.Busy, e.Kept
	ended.SolverDigest, ended.SetOptimum = e.Solver, e.SetOptimum
	ended.TimeLimitSeconds, ended.MemoryLimitBytes, ended.NodeLimit = e.Seconds, e.Bytes, e.Nodes
	ended.noLongerMissing(FieldOptimal)
	if e.Spent != nil {
		e.Spent.giveTo(&ended)
	}
	if ended.Optimal {
		ended.LowerBound = units.Cost
	}
	if name := ended.estimateCounter(); name != "" && units.Estimate != nil {
		ended.OwnCounters = map[string]int64{name: *units.Estimate}
		maps.Copy(ended.OwnCounters, r.OwnCounters)
	}
	if r.severity() == decided || ended.severity() != decided {
		*r = ended
	}
	return nil
}
