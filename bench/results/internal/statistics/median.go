package statistics

import (
	"math"
	"slices"
)

// MinForInterval is the fewest values that give a median a 95% interval.
const MinForInterval = 6

// An Estimate is a median of N values, between Low and High. Those bound a 95%
// interval if Confident, and are otherwise the least and the greatest value.
type Estimate struct {
	Median    float64
	Low, High float64
	Confident bool
	N         int
}

// Median estimates the median, unless there are no values.
func Median(values []float64) (e Estimate, ok bool) {
	n := len(values)
	if n == 0 {
		return Estimate{}, false
	}
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	median := sorted[n/2]
	if n%2 == 0 {
		median = (sorted[n/2-1] + median) / 2
	}
	k := medianInterval(n)
	depth := max(k, 1)
	return Estimate{Median: median, Low: sorted[depth-1], High: sorted[n-depth], Confident: k > 0, N: n}, true
}

// medianInterval returns the greatest k for which the k-th least and the k-th
// greatest of n values enclose the true median with a probability of at least
// 95%. It returns 0 if n is below 6, where even the extremes do not.
func medianInterval(n int) (k int) {
	logTerm, tail := -float64(n)*math.Ln2, 0.0 // the binomial distribution, from 0 up
	for ; k < n; k++ {
		tail += math.Exp(logTerm)
		if tail > 0.025 {
			break
		}
		logTerm += math.Log(float64(n-k) / float64(k+1))
	}
	return k
}
