package tiles

import (
	"iter"
	"math/bits"
)

// A cellSet has a bit for each cell.
type cellSet uint32

func (s cellSet) size() int { return bits.OnesCount32(uint32(s)) }

// before counts the cells of the set that come before the one cell of another.
func (s cellSet) before(cell cellSet) int { return (s & (cell - 1)).size() }

func (s cellSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros32(uint32(rest))) {
				return
			}
		}
	}
}

// A setNumbering numbers the sets of one size in ascending order. A set's number is
// the sum of C(cell, i) over its cells, where i counts them from 1.
type setNumbering struct {
	size int
	// low and high hold those sums for the first lowCells cells and for the rest.
	low  [1 << lowCells]uint16
	high [1 << (maxCells - lowCells)]uint32
}

const lowCells = 13

func newSetNumbering(size int) *setNumbering {
	n := &setNumbering{size: size}
	for set := range cellSet(len(n.low)) {
		if set.size() <= size {
			n.low[set] = uint16(set.sumOfBinomials(0))
		}
	}
	for set := range cellSet(len(n.high)) {
		if set.size() <= size {
			n.high[set] = (set << lowCells).sumOfBinomials(size - set.size())
		}
	}
	return n
}

// sumOfBinomials gives the part of a number for these cells, if so many come before them.
func (s cellSet) sumOfBinomials(before int) (sum uint32) {
	for cell := range s.all() {
		before++
		sum += binomials[cell][before]
	}
	return sum
}

var binomials = func() (c [maxCells][maxGroup + 1]uint32) {
	for n := range c {
		c[n][0] = 1
		for k := 1; k <= min(n, maxGroup); k++ {
			c[n][k] = c[n-1][k-1] + c[n-1][k]
		}
	}
	return c
}()

func (n *setNumbering) number(s cellSet) uint32 {
	return uint32(n.low[s%(1<<lowCells)]) + n.high[s>>lowCells%(1<<(maxCells-lowCells))]
}

// allSets lists the sets of one size by their numbers. Each is the next larger word
// with as many bits (Gosper, in HAKMEM, 1972).
func allSets(cells, size int) (sets []cellSet) {
	for set := cellSet(1)<<size - 1; set < 1<<cells; {
		sets = append(sets, set)
		carried := set + set&-set
		set = carried | (set^carried)>>(2+bits.TrailingZeros32(uint32(set)))
	}
	return sets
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
