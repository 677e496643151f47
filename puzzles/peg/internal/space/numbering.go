package space

import (
	"math/bits"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// A numbering indexes the positions of one class. The class, with the parity of
// the number of pegs, fixes the holes of the basis once the rest are known. A
// number is therefore the rest of the position, with the parity above it. A layer
// has one parity, so it touches only half of a bitmap.
//
// It works on sorted positions, in which the dropped holes have the lowest bits.
type numbering struct {
	dropped  int // holes left out
	parityAt int // the parity's bit in a number
	// The sorted position numbered r is origin ^ positions.of(r).
	positions *linear
	origin    uint64
	// holes gives the hole of each bit of a sorted position.
	holes []int
}

func newNumbering(b *board.Board, basis basis, class board.Class) *numbering {
	dropped := basis.holes
	if !basis.spans(odd) { // the class fixes the parity, on a board without a jump
		dropped = nil
	}
	n := &numbering{dropped: len(dropped), holes: slices.Clone(dropped)}
	n.parityAt = max(6, b.Holes()-n.dropped) // a word of a bitmap has one parity
	for hole := range b.Holes() {
		if !slices.Contains(dropped, hole) {
			n.holes = append(n.holes, hole)
		}
	}

	signatureOf := func(bit int) signature {
		if bit >= b.Holes() { // a small board does not use all its numbers
			return odd
		}
		return signature(b.Class(n.holes[bit])) | odd
	}
	var withSignature [signatures]uint64 // pegs on the dropped holes alone
	for s := range uint64(1) << n.dropped {
		var sum signature
		for rest := s; rest != 0; rest &= rest - 1 {
			sum ^= signatureOf(bits.TrailingZeros64(rest))
		}
		withSignature[sum] = s
	}
	n.origin = withSignature[class]
	n.positions = newLinear(n.parityAt+1, func(bit int) uint64 {
		if bit == n.parityAt {
			return withSignature[odd]
		}
		return 1<<(bit+n.dropped) | withSignature[signatureOf(bit+n.dropped)]
	})
	return n
}

// bit returns a hole's place in a sorted position.
func (n *numbering) bit(hole int) int { return slices.Index(n.holes, hole) }

// sorted returns the jumps as they are made in sorted positions.
func (n *numbering) sorted(jumps []board.Jump) []board.Jump {
	sorted := make([]board.Jump, len(jumps))
	for i, j := range jumps {
		sorted[i] = board.Jump{From: n.bit(j.From), Over: n.bit(j.Over), To: n.bit(j.To)}
	}
	return sorted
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
	index := &algos.Index[uint64]{Size: 2 << n.parityAt, Rank: n.rankAll, Unrank: n.unrankAll, Sparse: sparse}
	if slices.IsSorted(n.holes) {
		return index
	}
	// Sorting and numbering are both linear, so one table does the two.
	rank := newLinear(len(n.holes), func(hole int) uint64 { return n.rank(1 << n.bit(hole)) })
	unsort := newLinear(len(n.holes), func(bit int) uint64 { return 1 << n.holes[bit] })
	index.Rank = func(states, ranks []uint64) {
		for i, s := range states {
			ranks[i] = rank.of(s)
		}
	}
	index.Unrank = func(ranks, states []uint64) {
		for i, rank := range ranks {
			states[i] = unsort.of(n.position(rank))
		}
	}
	return index
}

// everyPosition indexes the positions of all classes, each by itself.
func everyPosition(holes int, sparse bool) *algos.Index[uint64] {
	same := func(from, to []uint64) { copy(to, from) }
	return &algos.Index[uint64]{Size: 1 << holes, Rank: same, Unrank: same, Sparse: sparse}
}
