package report

import (
	"fmt"
	"math"
	"strconv"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/puzzlebench/puzzlebench/bench"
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
	expandedMetric = metric{bench.MetricExpanded, "expanded", "Expanded", count}
	timeMetric     = metric{bench.MetricTime, "time", "Time", duration}
	metrics        = []metric{
		expandedMetric,
		{bench.MetricGenerated, "generated", "Generated", count},
		{bench.MetricPeakStored, "peak-stored", "Peak stored", count},
		timeMetric,
		{bench.MetricMemory, "memory", "Memory", memory},
	}
)

var english = message.NewPrinter(language.English)

// count writes a whole number in full, and a small mean to three digits.
func count(v float64) string {
	if v < 100 && math.Abs(v-math.Round(v)) > 1e-9 {
		return threeDigits(v)
	}
	return english.Sprintf("%.0f", v)
}

// exact writes a number that a float64 might round.
func exact(n int) string { return english.Sprintf("%d", n) }

func duration(seconds float64) string { return withUnit(seconds*1e9, 1000, "ns", "µs", "ms", "s") }

func memory(bytes float64) string {
	if bytes < 999.5 {
		return fmt.Sprintf("%.0f B", bytes)
	}
	return withUnit(bytes, 1024, "B", "KiB", "MiB", "GiB", "TiB")
}

func withUnit(v, step float64, units ...string) string {
	for len(units) > 1 && v >= 999.5 {
		v, units = v/step, units[1:]
	}
	return threeDigits(v) + " " + units[0]
}

// threeDigits keeps three significant digits, and all those before the point.
func threeDigits(v float64) string {
	if v == 0 {
		return "0"
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'e', 2, 64), 64)
	decimals := 2 - math.Floor(math.Log10(rounded)+1e-9)
	return strconv.FormatFloat(v, 'f', int(min(max(decimals, 0), 12)), 64)
}

func factor(ratio float64) string {
	if ratio >= 999.5 {
		return count(math.Round(ratio)) + "×"
	}
	return threeDigits(ratio) + "×"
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

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return count(float64(n)) + " " + many
}
