package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// A blockTable has a row for each series, block by block.
type blockTable struct {
	*namedTable
	blocks []results.Block
}

func newBlockTable(name string, blocks []results.Block) blockTable {
	t := blockTable{&namedTable{Name: name}, blocks}
	t.Columns = table.Columns(1, "Search")
	for _, block := range blocks {
		var rows [][]table.Cell
		for _, series := range block {
			rows = append(rows, []table.Cell{{Text: nameOf(series)}})
		}
		t.addBlock(rows)
	}
	return t
}

// addColumn adds a column, from the cells of each block.
func (t blockTable) addColumn(title string, cellsOf func(i int, block results.Block) []table.Cell) {
	t.Columns = append(t.Columns, table.Column{Title: title, Numeric: true})
	row := 0
	for i, block := range t.blocks {
		for _, cell := range cellsOf(i, block) {
			t.Rows[row] = append(t.Rows[row], cell)
			row++
		}
	}
}

func blanks(n int) []table.Cell { return slices.Repeat([]table.Cell{table.Blank(absent)}, n) }

// addSolved counts what each series solved of some results, and returns what the
// caption must say of that.
func (t blockTable) addSolved(title string, part *results.Set) (caption string) {
	t.addColumn(title, func(_ int, block results.Block) []table.Cell {
		cells := blanks(len(block))
		for i, tally := range part.Tallies(block) {
			if tally.Tried == 0 {
				continue
			}
			text := fmt.Sprintf("%d/%d", tally.Solved, tally.Tried)
			if tally.Unsolvable > 0 {
				text += fmt.Sprintf(" (%d)", tally.Unsolvable)
				caption = "In brackets are those of the solved instances that have no solution."
			}
			cells[i] = table.Cell{Text: text, Value: float64(tally.Solved), Best: tally.Best}
		}
		return cells
	})
	return caption
}

func solvedTable(all *overview) *namedTable {
	t := newBlockTable("solved", all.Blocks())
	brackets := ""
	for _, v := range all.variants {
		brackets = cmp.Or(t.addSolved(v.name, v.Set), brackets)
	}
	if len(all.variants) > 1 {
		t.addSolved("All", all.Set)
	}
	t.Caption = sentences("Instances solved, of those tried.",
		"An instance counts if every repeat found a solution or proved that there is none.", brackets)
	t.Caveat = all.Caution(all.Cells, false)
	t.Notes = results.FalseClaimRemarks(all.Cells)
	return t.namedTable
}

func (v *variant) summaryTable() *namedTable {
	return v.comparison("summary-", "Searches", "one choice of aids", v.Blocks())
}

// aidsTable has no rows unless the summary leaves aids to be compared.
func (v *variant) aidsTable() *namedTable {
	blocks := v.AidBlocks()
	if len(blocks) == 0 {
		return &namedTable{Name: "aids-" + v.slug}
	}
	return v.comparison("aids-", "Aids", "one search", blocks)
}

// comparison gives the means and the speed-ups within each of some blocks.
func (v *variant) comparison(prefix, subject, eachUnder string, blocks []results.Block) *namedTable {
	t := newBlockTable(prefix+v.slug, blocks)
	all := slices.Concat(blocks...)
	brackets := t.addSolved("Solved", v.Set)
	means, notes := t.addMeans()
	speedups := t.addSpeedups(v)
	within := given(len(blocks) > 1, ", compared within each block, which is under "+eachUnder)
	t.Caption = sentences(subject+" on "+v.name+within+".", brackets, means, notes, speedups)
	t.Notes = summaryRemarks(all)
	t.Caveat = v.Caution(all.Cells(), true)
	return t.namedTable
}

// summaryRemarks explain the figures in a summary of some series.
func summaryRemarks(all results.Block) []string {
	if all.CostsTell() {
		return table.UnmarkedRemarks(all, results.MetricSuboptimality, results.MetricTime)
	}
	return table.UnmarkedRemarks(all, results.MetricCost, results.MetricTime)
}

// meansColumn holds a metric's averages, block by block.
type meansColumn struct {
	averages [][]results.Average
	given    int
	zeros    bool
}

func (t blockTable) means(m results.MetricInfo) (c meansColumn) {
	for _, block := range t.blocks {
		averages := block.Compare(m)
		c.averages = append(c.averages, averages)
		for _, a := range averages {
			if a.Given {
				c.given++
			}
			c.zeros = c.zeros || a.Zeros > 0
		}
	}
	return c
}

// common returns the number of instances behind a block's averages.
func (c meansColumn) common(block int) int { return c.averages[block][0].Common }

// addMeans returns what the caption says of the means, and of some columns.
func (t blockTable) addMeans() (caption, notes string) {
	times, tables := t.means(timeMetric), t.means(tableBytesMetric)
	if len(t.blocks) > 1 {
		t.addColumn("Common", func(i int, block results.Block) []table.Cell {
			return slices.Repeat([]table.Cell{countCell(times.common(i))}, len(block))
		})
	}
	var others []string
	zeros := false
	all := slices.Concat(t.blocks...)
	columns := columnsOf(all.Ranked())
	if all.CostsTell() {
		columns = slices.Insert(columns, 0, suboptimalityMetric)
	}
	for _, m := range columns {
		column := t.means(m)
		zeros = zeros || column.zeros
		// With both columns of memory the table may be wider than a page.
		needless := m.Metric == results.MetricMemory && tables.given >= column.given
		if column.given == 0 || needless {
			continue
		}
		var commons []string
		differs := false
		t.addColumn(m.Title, func(i int, _ results.Block) []table.Cell {
			commons = append(commons, number.Whole(column.common(i)))
			differs = differs || column.common(i) != times.common(i) && column.common(i) > 0
			return averageCells(column.averages[i], m)
		})
		if differs {
			others = append(others, strings.ToLower(m.Title)+": "+strings.Join(commons, " and "))
		}
		notes = sentences(notes, columnNotes[m.Metric])
	}
	if times.given == 0 && others != nil {
		return "No instance was solved by all of them. The geometric means are over those on which all have " +
			"a solution (" + strings.Join(others, ", ") + ").", notes
	}
	if times.given == 0 {
		return "There are no means, because no instance was solved by all of them.", notes
	}
	over := "the " + number.Of(times.common(0), "instance")
	if len(t.blocks) > 1 {
		over = "the common instances, which are those"
	}
	caption = "Geometric means of medians, over " + over + " solved by every search that has a mean" +
		given(others != nil, " ("+strings.Join(others, ", ")+")") +
		given(zeros, "; a count of 0 is taken as 1") + "."
	return caption, notes
}

func (t blockTable) addSpeedups(v *variant) (caption string) {
	speedups := map[*results.Series]results.Speedup{}
	var baselines []string
	for _, block := range t.blocks {
		base := v.baseline(block)
		if base == nil || len(block.Ranked()) < 2 {
			continue
		}
		baselines = append(baselines, base.Label())
		for _, series := range block {
			if series != base {
				speedups[series] = v.Speedup(results.MetricTime, base.Key, series.Key)
			}
		}
	}
	if baselines == nil {
		return ""
	}
	add := func(title string, cell func(results.Speedup) table.Cell) {
		t.addColumn(title, func(_ int, block results.Block) []table.Cell {
			cells := blanks(len(block))
			for i, series := range block {
				if up := speedups[series]; up.Pairs > 0 {
					cells[i] = cell(up)
				}
			}
			return cells
		})
	}
	add("Speed-up", func(up results.Speedup) table.Cell { return factorCell(up.Ratio) })
	add("n", func(up results.Speedup) table.Cell { return countCell(up.Pairs) })
	add("p", func(up results.Speedup) table.Cell { return table.Cell{Text: table.PValue(up.P), Value: up.P} })
	return "The speed-up is over " + strings.Join(baselines, " or ") + ", on the n instances that both solved; " +
		"p is from Wilcoxon's signed-rank test, which needs n of 6 to fall below 0.05. " +
		"The best values are bold. " + table.TimeTies
}
