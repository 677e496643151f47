package space

import (
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// A numbering indexes the positions of one class. The class, with the parity of
// the number of pegs, fixes the first three holes of a triangle, and the first
// five of the cross, once the rest are known. A number is therefore the rest of
// the position, with the parity above it. A layer has one parity, so it touches
// only half of a bitmap.
type numbering struct {
	dropped  int // holes left out
	parityAt int // the parity's bit in a number
	// The position numbered r is origin ^ positions.of(r).
	positions *linear
	origin    uint64
}

func newNumbering(b *board.Board, classes *linear, class uint64) *numbering {
	n := &numbering{dropped: 5}
	if b.Triangular {
		n.dropped = 3
	}
	n.parityAt = max(6, b.Holes()-n.dropped) // a word of a bitmap has one parity

	const odd = positionClasses
	signature := func(s uint64) uint64 { return classes.of(s) | uint64(bits.OnesCount64(s)&1)*odd }
	var withSignature [2 * positionClasses]uint64 // pegs on the dropped holes alone
	for s := range uint64(1) << min(n.dropped, b.Holes()) {
		withSignature[signature(s)] = s
	}
	n.origin = withSignature[class]
	n.positions = newLinear(n.parityAt+1, func(bit int) uint64 {
		if bit == n.parityAt {
			return withSignature[odd]
		}
		peg := uint64(1) << (bit + n.dropped)
		return peg | withSignature[signature(peg)]
	})
	if b.Holes() < n.dropped { // a lone hole, whose class is its parity
		n.origin, n.positions = 0, newLinear(n.parityAt+1, func(bit int) uint64 { return uint64(bit / n.parityAt) })
	}
	return n
}

func (n *numbering) rank(s uint64) uint64 {
	return s>>(n.dropped&63) | oddMask(s)&(1<<(n.parityAt&63))
}

// oddMask is all ones if s has an odd number of bits, and otherwise zero. It
// folds each four bits into one, and sums those with a multiplication.
func oddMask(s uint64) uint64 {
	s ^= s >> 1
	s ^= s >> 2
	return uint64(int64(s&0x1111111111111111*0x8888888888888888) >> 63)
}

func (n *numbering) position(rank uint64) uint64 { return n.origin ^ n.positions.of(rank) }

func (n *numbering) rankAll(states, ranks []uint64) {
	local, ranks := *n, ranks[:len(states)] // a copy stays in registers
	for i, s := range states {
		ranks[i] = local.rank(s)
	}
}

func (n *numbering) unrankAll(ranks, states []uint64) {
	for i, rank := range ranks {
		states[i] = n.position(rank)
	}
}

func (n *numbering) index(sparse bool) *algos.Index[uint64] {
	return &algos.Index[uint64]{
		Size:   2 << n.parityAt,
		Rank:   n.rankAll,
		Unrank: n.unrankAll,
		Sparse: sparse,
	}
}

// everyPosition indexes the positions of all classes, each by itself.
func everyPosition(holes int, sparse bool) *algos.Index[uint64] {
	same := func(from, to []uint64) { copy(to, from) }
	return &algos.Index[uint64]{Size: 1 << holes, Rank: same, Unrank: same, Sparse: sparse}
}
