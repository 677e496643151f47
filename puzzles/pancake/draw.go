package pancake

import (
	"iter"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// replay yields each stack, with the size of the flip that is made from it. That
// is 0 after the last move, or at the first illegal one.
func (p *Puzzle) replay(moves []string) iter.Seq2[[]int, int] {
	return func(yield func([]int, int) bool) {
		stack := slices.Clone(p.start)
		for _, move := range moves {
			before := slices.Clone(stack)
			flipped, err := play(stack, move)
			if !yield(before, flipped) || err != nil {
				return
			}
		}
		yield(stack, 0)
	}
}

// Boards writes the start, and then the stack after each move, up to the first
// illegal one. Read reads such a line.
func (p *Puzzle) Boards(moves []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for stack := range p.replay(moves) {
			if !yield(join(stack, " ")) {
				return
			}
		}
	}
}

// Frames gives the positions of [Puzzle.Boards] as pictures, seen from the side.
func (p *Puzzle) Frames(moves []string) iter.Seq[puzzles.Frame] {
	// The height leaves room on a page for a solution of the largest stack.
	const narrowest, widest, highest = 1.0, 5.0, 9.0
	thickness := min(0.45, highest/float64(p.Size()))
	growth := min(0.6, (widest-narrowest)/float64(p.Size()-1))
	return func(yield func(puzzles.Frame) bool) {
		made := 0
		for stack, flipped := range p.replay(moves) {
			var frame puzzles.Frame
			for place, pancake := range stack {
				frame.Cells = append(frame.Cells, puzzles.Cell{
					Y: thickness * float64(place), Piece: puzzles.White,
					Width: narrowest + growth*float64(pancake), Height: thickness,
				})
			}
			if flipped > 0 {
				frame.Move, frame.Moving = moves[made], sorted(flipped)
			}
			if !yield(frame) {
				return
			}
			made++
		}
	}
}
