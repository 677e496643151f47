package tiles

import (
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos"
)

// WithConflicts returns the puzzle with the Manhattan distance and linear conflicts as
// its heuristic, in both directions. The costs must be Unit.
//
// Of the tiles that are in their own row, only some that are in order can stay there.
// Each of the others must leave and come back, which takes two moves that the Manhattan
// distance does not count. The same holds for columns.
//
// The estimate is consistent. A move that takes a tile out of its own line adds 1 to the
// Manhattan distance and saves at most those 2, and no other line changes its order.
func (p *Puzzle) WithConflicts() (*Puzzle, error) {
	if p.cost != Unit {
		return nil, errOnlyUnit
	}
	q := *p
	q.groups, q.conflicts = nil, true
	return &q, nil
}

// A line is a row or a column: the cells from first to last, a stride apart.
type line struct {
	first, last, stride int
	// home holds, for each tile that belongs in the line, a bit for its cell.
	home [len(cellMap{})]cellSet
}

// leaving counts the line's own tiles that are outside a longest increasing
// subsequence. It sorts them by patience: each covers the least top that is above it,
// or else starts a pile, and there are as many piles as that subsequence has tiles.
func (l *line) leaving(tiles *cellMap) int {
	var played, covered cellSet
	for cell := l.first; cell <= l.last; cell += l.stride {
		home := l.home[tiles[cell&31]&31]
		topsAbove := played &^ covered & -home // none for a tile of another line
		covered |= topsAbove & -topsAbove
		played |= home
	}
	return bits.OnesCount32(uint32(covered))
}

// change returns how many more tiles must leave the line after a slide into it or out of it.
func (l *line) change(tiles *cellMap, from, blank int) int {
	tile, before := tiles[from&31], l.leaving(tiles)
	tiles[from&31], tiles[blank&31] = 0, tile
	after := l.leaving(tiles)
	tiles[from&31], tiles[blank&31] = tile, 0
	return after - before
}

// A lineTable holds the rows and then the columns of a target.
type lineTable struct {
	all    []line
	slides [maxCells][]lineSlide // by the blank's cell
}

// A lineSlide takes the tile of a cell to the blank.
type lineSlide struct {
	from int
	// crossed holds, for each tile, its own line if it enters or leaves that, or else -1.
	crossed [len(cellMap{})]int8
}

func (p *Puzzle) linesOf(target []int) *lineTable {
	l := new(lineTable)
	for row := range p.rows {
		l.all = append(l.all, line{first: row * p.columns, last: (row+1)*p.columns - 1, stride: 1})
	}
	for column := range p.columns {
		l.all = append(l.all, line{first: column, last: len(target) - p.columns + column, stride: p.columns})
	}
	through := func(cell int) [2]int { return [2]int{cell / p.columns, p.rows + cell%p.columns} }
	for cell, tile := range target {
		for _, own := range through(cell) {
			if tile != 0 {
				l.all[own].home[tile] = 1 << cell
			}
		}
	}
	for blank := range target {
		for _, from := range p.neighbours(blank) {
			slide := lineSlide{from: from}
			for cell, tile := range target {
				slide.crossed[tile] = -1
				for i, own := range through(cell) {
					if (own == through(from)[i]) != (own == through(blank)[i]) {
						slide.crossed[tile] = int8(own)
					}
				}
			}
			l.slides[blank] = append(l.slides[blank], slide)
		}
	}
	return l
}

func (l *lineTable) leaving(tiles *cellMap) (count int) {
	for i := range l.all {
		count += l.all[i].leaving(tiles)
	}
	return count
}

func plusConflicts[S comparable](l *lineTable, k packing[S], manhattan func(S) int) func(S) int {
	return func(s S) int {
		tiles, _ := k.unpack(s)
		return manhattan(s) + 2*l.leaving(&tiles)
	}
}

// withConflicts adds the change of the conflicts to the estimates of steps.
func withConflicts[S comparable](l *lineTable, k packing[S], steps stepsFunc[S]) stepsFunc[S] {
	return func(s S, h int, buf []algos.Step[S]) []algos.Step[S] {
		first := len(buf)
		buf = steps(s, h, buf)
		tiles, blank := k.unpack(s)
		slides := l.slides[blank]
		for i := range slides {
			from := slides[i].from
			if own := slides[i].crossed[tiles[from&31]&31]; own >= 0 {
				buf[first+i].Estimate += 2 * l.all[own].change(&tiles, from, blank)
			}
		}
		return buf
	}
}
