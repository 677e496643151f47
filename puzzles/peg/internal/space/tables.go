package space

import (
	"math/bits"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// A byteTable gives a word for each value of each byte of a position.
type byteTable [8][256]uint64

// A jumpTable finds all the legal jumps of a position without trying any. For
// each byte of the position it has the mask of the jumps that the byte allows;
// the legal ones are those that every byte allows.
type jumpTable struct {
	groups []jumpGroup
	jumps  []board.Jump
}

// A jumpGroup is up to 64 jumps, in the order of board.Jumps.
type jumpGroup struct {
	allowed byteTable
	long    bool       // the board has holes beyond the fifth byte
	flips   [64]uint64 // each jump's three holes
}

func newJumpTable(holes int, jumps []board.Jump) *jumpTable {
	t := &jumpTable{jumps: jumps}
	t.groups = make([]jumpGroup, (len(t.jumps)+63)/64)
	for i := range t.groups {
		group, jumps := &t.groups[i], t.jumps[64*i:min(len(t.jumps), 64*i+64)]
		var forbiddenBy [64][2]uint64 // a hole that is empty, and one that is full
		for bit, j := range jumps {
			forbiddenBy[j.From][0] |= 1 << bit
			forbiddenBy[j.Over][0] |= 1 << bit
			forbiddenBy[j.To][1] |= 1 << bit
			group.flips[bit] = j.Mask()
		}
		group.long = holes > 40
		for place := range group.allowed {
			for value := range 256 {
				allowed := uint64(1)<<len(jumps) - 1
				for bit := range 8 {
					allowed &^= forbiddenBy[8*place+bit][value>>bit&1]
				}
				group.allowed[place][value] = allowed
			}
		}
	}
	return t
}

func (g *jumpGroup) legal(s uint64) uint64 {
	t := &g.allowed
	mask := t[0][byte(s)] & t[1][byte(s>>8)] & t[2][byte(s>>16)] & t[3][byte(s>>24)] & t[4][byte(s>>32)]
	if g.long {
		mask &= t[5][byte(s>>40)] & t[6][byte(s>>48)] & t[7][s>>56]
	}
	return mask
}

// apply appends s with the holes flipped of each jump that is legal in view.
func (t *jumpTable) apply(view, s uint64, buf []uint64) []uint64 {
	for i := range t.groups {
		group := &t.groups[i]
		buf = slices.Grow(buf, 64)
		out, n := (*[64]uint64)(buf[len(buf):cap(buf)]), 0
		for legal := group.legal(view); legal != 0; legal &= legal - 1 {
			out[n&63] = s ^ group.flips[bits.TrailingZeros64(legal)&63]
			n++
		}
		buf = buf[:len(buf)+n]
	}
	return buf
}

// A linear is a map of positions that distributes over XOR, as a symmetry or
// the position class does. It is computed a byte at a time.
type linear struct {
	table byteTable
	long  bool // there are bits beyond the fifth byte
}

// newLinear returns the map that takes each of the n lowest bits to its image.
func newLinear(n int, image func(bit int) uint64) *linear {
	l := &linear{long: n > 40}
	for bit := range n {
		row, step, image := &l.table[bit/8], 1<<(bit%8), image(bit)
		for value := step; value < 256; value = (value + 1) | step {
			row[value] ^= image
		}
	}
	return l
}

func (l *linear) of(s uint64) uint64 {
	t := &l.table
	image := t[0][byte(s)] ^ t[1][byte(s>>8)] ^ t[2][byte(s>>16)] ^ t[3][byte(s>>24)] ^ t[4][byte(s>>32)]
	if l.long {
		image ^= t[5][byte(s>>40)] ^ t[6][byte(s>>48)] ^ t[7][s>>56]
	}
	return image
}
