package report

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

// A namedTable is a table with its heading on the page and its files' name.
type namedTable struct {
	table.Table
	Title, Name string
	// Long says that it is too long for a paper, and has no LaTeX.
	Long bool
	// Declared is set for an exhibit of the experiment, which has a CSV too.
	Declared *table.Result
}

// addBlock adds rows that stand together.
func (t *namedTable) addBlock(rows [][]table.Cell) {
	if len(t.Rows) > 0 && len(rows) > 0 {
		t.Breaks = append(t.Breaks, len(t.Rows))
	}
	t.Rows = append(t.Rows, rows...)
}

func (t *namedTable) formats() []table.Format {
	switch {
	case t.Declared != nil:
		return []table.Format{table.Markdown, table.LaTeX, table.CSV}
	case t.Long:
		return []table.Format{table.Markdown}
	}
	return []table.Format{table.Markdown, table.LaTeX}
}

func (t *namedTable) files() (files []string) {
	for _, format := range t.formats() {
		files = append(files, "tables/"+t.Name+"."+string(format))
	}
	return files
}

// save writes the table's files.
func (t *namedTable) save(dir string) error {
	files := t.files()
	result := cmp.Or(t.Declared, &table.Result{Table: t.Table})
	for i, format := range t.formats() {
		data, err := result.File(format)
		if err != nil {
			return err
		}
		if err := atomicfile.WriteFile(filepath.Join(dir, files[i]), data); err != nil {
			return err
		}
	}
	return nil
}

// averageCells writes one comparison. Where all tie, none is bold.
func averageCells(averages []results.Average, m results.MetricInfo) []table.Cell {
	cells := table.Cells(averages, formatAmong(averages, m))
	if !slices.ContainsFunc(cells, func(c table.Cell) bool { return !c.Best }) {
		for i := range cells {
			cells[i].Best = false
		}
	}
	return cells
}

func (v *variant) detailTables() []*namedTable {
	costs := &namedTable{Name: costMetric.Name + "-" + v.slug}
	if v.AllSeries().CostsTell() {
		costs = v.matrix(costMetric, "Solution cost")
	}
	return []*namedTable{
		v.matrix(expandedMetric, "Nodes expanded"), v.matrix(timeMetric, "Median time"), costs, v.resultsTable(),
	}
}

func medianCell(c *results.Cell, m results.MetricInfo) table.Cell {
	if e, ok := c.Estimate(m.Metric); ok {
		return table.Cell{Text: formatAlone(e.Median, m) + results.ClockMark(m.Metric, c), Value: e.Median}
	}
	return table.Blank(absent)
}

// matrix has a row for each instance and a column for each search.
func (v *variant) matrix(m results.MetricInfo, title string) *namedTable {
	blocks := v.Blocks()
	timed := m.Unit == results.UnitSeconds
	t := &namedTable{Title: title, Name: m.Name + "-" + v.slug}
	t.Caption = title + " on each instance of " + v.name + ". The least in a row is bold" +
		given(len(blocks) > 1, ", among the searches under one choice of aids") + "." + given(timed, " "+table.TimeTies)
	t.Caveat = v.Caution(v.Cells, timed)
	t.Columns = table.Columns(1, "Instance")
	for i := range blocks {
		if m.Metric != results.MetricExpanded { // which alone a bound is on
			blocks[i] = blocks[i].Ranked()
		}
		for _, series := range blocks[i] {
			t.Columns = append(t.Columns, table.Column{Title: nameOf(series), Numeric: true})
		}
	}
	t.Notes = table.UnmarkedRemarks(slices.Concat(blocks...), m.Metric)
	for _, instance := range v.Instances {
		row := make([]table.Cell, 1, len(t.Columns))
		row[0].Text = v.instanceName(instance)
		for _, block := range blocks {
			row = append(row, onInstance(instance, block, m)...)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// onInstance compares some series on one instance. A run without a figure shows how it ended.
func onInstance(instance string, block results.Block, m results.MetricInfo) []table.Cell {
	entrants := make([][]*results.Cell, len(block))
	for i, series := range block {
		if c := series.On(instance); c != nil {
			entrants[i] = []*results.Cell{c}
		}
	}
	averages := results.Compare(entrants, m, results.Method{})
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
	all := v.AllSeries()
	t := &namedTable{Title: "Every result", Name: "results-" + v.slug, Long: true}
	t.Caption = "Medians of the repeats on " + v.name + ". " +
		"The time's 95% interval lies within the margin; it takes six repeats. A cost marked * is proved optimal."
	t.Notes = table.UnmarkedRemarks(all, results.MetricCost, results.MetricTime)
	t.Caveat = v.Caution(v.Cells, true)
	t.Columns = table.Columns(3, "Instance", "Search", "Outcome", "Cost", "Repeats")
	busy := slices.ContainsFunc(v.Cells, func(c *results.Cell) bool { return busyRepeats(c) > 0 })
	if busy {
		t.Caption += " Busy counts the repeats during which the machine had other work."
		t.Columns = append(t.Columns, table.Column{Title: "Busy", Numeric: true})
	}
	columns := columnsOf(all)
	for _, m := range columns {
		t.Columns = append(t.Columns, table.Column{Title: m.Title, Numeric: true})
		t.Caption = sentences(t.Caption, columnNotes[m.Metric])
	}
	t.Columns = append(t.Columns, table.Column{Title: "Time margin", Numeric: true})
	for _, c := range v.Cells {
		row := []table.Cell{
			{Text: c.Instance}, {Text: nameOf(v.SeriesOf(c))}, {Text: string(c.Record.Outcome)},
			costCell(c), countCell(len(c.Repeats)),
		}
		if busy {
			row = append(row, countCell(busyRepeats(c)))
		}
		for _, m := range columns {
			row = append(row, medianCell(c, m))
		}
		seconds, _ := c.Estimate(results.MetricTime)
		t.Rows = append(t.Rows, append(row, marginCell(seconds)))
	}
	return t
}

func costCell(c *results.Cell) table.Cell {
	cell := medianCell(c, costMetric)
	if !c.Pooled() && !c.Omitted(results.MetricCost) && c.Record.Cost != nil {
		cell = exactCostCell(c.Record)
	}
	if cell.Text != absent && c.Optimal() {
		cell.Text += "*"
	}
	return cell
}

func busyRepeats(c *results.Cell) (n int) {
	for _, r := range c.Repeats {
		if r.Busy {
			n++
		}
	}
	return n
}
