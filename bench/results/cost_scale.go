package results

import (
	"cmp"
	"math/big"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// An exactCost is a cost with its unit. The runs on one instance may differ in that, as
// when a graph's estimates have more decimals than its costs.
type exactCost struct {
	units int
	scale puzzles.CostScale
}

// cost is that of a run which has one.
func (r *Record) cost() exactCost { return exactCost{*r.Cost, r.CostScale} }

func (c exactCost) compare(other exactCost) int {
	if c.scale == other.scale {
		return cmp.Compare(c.units, other.units)
	}
	return c.fraction().Cmp(other.fraction())
}

func (c exactCost) fraction() *big.Rat { return big.NewRat(int64(c.units), int64(c.scale.Units())) }

func (c exactCost) value() float64 { return c.scale.Value(c.units) }

func (c exactCost) String() string { return c.scale.Format(c.units) }

// Scale returns what a run's count of the metric must be divided by. That is 1, but
// for the counter in which a bound gives the estimate at the start, which is a cost.
func (m Metric) Scale(r *Record) puzzles.CostScale {
	if name, own := strings.CutPrefix(string(m), CounterPrefix); own && name == r.estimateCounter() {
		return r.CostScale
	}
	return 0
}

func (r *Record) estimateCounter() string {
	if bound := r.traits().Bound; bound != nil {
		return bound.Estimate
	}
	return ""
}
