package fewest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

func TestTrianglesHaveCornersEdgePairsAndHexagons(t *testing.T) {
	for side := 6; side <= 15; side++ {
		sizes := map[int]int{}
		for _, region := range findRegions(board.Triangle(side)) {
			sizes[region.Len()]++
		}
		if len(sizes) > 3 || sizes[1] != 3 || sizes[2] != 3*(side-3) || sizes[7] != (side-6)*(side-5)/2 {
			t.Errorf("side %d: regions by size are %v", side, sizes)
		}
	}
}

// plainNeed counts with no zones, masks or cache.
func plainNeed(full []set, r rule) int {
	if len(full) == 0 {
		return 0
	}
	missing := func(s set) []set {
		return slices.DeleteFunc(slices.Clone(full), func(region set) bool { return !region.And(s).Empty() })
	}
	if r == packing {
		return max(plainNeed(full[1:], r), 1+plainNeed(missing(full[0]), r))
	}
	least := none
	for h := range full[0].All {
		least = min(least, 1+plainNeed(missing(pegset.Only(h)), r))
	}
	return least
}

func TestBoundsEqualAPlainCount(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, b := range boards() {
		regions := slices.Concat(findZones(b)...)
		for _, r := range []rule{packing, piercing} {
			bd := newBound(b, r)
			for range 2000 / b.Holes() {
				pegs := scattered(random, b, 0.3+0.5*random.Float64())
				zones := overlapping(slices.DeleteFunc(slices.Clone(regions), func(s set) bool { return !pegs.Holds(s) }))
				if slices.ContainsFunc(zones, func(zone []set) bool { return len(zone) > 12 }) {
					continue // too many to count plainly
				}
				want := 0
				for _, zone := range zones {
					want += plainNeed(zone, r)
				}
				if got := bd.of(pegs); got != want {
					t.Fatalf("%d holes, rule %d, pegs %v: bound %d, want %d", b.Holes(), r, pegs, got, want)
				}
			}
		}
	}
}

// Being consistent, and 0 on a lone peg, makes them admissible too.
func TestHeuristicsKeepTheirClaims(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, b := range boards() {
		o, geo := newOracle(b, board.AnyHole), newGeometry(b)
		merson, pierce, narrow := Merson[puzzles.Wide](b), Pierce[puzzles.Wide](b), Pierce[uint64](b)
		estimates := func(s set) [2]int {
			w := puzzles.Wide{Lo: s.Lo, Hi: s.Hi}
			return [2]int{merson.Estimate(w), pierce.Estimate(w)}
		}
		for h := range geo.holes.All {
			if got := estimates(pegset.Only(h)); got != [2]int{} {
				t.Fatalf("%d holes: a lone peg on %d has the estimates %v", b.Holes(), h, got)
			}
		}
		for i := range 3000 / b.Holes() {
			pegs := scattered(random, b, 0.5+random.Float64()/2)
			if i%4 == 0 {
				pegs = unplayed(random, b, random.IntN(b.Holes()), 2+random.IntN(6))
			}
			here := estimates(pegs)
			if here[0] > here[1] || pegs.Hi == 0 && narrow.Estimate(pegs.Lo) != here[1] {
				t.Fatalf("%d holes, pegs %v: estimates %v, and %d on one word", b.Holes(), pegs, here, narrow.Estimate(pegs.Lo))
			}
			for _, m := range geo.mirrors {
				if got := estimates(m.Of(pegs)); got != here {
					t.Fatalf("%d holes, pegs %v: estimates %v, but %v for an image", b.Holes(), pegs, here, got)
				}
			}
			for _, next := range o.moves(pegs, board.AnyHole) {
				if got := estimates(next); got[0] < here[0]-1 || got[1] < here[1]-1 {
					t.Fatalf("%d holes: the move from %v to %v takes the estimates from %v to %v", b.Holes(), pegs, next, here, got)
				}
			}
		}
	}
}

func TestPiercingBeatsPacking(t *testing.T) {
	// On side 9 every two hexagons overlap, but no hole is in all six.
	b := board.Triangle(9)
	packed, pierced := newBound(b, packing), newBound(b, piercing)
	if p, q := packed.of(packed.holes), pierced.of(packed.holes); p != 13 || q != 14 {
		t.Errorf("the full board has the bounds %d and %d, want 13 and 14", p, q)
	}
}
