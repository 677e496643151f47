package space

import (
	"math/bits"
	"sync"

	"github.com/puzzlebench/puzzlebench/algos"
)

// bulk makes each jump in 64 positions at once.
//
// The positions of one word of a bitmap differ only in the near holes: the six
// that pick the bit, and the dropped ones, which follow from the rest. The far
// holes pick the word. A jump flips fixed bits of a number, so it takes the
// positions that allow it from one word to one other word, all moved by the
// same number of bits: a mask and a rotation.
type bulk struct {
	*numbering
	table *jumpTable
	pegs  int // at the start
	words int // in a block

	jumps []bulkJump
	// droppedAt gives what a word's place in its block adds to the dropped holes.
	droppedAt [algos.BlockWords]uint8
	// farJumps has, for each group of the table, the jumps that touch no near hole.
	farJumps []uint64
}

// A bulkJump describes a jump in terms of the word that it leads to.
type bulkJump struct {
	// That word's index has after in the bits of holes, and differs by flip
	// from the index of the word that the jump comes from.
	holes, after, flip int
	// allowed has the bits of that other word whose positions allow the jump,
	// for each content of the dropped holes in this word's first position.
	allowed  [32]uint64
	rotation int
}

func newBulk(n *numbering, table *jumpTable, start uint64) *algos.Bulk[uint64] {
	prepared := sync.OnceValue(func() *bulk { // most problems never need the tables
		b := &bulk{numbering: n, table: table, pegs: bits.OnesCount64(start), words: min(algos.BlockWords, 2<<n.parityAt/64)}
		b.prepare()
		return b
	})
	return &algos.Bulk[uint64]{
		Pull: func(from algos.Bitmap, depth, block int, out []uint64) int64 {
			return prepared().pull(from, depth, block, out)
		},
		Terminal: func(layer algos.Bitmap, block int) int64 { return prepared().terminal(layer, block) },
	}
}

func (b *bulk) prepare() {
	firstFar := b.dropped + 6
	near, dropped := uint64(1)<<firstFar-1, uint64(1)<<b.dropped-1
	for i := range b.words {
		b.droppedAt[i] = uint8(b.positions.of(uint64(i)*64) & dropped)
	}
	b.farJumps = make([]uint64, len(b.table.groups))
	for i, j := range b.table.jumps {
		holes, to := flipOf(j), uint64(1)<<j.To
		jumpers, flip := holes^to, b.rank(holes)
		jump := bulkJump{
			holes: int(holes >> firstFar), after: int(to >> firstFar), flip: int(flip / 64),
			rotation: int(to>>b.dropped%64) - int(jumpers>>b.dropped%64),
		}
		for content := range dropped + 1 {
			first := content ^ b.positions.of(flip&^63)&dropped // of the word that it comes from
			for bit := range uint64(64) {
				if s := first ^ b.positions.of(bit); s&holes&near == jumpers&near {
					jump.allowed[content] |= 1 << bit
				}
			}
		}
		b.jumps = append(b.jumps, jump)
		if holes&near == 0 {
			b.farJumps[i/64] |= 1 << (i % 64)
		}
	}
}

func (b *bulk) pull(from algos.Bitmap, depth, block int, out []uint64) (steps int64) {
	first := block * b.words
	if parityBit := 1 << b.parityAt / 64; parityBit >= b.words && (first&parityBit != 0) != ((b.pegs-depth-1)&1 != 0) {
		return 0 // the other half of the bitmap
	}
	dropped := uint8(b.position(uint64(first)*64) & (1<<b.dropped - 1))
	within := b.words - 1
	for i := range b.jumps {
		j := &b.jumps[i]
		source := (first ^ j.flip) &^ within
		if (first^j.after)&j.holes&^within == 0 && from.Live[source/algos.BlockWords] {
			steps += j.pull(out, from.Words[source:][:b.words], &b.droppedAt, dropped)
		}
	}
	return steps
}

// pull makes the jump from one block into another, and counts the positions
// that made it.
func (j *bulkJump) pull(out, in []uint64, droppedAt *[algos.BlockWords]uint8, dropped uint8) int64 {
	within := len(out) - 1
	holes, after, flip := j.holes&within, j.after&within, j.flip&within
	steps := 0
	// Filling the jump's holes before adding 1 carries across them.
	for free := 0; free < len(out); free = (free | holes + 1) &^ holes {
		i := free | after
		moved := in[i^flip] & j.allowed[(droppedAt[i&(algos.BlockWords-1)]^dropped)&31]
		out[i] |= bits.RotateLeft64(moved, j.rotation)
		steps += bits.OnesCount64(moved)
	}
	return int64(steps)
}

func (b *bulk) terminal(layer algos.Bitmap, block int) (stuck int64) {
words:
	for i, word := range layer.Words[block*b.words:][:b.words] {
		if word == 0 {
			continue
		}
		rank := uint64(block*b.words+i) * 64
		for group, far := range b.farJumps {
			if b.table.groups[group].legal(rank<<b.dropped)&far != 0 {
				continue words // every position of the word has that jump
			}
		}
		for ; word != 0; word &= word - 1 {
			if b.table.stuck(b.position(rank | uint64(bits.TrailingZeros64(word)))) {
				stuck++
			}
		}
	}
	return stuck
}
