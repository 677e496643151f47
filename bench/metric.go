package bench

import (
	"slices"

	"github.com/montanaflynn/stats"

	"github.com/puzzlebench/puzzlebench/bench/internal/ranks"
)

// A Metric is a figure that runs are compared by; less is better. Its value is
// the name of its field in JSON.
type Metric string

// The metrics.
const (
	MetricExpanded   Metric = "expanded"
	MetricGenerated  Metric = "generated"
	MetricPeakStored Metric = "peak_stored"
	MetricCost       Metric = "cost"
	MetricTime       Metric = "seconds"
	MetricMemory     Metric = "peak_rss_bytes"
)

// Of returns a run's figure, if it has one.
func (m Metric) Of(r *Record) (value float64, ok bool) {
	if slices.Contains(r.Missing, string(m)) {
		return 0, false
	}
	switch m {
	case MetricExpanded:
		return float64(r.Expanded), true
	case MetricGenerated:
		return float64(r.Generated), true
	case MetricPeakStored:
		return float64(r.PeakStored), true
	case MetricCost:
		if r.Cost != nil {
			return float64(*r.Cost), true
		}
	case MetricTime:
		return r.Seconds, true
	case MetricMemory:
		if r.PeakRSSBytes != nil {
			return float64(*r.PeakRSSBytes), true
		}
	}
	return 0, false
}

// unit is the least figure above zero. It stands for zero in a ratio or a
// geometric mean.
func (m Metric) unit() float64 {
	if m == MetricTime {
		return 1e-9
	}
	return 1
}

// minRepeats is the fewest values that give a median a 95% interval.
const minRepeats = 6

// An Estimate is the median of N values.
type Estimate struct {
	Median float64
	// Low and High bound a 95% confidence interval for the median if Confident,
	// which takes six values. Otherwise they are the least and greatest value.
	Low, High float64
	Confident bool
	N         int
}

func estimate(values []float64) (Estimate, bool) {
	median, err := stats.Median(values)
	if err != nil {
		return Estimate{}, false
	}
	sorted, n := slices.Sorted(slices.Values(values)), len(values)
	k := ranks.MedianInterval(n)
	return Estimate{Median: median, Low: sorted[max(k, 1)-1], High: sorted[n-max(k, 1)], Confident: k > 0, N: n}, true
}
