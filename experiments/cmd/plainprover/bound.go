package main

import (
	"math"
	"math/bits"
	"slices"
)

// A regionSet has a bit for each region of a family.
type regionSet uint32

// maxRegions keeps a family's table small. Side 12 has this many hexagons.
const maxRegions = 21

// A hitting set of some regions is a set of holes with one in each of them.
// A hitting describes all the smallest such sets.
type hitting struct {
	size      int
	clearable holeSet // the union of clearableFrom over the holes of all those sets
}

type family struct {
	regions  []holeSet
	hittings []hitting // by regionSet
}

// newFamily finds the hitting of every set of regions. A smallest hitting set
// is a hole of the set's first region, together with a smallest hitting set of
// the regions that this hole misses. Those come earlier in the table.
func newFamily(b *board, regions []region) family {
	f := family{hittings: make([]hitting, 1<<len(regions))}
	regionsAt := make([]regionSet, len(b.points))
	clearableFrom := make([]holeSet, len(b.points))
	for i, r := range regions {
		f.regions = append(f.regions, setOf(r...))
		for _, hole := range r {
			regionsAt[hole] |= 1 << i
			clearableFrom[hole] = b.clearableFrom(hole)
		}
	}
	for set := regionSet(1); set < 1<<len(regions); set++ {
		best := hitting{size: math.MaxInt}
		for _, hole := range regions[bits.TrailingZeros32(uint32(set))] {
			rest := f.hittings[set&^regionsAt[hole]]
			if rest.size+1 < best.size {
				best = hitting{size: rest.size + 1}
			}
			if rest.size+1 == best.size {
				best.clearable = best.clearable.with(rest.clearable).with(clearableFrom[hole])
			}
		}
		f.hittings[set] = best
	}
	return f
}

// A bound gives lower bounds on the moves that solve a position.
type bound []family

func newBound(b *board) (bound, error) {
	families := b.regions()
	if err := b.checkRegions(families); err != nil {
		return nil, err
	}
	var bd bound
	for _, regions := range families {
		bd = append(bd, newFamily(b, regions))
	}
	return bd, nil
}

// movesNeeded is never more than the moves of a solution from pegs.
//
// A move starts in every full region, so the holes on which the moves start are
// a hitting set of the full regions. There are thus at least as many moves as
// a smallest hitting set has holes. Families share no hole, so the smallest
// sets are the unions of a smallest set for each family.
//
// If there are exactly that many moves, they all start on the holes of a
// smallest set. Every peg must move or be captured, since even the last peg
// has moved, so every peg stands on a hole that is clearable from that set.
// A peg that does not is stranded, and shows that one more move is needed.
func (bd bound) movesNeeded(pegs holeSet) int {
	if pegs.size() == 1 {
		return 0
	}
	moves := 0
	var clearable holeSet
	for _, f := range bd {
		var full regionSet
		for i, holes := range f.regions {
			if pegs.contains(holes) {
				full |= 1 << i
			}
		}
		smallest := f.hittings[full]
		moves += smallest.size
		clearable = clearable.with(smallest.clearable)
	}
	if !clearable.contains(pegs) {
		moves++
	}
	return moves
}

// clearableFrom gives the holes whose pegs a move from start could move or
// capture, in any position: start, and each hole under a chain of jumps from it.
func (b *board) clearableFrom(start int) holeSet {
	clearable := setOf(start)
	reached := []int{start}
	for i := 0; i < len(reached); i++ {
		for _, j := range b.jumps[reached[i]] {
			clearable = clearable.with(setOf(j.over))
			if !slices.Contains(reached, j.to) {
				reached = append(reached, j.to)
			}
		}
	}
	return clearable
}
