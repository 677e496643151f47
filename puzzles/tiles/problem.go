package tiles

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Problem returns the puzzle's state space. Successors move the blank up, left,
// right and down, in that order, which gives Korf's node counts. Both
// heuristics are the Manhattan distance, or a dead end by the parity test.
func (p *Puzzle) Problem() algos.Problem[uint64] {
	start, goal := encode(p.start), encode(goalTiles(len(p.start)))
	toGoal := p.distancesTo(goal)
	slides := p.newSlides(toGoal)
	problem := algos.Problem[uint64]{
		Start:      start,
		IsGoal:     func(s uint64) bool { return s == goal },
		Successors: slides.successors,
		Heuristic:  &algos.Heuristic[uint64]{Estimate: p.estimate(goal), Admissible: true, Consistent: true, Symmetric: true},
		Reverse: &algos.Reverse[uint64]{
			Goals:        []uint64{goal},
			Predecessors: slides.successors,
			Heuristic:    &algos.Heuristic[uint64]{Estimate: p.estimate(start), Admissible: true, Consistent: true},
		},
	}
	if p.rows == p.columns {
		image := p.reflection()
		problem.Symmetry = &algos.Symmetry[uint64]{
			Canonical: func(s uint64) uint64 { return min(s, image(s)) },
			Images:    func(s uint64, buf []uint64) []uint64 { return append(buf, s, image(s)) },
		}
	}
	if !p.Solvable() {
		return problem
	}
	return problem.WithShortcuts(algos.Shortcuts[uint64]{Steps: slides.steps()})
}

// encode packs a position: the tile on cell i is the four bits from 4i.
func encode(tiles []int) (s uint64) {
	for cell, tile := range tiles {
		s |= uint64(tile) << (4 * cell)
	}
	return s
}

func tileAt(s uint64, cell int) int { return int(s >> (4 * cell & 63) & 15) }

// blankOf returns the lowest cell that holds 0: the first at which subtracting
// 1 from every cell borrows. Unused cells hold 0 too, but come after it.
func blankOf(s uint64) int {
	return bits.TrailingZeros64((s-0x1111111111111111)&^s&0x8888888888888888) >> 2 & 15
}

// Show writes a state of Problem on one line.
func (p *Puzzle) Show(s uint64) string {
	tiles := make([]int, len(p.start))
	for cell := range tiles {
		tiles[cell] = tileAt(s, cell)
	}
	return p.oneLine(tiles)
}

// Move writes the step between two states of Problem.
func (*Puzzle) Move(from, to uint64) string { return strconv.Itoa(tileAt(from, blankOf(to))) }

func (p *Puzzle) apart(a, b int) int {
	down, across := a/p.columns-b/p.columns, a%p.columns-b%p.columns
	return max(down, -down) + max(across, -across)
}

// parity is what no move changes: each swaps two cells, and so flips the
// parity of the permutation, and takes the blank one step further or nearer.
// Positions of one parity all lead to each other.
func (p *Puzzle) parity(s uint64) int {
	sum, seen := p.apart(blankOf(s), 0), uint(0)
	for cell := range p.start {
		sum += bits.OnesCount(seen >> tileAt(s, cell)) // the inversions with earlier cells
		seen |= 1 << tileAt(s, cell)
	}
	return sum & 1
}

// distances holds, by cell and tile, how far that cell is from the tile's place
// in a target. The blank counts for nothing.
type distances [maxCells][maxCells]int8

func (p *Puzzle) distancesTo(target uint64) *distances {
	d := new(distances)
	for place := range p.start {
		if tile := tileAt(target, place); tile != 0 {
			for cell := range p.start {
				d[cell][tile] = int8(p.apart(cell, place))
			}
		}
	}
	return d
}

func (d *distances) manhattan(s uint64) (sum int) {
	for cell := range d {
		sum += int(d[cell][s&15])
		s >>= 4
	}
	return sum
}

// estimate tests the parity only where a search can meet both kinds.
func (p *Puzzle) estimate(target uint64) func(uint64) int {
	d, parity := p.distancesTo(target), p.parity(target)
	if p.Solvable() {
		return d.manhattan
	}
	return func(s uint64) int {
		if p.parity(s) != parity {
			return algos.DeadEnd
		}
		return d.manhattan(s)
	}
}

// reflection returns the mirror in the main diagonal of a square board, with
// the tiles renamed so that the goal is its own image.
func (p *Puzzle) reflection() func(uint64) uint64 {
	mirrored := func(cell int) int { return cell%p.rows*p.rows + cell/p.rows }
	images := new([maxCells][maxCells]uint64) // by cell and tile
	for cell := range p.start {
		for tile := range p.start {
			images[cell][tile] = uint64(mirrored(tile)) << (4 * mirrored(cell))
		}
	}
	return func(s uint64) (image uint64) {
		for cell := range images {
			image |= images[cell][s&15]
			s >>= 4
		}
		return image
	}
}

// A slide moves the tile on one cell into the blank beside it.
type slide struct {
	shift uint64 // of the tile's four bits
	// factor, times the tile, takes it from there and adds it to the blank's cell.
	factor uint64
	// change is what the slide adds to the Manhattan distance, by tile.
	change [maxCells]int8
}

// slides holds the slides by the blank's cell. With room for four at each, all
// can be computed without a branch, and the spare ones then cut off.
type slides struct {
	into  [maxCells][4]slide
	count [maxCells]uint8
}

func (p *Puzzle) newSlides(toGoal *distances) *slides {
	table := new(slides)
	for blank := range p.start {
		for cell := range p.start { // in reading order: up, left, right, down
			if p.apart(blank, cell) != 1 {
				continue
			}
			m := &table.into[blank][table.count[blank]]
			table.count[blank]++
			m.shift, m.factor = uint64(4*cell), 1<<(4*blank)-1<<(4*cell)
			for tile := range m.change {
				m.change[tile] = toGoal[blank][tile] - toGoal[cell][tile]
			}
		}
	}
	return table
}

func (m *slide) step(s uint64, h int) algos.Step[uint64] {
	tile := s >> (m.shift & 63) & 15
	return algos.Step[uint64]{To: s + tile*m.factor, Cost: 1, Estimate: h + int(m.change[tile])}
}

func (t *slides) successors(s uint64, buf []uint64) []uint64 {
	blank, n := blankOf(s), len(buf)
	buf = slices.Grow(buf, 4)
	m, out := &t.into[blank], buf[n:n+4]
	out[0], out[1], out[2], out[3] = m[0].step(s, 0).To, m[1].step(s, 0).To, m[2].step(s, 0).To, m[3].step(s, 0).To
	return buf[:n+int(t.count[blank])]
}

// steps returns a closure, as a method value would cost IDA* a second call for
// each node. If steps were inlined, Go would inline nothing into the closure.
//
//go:noinline
func (t *slides) steps() func(uint64, int, []algos.Step[uint64]) []algos.Step[uint64] {
	return func(s uint64, h int, buf []algos.Step[uint64]) []algos.Step[uint64] {
		blank, n := blankOf(s), len(buf)
		buf = slices.Grow(buf, 4)
		m, out := &t.into[blank], buf[n:n+4]
		out[0] = m[0].step(s, h)
		out[1] = m[1].step(s, h)
		out[2] = m[2].step(s, h)
		out[3] = m[3].step(s, h)
		return buf[:n+int(t.count[blank])]
	}
}
