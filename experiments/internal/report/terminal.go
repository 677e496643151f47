package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// maxListedCells is the most results that Text lists one by one.
const maxListedCells = 40

// Text returns a summary of the records for a terminal, and its warnings. It
// compares the same series as the page does.
func Text(records []bench.Record, poolOrders bool) (text string, warnings []string, err error) {
	all, err := Results{Records: records}.lineUp(poolOrders)
	if err != nil {
		return "", nil, err
	}
	var tables []*table.Table
	if len(all.Cells) <= maxListedCells && len(all.Cells) > 0 {
		tables = append(tables, all.cellText())
	}
	for _, v := range all.variants {
		for _, series := range v.contests() {
			if len(all.Cells) > maxListedCells || len(v.Instances) > 1 && len(series) > 1 {
				tables = append(tables, v.meansText(series))
			}
		}
	}
	var b strings.Builder
	for _, t := range tables {
		fmt.Fprintf(&b, "%s\n%s\n", t.Caption, t.Text())
	}
	return b.String(), all.Warnings(), nil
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

func pooled(c *bench.Cell) bool { return c.Orders != nil }

func (l *lineup) cellText() *table.Table {
	t := &table.Table{
		Caption: "Medians of the repeats" + given(slices.ContainsFunc(l.Cells, pooled), ", and then of the move orders"),
		Columns: table.Columns(3, "puzzle", "search", "outcome", "cost", "expanded", "time", "95% interval", "tables", "whole process"),
	}
	for _, c := range l.Cells {
		shown := func(m bench.Metric, write func(float64) string) string {
			e, ok := c.Shown(m)
			return given(ok, write(e.Median))
		}
		cost := ""
		if e, ok := c.Estimate(bench.MetricCost); ok {
			cost = fmt.Sprintf("%.15g", e.Median)
		} else if c.Record.Cost != nil {
			cost = fmt.Sprint(*c.Record.Cost)
		}
		seconds, _ := c.Shown(bench.MetricTime)
		addTextRow(t, c.Instance, l.names[c.Series], string(c.Record.Outcome), cost,
			shown(bench.MetricExpanded, number.Count), shown(bench.MetricTime, number.Seconds),
			given(seconds.Confident, number.Seconds(seconds.Low)+" to "+number.Seconds(seconds.High)),
			shown(bench.MetricTableBytes, number.Bytes), shown(bench.MetricMemory, number.Bytes))
	}
	return t
}

// meansText has a row for each series of one contest.
func (v *variant) meansText(series []string) *table.Table {
	times := v.compare(series, timeMetric)
	t := &table.Table{Columns: table.Columns(1, "search", "solved", "expanded", "time", "tables")}
	texts := make([][]string, len(series))
	for i, name := range series {
		solved, tried := v.Solved(name)
		texts[i] = []string{v.names[name], fmt.Sprintf("%d of %d", solved, tried)}
	}
	zeros := false
	for _, m := range []bench.MetricInfo{expandedMetric, timeMetric, tableBytesMetric} {
		for i, a := range v.compare(series, m) {
			// The caption has one number of instances, which is that of the times.
			shown := a.Given && a.Common == times[0].Common
			texts[i] = append(texts[i], given(shown, format(a.Value, m.Unit)))
			zeros = zeros || shown && a.Zeros
		}
	}
	// A search that settles for a long solution must not simply look the best.
	costs := v.compare(series, costMetric)
	least := leastOf(costs)
	costsDiffer := slices.ContainsFunc(costs, func(a table.Average) bool { return a.Given && a.Value != costs[least].Value })
	if costsDiffer {
		t.Columns = append(t.Columns, table.Column{Title: "cost", Numeric: true})
		for i, a := range costs {
			texts[i] = append(texts[i], given(a.Given, number.Factor(a.Value/costs[least].Value)))
			zeros = zeros || a.Zeros
		}
	}
	for _, row := range texts {
		addTextRow(t, row...)
	}
	t.Caption = fmt.Sprintf("%s: geometric means over the %s solved in common", v.name, number.Of(times[0].Common, "instance")) +
		given(zeros, ", with 0 taken as 1") + given(slices.ContainsFunc(v.cellsOf(series), pooled), ", of the medians across move orders") +
		given(costsDiffer, "; cost is a multiple of the least") +
		given(costsDiffer && costs[0].Common != times[0].Common, ", over the "+number.Of(costs[0].Common, "instance")+" on which all have a solution")
	return t
}

// leastOf returns the place of the least average, or -1 if none is given.
func leastOf(averages []table.Average) int {
	least := -1
	for i, a := range averages {
		if a.Given && (least < 0 || a.Value < averages[least].Value) {
			least = i
		}
	}
	return least
}
