package results

import (
	"encoding/json"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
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
	Cost       *int          `json:"cost,omitempty"`
	Optimal    bool          `json:"optimal,omitempty"`
	LowerBound *int          `json:"lower_bound,omitempty"`
	Reason     string        `json:"reason,omitempty"`
	Refutation string        `json:"refutation,omitempty"`
	Traits     Traits        `json:"traits,omitzero"`
	Clock      Clock         `json:"clock,omitempty"`
	Code       string        `json:"code,omitempty"`
	Solver     string        `json:"solver_digest,omitempty"`
	Jobs       int           `json:"jobs,omitempty"`
	Busy       bool          `json:"busy,omitempty"`
	Kept       bool          `json:"kept,omitempty"`
}

// BenchmarkBegin returns the line that announces the run, so that a reader knows of
// it even if it is killed.
func (r *Record) BenchmarkBegin() string { return BeginWord + " " + r.BenchmarkName() }

// BenchmarkEnd returns the line that follows the run's results, or stands for them if
// it has none. It has the name, and then in JSON how the run ended.
func (r *Record) BenchmarkEnd() string {
	e := ending{
		Outcome: r.Outcome, Cost: r.Cost, Optimal: r.Optimal, Refutation: r.Refutation, Traits: *r.traits(),
		Clock: r.Clock, Code: r.Code, Solver: r.SolverDigest, Jobs: r.Jobs, Busy: r.Busy, Kept: r.Kept,
	}
	if !r.Optimal {
		e.LowerBound = r.LowerBound
	}
	if r.severity() != decided {
		e.Reason = r.Reason
	}
	text, _ := json.Marshal(e) // it has only plain fields
	return EndWord + " " + r.BenchmarkName() + " " + string(text)
}

// ReadBenchmarkEnd completes a record from the JSON of a [Record.BenchmarkEnd]. A run
// that is known to have failed stays unsolved.
func (r *Record) ReadBenchmarkEnd(text string) error {
	var e ending
	if err := json.Unmarshal([]byte(text), &e); err != nil || e.Outcome == "" || e.Cost != nil && *e.Cost < 0 {
		return fmt.Errorf(`%.80q is cut short or damaged; want JSON such as {"outcome":"solved","cost":13}`, text)
	}
	ended := *r
	ended.Outcome, ended.Cost, ended.Optimal, ended.LowerBound = e.Outcome, e.Cost, e.Optimal, e.LowerBound
	ended.Reason, ended.Refutation, ended.Traits = e.Reason, e.Refutation, &e.Traits
	ended.Clock, ended.Code, ended.Jobs, ended.Busy, ended.Kept = e.Clock, e.Code, e.Jobs, e.Busy, e.Kept
	ended.SolverDigest = e.Solver
	if ended.Optimal {
		ended.LowerBound = e.Cost
	}
	if r.severity() == decided || ended.severity() != decided {
		*r = ended
	}
	return nil
}
