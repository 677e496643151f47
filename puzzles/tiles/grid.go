package tiles

import (
	"iter"
	"math/bits"
)

// A cellSet has a bit for each cell.
type cellSet uint32

func (s cellSet) size() int { return bits.OnesCount32(uint32(s)) }

// before counts the cells of the set that come before a cell.
func (s cellSet) before(cell int) int { return (s & (1<<cell - 1)).size() }

func (s cellSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros32(uint32(rest))) {
				return
			}
		}
	}
}

// A grid is a board's shape, in a form that moves whole sets of cells at once.
type grid struct {
	cells, columns          int
	firstColumn, lastColumn cellSet
}

func (p *Puzzle) grid() grid {
	g := grid{cells: len(p.start), columns: p.columns}
	for row := range p.rows {
		g.firstColumn |= 1 << (row * p.columns)
	}
	g.lastColumn = g.firstColumn << (p.columns - 1)
	return g
}

func (g grid) whole() cellSet { return 1<<g.cells - 1 }

// around returns the cells that have a neighbour in the set.
func (g grid) around(s cellSet) cellSet {
	return (s>>g.columns | s<<g.columns | (s&^g.firstColumn)>>1 | (s&^g.lastColumn)<<1) & g.whole()
}

// regions numbers the connected parts of what is not taken, by their first cells.
func (g grid) regions(taken cellSet) iter.Seq2[int, cellSet] {
	return func(yield func(int, cellSet) bool) {
		free := g.whole() &^ taken
		for number := 0; free != 0; number++ {
			var region cellSet
			for edge := free & -free; edge != 0; edge = g.around(edge) & free {
				region |= edge
				free &^= edge
			}
			if !yield(number, region) {
				return
			}
		}
	}
}

// regionOf returns the number of the region that has a cell, which is not taken.
func (g grid) regionOf(cell int, taken cellSet) (number uint64) {
	for _, region := range g.regions(taken) {
		if region&(1<<cell) != 0 {
			break
		}
		number++
	}
	return number
}
