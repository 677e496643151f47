package tiles

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// Frames gives the positions of [Puzzle.Boards] as pictures.
func (p *Puzzle) Frames(moves []string) iter.Seq[puzzles.Frame] {
	return func(yield func(puzzles.Frame) bool) {
		tiles := slices.Clone(p.start)
		for i := 0; ; i++ {
			frame := puzzles.Frame{Cells: p.cells(tiles)}
			blank := slices.Index(tiles, 0)
			if i < len(moves) && p.play(tiles, moves[i]) == nil {
				from := slices.Index(tiles, 0)
				frame.Move, frame.Route, frame.Moving = moves[i], []int{from, blank}, []int{from}
			}
			if !yield(frame) || frame.Move == "" {
				return
			}
		}
	}
}

// Picture draws a position, given as [Puzzle.Show] writes it.
func (p *Puzzle) Picture(position string) []puzzles.Cell {
	var tiles []int
	for field := range strings.FieldsSeq(position) {
		if tile, err := strconv.Atoi(field); err == nil { // the rest are the slashes between rows
			tiles = append(tiles, tile)
		}
	}
	return p.cells(tiles)
}

func (p *Puzzle) cells(tiles []int) []puzzles.Cell {
	cells := make([]puzzles.Cell, len(tiles))
	for i, tile := range tiles {
		cells[i] = puzzles.Cell{X: float64(i % p.columns), Y: float64(i / p.columns), Width: 1, Height: 1}
		if tile != 0 {
			cells[i].Piece, cells[i].Label = puzzles.White, strconv.Itoa(tile)
		}
	}
	return cells
}
