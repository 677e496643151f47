package runner

import (
	"math"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// costTolerance is the share by which a solver's cost may be off, as it adds floats.
const costTolerance = 1e-6

// A decimalCost is a cost as a solver gives it, in the puzzle's terms.
type decimalCost float64

// is reports whether the cost stands for so many units. Whole numbers have no rounding
// to allow for. What solve prints always passes, however small it is.
func (c decimalCost) is(units int, scale puzzles.CostScale) bool {
	given, actual := float64(c), scale.Value(units)
	if given == math.Trunc(given) && units%scale.Units() == 0 {
		return given == actual
	}
	return math.Abs(given-actual) <= costTolerance*actual || given == math.Round(actual*1e8)/1e8 && given > 0
}

// units returns the nearest whole number of units, if that is within the tolerance.
func (c decimalCost) units(scale puzzles.CostScale) (units int, ok bool) {
	rounded := math.Round(float64(c) * float64(scale.Units()))
	if math.Abs(rounded) >= math.MaxInt {
		return 0, false
	}
	return int(rounded), c.is(int(rounded), scale)
}
