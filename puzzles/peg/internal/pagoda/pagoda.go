// Package pagoda proves that peg positions cannot be won.
//
// A pagoda function gives each hole a weight such that no jump raises the
// total weight of the pegs. A position that weighs less than a lone peg on a
// hole therefore cannot finish there. [Filter] tries a few such functions on
// every position of a search, and [Refute] looks for the best one for a start.
package pagoda

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// A Function is a weight for each hole.
type Function []int

// Weigh returns the total weight of the pegs.
func (f Function) Weigh(pegs []bool) int {
	total := 0
	for hole, peg := range pegs {
		if peg {
			total += f[hole]
		}
	}
	return total
}

// holds reports whether none of the jumps gains weight.
func (f Function) holds(jumps []board.Jump) bool {
	return !slices.ContainsFunc(jumps, func(j board.Jump) bool { return f[j.From]+f[j.Over] < f[j.To] })
}

// byType returns the function that counts the pegs of some types; bit t of
// types selects type t. A hole that cannot be jumped over then gets the least
// weight that its jumps allow: a peg there must be fetched, at the cost of another.
func byType(b *board.Board, jumps []board.Jump, types int) Function {
	f := slices.Repeat(Function{-1}, b.Holes())
	for _, j := range jumps {
		f[j.Over] = types >> b.Points[j.Over].Type() & 1
	}
	for !f.holds(jumps) {
		for _, j := range jumps {
			f[j.From] = max(f[j.From], f[j.To]-f[j.Over])
		}
	}
	return f
}

// toward returns the function whose weights fall off from a hole as the
// Fibonacci numbers do, so that only a jump straight at it loses nothing.
func toward(b *board.Board, hole int) Function {
	distances := make([]int, b.Holes())
	for i, p := range b.Points {
		dx, dy := p.X-b.Points[hole].X, p.Y-b.Points[hole].Y
		if b.Triangular {
			distances[i] = max(dx, -dx, dy, -dy, dx-dy, dy-dx)
		} else {
			distances[i] = max(dx, -dx) + max(dy, -dy)
		}
	}
	// Beyond this distance the weights stay at 1, so that no total overflows.
	const reach = 60
	farthest := min(reach, slices.Max(distances))
	fibonacci := []int{1, 1}
	for i := range farthest {
		fibonacci = append(fibonacci, fibonacci[i]+fibonacci[i+1])
	}
	f := make(Function, b.Holes())
	for i, d := range distances {
		f[i] = fibonacci[max(0, farthest-d)]
	}
	return f
}
