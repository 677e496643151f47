package peg

import (
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// The marks of [Puzzle.Boards].
const (
	drawnPeg  = '●'
	drawnHole = '○'
)

// Boards draws the start, and then the position after each move, until one is
// illegal. A peg is ● and an empty hole ○. No drawing ends in a line break.
func (p *Puzzle) Boards(moves []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		r := p.referee()
		for i := 0; yield(p.board.draw(r.pegs)) && i < len(moves); i++ {
			if _, err := r.play(moves[i]); err != nil {
				return
			}
		}
	}
}

// draw gives each hole two characters, so that a row can be shifted by half of one.
func (b Board) draw(pegs []bool) string {
	margin := math.MaxInt
	for hole := range b.Holes() {
		margin = min(margin, int(2*b.cell(hole).X))
	}
	var text strings.Builder
	row, written := 0, margin
	for hole, p := range b.geometry.Points {
		for ; row < p.Y; row++ {
			text.WriteByte('\n')
			written = margin
		}
		column := int(2 * b.cell(hole).X)
		text.WriteString(strings.Repeat(" ", column-written))
		if pegs[hole] {
			text.WriteRune(drawnPeg)
		} else {
			text.WriteRune(drawnHole)
		}
		written = column + 1
	}
	return text.String()
}

// cell places a hole in a picture.
func (b Board) cell(hole int) puzzles.Cell {
	p := b.geometry.Points[hole]
	x, y := float64(p.X), float64(p.Y)
	if b.geometry.Triangular {
		return puzzles.Cell{X: x + float64(b.geometry.Height-1-p.Y)/2, Y: y * math.Sqrt(3) / 2}
	}
	return puzzles.Cell{X: x, Y: y}
}

// Frames gives the positions of [Puzzle.Boards] as pictures.
func (p *Puzzle) Frames(moves []string) iter.Seq[puzzles.Frame] {
	return func(yield func(puzzles.Frame) bool) {
		empty := make([]puzzles.Cell, p.board.Holes())
		for hole := range empty {
			empty[hole] = p.board.cell(hole)
		}
		r := p.referee()
		for i := 0; ; i++ {
			frame := puzzles.Frame{Cells: slices.Clone(empty)}
			for hole, peg := range r.pegs {
				if peg {
					frame.Cells[hole].Piece = puzzles.Black
				}
			}
			if i < len(moves) {
				if route, err := r.play(moves[i]); err == nil {
					frame.Move, frame.Route = moves[i], route
				}
			}
			if !yield(frame) || frame.Route == nil {
				return
			}
		}
	}
}

// Picture draws a position, given as [Show] writes it.
func (p *Puzzle) Picture(position string) (cells []puzzles.Cell) {
	for hole, mark := range strings.ReplaceAll(position, "/", "") {
		cells = append(cells, p.board.cell(hole))
		if mark == 'x' {
			cells[hole].Piece = puzzles.Black
		}
	}
	return cells
}
