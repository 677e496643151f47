package tiles

import (
	"fmt"
	"math/bits"
	"slices"
	"sync"

	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

const (
	// maxGroup keeps the number of an order within 16 bits.
	maxGroup = 8
	// regionBits number the regions, of which 16 cells have at most 8.
	regionBits = 3
)

// A pattern is the puzzle in which only a group's tiles are told apart, and only
// their moves count. The blank roams for nothing among the other cells, so all
// that matters of it is its region: the connected free cells that it lies in.
//
// A state's number is made of three: that of the set of cells that the tiles
// take, that of their order on these cells, and that of the region, which the
// table hides. The states of one set then lie together, and all have the same
// slides, which makes the build a matter of a few look-ups in a warm cache.
type pattern struct {
	tiles []int // ascending
	grid  grid
	// orders is the number of ways to put the tiles on a set.
	orders     uint32
	setNumbers *[1 << maxCells]uint16
	table      *pdb.Table
}

// patterns holds each *pattern by its key, so that a process loads a table once.
var patterns sync.Map

func (p *Puzzle) patternOf(group []int) *pattern {
	tiles := slices.Sorted(slices.Values(group))
	key := fmt.Sprintf("tiles %dx%d, group %s", p.rows, p.columns, join(tiles, " "))
	shared, ok := patterns.Load(key)
	if !ok {
		shared, _ = patterns.LoadOrStore(key, p.newPattern(key, tiles))
	}
	return shared.(*pattern)
}

func (p *Puzzle) newPattern(key string, tiles []int) *pattern {
	pat := &pattern{tiles: tiles, grid: p.grid(), orders: 1, setNumbers: setNumbers()}
	size := uint64(1)
	var goal places
	var home cellSet
	for i, tile := range tiles {
		pat.orders *= uint32(i + 1)
		size *= uint64(len(p.start) - i)
		goal[tile] = uint8(tile)
		home |= 1 << tile
	}
	slides := sync.OnceValue(func() slidesBySet { return pat.allSlides(size / uint64(pat.orders)) })
	pat.table = pdb.New(pdb.Abstraction{
		Key:        key,
		Versioned:  true, // a change to the numbering or the slides needs a new key
		Size:       size,
		HiddenBits: regionBits,
		Goals:      []uint64{pat.entry(&goal)<<regionBits | pat.grid.regionOf(0, home)},
		Predecessors: func(n uint64, buf []uint64) []uint64 { // every slide can be undone
			entry := uint32(n >> regionBits)
			set, order := entry/pat.orders, entry%pat.orders
			for _, slide := range slides()[set][n%(1<<regionBits)] {
				buf = append(buf, slide.to+uint64(slide.reorder[order])<<regionBits)
			}
			return buf
		},
	})
	return pat
}

// setNumbers numbers the sets of each size, in ascending order.
var setNumbers = sync.OnceValue(func() *[1 << maxCells]uint16 {
	numbers := new([1 << maxCells]uint16)
	var counts [maxCells + 1]uint16
	for set := range numbers {
		size := bits.OnesCount(uint(set))
		numbers[set] = counts[size]
		counts[size]++
	}
	return numbers
})

// entry numbers the places of the group's tiles.
func (p *pattern) entry(at *places) uint64 {
	set, order := p.arrangement(at)
	return p.firstEntry(set) + uint64(order)
}

func (p *pattern) firstEntry(set cellSet) uint64 {
	return uint64(p.setNumbers[uint16(set)]) * uint64(p.orders)
}

// arrangement returns the cells that the tiles take, and the number of their
// order, whose digits count the lower tiles that lie before each tile.
func (p *pattern) arrangement(at *places) (set cellSet, order int) {
	for i, tile := range p.tiles {
		cell := int(at[tile&15] & 15)
		order = order*(i+1) + set.before(cell)
		set |= 1 << cell
	}
	return set, order
}

// A patternSlide takes a tile into a region, from the same cell in every order.
type patternSlide struct {
	// to is the state that it leads to, but for its order, which reorder gives.
	to      uint64
	reorder []uint16
}

// slidesBySet lists the slides by the numbers of the set and of the region.
type slidesBySet [][1 << regionBits][]patternSlide

// allSlides must be quick, as every run needs it to recognise its cached table.
func (p *pattern) allSlides(sets uint64) slidesBySet {
	slides := make(slidesBySet, sets)
	reorder := p.reorderings()
	var found []patternSlide
	for set := range cellSet(1) << p.grid.cells {
		if set.size() != len(p.tiles) {
			continue
		}
		for number, region := range p.grid.regions(set) {
			found = found[:0]
			for to := range region.all() {
				for from := range (p.grid.around(1<<to) & set).all() {
					next := set ^ 1<<from ^ 1<<to
					found = append(found, patternSlide{
						to:      p.firstEntry(next)<<regionBits | p.grid.regionOf(from, next),
						reorder: reorder[set.before(from)][next.before(to)],
					})
				}
			}
			slides[p.setNumbers[set]][number] = slices.Clone(found)
		}
	}
	return slides
}

// reorderings says what becomes of each order when the tile in one position of it
// moves to another. That is a series of swaps with its neighbours.
func (p *pattern) reorderings() (reorder [maxGroup][maxGroup][]uint16) {
	orders := p.allOrders()
	same := make([]uint16, len(orders))
	for order := range same {
		same[order] = uint16(order)
	}
	for last := range p.tiles {
		reorder[last][last] = same
		if last == 0 {
			continue
		}
		swap := p.swaps(orders, uint8(last-1), uint8(last))
		for other := range last {
			reorder[other][last] = compose(reorder[other][last-1], swap)
			reorder[last][other] = compose(swap, reorder[last-1][other])
		}
	}
	return reorder
}

// swaps says what becomes of each order when two positions exchange their tiles.
func (p *pattern) swaps(orders []places, a, b uint8) []uint16 {
	swapped := make([]uint16, len(orders))
	for number, at := range orders {
		for _, tile := range p.tiles {
			switch at[tile] {
			case a:
				at[tile] = b
			case b:
				at[tile] = a
			}
		}
		_, order := p.arrangement(&at)
		swapped[number] = uint16(order)
	}
	return swapped
}

func compose(first, second []uint16) []uint16 {
	both := make([]uint16, len(first))
	for order := range both {
		both[order] = second[first[order]]
	}
	return both
}

// allOrders lists the ways to put the tiles on the first cells, by their numbers.
func (p *pattern) allOrders() []places {
	orders := []places{{}}
	for i, tile := range p.tiles {
		longer := make([]places, 0, len(orders)*(i+1))
		for _, at := range orders {
			for position := range uint8(i + 1) {
				next := at
				for _, lower := range p.tiles[:i] {
					if next[lower] >= position {
						next[lower]++
					}
				}
				next[tile] = position
				longer = append(longer, next)
			}
		}
		orders = longer
	}
	return orders
}
