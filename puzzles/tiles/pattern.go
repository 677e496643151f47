package tiles

import (
	"fmt"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

const (
	// maxGroup keeps the number of an order within 16 bits, and maxWideGroup that
	// of an entry within 32 on a board of more than 16 cells.
	maxGroup     = 8
	maxWideGroup = 7
	// maxSparseGroup has a table of 25^6 bytes on the largest board.
	maxSparseGroup = 6
	// regionBits number the regions. 16 cells have at most 8, and 7 tiles leave at
	// most 8 on any board, as they cut a path through all its cells into so many.
	regionBits = 3
	// keptSets is enough for all the sets of one size among 16 cells.
	keptSets = 1 << 14
)

// A pattern is the puzzle in which only a group's tiles are told apart, and only
// their moves count. The blank roams for nothing among the other cells, so all
// that matters of it is its region: the connected free cells that it lies in.
//
// A state's number is made of three: that of the set of cells that the tiles
// take, that of their order on these cells, and that of the region, which the
// table hides. The states of one set then lie together, and all have the same
// slides, which makes the build a matter of a few look-ups in a warm cache.
// A small group's table is then given a sparse layout, in which searches read it.
type pattern struct {
	tiles []int // ascending
	grid  grid
	// orders is the number of ways to put the tiles on a set.
	orders  uint32
	sets    *setNumbering
	allSets []cellSet // by number
	reorder [maxGroup][maxGroup][]uint16
	table   *pdb.Table
	// weights holds what each tile's cell is multiplied by in an entry, if the table is sparse.
	weights []uint32
	// recent holds the slides of the sets that were last asked about.
	recent [keptSets]atomic.Pointer[setSlides]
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
	pat := &pattern{tiles: tiles, grid: p.grid(), orders: 1, sets: newSetNumbering(len(tiles))}
	for i := range tiles {
		pat.orders *= uint32(i + 1)
	}
	pat.allSets, pat.reorder = allSets(len(p.start), len(tiles)), pat.reorderings()
	if len(tiles) <= maxSparseGroup {
		for weight := uint32(1); len(pat.weights) < len(tiles); weight *= uint32(len(p.start)) {
			pat.weights = append(pat.weights, weight)
		}
	}
	pat.table = pdb.New(pat.abstraction(key))
	return pat
}

func (p *pattern) abstraction(key string) pdb.Abstraction {
	var goal cellMap
	for _, tile := range p.tiles {
		goal[tile] = uint8(tile)
	}
	home := p.arrangement(&goal)
	return pdb.Abstraction{
		Key:          key,
		Versioned:    true, // a change to the numbering or the slides needs a new key
		Size:         uint64(len(p.allSets)) * uint64(p.orders),
		HiddenBits:   regionBits,
		Goals:        []uint64{uint64(p.entry(home))<<regionBits | p.grid.regionOf(0, home.set)},
		Predecessors: p.neighbours, // every slide can be undone
		Layout:       p.sparseLayout(),
	}
}

// sparseLayout numbers an entry by the cells of the tiles, as its digits, so that a move
// changes it by one addition. It returns nil for a group that would take too much memory so.
func (p *pattern) sparseLayout() *pdb.Layout {
	if p.weights == nil {
		return nil
	}
	size := p.weights[len(p.weights)-1] * uint32(p.grid.cells)
	orders := p.allOrders()
	return &pdb.Layout{Size: uint64(size), Renumber: func(entry uint64) uint64 {
		var cells [maxGroup]uint32
		set := p.allSets[uint32(entry)/p.orders]
		for i := range p.tiles {
			cells[i] = uint32(bits.TrailingZeros32(uint32(set)))
			set &= set - 1
		}
		number, order := uint32(0), &orders[uint32(entry)%p.orders]
		for i, tile := range p.tiles {
			number += p.weights[i] * cells[order[tile]]
		}
		return uint64(number)
	}}
}

// An arrangement is the cells that a group's tiles take, and the number of their
// order, whose digits count the lower tiles that lie before each tile.
type arrangement struct {
	set   cellSet
	order uint32
}

// with adds the tile that is number i of its group, from 0.
func (a arrangement) with(i int, cell cellSet) arrangement {
	return arrangement{a.set | cell, a.order*uint32(i+1) + uint32(a.set.before(cell))}
}

// arrangement takes the cell of each tile.
func (p *pattern) arrangement(at *cellMap) (a arrangement) {
	for i, tile := range p.tiles {
		a = a.with(i, 1<<at[tile])
	}
	return a
}

func (p *pattern) entry(a arrangement) uint32 { return p.sets.number(a.set)*p.orders + a.order }

// slide returns the set that a tile's move leads to, and what becomes of each order.
func (p *pattern) slide(set, from, to cellSet) (next cellSet, reorder []uint16) {
	next = set ^ from ^ to
	return next, p.reorder[set.before(from)&7][next.before(to)&7]
}

func (p *pattern) neighbours(n uint64, buf []uint64) []uint64 {
	entry := uint32(n >> regionBits)
	set, order := entry/p.orders, entry%p.orders
	slides := p.recent[set%keptSets].Load()
	if slides == nil || slides.set != set {
		slides = p.slidesOf(set)
		p.recent[set%keptSets].Store(slides)
	}
	for _, slide := range slides.byRegion[n%(1<<regionBits)] {
		buf = append(buf, slide.to+uint64(slide.reorder[order])<<regionBits)
	}
	return buf
}

// A patternSlide takes a tile into a region, from the same cell in every order.
type patternSlide struct {
	// to is the state that it leads to, but for its order, which reorder gives.
	to      uint64
	reorder []uint16
}

// setSlides lists the slides from the set of one number.
type setSlides struct {
	set      uint32
	byRegion [1 << regionBits][]patternSlide
}

func (p *pattern) slidesOf(number uint32) *setSlides {
	slides, set := &setSlides{set: number}, p.allSets[number]
	found := make([]patternSlide, 0, 4*len(p.tiles))
	for i, region := range p.grid.regions(set) {
		first := len(found)
		for to := range region.all() {
			for from := range (p.grid.around(1<<to) & set).all() {
				next, reorder := p.slide(set, 1<<from, 1<<to)
				entry := uint64(p.entry(arrangement{set: next}))
				found = append(found, patternSlide{entry<<regionBits | p.grid.regionOf(from, next), reorder})
			}
		}
		slides.byRegion[i] = found[first:]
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
func (p *pattern) swaps(orders []cellMap, a, b uint8) []uint16 {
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
		swapped[number] = uint16(p.arrangement(&at).order)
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
func (p *pattern) allOrders() []cellMap {
	orders := []cellMap{{}}
	for i, tile := range p.tiles {
		longer := make([]cellMap, 0, len(orders)*(i+1))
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
