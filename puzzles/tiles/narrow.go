package tiles

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// narrowCells is how many tiles of four bits fit in a word.
const narrowCells = 16

// narrow packs a position into one word.
type narrow struct{}

// encode packs a position: the tile on cell i is the four bits from 4i.
func encode(tiles []int) (s uint64) {
	for cell, tile := range tiles {
		s |= uint64(tile) << (4 * cell)
	}
	return s
}

func tileAt(s uint64, cell int) int { return int(s >> (4 * cell & 63) & 15) }

// blankOf returns the lowest cell that holds 0: the first at which subtracting
// 1 from every cell borrows. Unused cells hold 0 too, but come after it. The
// top bit only spares the test for a zero argument.
func blankOf(s uint64) int {
	return bits.TrailingZeros64((s-0x1111111111111111)&^s&0x8888888888888888|1<<63) >> 2
}

func (narrow) pack(tiles []int) uint64 { return encode(tiles) }

func (narrow) unpack(s uint64) (tiles cellMap, blank int) {
	binary.LittleEndian.PutUint64(tiles[0:], toBytes(s, 4))
	binary.LittleEndian.PutUint64(tiles[8:], toBytes(s>>32, 4))
	return tiles, blankOf(s)
}

func (narrow) moved(from, to uint64) int { return tileAt(from, blankOf(to)) }

func (narrow) manhattan(d *distances) func(uint64) int  { return d.sumNarrow }
func (narrow) sum(t *terms[uint64]) func(uint64) uint64 { return t.sumNarrow }

func (d *terms[T]) sumNarrow(s uint64) (sum T) {
	for cell := 0; cell < narrowCells; cell += 4 {
		four := (*[4][len(cellMap{})]T)(d[cell:])
		sum += four[0][s&15] + four[1][s>>4&15] + four[2][s>>8&15] + four[3][s>>12&15]
		s >>= 16
	}
	return sum
}

func (narrow) symmetry(r *reflection) *algos.Symmetry[uint64] {
	images := new(narrowImages)
	for cell, to := range r.cells {
		for tile, name := range r.tiles {
			images[cell][tile] = uint64(name) << (4 * to)
		}
	}
	return &algos.Symmetry[uint64]{
		Canonical: func(s uint64) uint64 { return min(s, images.of(s)) },
		Images:    func(s uint64, buf []uint64) []uint64 { return append(buf, s, images.of(s)) },
	}
}

// narrowImages holds, by cell and tile, what that tile adds to a state's image.
type narrowImages [narrowCells][narrowCells]uint64

func (images *narrowImages) of(s uint64) (image uint64) {
	for cell := range images {
		image |= images[cell][s&15]
		s >>= 4
	}
	return image
}

func (narrow) moves(p *Puzzle, toGoal *distances) moves[uint64] {
	table := p.newSlideTable(toGoal)
	return moves[uint64]{table.successors, table.steps(), table.manySteps}
}

// slides holds the ways to fill a blank on one cell. There is room for four, so
// that all can be computed without a branch and the spare ones then cut off.
type slides struct {
	effects [narrowCells][4]effect // by tile and slide
	shift   [4]uint8               // of the tile's four bits
	count   int
}

// An effect is what a slide adds to the state and to its Manhattan distance.
type effect struct {
	state    uint64
	distance int
}

// A slideTable holds the slides by the blank's cell.
type slideTable [narrowCells]slides

func (p *Puzzle) newSlideTable(toGoal *distances) *slideTable {
	table := new(slideTable)
	for blank := range p.start {
		m := &table[blank]
		for _, cell := range p.neighbours(blank) {
			m.shift[m.count] = uint8(4 * cell)
			for tile := range uint64(narrowCells) {
				change := tile<<(4*blank) - tile<<(4*cell)
				m.effects[tile][m.count] = effect{change, toGoal[blank][tile] - toGoal[cell][tile]}
			}
			m.count++
		}
	}
	return table
}

func (m *slides) step(slide int, s uint64, h int) algos.Step[uint64] {
	e := m.effects[s>>(m.shift[slide]&63)&15][slide]
	return algos.Step[uint64]{To: s + e.state, Cost: 1, Estimate: h + e.distance}
}

func (t *slideTable) successors(s uint64, buf []uint64) []uint64 {
	m, n := &t[blankOf(s)], len(buf)
	buf = append(buf, m.step(0, s, 0).To, m.step(1, s, 0).To, m.step(2, s, 0).To, m.step(3, s, 0).To)
	return buf[:n+m.count]
}

// steps returns a closure, as a method value would cost IDA* a second call for
// each node. If steps were inlined, Go would inline nothing into the closure.
//
//go:noinline
func (t *slideTable) steps() stepsFunc[uint64] {
	return func(s uint64, h int, buf []algos.Step[uint64]) []algos.Step[uint64] {
		n := len(buf)
		if n+4 > cap(buf) {
			buf = slices.Grow(buf, 4)
		}
		m, out := &t[blankOf(s)], buf[n:n+4]
		out[0] = m.step(0, s, h)
		out[1] = m.step(1, s, h)
		out[2] = m.step(2, s, h)
		out[3] = m.step(3, s, h)
		return buf[:n+m.count]
	}
}

func (t *slideTable) manySteps(states []uint64, estimates, ends []int, buf []algos.Step[uint64]) []algos.Step[uint64] {
	n := len(buf)
	buf = slices.Grow(buf, 4*len(states))
	estimates, ends = estimates[:len(states)], ends[:len(states)]
	for i, s := range states {
		m, h, out := &t[blankOf(s)], estimates[i], (*[4]algos.Step[uint64])(buf[n:n+4])
		out[0] = m.step(0, s, h)
		out[1] = m.step(1, s, h)
		out[2] = m.step(2, s, h)
		out[3] = m.step(3, s, h)
		n += m.count
		ends[i] = n
	}
	return buf[:n]
}

// If stepwise were inlined, Go would inline nothing into its closures.
//
//go:noinline
func (narrow) stepwise(p *Puzzle) (pdb.Stepwise[uint64], *moveNumbering) {
	n := p.numberMoves(4, narrowCells)
	var both [maxSlides]uint64 // the lowest bits of a slide's cells
	for i, slide := range n.slides {
		both[i] = 1<<(4*slide.from) | 1<<(4*slide.to)
	}
	children := func(states []uint64, last []pdb.Move, buf []pdb.Child) []pdb.Child {
		end := len(buf)
		buf, last = slices.Grow(buf, 4*len(states)), last[:len(states)]
		for i, s := range states {
			o, out := &n.after[slideOf(last[i])], (*[4]pdb.Child)(buf[end:end+4])
			child := func(slide int) pdb.Child {
				return pdb.Child{Move: o.moves[slide] | pdb.Move(s>>(o.shifts[slide]&63)&15), Parent: uint16(i)}
			}
			if last[i] == pdb.NoMove {
				o = &n.into[blankOf(s)]
				out[3] = child(3)
			}
			out[0] = child(0)
			out[1] = child(1)
			out[2] = child(2)
			end += o.count
		}
		return buf[:end]
	}
	apply := func(states []uint64, children []pdb.Child, next []uint64) {
		next = next[:len(children)]
		for i, c := range children {
			next[i] = states[c.Parent] ^ tileOf(c.Move)*both[slideOf(c.Move)]
		}
	}
	return pdb.Stepwise[uint64]{Children: children, Apply: apply}, n
}
