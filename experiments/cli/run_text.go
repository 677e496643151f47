package cli

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// maxListedCells is the most results that run lists one by one.
const maxListedCells = 40

func writeSummary(w io.Writer, s *bench.Summary) {
	if len(s.Cells) <= maxListedCells && len(s.Cells) > 0 {
		writeTable(w, cellTable(s))
	}
	for _, variant := range s.ByVariant() {
		if len(s.Cells) > maxListedCells || len(variant.Instances) > 1 && len(variant.Series) > 1 {
			writeTable(w, meanTable(variant))
		}
	}
}

func writeTable(w io.Writer, t *table.Table) { fmt.Fprintf(w, "%s\n%s\n", t.Caption, t.Text()) }

// addRow fills the columns that it is given no text for with a dash.
func addRow(t *table.Table, texts ...string) {
	row := make([]table.Cell, len(t.Columns))
	for i := range row {
		if row[i].Text = "-"; i < len(texts) && texts[i] != "" {
			row[i].Text = texts[i]
		}
	}
	t.Rows = append(t.Rows, row)
}

func cellTable(s *bench.Summary) *table.Table {
	t := &table.Table{
		Caption: "Medians of the repeats",
		Columns: table.Columns(3, "puzzle", "search", "outcome", "cost", "expanded", "time", "95% interval", "memory"),
	}
	for _, c := range s.Cells {
		var cost, expanded, median, interval, memory string
		if c.Record.Cost != nil {
			cost = strconv.Itoa(*c.Record.Cost)
		}
		if e, ok := c.Estimate(bench.MetricExpanded); ok {
			expanded = number.Count(e.Median)
		}
		if e, ok := c.Estimate(bench.MetricTime); ok {
			if median = number.Seconds(e.Median); e.Confident {
				interval = number.Seconds(e.Low) + " to " + number.Seconds(e.High)
			}
		}
		if e, ok := c.Estimate(bench.MetricMemory); ok {
			memory = number.Bytes(e.Median)
		}
		addRow(t, c.Instance, c.Series, string(c.Record.Outcome), cost, expanded, median, interval, memory)
	}
	return t
}

func meanTable(s *bench.Summary) *table.Table {
	times := s.GeoMeans(bench.MetricTime)
	// A solver that gives no counts has no mean of them, and the others' means
	// are shown only if they are over the same instances as the times.
	counts := s.GeoMeans(bench.MetricExpanded)
	if counts.Common != times.Common {
		counts = bench.GeoMeans{}
	}
	caption := fmt.Sprintf("%s: geometric means over the %s solved in common", s.Cells[0].Record.Variant, number.Of(times.Common, "instance"))
	// A search that settles for a long solution must not simply look the best.
	titles, costs := []string{"search", "solved", "expanded", "time"}, s.GeoMeans(bench.MetricCost)
	means := slices.Sorted(maps.Values(costs.Means))
	costsDiffer := len(means) > 0 && means[0] != means[len(means)-1]
	if counts.Zeros > 0 || costsDiffer && costs.Zeros > 0 {
		caption += ", with 0 taken as 1"
	}
	if costsDiffer {
		titles, caption = append(titles, "cost"), caption+"; cost is a multiple of the least"
	}
	t := &table.Table{Caption: caption, Columns: table.Columns(1, titles...)}
	for _, series := range s.Series {
		var expanded, seconds, cost string
		if mean, ok := costs.Means[series]; ok && costsDiffer {
			cost = number.Factor(mean / means[0])
		}
		if mean, ok := counts.Means[series]; ok {
			expanded = number.Count(mean)
		}
		if mean, ok := times.Means[series]; ok {
			seconds = number.Seconds(mean)
		}
		solved, tried := s.Solved(series)
		addRow(t, series, fmt.Sprintf("%d of %d", solved, tried), expanded, seconds, cost)
	}
	return t
}
