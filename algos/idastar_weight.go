package algos

import (
	"math"
	"math/big"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// weigh makes IDA* search by g + weight·h. As in Korf (1993), the weight is a ratio
// of whole numbers, by which the side's costs and estimates are multiplied. Bounds
// then stay exact, and the iterations need know nothing of weights.
func weigh[S comparable](w *Work[S], side *engine.Side[S], weight float64) {
	ofH, ofG := ratioOf(weight)
	costs, heuristic, newFused := side.Cost, side.Heuristic, side.NewFused
	weighted := func(h int) int {
		if h == DeadEnd || h < 0 { // the iterations deal with these
			return h
		}
		return engine.MultiplyCost(h, ofH)
	}
	side.Heuristic = func(s S) int { return weighted(heuristic(s)) }
	if ofG > 1 {
		side.Cost = func(from, to S) int { return engine.MultiplyCost(engine.CostOf(costs, from, to), ofG) }
	}
	side.FusedMany, side.Stepwise = nil, nil
	weightedSteps := func(fused engine.Fused[S]) engine.Fused[S] {
		return func(s S, h int, buf []Step[S]) []Step[S] {
			first := len(buf)
			buf = fused(s, h/ofH, buf)
			for i := first; i < len(buf); i++ {
				buf[i].Cost, buf[i].Estimate = engine.MultiplyCost(buf[i].Cost, ofG), weighted(buf[i].Estimate)
			}
			return buf
		}
	}
	if side.Fused != nil {
		side.Fused = weightedSteps(side.Fused)
	}
	if newFused != nil {
		side.NewFused = func() engine.Fused[S] { return weightedSteps(newFused()) }
	}
	if trace := w.Problem.Trace; trace != nil {
		w.Problem.Trace = func(e Event[S]) {
			e.G /= ofG
			if e.H != DeadEnd {
				e.H, e.F = e.H/ofH, int(math.Round(float64(e.F)/float64(ofG)))
			}
			trace(e)
		}
	}
}

// ratioOf returns a weight in its lowest terms.
func ratioOf(weight float64) (numerator, denominator int) {
	const million = 1_000_000
	millionths := math.Round(weight * million)
	if millionths/million != weight {
		engine.Fail(Unsupported("its weight may have six decimals, and %v has more", weight))
	}
	ratio := big.NewRat(int64(millionths), million)
	return int(ratio.Num().Int64()), int(ratio.Denom().Int64())
}
