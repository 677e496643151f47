package report

import (
	"fmt"
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// absent stands in a cell that has no figure.
const absent = table.Absent

// metrics are those that the report shows.
var metrics = slices.DeleteFunc(results.Metrics(), func(m results.MetricInfo) bool { return !m.Headline })

var (
	expandedMetric, _      = results.MetricExpanded.Info()
	timeMetric, _          = results.MetricTime.Info()
	tableBytesMetric, _    = results.MetricTableBytes.Info()
	costMetric, _          = results.MetricCost.Info()
	cpuMetric, _           = results.MetricCPUTime.Info()
	suboptimalityMetric, _ = results.MetricSuboptimality.Info()
)

// averagedMetrics are those whose means have macros.
var averagedMetrics = append(slices.Clone(metrics), cpuMetric, suboptimalityMetric)

// columnNotes explain the columns whose titles do not.
var columnNotes = map[results.Metric]string{
	results.MetricSuboptimality: "Suboptimality is the cost over the optimum.",
	results.MetricTableBytes:    "Tables is the most memory that the search's tables took.",
	results.MetricMemory: "Process is the peak resident size of the whole process, the program included, " +
		"and is not ranked.",
}

// formatAlone writes a figure with its unit. Only what is optimal has a suboptimality that reads as 1.
func formatAlone(value float64, m results.MetricInfo) string {
	if m.Metric == results.MetricSuboptimality {
		return formatAmong([]results.Average{{Given: true, Value: value}}, m)(value)
	}
	return format(value, m.Unit)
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
	if m.Metric == results.MetricSuboptimality {
		write = func(p number.Precision, v float64) string { return number.Fixed(v, 2+int(p)) }
	}
	precision := table.PrecisionFor(averages, m, write)
	return func(value float64) string { return write(precision, value) }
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

// marginCell gives the farther bound of a 95% interval, as a share of the median.
func marginCell(e results.Estimate) table.Cell {
	if !e.Confident || e.Median == 0 {
		return table.Blank(absent)
	}
	share := max(e.High-e.Median, e.Median-e.Low) / e.Median
	return table.Cell{Text: fmt.Sprintf("±%.0f%%", math.Ceil(100*share-1e-9)), Value: share}
}
