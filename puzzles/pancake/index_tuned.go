package pancake

import "sync"

// A census ranks every successor, so the sizes whose census is long but fits in
// memory get a ranker with tables.
const (
	leastTuned = 10
	mostTuned  = 13
)

var tunedRankers = func() (rankers [mostTuned - leastTuned + 1]func() *tunedRanker) {
	for i := range rankers {
		rankers[i] = sync.OnceValue(func() *tunedRanker { return newTunedRanker(leastTuned + i) })
	}
	return rankers
}()

// A tunedRanker gives the ranks of a numbering. It looks up the four digits at
// each end of the stack, and computes only those in between.
type tunedRanker struct {
	n int
	// bottom and top hold the value of four digits, by the four pancakes.
	bottom [1 << 16]uint16
	top    [1 << 16]uint8
	// taken holds, for two pancakes, a 1 at the place of each larger one.
	taken [1 << 8]uint64
}

func newTunedRanker(n int) *tunedRanker {
	r := &tunedRanker{n: n}
	for two := range r.taken {
		r.taken[two] = onesAbove<<(4*(two&15)) + onesAbove<<(4*(two>>4))
	}
	for four := range uint64(1 << 16) {
		var bottom, top uint64
		for place := 3; place >= 0; place-- {
			pancake := pancakeAt(four, place)
			smallerAbove := countSmaller(four, 0, place, pancake)
			smallerBelow := countSmaller(four, place+1, 4, pancake)
			bottom = bottom*uint64(n-3+place) + pancake - smallerBelow
			top = top*uint64(place+1) + smallerAbove
		}
		r.bottom[four], r.top[four] = uint16(bottom), uint8(top)
	}
	return r
}

// countSmaller counts the pancakes below a size at the places from first up to end.
func countSmaller(s uint64, first, end int, size uint64) (count uint64) {
	for place := first; place < end; place++ {
		count += (pancakeAt(s, place) - size) >> 63
	}
	return count
}

func (r *tunedRanker) rank(states, ranks []uint64) {
	ranks = ranks[:len(states)]
	places := uint64(r.n - 4)
	for i, s := range states {
		bottom := uint16(s >> (4 * places & 63))
		rank := uint64(r.bottom[bottom])
		smaller := ascending - r.taken[uint8(bottom)] - r.taken[bottom>>8]
		rest := s << ((64 - 4*places) & 63) // with the next pancake in its highest bits
		for left := places; left > 4; left-- {
			pancake := rest >> 60
			rest <<= 4
			rank = rank*left + smaller>>(4*pancake)&15
			smaller -= r.taken[pancake|0xf0] // no pancake is larger than 15
		}
		ranks[i] = rank*24 + uint64(r.top[uint16(s)])
	}
}
