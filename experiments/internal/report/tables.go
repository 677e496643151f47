package report

import (
	"math"
	"path/filepath"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
	"github.com/puzzlebench/puzzlebench/experiments/internal/whole"
)

// A namedTable is a table with its heading on the page and its files' name.
type namedTable struct {
	table.Table
	Title, Name string
	// Long says that it is too long for a paper, and has no LaTeX.
	Long bool
	// CSV says that it has such a file too.
	CSV bool
}

func (t *namedTable) write(dir string) error {
	stem := filepath.Join(dir, t.Name)
	if len(t.Rows) == 0 {
		return removeStale(stem, "md", "tex")
	}
	if err := whole.WriteFile(stem+".md", []byte(t.Markdown())); err != nil || t.Long {
		return err
	}
	return whole.WriteFile(stem+".tex", []byte(t.LaTeX()))
}

// markBest marks the cells that read the same as the best, unless all do.
func markBest(cells []*table.Cell, better func(a, b float64) bool) {
	var best *table.Cell
	for _, c := range cells {
		if !math.IsInf(c.Value, 1) && (best == nil || better(c.Value, best.Value)) {
			best = c
		}
	}
	if best == nil || !slices.ContainsFunc(cells, func(c *table.Cell) bool { return c.Text != best.Text }) {
		return
	}
	for _, c := range cells {
		c.Best = c.Text == best.Text
	}
}

func less(a, b float64) bool { return a < b }
func more(a, b float64) bool { return a > b }

// averageCells writes one comparison. Where all tie, none is bold.
func averageCells(averages []table.Average, m bench.MetricInfo) []table.Cell {
	cells := table.Cells(averages, func(v float64) string { return format(v, m.Unit) })
	if !slices.ContainsFunc(cells, func(c table.Cell) bool { return !c.Best }) {
		for i := range cells {
			cells[i].Best = false
		}
	}
	return cells
}

func countCell(v float64) table.Cell { return table.Cell{Text: number.Count(v), Value: v} }

func (v *variant) detailTables() []*namedTable {
	costs := &namedTable{Name: costMetric.Name + "-" + v.slug}
	if v.costRatios() != nil {
		costs = v.matrix(costMetric, "Solution cost")
	}
	return []*namedTable{v.matrix(expandedMetric, "Nodes expanded"), v.matrix(timeMetric, "Median time"), costs, v.resultsTable()}
}

func medianCell(c *bench.Cell, m bench.MetricInfo) table.Cell {
	if e, ok := c.Estimate(m.Metric); ok {
		return table.Cell{Text: format(e.Median, m.Unit), Value: e.Median}
	}
	return table.Blank(absent)
}

// matrix has a row for each instance and a column for each search.
func (v *variant) matrix(m bench.MetricInfo, title string) *namedTable {
	contests := v.contests()
	t := &namedTable{Title: title, Name: m.Name + "-" + v.slug}
	t.Caption = title + " on each instance of " + v.name + ". The least in a row is bold" + given(len(contests) > 1, ", among the searches under one choice of aids") + "."
	t.Caption += given(m.Unit == bench.UnitSeconds, " "+table.TimeTies)
	t.Caveat = bench.Caveat(v.Cells, v.Gaps, m.Unit == bench.UnitSeconds)
	t.Columns = table.Columns(1, "Instance")
	var shown []*bench.Cell
	for i := range contests {
		if m.Metric != bench.MetricExpanded { // which alone a bound is on
			contests[i] = v.ranked(contests[i])
		}
		for _, name := range contests[i] {
			t.Columns = append(t.Columns, table.Column{Title: v.names[name], Numeric: true})
			shown = append(shown, v.cells[name]...)
		}
	}
	t.Notes = table.UnmarkedRemarks(v.Selection, shown, m.Metric)
	for _, in := range v.Instances {
		row := make([]table.Cell, 1, len(t.Columns))
		row[0].Text = v.instanceName(in)
		for _, series := range contests {
			row = append(row, v.onInstance(in, series, m)...)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// onInstance compares some series on one instance. A run without a figure shows how it ended.
func (v *variant) onInstance(instance string, series []string, m bench.MetricInfo) []table.Cell {
	entrants := make([][]*bench.Cell, len(series))
	for i, name := range series {
		if c := v.Cell(instance, name); c != nil {
			entrants[i] = []*bench.Cell{c}
		}
	}
	averages := table.Compare(entrants, m, table.Arithmetic)
	cells := averageCells(averages, m)
	for i, own := range entrants {
		if own != nil && !own[0].Solved() && !averages[i].Given {
			cells[i].Text = string(own[0].Record.Outcome)
		}
	}
	return cells
}

// resultsTable has a row for each search on each instance.
func (v *variant) resultsTable() *namedTable {
	t := &namedTable{Title: "Every result", Name: "results-" + v.slug, Long: true}
	t.Caption = "Medians of the repeats on " + v.name + ". The time's 95% interval lies within the margin; it takes six repeats. " +
		"A cost marked * is proved optimal."
	t.Notes = table.UnmarkedRemarks(v.Selection, v.Cells, bench.MetricCost)
	t.Caveat = bench.Caveat(v.Cells, v.Gaps, true)
	t.Columns = table.Columns(3, "Instance", "Search", "Outcome", "Cost", "Repeats")
	busy := slices.ContainsFunc(v.Cells, func(c *bench.Cell) bool { return busyRepeats(c) > 0 })
	if busy {
		t.Caption += " Busy counts the repeats during which the machine had other work."
		t.Columns = append(t.Columns, table.Column{Title: "Busy", Numeric: true})
	}
	columns := v.columns(v.series)
	for _, m := range columns {
		t.Columns = append(t.Columns, table.Column{Title: m.Title, Numeric: true})
		if note := memoryNotes[m.Metric]; note != "" {
			t.Caption += " " + note
		}
	}
	t.Columns = append(t.Columns, table.Column{Title: "Time margin", Numeric: true})
	for _, in := range v.Instances {
		for _, name := range v.series {
			c := v.Cell(in, name)
			if c == nil {
				continue
			}
			cost := medianCell(c, costMetric)
			if c.Orders == nil && c.Record.Cost != nil {
				cost = table.Cell{Text: number.Whole(*c.Record.Cost), Value: float64(*c.Record.Cost)}
			}
			if cost.Text != absent && !slices.ContainsFunc(c.Repeats, func(r *bench.Record) bool { return !r.Optimal }) {
				cost.Text += "*"
			}
			row := []table.Cell{{Text: in}, {Text: v.names[name]}, {Text: string(c.Record.Outcome)}, cost, countCell(float64(len(c.Repeats)))}
			if busy {
				row = append(row, countCell(float64(busyRepeats(c))))
			}
			for _, m := range columns {
				row = append(row, medianCell(c, m))
			}
			e, _ := c.Estimate(bench.MetricTime)
			text, share := margin(e)
			t.Rows = append(t.Rows, append(row, table.Cell{Text: text, Value: share}))
		}
	}
	return t
}
