package peg

import (
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles"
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

func (b Board) draw(pegs []bool) string {
	var text strings.Builder
	for hole, p := range b.geometry.Points {
		if hole > 0 && p.Y == b.geometry.Points[hole-1].Y {
			text.WriteByte(' ')
		} else {
			if hole > 0 {
				text.WriteByte('\n')
			}
			text.WriteString(strings.Repeat(" ", int(2*b.cell(hole).X)))
		}
		if pegs[hole] {
			text.WriteRune('●')
		} else {
			text.WriteRune('○')
		}
	}
	return text.String()
}

// cell places a hole in a picture.
func (b Board) cell(hole int) puzzles.Cell {
	p := b.geometry.Points[hole]
	x, y := float64(p.X), float64(p.Y)
	if b.geometry.Triangular {
		return puzzles.Cell{X: x + float64(b.Side()-1-p.Y)/2, Y: y * math.Sqrt(3) / 2}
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
