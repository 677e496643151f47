package report

import (
	"fmt"
	"math"
	"strconv"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// absent stands in a cell that has no figure.
const absent = "–"

// A metric is a bench.Metric as the report shows it.
type metric struct {
	bench.Metric
	// name stands in the names of files and macros, and title over a column.
	name, title string
	format      func(float64) string
}

var (
	expandedMetric = metric{bench.MetricExpanded, "expanded", "Expanded", number.Count}
	timeMetric     = metric{bench.MetricTime, "time", "Time", number.Seconds}
	metrics        = []metric{
		expandedMetric,
		{bench.MetricGenerated, "generated", "Generated", number.Count},
		{bench.MetricPeakStored, "peak-stored", "Peak stored", number.Count},
		timeMetric,
		{bench.MetricMemory, "memory", "Memory", number.Bytes},
	}
)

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
