// Package reproduce recomputes published results and compares them with the
// published values, which nothing here uses in any other way.
package reproduce

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
	"github.com/puzzlebench/puzzlebench/experiments/internal/whole"
)

// A Study is a published result that can be recomputed.
type Study struct {
	Name, Title, Citation string

	claims func(*run)
}

// Studies lists the studies.
func Studies() []Study {
	return []Study{shuttleStudy(), bellStudy(), crackerBarrelStudy(), englishStudy(), korfStudy()}
}

// A Status says how a computed value stands to the published one.
type Status string

// The statuses.
const (
	Reproduced Status = "reproduced"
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
	// Limits bound each search.
	Limits algos.Limits
	// Working, if set, is told what is being computed, several times a second.
	Working func(what string, so algos.Counters)
	// Learnt, if set, is told each new bound of a long search.
	Learnt func(news string)
}

// A Result is the outcome of a study.
type Result struct {
	Study
	Claims []Claim
}

// Run recomputes the study, and writes its files. After an interruption the
// claims that remain are open.
func (s Study) Run(ctx context.Context, opt Options) (*Result, error) {
	r := &run{ctx: ctx, Options: opt, catalogue: bench.Builtin()}
	// A folder that cannot be written must not be found out after the work.
	if err := r.prepare(); err != nil {
		return nil, err
	}
	if s.claims(r); r.err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, r.err)
	}
	result := &Result{s, r.claims}
	t := result.Table()
	for _, file := range [][2]string{{"table.md", t.Markdown()}, {"table.tex", t.LaTeX()}} {
		if err := whole.WriteFile(filepath.Join(opt.Dir, file[0]), []byte(file[1])); err != nil {
			return nil, err
		}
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
	if n := r.Count(Mismatch); n > 0 {
		parts = append(parts, fmt.Sprintf("%d NOT reproduced", n))
	}
	if n := r.Count(Open); n > 0 {
		parts = append(parts, fmt.Sprintf("%d open", n))
	}
	return strings.Join(parts, ", ")
}

// Table sets the published and the computed values side by side.
func (r *Result) Table() *table.Table {
	t := &table.Table{
		Caption: r.Title + ". Published values: " + r.Citation,
		Columns: []table.Column{{Title: "Claim"}, {Title: "Published", Numeric: true}, {Title: "Computed", Numeric: true}, {Title: "Status"}},
	}
	for _, c := range r.Claims {
		t.Rows = append(t.Rows, []table.Cell{{Text: c.What}, {Text: c.Published}, {Text: c.Computed}, {Text: string(c.Status)}})
	}
	return t
}
