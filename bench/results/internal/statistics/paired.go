package statistics

import "math"

// A Paired comparison sets each of a list of values against its baseline.
type Paired struct {
	// Ratio is the geometric mean of baseline over value, or 0 without Pairs.
	Ratio float64
	// The value is less than its baseline in Wins of the Pairs, and greater in Losses.
	Pairs, Wins, Losses int
	// P is from SignedRank, on the logarithms of the ratios.
	P float64
}

// sameRatio is the step to which logarithms are rounded, so that equal ratios tie even
// if their terms were quotients themselves.
const sameRatio = 1e-12

// Pair compares two lists of positive numbers of one length, place by place.
func Pair(baselines, values []float64) Paired {
	p := Paired{Pairs: len(baselines)}
	logs := make([]float64, p.Pairs)
	sum := 0.0
	for i, baseline := range baselines {
		// Dividing the greater by the less makes a ratio tie with its inverse.
		switch value := values[i]; {
		case value < baseline:
			logs[i] = math.Log(baseline / value)
			p.Wins++
		case value > baseline:
			logs[i] = -math.Log(value / baseline)
			p.Losses++
		}
		sum += logs[i]
		logs[i] = math.Round(logs[i]/sameRatio) * sameRatio
	}
	if p.Pairs > 0 {
		p.Ratio = math.Exp(sum / float64(p.Pairs))
	}
	p.P = SignedRank(logs)
	return p
}
