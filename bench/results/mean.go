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

// Of returns the mean of some values, of which there must be one. The geometric
// mean takes a 0 as the unit's [Unit.Least], unless all the values are 0.
func (m Mean) Of(values []float64, unit Unit) float64 {
	switch m {
	case Geometric:
		return geometricMean(values, unit)
	case Median:
		e, _ := statistics.Median(values)
		return e.Median
	}
	mean, _ := stats.Mean(values)
	return mean
}

// Spread returns how far two values or more lie from their mean: the sample standard
// deviation, the median absolute deviation, or for the geometric mean the factor that is
// the sample standard deviation of the logarithms.
func (m Mean) Spread(values []float64, unit Unit) float64 {
	if len(values) < 2 {
		return 0
	}
	switch m {
	case Geometric:
		logs := raiseZeros(values, unit)
		for i, v := range logs {
			logs[i] = math.Log(v)
		}
		return math.Exp(Arithmetic.Spread(logs, unit))
	case Median:
		deviation, _ := stats.MedianAbsoluteDeviationPopulation(values)
		return deviation
	}
	deviation, _ := stats.StandardDeviationSample(values)
	return deviation
}

func geometricMean(values []float64, unit Unit) float64 {
	if slices.Max(values) == 0 {
		return 0
	}
	raised := raiseZeros(values, unit)
	if slices.Min(raised) == slices.Max(raised) {
		return raised[0] // exactly
	}
	mean, _ := stats.GeometricMean(raised)
	return mean
}

func raiseZeros(values []float64, unit Unit) []float64 {
	raised := slices.Clone(values)
	for i, v := range raised {
		if v <= 0 {
			raised[i] = unit.Least()
		}
	}
	return raised
}

// over averages the medians of some estimates, and each end of their intervals.
func (m Mean) over(estimates []Estimate, unit Unit) Estimate {
	var medians, lows, highs []float64
	for _, e := range estimates {
		medians = append(medians, e.Median)
		lows = append(lows, e.Low)
		highs = append(highs, e.High)
	}
	return Estimate{Median: m.Of(medians, unit), Low: m.Of(lows, unit), High: m.Of(highs, unit), N: len(estimates)}
}
