package tiles

import (
	"math"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// A denseGroup updates the dense entry of one look-up. A move changes the group's order
// only if its tile passes others of the group, as the pattern's cells are read row by row.
type denseGroup struct {
	slides [maxSlides]denseSlide
	// inverse divides by orders, as the upper word of a product.
	inverse uint64
	orders  uint32
	allSets []cellSet
	sets    *setNumbering
}

// A denseSlide is a slide as a pattern sees it.
type denseSlide struct {
	both cellSet
	// passed holds the shifts of the cells between the two. The rest are that of the blank.
	passed [maxPassed]uint8
	sign   int8
}

// maxPassed is enough for rows of four cells.
const maxPassed = 3

// If updateDense were inlined, Go would inline nothing into the closure.
//
//go:noinline
func (narrow) updateDense(n *moveNumbering, lookups []*lookup) updateFunc[uint64] {
	if lookups[0].grid.columns > maxPassed+1 {
		return nil
	}
	var groupOf [narrowCells]*denseGroup
	// passing holds what it adds to an order that one tile comes to lie after another.
	var passing [narrowCells][narrowCells]int32
	for _, l := range lookups {
		g, weight := l.denseGroup(n), int32(l.orders)
		for i, tile := range l.names {
			groupOf[tile] = g
			weight /= int32(i + 1)
			for _, lower := range l.names[:i] {
				passing[tile][lower], passing[lower][tile] = weight, -weight
			}
		}
	}
	return func(states []uint64, children []pdb.Child, entries []uint32) {
		entries = entries[:len(children)]
		for i, child := range children {
			s, tile := states[child.Parent], tileOf(child.Move)%narrowCells
			g, passes := groupOf[tile], &passing[tile]
			slide := &g.slides[slideOf(child.Move)]
			reorder := passes[s>>(slide.passed[0]&63)&15]
			reorder += passes[s>>(slide.passed[1]&63)&15]
			reorder += passes[s>>(slide.passed[2]&63)&15]
			set, _ := bits.Mul64(uint64(entries[i]), g.inverse)
			next := g.sets.number(g.allSets[set] ^ slide.both)
			entries[i] += (next-uint32(set))*g.orders + uint32(reorder*int32(slide.sign))
		}
	}
}

func (l *lookup) denseGroup(n *moveNumbering) *denseGroup {
	g := &denseGroup{inverse: math.MaxUint64/uint64(l.orders) + 1, orders: l.orders, allSets: l.allSets, sets: l.sets}
	for number, slide := range n.slides[:n.count] {
		from, to, blank := l.image[slide.from], l.image[slide.to], 4*slide.to
		d := denseSlide{both: 1<<from | 1<<to, passed: [maxPassed]uint8{blank, blank, blank}, sign: 1}
		if to < from {
			d.sign = -1
		}
		for cell, image := range l.image[:l.grid.cells] {
			if low := min(from, to); low < image && image < max(from, to) {
				d.passed[image-low-1] = uint8(4 * cell)
			}
		}
		g.slides[number] = d
	}
	return g
}
