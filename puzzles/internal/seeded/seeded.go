// Package seeded draws the random positions that a spec names by seed.
package seeded

import (
	"math/bits"
	"math/rand/v2"
)

// Shuffle permutes items. Saved results name a position by its seed alone, so
// the permutation must never change: it depends only on the PCG generator,
// whose output is specified, and not on how package rand draws from a range.
func Shuffle[T any](items []T, seed uint64) {
	source := rand.NewPCG(seed, 0)
	for i := len(items) - 1; i > 0; i-- {
		j, _ := bits.Mul64(source.Uint64(), uint64(i+1))
		items[i], items[j] = items[j], items[i]
	}
}

// Numbers returns count numbers below bound. Like Shuffle, it must never change.
func Numbers(count, bound int, seed uint64) []int {
	source := rand.NewPCG(seed, 0)
	numbers := make([]int, count)
	for i := range numbers {
		n, _ := bits.Mul64(source.Uint64(), uint64(bound))
		numbers[i] = int(n)
	}
	return numbers
}
