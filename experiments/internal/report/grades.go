package report

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// A grade is one count of a solver's answers.
type grade struct {
	title, macro string
	// counts is told the cost of the cheapest solution of the cell's instance.
	counts func(c *bench.Cell, cheapest int) bool
}

var grades = []grade{
	{"Instances", "tried", func(*bench.Cell, int) bool { return true }},
	{"Right", "right", func(c *bench.Cell, _ int) bool { return c.Solved() }},
	{"Wrong", "wrong", func(c *bench.Cell, _ int) bool { return isWrong(c) }},
	{"Unchecked", "unchecked", func(c *bench.Cell, _ int) bool { return isUnchecked(c) }},
	{"No answer", "unanswered", func(c *bench.Cell, _ int) bool { return !c.Solved() && !isWrong(c) && !isUnchecked(c) }},
	{"Optimal", "optimal", func(c *bench.Cell, _ int) bool {
		return c.Solved() && !slices.ContainsFunc(c.Repeats, func(r *bench.Record) bool { return !r.Optimal })
	}},
	{"Longer", "longer", func(c *bench.Cell, cheapest int) bool {
		return c.Solved() && slices.ContainsFunc(c.Repeats, func(r *bench.Record) bool { return r.Cost != nil && *r.Cost > cheapest })
	}},
	{"False claims", "false-claims", func(c *bench.Cell, _ int) bool {
		return slices.ContainsFunc(c.Repeats, func(r *bench.Record) bool { return r.Refutation != "" })
	}},
}

func isWrong(c *bench.Cell) bool {
	return c.Record.Outcome == bench.Invalid || c.Record.Outcome == bench.Refuted
}

func isUnchecked(c *bench.Cell) bool {
	return c.Record.Outcome == algos.GaveUp && c.Record.Claim == bench.ClaimUnsolvable
}

// A score holds a count for each of the grades.
type score struct {
	series string
	counts []int
}

// scores returns the score of each outside solver, in order of name.
func scores(s *bench.Summary) (list []score) {
	isSolvers := func(c *bench.Cell) bool { return c.Record.SolverDigest != "" }
	if !slices.ContainsFunc(s.Cells, isSolvers) {
		return nil
	}
	cheapest := cheapestCosts(s)
	counts := map[string][]int{}
	for _, c := range s.Cells {
		if !isSolvers(c) {
			continue
		}
		if counts[c.Series] == nil {
			counts[c.Series] = make([]int, len(grades))
		}
		for i, g := range grades {
			if g.counts(c, cheapest[c.Instance]) {
				counts[c.Series][i]++
			}
		}
	}
	for _, series := range s.Series {
		if counts[series] != nil {
			list = append(list, score{series, counts[series]})
		}
	}
	return list
}

func cheapestCosts(s *bench.Summary) map[string]int {
	cheapest := map[string]int{}
	for _, c := range s.Cells {
		for _, r := range c.Repeats {
			least, known := cheapest[c.Instance]
			if r.Cost != nil && (!known || *r.Cost < least) {
				cheapest[c.Instance] = *r.Cost
			}
		}
	}
	return cheapest
}

// gradesTable has no rows if no outside solver was run.
func gradesTable(all *bench.Summary) *namedTable {
	t := &namedTable{Name: "grades"}
	t.Caption = "Answers of the outside solvers. Right is a legal solution, or a claim of unsolvable that a search proved. " +
		"Wrong is an illegal solution, or a claim of unsolvable that a solution refutes. Unchecked is such a claim with no proof either way. " +
		"A right solution is optimal if it costs the proved optimum, and longer if a cheaper one was found. " +
		"False claims are the refuted ones, of unsolvable or of optimal. With trust, a claim counts unless it is refuted."
	titles := []string{"Solver"}
	for _, g := range grades {
		titles = append(titles, g.title)
	}
	t.Columns = table.Columns(1, titles...)
	for _, s := range scores(all) {
		row := []table.Cell{{Text: s.series}}
		for _, n := range s.counts {
			row = append(row, countCell(float64(n)))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// defineGrades gives each count a macro, over all instances and for each variant.
func defineGrades(define func(value string, key ...string), all *bench.Summary, variants []*variant) {
	defineOver := func(part *bench.Summary, prefix ...string) {
		for _, s := range scores(part) {
			for i, g := range grades {
				define(number.Whole(s.counts[i]), slices.Concat(prefix, []string{s.series, g.macro})...)
			}
		}
	}
	defineOver(all)
	for _, v := range variants {
		defineOver(v.Summary, v.name)
	}
}
