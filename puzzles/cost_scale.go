package puzzles

import (
	"math/big"
	"strconv"
	"strings"
)

// A CostScale is how many whole units of cost make 1 in a puzzle's own terms, as in
// algos.Problem. Zero is 1. Every cost that a user reads passes through it.
type CostScale int

// Units returns the number of units in 1.
func (s CostScale) Units() int { return max(int(s), 1) }

// Value returns a cost in the puzzle's terms, for averages and figures.
func (s CostScale) Value(units int) float64 { return float64(units) / float64(s.Units()) }

// Format writes a cost in the puzzle's terms, as a number of JSON. It is exact if it
// ends within nine decimals, and is otherwise rounded to eight.
func (s CostScale) Format(units int) string {
	if units%s.Units() == 0 {
		return strconv.Itoa(units / s.Units())
	}
	cost := big.NewRat(int64(units), int64(s))
	if 1e9%cost.Denom().Int64() == 0 {
		return strings.TrimRight(cost.FloatString(9), "0")
	}
	return cost.FloatString(8)
}
