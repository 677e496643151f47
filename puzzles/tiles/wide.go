package tiles

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// wide packs a position into a number of 128 bits: the tile on cell i is the five
// bits from 5i, so that cell 12 lies in both words.
type wide struct{}

// lowestBitOf returns the state that has only a 1 on a cell.
func lowestBitOf(cell int) puzzles.Wide {
	if 5*cell < 64 {
		return puzzles.Wide{Lo: 1 << (5 * cell)}
	}
	return puzzles.Wide{Hi: 1 << (5*cell - 64)}
}

// toggle puts a tile on each empty cell whose lowest bit is in cells, and takes it
// from each such cell that has it.
func toggle(s, cells puzzles.Wide, tile uint64) puzzles.Wide {
	carry, lo := bits.Mul64(cells.Lo, tile)
	return puzzles.Wide{Lo: s.Lo ^ lo, Hi: s.Hi ^ carry ^ cells.Hi*tile}
}

func wideTileAt(s puzzles.Wide, cell int) uint64 {
	words, first := [2]uint64{s.Lo, s.Hi}, uint(5*cell)
	return (words[first/64%2]>>(first%64) | s.Hi<<1<<(^first%64)) & 31
}

// wideBlankOf works as blankOf does.
func wideBlankOf(s puzzles.Wide) int {
	const ones = 0x1084210842108421 // every fifth bit
	lo, borrow := bits.Sub64(s.Lo, ones, 0)
	inLo := bits.TrailingZeros64(lo &^ s.Lo & (ones << 4 % (1 << 64)))
	inHi := bits.TrailingZeros64((s.Hi - ones<<1 - borrow) &^ s.Hi & ones)
	return int(uint(inLo+inLo>>6*inHi) / 5)
}

func (wide) pack(tiles []int) (s puzzles.Wide) {
	for cell, tile := range tiles {
		s = toggle(s, lowestBitOf(cell), uint64(tile))
	}
	return s
}

func (wide) unpack(s puzzles.Wide) (tiles cellMap, blank int) {
	binary.LittleEndian.PutUint64(tiles[0:], toBytes(s.Lo, 5))
	binary.LittleEndian.PutUint64(tiles[8:], toBytes(s.Lo>>40|s.Hi<<24, 5))
	binary.LittleEndian.PutUint64(tiles[16:], toBytes(s.Hi>>16, 5))
	binary.LittleEndian.PutUint64(tiles[24:], s.Hi>>56)
	return tiles, wideBlankOf(s)
}

func (wide) moved(from, to puzzles.Wide) int { return int(wideTileAt(from, wideBlankOf(to))) }

func (wide) manhattan(d *distances) func(puzzles.Wide) int  { return d.sumWide }
func (wide) sum(t *terms[uint64]) func(puzzles.Wide) uint64 { return t.sumWide }

func (d *terms[T]) sumWide(s puzzles.Wide) (sum T) {
	for cell := range d {
		sum += d[cell][s.Lo&31]
		s = afterFirstCell(s)
	}
	return sum
}

func afterFirstCell(s puzzles.Wide) puzzles.Wide {
	return puzzles.Wide{Lo: s.Lo>>5 | s.Hi<<59, Hi: s.Hi >> 5}
}

func (wide) symmetry(r *reflection) *algos.Symmetry[puzzles.Wide] {
	images := new(wideImages)
	for cell, to := range r.cells {
		for tile, name := range r.tiles {
			images[cell][tile] = toggle(puzzles.Wide{}, lowestBitOf(to), uint64(name))
		}
	}
	return &algos.Symmetry[puzzles.Wide]{
		Canonical: images.least,
		Images:    func(s puzzles.Wide, buf []puzzles.Wide) []puzzles.Wide { return append(buf, s, images.of(s)) },
	}
}

// wideImages holds, by cell and tile, what that tile adds to a state's image.
type wideImages [maxCells][len(cellMap{})]puzzles.Wide

func (images *wideImages) of(s puzzles.Wide) (image puzzles.Wide) {
	for cell := range images {
		part := images[cell][s.Lo&31]
		image = puzzles.Wide{Lo: image.Lo | part.Lo, Hi: image.Hi | part.Hi}
		s = afterFirstCell(s)
	}
	return image
}

func (images *wideImages) least(s puzzles.Wide) puzzles.Wide {
	if image := images.of(s); image.Hi < s.Hi || image.Hi == s.Hi && image.Lo < s.Lo {
		return image
	}
	return s
}

// A wideSlide takes the tile of a cell to the blank. both has the lowest bit of each.
type wideSlide struct {
	from int
	both puzzles.Wide
}

type wideSlideTable struct {
	slides [maxCells][]wideSlide // by the blank's cell
	toGoal *distances
}

func (wide) moves(p *Puzzle, toGoal *distances) moves[puzzles.Wide] {
	t := &wideSlideTable{toGoal: toGoal}
	for blank := range p.start {
		for _, from := range p.neighbours(blank) {
			t.slides[blank] = append(t.slides[blank], wideSlide{from, toggle(lowestBitOf(blank), lowestBitOf(from), 1)})
		}
	}
	return moves[puzzles.Wide]{t.successors, t.steps, t.manySteps}
}

func (t *wideSlideTable) successors(s puzzles.Wide, buf []puzzles.Wide) []puzzles.Wide {
	for _, slide := range t.slides[wideBlankOf(s)] {
		buf = append(buf, toggle(s, slide.both, wideTileAt(s, slide.from)))
	}
	return buf
}

type wideStep = algos.Step[puzzles.Wide]

func (t *wideSlideTable) steps(s puzzles.Wide, h int, buf []wideStep) []wideStep {
	blank := wideBlankOf(s)
	for _, slide := range t.slides[blank] {
		tile := wideTileAt(s, slide.from)
		change := t.toGoal[blank][tile] - t.toGoal[slide.from][tile]
		buf = append(buf, wideStep{To: toggle(s, slide.both, tile), Cost: 1, Estimate: h + change})
	}
	return buf
}

func (t *wideSlideTable) manySteps(states []puzzles.Wide, estimates, ends []int, buf []wideStep) []wideStep {
	for i, s := range states {
		buf = t.steps(s, estimates[i], buf)
		ends[i] = len(buf)
	}
	return buf
}

// If stepwise were inlined, Go would inline nothing into its closures.
//
//go:noinline
func (wide) stepwise(p *Puzzle) (pdb.Stepwise[puzzles.Wide], *moveNumbering) {
	n := p.numberMoves(5, 12)
	var both [maxSlides]puzzles.Wide // the lowest bits of a slide's cells
	for i, slide := range n.slides {
		both[i] = toggle(lowestBitOf(int(slide.from)), lowestBitOf(int(slide.to)), 1)
	}
	children := func(states []puzzles.Wide, last []pdb.Move, buf []pdb.Child) []pdb.Child {
		end := len(buf)
		buf, last = slices.Grow(buf, 4*len(states)), last[:len(states)]
		var parts [4]uint64
		for i, s := range states {
			parts[0], parts[1], parts[2] = s.Lo, s.Lo>>60|s.Hi<<4, s.Hi>>56
			o, out := &n.after[slideOf(last[i])], (*[4]pdb.Child)(buf[end:end+4])
			child := func(slide int) pdb.Child {
				tile := parts[o.parts[slide]&3] >> (o.shifts[slide] & 63) & 31
				return pdb.Child{Move: o.moves[slide] | pdb.Move(tile), Parent: uint16(i)}
			}
			if last[i] == pdb.NoMove {
				o = &n.into[wideBlankOf(s)]
				out[3] = child(3)
			}
			out[0] = child(0)
			out[1] = child(1)
			out[2] = child(2)
			end += o.count
		}
		return buf[:end]
	}
	apply := func(states []puzzles.Wide, children []pdb.Child, next []puzzles.Wide) {
		next = next[:len(children)]
		for i, c := range children {
			next[i] = toggle(states[c.Parent], both[slideOf(c.Move)], tileOf(c.Move))
		}
	}
	return pdb.Stepwise[puzzles.Wide]{Children: children, Apply: apply}, n
}

func (wide) updateDense(*moveNumbering, []*lookup) updateFunc[puzzles.Wide] { return nil }
