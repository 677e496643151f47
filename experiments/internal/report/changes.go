package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// Changes are what differs between two sets of results.
type Changes struct {
	// Old names the results that are compared with, and Scope says how much
	// the two have in common.
	Old, Scope string
	Warnings   []string
	// Counts come first, because no noise explains them.
	Counts, Times *namedTable
}

func newChanges() *Changes {
	c := &Changes{Counts: &namedTable{Name: "changed-counts"}, Times: &namedTable{Name: "changed-times"}}
	c.Counts.Columns = table.Columns(3, "Instance", "Search", "What", "Old", "New")
	c.Times.Columns = table.Columns(2, "Instance", "Search", "Old", "Margin", "New", "Margin", "Change", "p")
	return c
}

// Against compares r with older results, which oldName names. It refuses two
// sets that have nothing in common, as "no change" would mislead.
func (r Results) Against(old Results, oldName string) (*Changes, error) {
	clash := r.Clash(old)
	if clash == nil { // a proof says nothing of another file's puzzle
		r.Records, old.Records = gradeTogether(r.Records, old.Records)
	}
	if r.Benchmark || old.Benchmark {
		r.Records, old.Records = withoutVerdicts(r.Records), withoutVerdicts(old.Records)
	}
	now, then := bench.Summarize(r.Records), bench.Summarize(old.Records)
	diff := now.Against(then)
	if diff.Common == 0 {
		return nil, fmt.Errorf("%s has no search on an instance in common with the new results; compare two runs of one experiment", oldName)
	}
	c := newChanges()
	c.Old, c.Warnings = oldName, append(diff.Warnings, old.Warnings...)
	if clash != nil {
		c.Warnings = append(c.Warnings, clash.Error())
	}
	c.Scope = fmt.Sprintf("%s in both, %d only in the old, %d only in the new.", number.Of(diff.Common, "result"), diff.OnlyOld, diff.OnlyNew)

	caveat := func(timed bool) string {
		return strings.TrimSpace(sharedCaveat("Old", then, now, old.Gaps, timed) + " " + sharedCaveat("New", now, then, r.Gaps, timed))
	}
	c.Counts.Caveat, c.Times.Caveat = caveat(false), caveat(true)

	c.Counts.Caption = "No outcome, cost or count changed."
	if len(diff.Counts) > 0 {
		c.Counts.Caption = "Changed counts: " + number.Whole(len(diff.Counts)) + "."
	}
	for _, d := range diff.Counts {
		c.Counts.Rows = append(c.Counts.Rows, []table.Cell{{Text: d.Instance}, {Text: d.Series}, {Text: d.Field}, reading(d.Old), reading(d.New)})
	}

	c.Times.Caption = fmt.Sprintf("No time differs significantly, of %d compared.", diff.Timed)
	if len(diff.Times) > 0 {
		c.Times.Caption = fmt.Sprintf("Times that differ significantly (Mann-Whitney, p < 0.05): %d of %d. Chance alone lists up to one in twenty.",
			len(diff.Times), diff.Timed)
	}
	for _, d := range diff.Times {
		row := []table.Cell{{Text: d.Instance}, {Text: d.Series}}
		for _, e := range []bench.Estimate{d.Old, d.New} {
			text, share := margin(e)
			row = append(row, table.Cell{Text: number.Seconds(e.Median), Value: e.Median}, table.Cell{Text: text, Value: share})
		}
		change := number.Factor(d.Ratio) + " slower"
		if d.Ratio < 1 {
			change = number.Factor(1/d.Ratio) + " faster"
		}
		c.Times.Rows = append(c.Times.Rows, append(row, table.Cell{Text: change, Value: d.Ratio}, table.Cell{Text: pValue(d.P), Value: d.P}))
	}
	return c, nil
}

// gradeTogether grades two sets of records by the proofs of both, so that a proof
// which only one holds does not pass for a change in a solver's answer.
func gradeTogether(a, b []bench.Record) (gradedA, gradedB []bench.Record) {
	both := bench.Grade(slices.Concat(a, b))
	return slices.Clip(both[:len(a)]), both[len(a):]
}

// withoutVerdicts calls a proof that there is no solution solved, as benchmark
// output does.
func withoutVerdicts(records []bench.Record) []bench.Record {
	records = slices.Clone(records)
	for i := range records {
		if records[i].Outcome == algos.Unsolvable {
			records[i].Outcome = algos.Solved
		}
	}
	return records
}

// reading is a cell that sorts by its text's number, if it has one.
func reading(text string) table.Cell {
	c := table.Blank(text)
	if n, err := number.ParseCount(text); err == nil {
		c.Value = float64(n)
	}
	return c
}

// tables returns empty tables for no comparison, which remove an earlier one's files.
func (c *Changes) tables() []*namedTable {
	if c == nil {
		c = newChanges()
	}
	return []*namedTable{c.Counts, c.Times}
}

// Text returns the changes for a terminal, without the warnings.
func (c *Changes) Text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Against %s: %s\n", c.Old, c.Scope)
	for _, t := range c.tables() {
		b.WriteString("\n" + t.Caption + "\n")
		if len(t.Rows) > 0 {
			b.WriteString(t.Text())
		}
	}
	return b.String()
}
