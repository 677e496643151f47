package fewest

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// A region, after Robin Merson, is a set of holes such that every jump over one
// of them starts or ends at another. While it is full no peg can enter it or be
// captured from outside, so some later move must start inside it.
//
// Regions that overlap, directly or through others, form a zone. A triangle has
// up to seven: three corners, three edges and the interior.
type zone struct {
	regions []set
	// through[h] has bit i set if regions[i] holds the hole h.
	through [256]uint64
	// id is the zone's place in bound.zones. In a set of the regions of all
	// zones, this one's start at bit shift of the low or the high word.
	id    int
	high  bool
	shift uint8
	// memo caches need: an entry is the regions, then a byte for the answer.
	// It is atomic because heuristics are called from several goroutines.
	memo []atomic.Uint64
	rule rule
	// holes is the union of the regions.
	holes set
	// criticals tabulates critical, if the zone is small.
	criticals []set
}

// A rule counts the moves that a set of full regions calls for.
type rule int

const (
	// packing counts the most regions that are disjoint: Merson's own bound.
	packing rule = iota
	// piercing counts the fewest holes that meet every region. The holes where
	// moves start must do so, and it takes at least as many as any packing.
	piercing
)

// memoBits bounds the size of a zone's cache.
const memoBits = 16

// need returns the number of moves that must start in the zone, given which of
// its regions are full.
func (z *zone) need(full uint64) int {
	if entry := z.slot(full).Load(); entry>>8 == full {
		return int(uint8(entry))
	}
	return z.compute(full)
}

// slot gives the empty set the first entry, whose zero value is right for it.
func (z *zone) slot(full uint64) *atomic.Uint64 {
	return &z.memo[(full^full>>memoBits*0x9E3779B9>>12)&uint64(len(z.memo)-1)]
}

func (z *zone) compute(full uint64) int {
	if full == 0 {
		return 0
	}
	first := z.regions[bits.TrailingZeros64(full)]
	n := maxHoles
	if z.rule == piercing {
		// Some hole of the first region is chosen. One is not worth trying if
		// another meets all the regions that it does.
		choices := make([]uint64, 0, 7)
		for h := range first.All {
			met := full & z.through[h]
			if !slices.ContainsFunc(choices, func(c uint64) bool { return met&^c == 0 }) {
				choices = append(slices.DeleteFunc(choices, func(c uint64) bool { return c&^met == 0 }), met)
			}
		}
		for _, met := range choices {
			n = min(n, 1+z.need(full&^met))
		}
	} else {
		apart := full
		for h := range first.All {
			apart &^= z.through[h]
		}
		n = max(z.need(full&(full-1)), 1+z.need(apart))
	}
	z.slot(full).Store(full<<8 | uint64(n))
	return n
}

// critical returns the holes that are in some least set that pierces the full regions.
func (z *zone) critical(full uint64) set {
	var holes set
	need := z.need(full)
	for h := range z.holes.All {
		if met := full & z.through[h]; met != 0 && z.need(full&^met) < need {
			holes = holes.Or(pegset.Only(h))
		}
	}
	return holes
}

// maxTabulated is the most regions of a zone whose critical holes are tabulated.
const maxTabulated = 10

func (z *zone) tabulate() {
	if len(z.regions) > maxTabulated {
		return
	}
	z.criticals = make([]set, 1<<len(z.regions))
	for full := range z.criticals {
		z.criticals[full] = z.critical(uint64(full))
	}
}

// A bound is a lower bound on the moves left: the sum of its zones' needs.
type bound struct {
	zones []*zone
	// zoneOf gives a hole's zone; for a hole in no region, any zone.
	zoneOf [256]*zone
	// broken maps empty holes to the regions that they keep from being full.
	broken pegset.Map
	holes  set
}

func newBound(b *board.Board, r rule) *bound {
	bd := &bound{}
	var brokenBy [256]set
	var used [2]int
	for _, regions := range findZones(b) {
		z := &zone{id: len(bd.zones), regions: regions, rule: r, memo: make([]atomic.Uint64, 1<<min(len(regions), memoBits))}
		word := wordFor(used, regions)
		z.high = word == 1
		z.shift = uint8(used[word])
		used[word] += len(regions)
		for i, region := range regions {
			z.holes = z.holes.Or(region)
			for h := range region.All {
				z.through[h] |= 1 << i
				bd.zoneOf[h] = z
				brokenBy[h] = brokenBy[h].Or(pegset.Only(hole(64*word+i) + z.shift))
			}
		}
		bd.zones = append(bd.zones, z)
	}
	for h := range b.Holes() {
		bd.holes = bd.holes.Or(pegset.Only(h))
		if bd.zoneOf[h] == nil {
			bd.zoneOf[h] = bd.zones[0]
		}
	}
	bd.broken = pegset.NewMap(b.Holes(), func(h int) set { return brokenBy[h] })
	return bd
}

// full picks the zone's full regions out of the broken regions of all zones.
func (z *zone) full(broken set) uint64 {
	word := broken.Lo
	if z.high {
		word = broken.Hi
	}
	return ^word >> (z.shift & 63) & (1<<(len(z.regions)&63) - 1)
}

// of returns the bound for a position of two pegs or more. A full corner counts
// even if the game ends there: its peg cannot be captured, so it either moves or
// is the survivor, which makes the last jump.
func (bd *bound) of(pegs set) int {
	broken, n := bd.broken.Of(bd.holes.Without(pegs)), 0
	for _, z := range bd.zones {
		n += z.need(z.full(broken))
	}
	return n
}

// moves returns the bound for any position.
func (bd *bound) moves(pegs set) int {
	if pegs.Len() < 2 {
		return 0
	}
	return max(1, bd.of(pegs))
}
