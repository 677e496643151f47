package report

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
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

// columns returns so many columns of text, and then numeric ones.
func columns(text int, titles ...string) []table.Column {
	list := make([]table.Column, len(titles))
	for i, title := range titles {
		list[i] = table.Column{Title: title, Numeric: i >= text}
	}
	return list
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

func solvedCell(s *bench.Summary, series string) table.Cell {
	solved, tried := s.Solved(series)
	if tried == 0 {
		return blank(absent)
	}
	return table.Cell{Text: fmt.Sprintf("%d/%d", solved, tried), Value: float64(solved)}
}

func solvedTable(all *bench.Summary, variants []*variant) *namedTable {
	t := &namedTable{Name: "solved"}
	t.Caption = "Instances solved, of those tried. An instance counts if every repeat found a solution or proved that there is none."
	titles, parts := []string{"Search"}, []*bench.Summary{}
	for _, v := range variants {
		titles, parts = append(titles, v.name), append(parts, v.Summary)
	}
	if len(variants) > 1 {
		titles, parts = append(titles, "All"), append(parts, all)
	}
	t.Columns = columns(1, titles...)
	for _, name := range ordered(all.Series) {
		row := []table.Cell{{Text: name}}
		for _, part := range parts {
			row = append(row, solvedCell(part, name))
		}
		t.Rows = append(t.Rows, row)
	}
	for j := range parts {
		markBest(t.column(1+j), more)
	}
	return t
}

func (v *variant) summaryTable() *namedTable {
	t := &namedTable{Name: "summary-" + v.slug}
	t.Caption = "Searches on " + v.name + ". " + v.explainMeans()
	t.Columns = columns(1, "Search", "Solved")
	for _, name := range v.series {
		t.Rows = append(t.Rows, []table.Cell{{Text: name}, solvedCell(v.Summary, name)})
	}
	markBest(t.column(1), more)
	add := func(title string, cell func(series string) table.Cell) []*table.Cell {
		t.Columns = append(t.Columns, table.Column{Title: title, Numeric: true})
		for i, name := range v.series {
			t.Rows[i] = append(t.Rows[i], cell(name))
		}
		return t.column(len(t.Columns) - 1)
	}
	for _, m := range metrics {
		if means := v.means[m.Metric]; means.Common > 0 {
			markBest(add(m.title, func(series string) table.Cell {
				if mean, ok := means.Means[series]; ok {
					return table.Cell{Text: m.format(mean), Value: mean}
				}
				return blank(absent)
			}), less)
		}
	}
	if len(v.series) == 1 || v.speedups[v.baseline].Pairs == 0 {
		return t
	}
	t.Caption += fmt.Sprintf(" The speed-up is over %s, on the n instances that both solved; p is from Wilcoxon's signed-rank test, "+
		"which needs n of 6 to fall below 0.05. The best values are bold.", v.baseline)
	paired := func(cell func(bench.Speedup) table.Cell) func(string) table.Cell {
		return func(series string) table.Cell {
			if up := v.speedups[series]; up.Pairs > 0 && series != v.baseline {
				return cell(up)
			}
			return blank(absent)
		}
	}
	add("Speed-up", paired(func(up bench.Speedup) table.Cell { return table.Cell{Text: factor(up.Ratio), Value: up.Ratio} }))
	add("n", paired(func(up bench.Speedup) table.Cell { return number(float64(up.Pairs)) }))
	add("p", paired(func(up bench.Speedup) table.Cell { return table.Cell{Text: pValue(up.P), Value: up.P} }))
	return t
}

func number(v float64) table.Cell { return table.Cell{Text: count(v), Value: v} }

func (v *variant) explainMeans() string {
	common := v.means[bench.MetricTime].Common
	if common == 0 {
		return "There are no means, because no instance was solved by all of them."
	}
	text := "Geometric means of medians, over the " + plural(common, "instance", "instances") + " solved by every search that has a mean"
	var others []string
	zeros := false
	for _, m := range metrics {
		means := v.means[m.Metric]
		if zeros = zeros || means.Zeros > 0; means.Common != common && means.Common > 0 {
			others = append(others, fmt.Sprintf("%s: %d", strings.ToLower(m.title), means.Common))
		}
	}
	if others != nil {
		text += " (" + strings.Join(others, ", ") + ")"
	}
	if zeros {
		text += "; a count of 0 is taken as 1"
	}
	return text + "."
}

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
	t.Columns = columns(1, append([]string{"Instance"}, v.series...)...)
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
	t.Columns = columns(3, "Instance", "Search", "Outcome", "Cost", "Repeats")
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
				if cost = (table.Cell{Text: exact(*c.Record.Cost), Value: float64(*c.Record.Cost)}); c.Record.Optimal {
					cost.Text += "*"
				}
			}
			row := []table.Cell{{Text: in}, {Text: name}, {Text: string(c.Record.Outcome)}, cost, number(float64(len(c.Repeats)))}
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
