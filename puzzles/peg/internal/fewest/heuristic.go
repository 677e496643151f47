package fewest

import (
	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// State is a position as package space holds it.
type State interface{ uint64 | puzzles.Wide }

// Merson returns the heuristic that counts disjoint full regions. A step is a
// whole move, and the board has at most 120 holes.
func Merson[S State](b *board.Board) *algos.Heuristic[S] { return heuristic[S](newBound(b, packing)) }

// Pierce returns the heuristic that counts the fewest holes that meet all the
// full regions. It is never below Merson.
func Pierce[S State](b *board.Board) *algos.Heuristic[S] { return heuristic[S](newBound(b, piercing)) }

// heuristic is consistent because a move breaks only the full regions through
// the hole where it starts, which lowers either count by at most 1.
func heuristic[S State](bd *bound) *algos.Heuristic[S] {
	estimate := func(pegs set) int {
		if pegs.count() < 2 {
			return 0
		}
		return max(1, bd.of(pegs))
	}
	h := &algos.Heuristic[S]{Admissible: true, Consistent: true, Symmetric: true}
	switch f := any(&h.Estimate).(type) {
	case *func(uint64) int:
		*f = func(s uint64) int { return estimate(set{lo: s}) }
	case *func(puzzles.Wide) int:
		*f = func(s puzzles.Wide) int { return estimate(set{s.Lo, s.Hi}) }
	}
	return h
}
