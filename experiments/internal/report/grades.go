package report

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// A grade is one count of a solver's answers.
type grade struct {
	title, macro string
	count        int
}

func gradesOf(s results.Score) []grade {
	return []grade{
		{"Instances", "tried", s.Tried},
		{"Right", "right", s.Right},
		{"Wrong", "wrong", s.Wrong},
		{"Unchecked", "unchecked", s.Unchecked},
		{"No answer", "unanswered", s.Unanswered},
		{"Optimal", "optimal", s.Optimal},
		{"Longer", "longer", s.Longer},
		{"False claims", "false-claims", s.FalseClaims},
	}
}

const gradesCaption = "Answers of the outside solvers. " +
	"Right is a legal solution, or a claim of unsolvable that a search proved. " +
	"Wrong is an illegal solution, or a claim of unsolvable that a solution refutes. " +
	"Unchecked is such a claim with no proof either way. " +
	"A right solution is optimal if it costs the proved optimum, and longer if a cheaper one was found. " +
	"False claims are the refuted ones, of unsolvable or of optimal. With trust, a claim counts unless it is refuted."

// gradesTable has no rows if no outside solver was run.
func gradesTable(all *results.Set) *namedTable {
	t := &namedTable{Name: "grades"}
	t.Caption, t.Columns = gradesCaption, table.Columns(1, "Solver")
	for _, g := range gradesOf(results.Score{}) {
		t.Columns = append(t.Columns, table.Column{Title: g.title, Numeric: true})
	}
	instances, solvers := map[string]bool{}, map[string]bool{}
	for _, score := range all.Scores() {
		row := []table.Cell{{Text: score.Series.Key}}
		for _, g := range gradesOf(score) {
			row = append(row, countCell(g.count))
		}
		t.Rows = append(t.Rows, row)
		solvers[score.Series.Key] = true
		for _, c := range score.Series.Cells {
			instances[c.Instance] = true
		}
	}
	// Every result on a solver's instances may confirm or refute its answer.
	bearing := all.Only(func(c *results.Cell) bool { return instances[c.Instance] || solvers[c.Series] })
	t.Caveat = bearing.Caution(bearing.Cells, false)
	return t
}

// defineGrades gives each count over some results a macro.
func (m *macroFile) defineGrades(part *results.Set, prefix ...string) {
	for _, score := range part.Scores() {
		for _, g := range gradesOf(score) {
			m.define(number.Whole(g.count), slices.Concat(prefix, []string{score.Series.Key, g.macro})...)
		}
	}
}
