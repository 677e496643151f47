package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// absent stands in a cell that has no figure.
const absent = table.Absent

// metrics are those that the report shows.
var metrics = slices.DeleteFunc(results.Metrics(), func(m results.MetricInfo) bool { return !m.Headline })

var (
	expandedMetric, _   = results.MetricExpanded.Info()
	timeMetric, _       = results.MetricTime.Info()
	tableBytesMetric, _ = results.MetricTableBytes.Info()
	costMetric, _       = results.MetricCost.Info()
)

// memoryNotes explain the two columns of memory.
var memoryNotes = map[results.Metric]string{
	results.MetricTableBytes: "Tables is the most memory that the search's tables took.",
	results.MetricMemory: "Process is the peak resident size of the whole process, the program included, " +
		"and is not ranked.",
}

// format writes a figure with its unit.
func format(value float64, unit results.Unit) string { return writerOf(unit)(number.Usual, value) }

func writerOf(unit results.Unit) func(number.Precision, float64) string {
	switch unit {
	case results.UnitSeconds:
		return number.Precision.Seconds
	case results.UnitBytes:
		return number.Precision.Bytes
	}
	return number.Precision.Count
}

// formatAmong writes the averages of one comparison, with the digits that tell them apart.
func formatAmong(averages []results.Average, m results.MetricInfo) func(float64) string {
	write := writerOf(m.Unit)
	precision := table.PrecisionFor(averages, m, write)
	return func(value float64) string { return write(precision, value) }
}

// factorAmong is formatAmong for some ratios.
func factorAmong(ratios []float64) func(float64) string {
	return number.Apart(ratios, 0, number.Precision.Factor).Factor
}

func countCell[T int | int64](n T) table.Cell {
	return table.Cell{Text: number.Whole(n), Value: float64(n)}
}

// exactCostCell gives the cost of a run that has one, with all its decimals.
func exactCostCell(r *results.Record) table.Cell {
	return table.Cell{Text: number.Group(r.CostScale.Format(*r.Cost)), Value: r.CostScale.Value(*r.Cost)}
}

func factorCell(ratio float64) table.Cell {
	return table.Cell{Text: number.Factor(ratio), Value: ratio}
}

func pValue(p float64) string {
	if p < 0.001 {
		return "<0.001"
	}
	return strconv.FormatFloat(p, 'f', 3, 64)
}

// marginCell gives the farther bound of a 95% interval, as a share of the median.
func marginCell(e results.Estimate) table.Cell {
	if !e.Confident || e.Median == 0 {
		return table.Blank(absent)
	}
	share := max(e.High-e.Median, e.Median-e.Low) / e.Median
	return table.Cell{Text: fmt.Sprintf("±%.0f%%", math.Ceil(100*share-1e-9)), Value: share}
}
