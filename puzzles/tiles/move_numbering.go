package tiles

import "github.com/puzzlebench/puzzlebench/algos/pdb"

// maxSlides is a power of two above the 80 of the largest board.
const maxSlides = 128

// A move's number is that of its slide, and then its tile in five bits.
func tileOf(m pdb.Move) uint64 { return uint64(m) % 32 }
func slideOf(m pdb.Move) uint  { return uint(m) / 32 % maxSlides }

// A moveNumbering numbers the slides of a board.
type moveNumbering struct {
	// after lists the slides that can follow each, but for the one that undoes it.
	after [maxSlides]onward
	// into lists all the slides into each cell.
	into   [len(cellMap{})]onward
	slides [maxSlides]slide
	count  int
}

// A slide takes a tile from one cell to the next.
type slide struct{ from, to uint8 }

// An onward lists slides into the blank. There is room for four, so that all can be
// made without a branch and the spare ones then cut off.
type onward struct {
	moves [4]pdb.Move // without their tiles
	// The tile of moves[i] begins at the bit shifts[i] of the part parts[i] of a state.
	parts, shifts [4]uint8
	count         int
}

// numberMoves takes the number of bits of a tile, and that of the tiles in a part of a state.
func (p *Puzzle) numberMoves(tileBits, partTiles uint8) *moveNumbering {
	n := new(moveNumbering)
	add := func(o *onward, number int) {
		from := n.slides[number].from
		o.moves[o.count], o.parts[o.count], o.shifts[o.count] = pdb.Move(32*number), from/partTiles, from%partTiles*tileBits
		o.count++
	}
	for to := range p.start {
		for _, from := range p.neighbours(to) {
			n.slides[n.count] = slide{uint8(from), uint8(to)}
			add(&n.into[to], n.count)
			n.count++
		}
	}
	for i, last := range n.slides[:n.count] {
		for number, next := range n.slides[:n.count] {
			if next.to == last.from && next.from != last.to {
				add(&n.after[i], number)
			}
		}
	}
	return n
}
