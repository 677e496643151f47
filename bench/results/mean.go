package results

import (
	"math"
	"slices"

	"github.com/montanaflynn/stats"

	"github.com/puzzlebench/puzzlebench/bench/results/internal/statistics"
)

// A Mean is a way to take one figure from those of several instances.
type Mean string

// The means.
const (
	Arithmetic Mean = "arithmetic"
	Geometric  Mean = "geometric"
	Median     Mean = "median"
)

// Means lists the names of the means. The first is the default.
func Means() []string { return []string{string(Arithmetic), string(Geometric), string(Median)} }

// Of returns the mean of some values, of which there must be one.
func (m Mean) Of(values []float64) float64 {
	switch m {
	case Geometric:
		return geometricMean(values)
	case Median:
		e, _ := statistics.Median(values)
		return e.Median
	}
	mean, _ := stats.Mean(values)
	return mean
}

// spread returns the [Average.Spread] of some values.
func (m Mean) spread(values []float64) float64 {
	if len(values) < 2 {
		return 0
	}
	switch m {
	case Geometric:
		logs := make([]float64, len(values))
		for i, v := range values {
			logs[i] = math.Log(v)
		}
		return math.Exp(Arithmetic.spread(logs))
	case Median:
		deviation, _ := stats.MedianAbsoluteDeviationPopulation(values)
		return deviation
	}
	deviation, _ := stats.StandardDeviationSample(values)
	return deviation
}

func geometricMean(values []float64) float64 {
	if least := slices.Min(values); least == 0 || least == slices.Max(values) {
		return least // exactly
	}
	mean, _ := stats.GeometricMean(values)
	return mean
}

// over averages the medians of some estimates, and each end of their intervals.
func (m Mean) over(estimates []Estimate) Estimate {
	var medians, lows, highs []float64
	for _, e := range estimates {
		medians = append(medians, e.Median)
		lows = append(lows, e.Low)
		highs = append(highs, e.High)
	}
	return Estimate{Median: m.Of(medians), Low: m.Of(lows), High: m.Of(highs), N: len(estimates)}
}
