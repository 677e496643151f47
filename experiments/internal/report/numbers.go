package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// absent stands in a cell that has no figure.
const absent = table.Absent

// metrics are those that the report shows.
var metrics = slices.DeleteFunc(bench.Metrics(), func(m bench.MetricInfo) bool { return !m.Headline })

var (
	expandedMetric, _   = bench.MetricExpanded.Info()
	timeMetric, _       = bench.MetricTime.Info()
	tableBytesMetric, _ = bench.MetricTableBytes.Info()
	costMetric, _       = bench.MetricCost.Info()
)

// memoryNotes explain the two columns of memory.
var memoryNotes = map[bench.Metric]string{
	bench.MetricTableBytes: "Tables is the most memory that the search's tables took.",
	bench.MetricMemory:     "Process is the peak resident size of the whole process, the program included, and is not ranked.",
}

// format writes a figure with its unit.
func format(value float64, unit bench.Unit) string {
	switch unit {
	case bench.UnitSeconds:
		return number.Seconds(value)
	case bench.UnitBytes:
		return number.Bytes(value)
	}
	return number.Count(value)
}

func pValue(p float64) string {
	if p < 0.001 {
		return "<0.001"
	}
	return strconv.FormatFloat(p, 'f', 3, 64)
}

// margin returns the farther bound of a 95% interval, as a share of the median.
func margin(e bench.Estimate) (text string, share float64) {
	if !e.Confident || e.Median == 0 {
		return absent, math.Inf(1)
	}
	share = max(e.High-e.Median, e.Median-e.Low) / e.Median
	return fmt.Sprintf("±%.0f%%", math.Ceil(100*share-1e-9)), share
}
