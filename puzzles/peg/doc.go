// Package peg is peg solitaire on a triangle of any side up to [MaxSide], and on
// any shape of up to 120 holes on the square or the triangular lattice. A peg
// jumps over a neighbour into an empty hole, and the neighbour is removed. The
// goal is to leave one peg.
//
// A hole's name is a letter for its column and the number of its row. On the
// triangular lattice the columns slant, like a triangle's left edge:
//
//	   a1
//	 a2  b2
//	a3 b3 c3
//
// In Go a hole is its place in reading order, from 0. A move is text: "a3-a1",
// or "a1-a3-c3" for a run of jumps by one peg.
//
// A [Puzzle] is a [Board] with a start, a finish and a way of counting.
// [Problem] hands it to the searches of package algos, [Puzzle.Solve] picks
// the method itself, and [Puzzle.Check] replays what any of them found.
package peg
