package fewest

import (
	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// Merson returns the heuristic that counts disjoint full regions. A step is a
// whole move, and the board has at most 120 holes.
func Merson[S pegset.State](b *board.Board) *algos.Heuristic[S] {
	return heuristic[S](newBound(b, packing))
}

// Pierce returns the heuristic that counts the fewest holes that meet all the
// full regions. It is never below Merson.
func Pierce[S pegset.State](b *board.Board) *algos.Heuristic[S] {
	return heuristic[S](newBound(b, piercing))
}

// heuristic is consistent because a move breaks only the full regions through
// the hole where it starts, which lowers either count by at most 1.
func heuristic[S pegset.State](bd *bound) *algos.Heuristic[S] {
	estimate := func(s S) int { return bd.moves(pegset.From(s)) }
	return &algos.Heuristic[S]{Estimate: estimate, Admissible: true, Consistent: true, Symmetric: true}
}
