package algos

import (
	"fmt"
	"math"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// SolvedWithin is Solved with the promise that the path costs at most factor times
// the optimum. A factor of 1 says that it is optimal, and 0 promises nothing. The
// promise is for this path alone, and stands in Report.Factor.
func (w *Work[S]) SolvedWithin(path []S, factor float64) {
	if factor != 0 && !(1 <= factor && factor <= math.MaxFloat64) {
		engine.Fail(fmt.Errorf("the search promised a factor of %g; want 1 or more, or 0 for none", factor))
	}
	onBoard, cost := w.realPath(path)
	if w.parent != nil {
		w.solvedByWorker(onBoard, cost, factor)
		return
	}
	w.record(onBoard, cost, factor)
}

func factorOf(optimal bool) float64 {
	if optimal {
		return 1
	}
	return 0
}

// LeastOptimum returns the least optimum that keeps the promise of a path's cost and
// its factor, or 0 if the factor is 0. It allows one part in 10¹² for the rounding of
// floats, so that 12 is within 1.2 times 10.
func LeastOptimum(cost int, factor float64) int {
	if factor < 1 {
		return 0
	}
	return int(math.Ceil(float64(cost) / factor * (1 - 1e-12)))
}
