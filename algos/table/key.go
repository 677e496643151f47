package table

import (
	"errors"
	"math"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A key is a node's place in a Queue. Its priority is in two parts, so that ints
// and floats are both held exactly.
type key struct {
	priority int // the whole part
	// fraction is the rest. Of a float that is too large for an int, it is all.
	fraction float64
	tie      int
}

var errNotANumber = errors.New("the search gave a queue the priority NaN; want a number")

func floatKey(priority float64, tie int) key {
	switch {
	case math.Abs(priority) < math.MaxInt:
		whole := int(priority)
		return key{whole, priority - float64(whole), tie}
	case priority > 0:
		return key{math.MaxInt, priority, tie}
	case math.IsNaN(priority):
		engine.Fail(errNotANumber)
	}
	return key{math.MinInt, priority, tie}
}

func (k key) float() float64 {
	if math.Abs(k.fraction) >= 1 {
		return k.fraction
	}
	return float64(k.priority) + k.fraction
}

// cacheSlot spreads priorities over the cache. Ties are then added, so that the
// consecutive ties of one priority do not collide.
func (k key) cacheSlot() int {
	spread := (uint64(k.priority) ^ math.Float64bits(k.fraction)) * 0x9e3779b97f4a7c15 >> (64 - cacheBits)
	return (int(spread) + k.tie) & (1<<cacheBits - 1)
}
