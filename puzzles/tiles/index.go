package tiles

import (
	"math"
	"math/bits"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A numbering ranks the positions of one parity: by the blank's cell, and then by
// the Lehmer code of the other tiles in reading order. The parity settles the
// order of the last two, so the code leaves them out.
//
// A move along a row keeps that code, so its successor is near those of its
// neighbours. And a layer of a census has the blank on cells of one colour, so it
// lies in half of the numbers.
type numbering struct {
	tiles, tail uint64
	size        uint64
	// odd holds, for each cell of the blank, the parity of the tiles' inversions.
	odd [narrowCells]uint64
	// weights holds what each digit of the tail's code is worth, or 0 if a small
	// board has no such digit.
	weights [tailTiles - 2]uint64
	// tails holds the orders of the tail, by their parity and their code.
	tails [2][]tailOrder
}

// orders counts the orders of so many tiles that have one parity.
func orders(tiles uint64) uint64 {
	count := uint64(1)
	for ; tiles > 2; tiles-- {
		count *= tiles
	}
	return count
}

// index numbers the positions that the start leads to, and their reflections. It
// is sparse, as a search for a goal reaches few of them.
func (p *Puzzle) index() *algos.Index[uint64] {
	tiles := uint64(p.Size())
	x := &numbering{tiles: tiles, tail: min(tiles, tailTiles), size: (tiles + 1) * orders(tiles)}
	parity := p.parity(p.start)
	for blank := range p.start {
		inOrder := slices.Insert(goalTiles(len(p.start))[1:], blank, 0)
		x.odd[blank] = uint64(parity ^ p.parity(inOrder))
	}
	for digit := range x.tail - 2 {
		x.weights[digit] = orders(x.tail - 1 - digit)
	}
	x.tails = tailOrders(x.tail)
	return &algos.Index[uint64]{Size: x.size, Rank: x.rank, Unrank: x.unrank, Sparse: true}
}

// withBlank puts the blank into a row of tiles.
func withBlank(row uint64, blank int) uint64 {
	before := uint64(1)<<(4*blank&63) - 1
	return row&before | row&^before<<4
}

// without takes one place out of a row of tiles.
func without(row uint64, place uint64) uint64 {
	before := uint64(1)<<(4*place&63) - 1
	return row&before | row>>4&^before
}

const (
	// tilesBelow holds, at the place of each tile, the number of smaller tiles.
	tilesBelow = 0xedcba98765432100
	// onesAbove holds a 1 at each place but the first.
	onesAbove = 0x1111111111111110
	// allTiles holds the tiles from 1 to 15.
	allTiles = 0x0fedcba987654321
)

// A census takes positions in order of rank, so most of them share all but their
// last few tiles with one just before. Both conversions keep what they have found
// for such a head, and work out only the tail.
const tailTiles = 6

// An encoder is a Lehmer code in the making.
type encoder struct {
	rank uint64
	// smaller holds, for each tile, how many smaller ones are still to come.
	smaller uint64
}

// take adds a tile, whose digit is worth so much.
func (e encoder) take(tile, weight uint64) encoder {
	shift := tile & 15 * 4
	return encoder{e.rank + e.smaller>>shift&15*weight, e.smaller - onesAbove<<shift}
}

func (x *numbering) encodeHead(row, blank uint64) encoder {
	e := encoder{blank, tilesBelow}
	for tiles := x.tiles; tiles > x.tail; tiles-- {
		e.rank *= tiles
		e = e.take(row, 1)
		row >>= 4
	}
	e.rank *= uint64(len(x.tails[0]))
	return e
}

func (x *numbering) rank(states, ranks []uint64) {
	var known [narrowCells]struct { // by the blank's cell
		head uint64
		encoder
	}
	headBits := 4 * (x.tiles - x.tail) & 63
	for i, s := range states {
		blank := uint64(blankOf(s))
		row := without(s, blank)
		head := row&(1<<headBits-1) | 1<<63 // never 0, as an unused entry is
		last := &known[blank%narrowCells]
		if last.head != head {
			last.head = head
			last.encoder = x.encodeHead(row, blank)
		}
		tail := row >> headBits
		e := last.take(tail, x.weights[0])
		e = e.take(tail>>4, x.weights[1])
		e = e.take(tail>>8, x.weights[2])
		ranks[i] = e.take(tail>>12, x.weights[3]).rank
	}
}

// A decoder is a row in the making, whose tiles enter at the top.
type decoder struct {
	row, unused, inversions uint64
}

// place takes tiles from the unused ones, of which there are so many, until only
// rest are left. The code is given as a fraction of the number of codes, whose
// digits then come by multiplication, which is faster than division.
func (d decoder) place(fraction, tiles, rest uint64) decoder {
	for ; tiles > rest; tiles-- {
		var digit uint64
		digit, fraction = bits.Mul64(fraction, tiles)
		d.row = d.row>>4 | d.unused>>(4*digit&63)<<60
		d.unused = without(d.unused, digit)
		d.inversions += digit
	}
	return d
}

// A tailOrder says, for each place of the tail, which of the unused tiles it takes.
type tailOrder [tailTiles]uint8

// tailOrders lists the orders of so many tiles, by parity and code. On a small
// board, the places beyond them take the top of the unused tiles, which is empty.
func tailOrders(tiles uint64) (byParity [2][]tailOrder) {
	codes := 2 * orders(tiles)
	for code := range codes {
		d := decoder{unused: allTiles << 4}.place((code+1)*(math.MaxUint64/codes), tiles, 0)
		order := tailOrder{15, 15, 15, 15, 15, 15}
		for place := range tiles {
			order[place] = uint8(tileAt(d.row, int(narrowCells-tiles+place)))
		}
		byParity[d.inversions%2] = append(byParity[d.inversions%2], order)
	}
	return byParity
}

func (o *tailOrder) arrange(unused uint64) uint64 {
	tile := func(place int) uint64 { return unused >> (4 * o[place] & 63) & 15 << (4 * place) }
	return tile(0) | tile(1) | tile(2) | tile(3) | tile(4) | tile(5)
}

func (x *numbering) unrank(ranks, states []uint64) {
	var (
		head, unused, blank uint64
		tails               []tailOrder // of the parity that completes that head
		first               uint64      // of the ranks that have it
	)
	headBits := 4 * (x.tiles - x.tail) & 63
	for i, rank := range ranks {
		if rank-first >= uint64(len(tails)) {
			first = rank - rank%uint64(len(x.tails[0]))
			fraction, _ := bits.Div64(rank%x.size, math.MaxUint64, x.size)
			blank, fraction = bits.Mul64(fraction, x.tiles+1)
			d := decoder{unused: allTiles, inversions: x.odd[blank]}.place(fraction, x.tiles, x.tail)
			head, unused, tails = d.row>>(64-headBits), d.unused, x.tails[d.inversions%2]
		}
		row := head | tails[rank-first].arrange(unused)<<headBits
		states[i] = withBlank(row, int(blank))
	}
}
