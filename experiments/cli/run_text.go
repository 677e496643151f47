package cli

import (
	"fmt"
	"io"
	"math"
	"strconv"

	"github.com/puzzlebench/puzzlebench/bench"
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

// textTable makes a table whose columns are numeric after the first words.
func textTable(caption string, words int, titles ...string) *table.Table {
	t := &table.Table{Caption: caption}
	for i, title := range titles {
		t.Columns = append(t.Columns, table.Column{Title: title, Numeric: i >= words})
	}
	return t
}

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
	t := textTable("Medians of the repeats", 3, "puzzle", "search", "outcome", "cost", "expanded", "time", "95% interval", "memory")
	for _, c := range s.Cells {
		var cost, expanded, median, interval, memory string
		if c.Record.Cost != nil {
			cost = strconv.Itoa(*c.Record.Cost)
		}
		if e, ok := c.Estimate(bench.MetricExpanded); ok {
			expanded = countText(e.Median)
		}
		if e, ok := c.Estimate(bench.MetricTime); ok {
			if median = timeText(e.Median); e.Confident {
				interval = timeText(e.Low) + " to " + timeText(e.High)
			}
		}
		if e, ok := c.Estimate(bench.MetricMemory); ok {
			memory = fmt.Sprintf("%.1f MiB", e.Median/(1<<20))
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
	caption := fmt.Sprintf("%s: geometric means over the %s solved in common", s.Cells[0].Record.Variant, countOf(times.Common, "instance"))
	if counts.Zeros > 0 {
		caption += ", a count of 0 taken as 1"
	}
	t := textTable(caption, 1, "search", "solved", "expanded", "time")
	for _, series := range s.Series {
		var expanded, seconds string
		if mean, ok := counts.Means[series]; ok {
			expanded = countText(mean)
		}
		if mean, ok := times.Means[series]; ok {
			seconds = timeText(mean)
		}
		solved, tried := s.Solved(series)
		addRow(t, series, fmt.Sprintf("%d of %d", solved, tried), expanded, seconds)
	}
	return t
}

func countText(n float64) string { return grouped(int64(math.Round(n))) }

// timeText gives three figures and a unit.
func timeText(seconds float64) string {
	value, unit := seconds, "s"
	for _, smaller := range []string{"ms", "µs", "ns"} {
		if value < 0.9995 {
			value, unit = value*1000, smaller
		}
	}
	decimals := 0
	if value < 9.995 {
		decimals = 2
	} else if value < 99.95 {
		decimals = 1
	}
	return fmt.Sprintf("%.*f %s", decimals, value, unit)
}
