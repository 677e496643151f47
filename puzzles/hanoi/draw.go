package hanoi

import (
	"iter"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// Boards draws the start, and then the position after each move, up to the first
// illegal one, with a line for each peg. Read reads such a drawing.
func (p *Puzzle) Boards(moves []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		position := p.start.clone()
		for i := 0; yield(position.write("\n")) && i < len(moves); i++ {
			if _, _, err := position.play(moves[i]); err != nil {
				return
			}
		}
	}
}

// Frames gives the positions of [Puzzle.Boards] as pictures, seen from the side.
func (p *Puzzle) Frames(moves []string) iter.Seq[puzzles.Frame] {
	return func(yield func(puzzles.Frame) bool) {
		position := p.start.clone()
		for i := 0; ; i++ {
			cells, tops := p.cells(position)
			frame := puzzles.Frame{Cells: cells}
			if i < len(moves) {
				if from, to, err := position.play(moves[i]); err == nil {
					// The first cells are the places above the pegs.
					frame.Move, frame.Route, frame.Moving = moves[i], []int{from, to}, []int{tops[from]}
				}
			}
			if !yield(frame) || frame.Move == "" {
				return
			}
		}
	}
}

// The measures of a picture.
const (
	thickness = 0.42
	narrowest = 0.7
	widest    = 2.8
	rod       = 0.08
	clearance = 0.3
)

// cells draws a position on a base at Y = 0. tops gives the cell of each peg's top disk.
func (p *Puzzle) cells(position towers) (cells []puzzles.Cell, tops []int) {
	growth := min(0.4, (widest-narrowest)/float64(p.disks))
	spacing := narrowest + growth*float64(p.disks-1) + clearance
	height := thickness*float64(p.disks) + clearance
	for peg := range position {
		cells = append(cells, puzzles.Cell{X: spacing * float64(peg), Y: -height - 1.5*clearance, Width: rod, Height: 2 * clearance})
	}
	tops = make([]int, len(position))
	for peg, tower := range position {
		x := spacing * float64(peg)
		cells = append(cells,
			puzzles.Cell{X: x, Y: rod / 2, Piece: puzzles.Black, Width: spacing, Height: rod},
			puzzles.Cell{X: x, Y: -height / 2, Piece: puzzles.Black, Width: rod / 2, Height: height})
		for level, disk := range tower {
			tops[peg] = len(cells)
			cells = append(cells, puzzles.Cell{
				X: x, Y: -thickness * (float64(level) + 0.5), Piece: puzzles.White,
				Width: narrowest + growth*float64(disk-1), Height: thickness,
			})
		}
	}
	return cells, tops
}
