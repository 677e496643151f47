package hanoi

import (
	"fmt"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// A state has two bits for each disk, the smallest disk lowest. They count its
// peg back from the last, so the goal is 0.
const (
	goal = 0
	// lowBits is the lower bit of every disk.
	lowBits = 0x5555555555555555
)

// Problem returns the puzzle's state space. Between two pegs at most one move is
// legal, and Successors takes the pairs in the order 1 and 2, 1 and 3, … 3 and 4.
// Both heuristics count the disks on a wrong peg; [Puzzle.ProblemWithTables] has
// far stronger ones. The symmetry permutes the pegs other than the last.
func (p *Puzzle) Problem() algos.Problem[uint64] {
	start := p.encode()
	neighbours := moves(p.disks, p.Pegs()) // one value for both directions, as every move can be undone
	index := newIndex(p.disks, p.Pegs())
	toGoal := misplaced(goal)
	toGoal.Symmetric = true
	return algos.Problem[uint64]{
		Start:      start,
		IsGoal:     func(s uint64) bool { return s == goal },
		Successors: neighbours,
		Heuristic:  toGoal,
		Symmetry:   newSymmetry(p.Pegs()),
		Index:      index,
		Reverse: &algos.Reverse[uint64]{
			Goals:        []uint64{goal},
			Predecessors: neighbours,
			Heuristic:    misplaced(start),
			Index:        index,
		},
	}
}

// Auto returns the fastest sound way to an answer that needs no tables, which is
// breadth-first search from both ends.
func (p *Puzzle) Auto() puzzles.Method {
	return puzzles.SearchMethod("bidir", algos.Bidir, p.Problem(), p.Move)
}

func (p *Puzzle) encode() (s uint64) {
	for peg, tower := range p.start {
		for _, disk := range tower {
			s |= uint64(p.Pegs()-1-peg) << (2 * (disk - 1))
		}
	}
	return s
}

// pegOf returns the peg, from 0, of the disk at a place, from 0.
func (p *Puzzle) pegOf(s uint64, place int) int { return p.Pegs() - 1 - int(s>>(2*place)&3) }

// Show writes a state of Problem on one line.
func (p *Puzzle) Show(s uint64) string {
	pegOf := make([]int, p.disks)
	for i := range pegOf {
		pegOf[i] = p.pegOf(s, i)
	}
	return place(pegOf, p.Pegs()).start.write(" ")
}

// Move writes the step between two states of Problem.
func (p *Puzzle) Move(from, to uint64) string {
	moved := bits.TrailingZeros64(from^to) / 2
	return fmt.Sprintf("%d-%d", p.pegOf(from, moved)+1, p.pegOf(to, moved)+1)
}

// disksOf returns the bits of the smallest disks.
func disksOf(count int) uint64 { return 1<<(2*count) - 1 }

// moves returns the Successors of so many disks and pegs. If it were inlined, Go
// would inline nothing into the closures.
//
//go:noinline
func moves(disks, pegs int) func(uint64, []uint64) []uint64 {
	all := disksOf(disks) & lowBits
	if pegs == 3 {
		return func(s uint64, buf []uint64) []uint64 {
			on1, on2 := s&all, s>>1&all
			on0 := all &^ (on1 | on2)
			buf = appendMove(buf, s, on2|on1, 2^1)
			buf = appendMove(buf, s, on2|on0, 2)
			return appendMove(buf, s, on1|on0, 1)
		}
	}
	return func(s uint64, buf []uint64) []uint64 {
		low, high := s&all, s>>1&all
		on0, on1, on2, on3 := all&^(low|high), low&^high, high&^low, low&high
		buf = appendMove(buf, s, on3|on2, 3^2)
		buf = appendMove(buf, s, on3|on1, 3^1)
		buf = appendMove(buf, s, on3|on0, 3)
		buf = appendMove(buf, s, on2|on1, 2^1)
		buf = appendMove(buf, s, on2|on0, 2)
		return appendMove(buf, s, on1|on0, 1)
	}
}

// appendMove appends the move between two pegs: the smallest disk on either goes
// to the other. disks has the lower bit of each disk on them, and change is the
// exclusive or of their codes.
func appendMove(buf []uint64, s, disks, change uint64) []uint64 {
	if disks == 0 {
		return buf
	}
	smallest := disks & -disks
	return append(buf, s^(smallest*change))
}

func misplaced(target uint64) *algos.Heuristic[uint64] {
	count := func(s uint64) int {
		differ := s ^ target
		return bits.OnesCount64((differ | differ>>1) & lowBits)
	}
	return &algos.Heuristic[uint64]{Estimate: count, Admissible: true, Consistent: true}
}

// newSymmetry permutes the codes other than 0. Of a disk's two bits and their
// exclusive or, any two in either order give one such permutation.
func newSymmetry(pegs int) *algos.Symmetry[uint64] {
	if pegs == 3 {
		swapped := func(s uint64) uint64 { return s&lowBits<<1 | s>>1&lowBits }
		return &algos.Symmetry[uint64]{
			Canonical: func(s uint64) uint64 { return min(s, swapped(s)) },
			Images:    func(s uint64, buf []uint64) []uint64 { return append(buf, s, swapped(s)) },
		}
	}
	return &algos.Symmetry[uint64]{
		Canonical: func(s uint64) uint64 {
			a, b := s&lowBits, s>>1&lowBits
			c := a ^ b
			return min(s, a<<1|b, a<<1|c, c<<1|a, b<<1|c, c<<1|b)
		},
		Images: func(s uint64, buf []uint64) []uint64 {
			a, b := s&lowBits, s>>1&lowBits
			c := a ^ b
			return append(buf, s, a<<1|b, a<<1|c, c<<1|a, b<<1|c, c<<1|b)
		},
	}
}
