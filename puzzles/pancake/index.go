package pancake

import (
	"math"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A numbering ranks the stacks of n pancakes by their Lehmer code. The digit of
// a place is the number of smaller pancakes above it. The bottom digit is the most
// significant, so that a small flip leads to a near number, and so to memory that
// is in the cache already.
type numbering struct {
	n    int
	size uint64
}

func newIndex(n int) *algos.Index[uint64] {
	x := numbering{n: n, size: 1}
	for i := 2; i <= n; i++ {
		x.size *= uint64(i)
	}
	// It is sparse, as a search under GAP reaches few of the stacks.
	index := &algos.Index[uint64]{Size: x.size, Rank: x.rank, Unrank: x.unrank, Sparse: true}
	if leastTuned <= n && n <= mostTuned {
		index.Rank = tunedRankers[n-leastTuned]().rank
	}
	return index
}

const (
	// ascending holds each number from 0 to 15 at its own place.
	ascending = 0xfedcba9876543210
	// onesAbove holds a 1 at each place but the first.
	onesAbove = 0x1111111111111110
)

func (x numbering) rank(states, ranks []uint64) {
	for i, s := range states {
		// smaller holds, for each pancake, how many smaller ones are still to come.
		smaller := uint64(ascending)
		rank := uint64(0)
		for place := x.n - 1; place > 0; place-- {
			shift := 4 * pancakeAt(s, place)
			rank = rank*uint64(place+1) + smaller>>shift&15
			smaller -= onesAbove << shift
		}
		ranks[i] = rank
	}
}

func (x numbering) unrank(ranks, states []uint64) {
	for i, rank := range ranks {
		// As a fraction of the size, just below that of the next rank, a rank gives
		// up its digits to multiplication, which is faster than division.
		fraction, _ := bits.Div64(rank, math.MaxUint64, x.size)
		unused := uint64(ascending)
		s := uint64(0)
		for left := x.n; left > 0; left-- {
			var digit uint64
			digit, fraction = bits.Mul64(fraction, uint64(left))
			shift := 4 * digit & 63
			s = s<<4 | unused>>shift&15
			lower := uint64(1)<<shift - 1
			unused = unused&lower | unused>>4&^lower
		}
		states[i] = s
	}
}
