package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// maxListedCells is the most results that Text lists one by one.
const maxListedCells = 40

// Text returns a summary of some results for a terminal. It compares the same
// series as the page does.
func Text(all *results.Set) string {
	var tables []*table.Table
	if len(all.Cells) <= maxListedCells && len(all.Cells) > 0 {
		tables = append(tables, cellText(all))
	}
	averaged := false
	for _, v := range variantsOf(all) {
		for _, block := range v.Blocks() {
			if len(all.Cells) > maxListedCells || len(v.Instances) > 1 && len(block) > 1 {
				tables, averaged = append(tables, v.meansText(block)), true
			}
		}
	}
	var b strings.Builder
	for _, t := range tables {
		fmt.Fprintf(&b, "%s\n%s\n", t.Caption, t.Text())
	}
	remarks := table.UnmarkedRemarks(all.AllSeries(), results.MetricCost, results.MetricTime)
	if averaged {
		remarks = summaryRemarks(all.AllSeries())
	}
	if lines := withoutEmpty(append(remarks, all.Caveat())); len(lines) > 0 {
		b.WriteString(table.Lines(lines...) + "\n")
	}
	return b.String()
}

// addTextRow fills the columns that it is given no text for with a dash.
func addTextRow(t *table.Table, texts ...string) {
	row := make([]table.Cell, len(t.Columns))
	for i := range row {
		row[i].Text = "-"
		if i < len(texts) && texts[i] != "" {
			row[i].Text = texts[i]
		}
	}
	t.Rows = append(t.Rows, row)
}

func anyPooled(cells []*results.Cell) bool { return slices.ContainsFunc(cells, (*results.Cell).Pooled) }

func cellText(all *results.Set) *table.Table {
	t := &table.Table{
		Caption: "Medians of the repeats" + given(anyPooled(all.Cells), ", and then of the move orders"),
		Columns: table.Columns(3, "puzzle", "search", "outcome",
			"cost", "expanded", "time", "95% interval", "tables", "whole process"),
	}
	for _, c := range all.Cells {
		shown := func(m results.Metric, write func(float64) string) string {
			e, ok := c.Shown(m)
			return given(ok, write(e.Median)+results.ClockMark(m, c))
		}
		seconds, _ := c.Shown(results.MetricTime)
		addTextRow(t, c.Instance, nameOf(all.SeriesOf(c)), string(c.Record.Outcome), costText(c),
			shown(results.MetricExpanded, number.Count), shown(results.MetricTime, number.Seconds),
			given(seconds.Confident, number.Seconds(seconds.Low)+" to "+number.Seconds(seconds.High)),
			shown(results.MetricTableBytes, number.Bytes), shown(results.MetricMemory, number.Bytes))
	}
	return t
}

func costText(c *results.Cell) string {
	r := c.Record
	e, hasMedian := c.Estimate(results.MetricCost)
	switch own, ok := results.MetricCost.Of(r); {
	case hasMedian && e.Median != own:
		return strconv.FormatFloat(math.Round(e.Median*1e8)/1e8, 'f', -1, 64)
	case ok && !c.Omitted(results.MetricCost):
		return r.CostScale.Format(*r.Cost)
	}
	return ""
}

// meansText has a row for each series of one block.
func (v *variant) meansText(block results.Block) *table.Table {
	t := &table.Table{Columns: table.Columns(1, "search", "solved", "expanded", "time", "tables")}
	texts := make([][]string, len(block))
	for i, series := range block {
		tally := v.Tally(series.Key)
		unsolvable := given(tally.Unsolvable > 0, fmt.Sprintf(" (%d unsolvable)", tally.Unsolvable))
		texts[i] = []string{nameOf(series), fmt.Sprintf("%d of %d%s", tally.Solved, tally.Tried, unsolvable)}
	}
	// The caption has one number of instances, which is that of the times.
	common := block.Compare(timeMetric)[0].Common
	zeros := false
	for _, m := range []results.MetricInfo{expandedMetric, timeMetric, tableBytesMetric} {
		averages := block.Compare(m)
		write := formatAmong(averages, m)
		for i, a := range averages {
			shown := a.Given && a.Common == common
			texts[i] = append(texts[i], given(shown, write(a.Value)+a.Mark))
			zeros = zeros || shown && a.Zeros > 0
		}
	}
	ofCosts := ""
	if block.CostsTell() {
		t.Columns = append(t.Columns, table.Column{Title: suboptimalityMetric.Name, Numeric: true})
		averages := block.Compare(suboptimalityMetric)
		write := formatAmong(averages, suboptimalityMetric)
		for i, a := range averages {
			texts[i] = append(texts[i], given(a.Given, write(a.Value)))
		}
		ofCosts = given(averages[0].Common != common,
			"; suboptimality is over the "+number.Of(averages[0].Common, "instance")+" on which all have a solution")
	}
	for _, row := range texts {
		addTextRow(t, row...)
	}
	t.Caption = v.name + ": geometric means over the " + number.Of(common, "instance") + " solved in common" +
		given(zeros, ", with 0 taken as 1") +
		given(anyPooled(block.Cells()), ", of the medians across move orders") + ofCosts
	return t
}
