package report

import (
	"math"
	"path/filepath"
	"slices"
	"strings"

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

// blank is a cell without a number. It sorts last, and is never the best.
func blank(text string) table.Cell { return table.Cell{Text: text, Value: math.Inf(1)} }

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

func (t *namedTable) column(j int) (cells []*table.Cell) {
	for _, row := range t.Rows {
		cells = append(cells, &row[j])
	}
	return cells
}

func countCell(v float64) table.Cell { return table.Cell{Text: number.Count(v), Value: v} }

func (v *variant) detailTables() []*namedTable {
	return []*namedTable{v.matrix(expandedMetric, "Nodes expanded"), v.matrix(timeMetric, "Median time"), v.resultsTable()}
}

func medianCell(c *bench.Cell, m metric) table.Cell {
	if e, ok := c.Estimate(m.Metric); ok {
		return table.Cell{Text: m.format(e.Median), Value: e.Median}
	}
	return blank(absent)
}

// matrix has a row for each instance and a column for each search.
func (v *variant) matrix(m metric, title string) *namedTable {
	t := &namedTable{Title: title, Name: m.name + "-" + v.slug}
	t.Caption = title + " on each instance of " + v.name + ". The least in a row is bold."
	t.Columns = table.Columns(1, append([]string{"Instance"}, v.series...)...)
	_, rules, _ := strings.Cut(v.name, ":")
	for _, in := range v.Instances {
		row := make([]table.Cell, 1+len(v.series))
		row[0].Text = strings.TrimSuffix(in, ","+rules) // the caption says them
		var cells []*table.Cell
		for j, name := range v.series {
			c := v.Cell(in, name)
			if row[1+j] = medianCell(c, m); c != nil && !c.Solved() {
				row[1+j].Text = string(c.Record.Outcome)
			}
			cells = append(cells, &row[1+j])
		}
		markBest(cells, less)
		t.Rows = append(t.Rows, row)
	}
	return t
}

// resultsTable has a row for each search on each instance.
func (v *variant) resultsTable() *namedTable {
	t := &namedTable{Title: "Every result", Name: "results-" + v.slug, Long: true}
	t.Caption = "Medians of the repeats on " + v.name + ". The time's 95% interval lies within the margin; it takes six repeats. " +
		"A cost marked * is proved optimal."
	t.Columns = table.Columns(3, "Instance", "Search", "Outcome", "Cost", "Repeats")
	for _, m := range metrics {
		t.Columns = append(t.Columns, table.Column{Title: m.title, Numeric: true})
	}
	t.Columns = append(t.Columns, table.Column{Title: "Time margin", Numeric: true})
	for _, in := range v.Instances {
		for _, name := range v.series {
			c := v.Cell(in, name)
			if c == nil {
				continue
			}
			cost := blank(absent)
			if c.Record.Cost != nil {
				if cost = (table.Cell{Text: number.Whole(*c.Record.Cost), Value: float64(*c.Record.Cost)}); c.Record.Optimal {
					cost.Text += "*"
				}
			}
			row := []table.Cell{{Text: in}, {Text: name}, {Text: string(c.Record.Outcome)}, cost, countCell(float64(len(c.Repeats)))}
			for _, m := range metrics {
				row = append(row, medianCell(c, m))
			}
			e, _ := c.Estimate(bench.MetricTime)
			text, share := margin(e)
			t.Rows = append(t.Rows, append(row, table.Cell{Text: text, Value: share}))
		}
	}
	return t
}
