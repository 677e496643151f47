package shuttle

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// A state holds the hole's place, from 0, in its low bits. Above them are the
// marbles from left to right without the hole, a set bit for white. A slide
// then changes only the hole's place, and a jump also swaps two bits.
const (
	holeBits   = 6
	holeMask   = 1<<holeBits - 1
	maxMarbles = 64 - holeBits
)

func pack(marbles uint64, hole int) uint64 { return marbles<<holeBits | uint64(hole) }

func unpack(s uint64) (marbles uint64, hole int) { return s >> holeBits, int(s & holeMask) }

func encode(row string) uint64 {
	hole := strings.IndexByte(row, empty)
	var marbles uint64
	for i, cell := range row[:hole] + row[hole+1:] {
		if cell == white {
			marbles |= 1 << i
		}
	}
	return pack(marbles, hole)
}

// low is the mask of the first n marbles.
func low(n int) uint64 { return 1<<(n&63) - 1 }

// A layout is the numbers of marbles, which a state does not hold.
type layout struct{ whites, blacks int }

func (l layout) marbles() int { return l.whites + l.blacks }

// swapColours returns s with each marble in the other colour. The result
// belongs to the layout with the two numbers exchanged.
func (l layout) swapColours(s uint64) uint64 { return s ^ low(l.marbles())<<holeBits }

// image mirrors the row and swaps the colours. The mirror alone would turn
// the start into the goal.
func (l layout) image(s uint64) uint64 {
	marbles, hole := unpack(s)
	n := l.marbles()
	return pack(bits.Reverse64(^marbles)>>((64-n)&63), n-hole)
}

// Show writes a state of Problem as a row.
func (p *Puzzle) Show(s uint64) string {
	marbles, hole := unpack(s)
	row := make([]byte, p.whites+p.blacks)
	for i := range row {
		row[i] = [2]byte{black, white}[marbles>>i&1]
	}
	return string(slices.Insert(row, hole, empty))
}

// Move writes the step between two states of Problem.
func (*Puzzle) Move(_, to uint64) string { return strconv.Itoa(int(to&holeMask) + 1) }

// The four moves, by where the marble comes from, in the order of successors.
const (
	jumpFromLeft = 1 << iota
	slideFromLeft
	slideFromRight
	jumpFromRight
)

// A mover finds the legal moves with two look-ups and no branch.
type mover struct {
	// byPlace has the moves that stay on the row, by the hole's place.
	byPlace [holeMask + 1]uint8
	// byColours has the moves that the rules allow, by the colours of the two
	// marbles on each side of the hole.
	byColours [16]uint8
}

// newMover returns the mover in which, under Forward rules, the marbles with
// the bit rightward go right: 1 gives successors, and 0 predecessors.
func newMover(marbles int, rules Rules, rightward int) *mover {
	m := new(mover)
	for hole := range marbles + 1 {
		for move, offset := range [4]int{-2, -1, 1, 2} {
			if from := hole + offset; 0 <= from && from <= marbles {
				m.byPlace[hole] |= 1 << move
			}
		}
	}
	for colours := range m.byColours {
		goesRight := func(marble int) bool { return colours>>marble&1 == rightward }
		for move, allowed := range map[uint8]bool{
			jumpFromLeft:   goesRight(0) && !goesRight(1),
			slideFromLeft:  goesRight(1),
			slideFromRight: !goesRight(2),
			jumpFromRight:  goesRight(2) && !goesRight(3),
		} {
			if allowed || rules == Free {
				m.byColours[colours] |= move
			}
		}
	}
	return m
}

// neighbours returns the function that appends the states one move away. It
// writes all four candidates, and steps past only the legal ones.
//
// Inlining this would copy the closure, and Go inlines nothing into such a copy.
//
//go:noinline
func (m *mover) neighbours() func(s uint64, buf []uint64) []uint64 {
	return func(s uint64, buf []uint64) []uint64 {
		window := (s + holeBits - 2) & 63 // the bit of the second marble left of the hole
		colours := s >> window & 15
		legal := uint(m.byPlace[s&holeMask] & m.byColours[colours])
		differ := colours ^ colours>>1

		n := len(buf)
		buf = slices.Grow(buf, 4)
		out, k := (*[4]uint64)(buf[n:n+4]), uint(0)
		out[0] = (s ^ (differ&1*3)<<window) - 2
		k += legal & 1
		out[k&3] = s - 1
		k += legal >> 1 & 1
		out[k&3] = s + 1
		k += legal >> 2 & 1
		out[k&3] = (s ^ (differ&4*3)<<window) + 2
		k += legal >> 3
		return buf[:n+int(k)]
	}
}

// canonicalNeighbours is neighbours with each state replaced by the lesser of it
// and its image. It mirrors only s, since a move's image is the opposite move.
//
//go:noinline
func (m *mover) canonicalNeighbours(l layout) func(s uint64, buf []uint64) []uint64 {
	return func(s uint64, buf []uint64) []uint64 {
		t := l.image(s)
		window, mirrored := (s+holeBits-2)&63, (t+holeBits-2)&63
		colours := s >> window & 15
		legal := uint(m.byPlace[s&holeMask] & m.byColours[colours])
		differ := colours ^ colours>>1
		left, right := differ&1*3, differ&4*3 // the marbles that each jump swaps

		n := len(buf)
		buf = slices.Grow(buf, 4)
		out, k := (*[4]uint64)(buf[n:n+4]), uint(0)
		out[0] = min((s^left<<window)-2, (t^left<<2<<mirrored)+2)
		k += legal & 1
		out[k&3] = min(s-1, t+1)
		k += legal >> 1 & 1
		out[k&3] = min(s+1, t-1)
		k += legal >> 2 & 1
		out[k&3] = min((s^right<<window)+2, (t^right>>2<<mirrored)-2)
		k += legal >> 3
		return buf[:n+int(k)]
	}
}
