// Package reproduce recomputes published results and compares them with the
// published values, which nothing here uses in any other way.
package reproduce

import (
	"context"
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// A Study is a published result that can be recomputed.
type Study struct {
	Name, Title, Citation string
	// TakesData says that the study reads Options.Data.
	TakesData bool
	// Slow says that the study can take minutes even without Options.Full.
	Slow bool

	claims func(*run)
}

// Studies lists the studies.
func Studies() []Study {
	return []Study{
		shuttleStudy(), bellStudy(), crackerBarrelStudy(), englishStudy(), barkerStudy(),
		korfStudy(), korfFelnerStudy(), siagStudy(), heavyTilesStudy(),
	}
}

// A Status says how a computed value stands to the published one.
type Status string

// The statuses.
const (
	Reproduced Status = "reproduced"
	Close      Status = "within 5%" // as near as a value that depends on tie-breaking can be asked to come
	Misprint   Status = "misprint"  // the source is known to be wrong, and the corrected value is reproduced
	Improved   Status = "improved"  // the source leaves a range, and the computed one is narrower
	Mismatch   Status = "MISMATCH"
	Open       Status = "open"           // a limit or an interruption left it undecided
	Beside     Status = "for comparison" // it measures another method, so it need not agree
)

// A Claim is a published value beside the computed one.
type Claim struct {
	What, Published, Computed string
	Status                    Status
}

// Options say how to run a study.
type Options struct {
	// Dir receives the table, the figures and the solutions.
	Dir string
	// Full adds the claims that take long.
	Full bool
	// Data is the folder of the authors' own instances, for a study that takes one.
	Data string
	// Cache is the folder of the pattern databases, as in pdb.Options.
	Cache string
	// Limits bound each search.
	Limits algos.Limits
	// Working, if set, is told what is being computed, several times a second.
	Working func(what string, so algos.Counters)
	// Learnt, if set, is told each new bound of a long search, and of a table that is being built.
	Learnt func(news string)
}

// A Result is the outcome of a study.
type Result struct {
	Study
	Claims []Claim
	// Notes say how the claims are to be read.
	Notes []string
}

// Run recomputes the study, and writes its files. After an interruption the
// claims that remain are open.
func (s Study) Run(ctx context.Context, opt Options) (*Result, error) {
	r := &run{ctx: ctx, Options: opt, catalogue: bench.Builtin()}
	// A folder that cannot be written must not be found out after the work.
	if err := r.prepare(); err != nil {
		return nil, err
	}
	s.claims(r)
	if r.err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, r.err)
	}
	result := &Result{s, r.claims, r.notes}
	r.writeTable("table", result.Table())
	if r.err != nil {
		return nil, r.err
	}
	if opt.Full && result.Count(Open) == 0 {
		return result, r.forget()
	}
	return result, nil
}

// Count returns the number of claims that have a status.
func (r *Result) Count(status Status) int {
	n := 0
	for _, c := range r.Claims {
		if c.Status == status {
			n++
		}
	}
	return n
}

// Summary counts the claims of each status.
func (r *Result) Summary() string {
	parts := []string{fmt.Sprintf("%d of %d claims reproduced", r.Count(Reproduced), len(r.Claims)-r.Count(Beside))}
	if n := r.Count(Close); n > 0 {
		parts = append(parts, fmt.Sprintf("%d %s", n, Close))
	}
	if n := r.Count(Misprint); n > 0 {
		parts = append(parts, fmt.Sprintf("%d misprinted in the source", n))
	}
	if n := r.Count(Improved); n > 0 {
		parts = append(parts, fmt.Sprintf("%d %s", n, Improved))
	}
	if n := r.Count(Mismatch); n > 0 {
		parts = append(parts, fmt.Sprintf("%d NOT reproduced", n))
	}
	if n := r.Count(Open); n > 0 {
		parts = append(parts, fmt.Sprintf("%d open", n))
	}
	if n := r.Count(Beside); n > 0 {
		parts = append(parts, fmt.Sprintf("%d more only %s", n, Beside))
	}
	return strings.Join(parts, ", ")
}

// Table sets the published and the computed values side by side.
func (r *Result) Table() *table.Table {
	t := &table.Table{
		Caption: r.Title + ". Published values: " + r.Citation,
		Caveat:  strings.Join(r.Notes, " "),
		Columns: []table.Column{{Title: "Claim"}, {Title: "Published", Numeric: true}, {Title: "Computed", Numeric: true}, {Title: "Status"}},
	}
	for _, c := range r.Claims {
		t.Rows = append(t.Rows, []table.Cell{{Text: c.What}, {Text: c.Published}, {Text: c.Computed}, {Text: string(c.Status)}})
	}
	return t
}
