package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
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

	comparison results.Comparison
	// clash says that the two sides name different files alike.
	clash error
}

func newChanges() *Changes {
	c := &Changes{Counts: &namedTable{Name: "changed-counts"}, Times: &namedTable{Name: "changed-times"}}
	c.Counts.Columns = table.Columns(3, "Instance", "Search", "What", "Old", "New")
	c.Times.Columns = table.Columns(2, "Instance", "Search", "Old", "Margin", "New", "Margin", "Change", "p")
	return c
}

// Against compares results with older ones. It refuses two sets that have nothing
// in common, as "no change" would mislead.
func Against(src, old *source.Source) (*Changes, error) {
	now, then := src.Beside(old), old.Beside(src)
	diff := now.Against(then)
	if diff.Common == 0 {
		return nil, fmt.Errorf("%s has no search on an instance in common with the new results; "+
			"compare two runs of one experiment", old.Path)
	}
	c := newChanges()
	c.comparison, c.clash = diff, src.Clash(old)
	if c.clash != nil {
		diff.Warnings = append(diff.Warnings, c.clash.Error())
	}
	c.Old, c.Warnings = old.Path, slices.Concat(diff.Warnings, old.Warnings)
	c.Scope = fmt.Sprintf("%s in both, %d only in the old, %d only in the new.",
		number.Of(diff.Common, "result"), diff.OnlyOld, diff.OnlyNew)
	c.listCounts(diff)
	c.listTimes(diff)
	ofBoth := given(diff.Warnings != nil, "In this comparison: "+strings.Join(diff.Warnings, "; ")+".")
	caveat := func(timed bool) string {
		return sentences(sharedCaution("Old", then, now, timed), sharedCaution("New", now, then, timed), ofBoth)
	}
	c.Counts.Caveat, c.Times.Caveat = caveat(false), caveat(true)
	return c, nil
}

// sharedCaution is that of one side, whose cells count only where the other has them too.
func sharedCaution(side string, own, other *results.Set, timed bool) string {
	shared := own.Only(func(c *results.Cell) bool { return other.Cell(c.Instance, c.Series) != nil })
	caution := shared.Caution(shared.Cells, timed)
	return given(caution != "", side+" results: "+caution)
}

func (c *Changes) listCounts(diff results.Comparison) {
	c.Counts.Caption = "No outcome, cost or count changed."
	if len(diff.Counts) > 0 {
		c.Counts.Caption = "Changed counts: " + number.Whole(len(diff.Counts)) + "."
	}
	for _, d := range diff.Counts {
		row := []table.Cell{{Text: d.Instance}, {Text: d.Series}, {Text: d.Field}, reading(d.Old), reading(d.New)}
		c.Counts.Rows = append(c.Counts.Rows, row)
	}
}

func (c *Changes) listTimes(diff results.Comparison) {
	const floor = "A change of up to 5% is not listed."
	c.Times.Caption = fmt.Sprintf("No time differs significantly, of %d compared. %s", diff.Timed, floor)
	if len(diff.Times) > 0 {
		c.Times.Caption = fmt.Sprintf("Times that differ significantly (Mann-Whitney, p < 0.05): %d of %d. "+
			"Chance alone lists up to one in twenty.", len(diff.Times), diff.Timed)
		c.Times.Notes = []string{floor}
	}
	for _, d := range diff.Times {
		row := []table.Cell{{Text: d.Instance}, {Text: d.Series}}
		for _, e := range []results.Estimate{d.Old, d.New} {
			row = append(row, table.Cell{Text: number.Seconds(e.Median), Value: e.Median}, marginCell(e))
		}
		change := number.Factor(d.Ratio) + " slower"
		if d.Ratio < 1 {
			change = number.Factor(1/d.Ratio) + " faster"
		}
		row = append(row, table.Cell{Text: change, Value: d.Ratio}, table.Cell{Text: table.PValue(d.P), Value: d.P})
		c.Times.Rows = append(c.Times.Rows, row)
	}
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
