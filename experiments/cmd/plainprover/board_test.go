package main

import (
	"slices"
	"strings"
	"testing"
)

func TestJumpsMatchThoseOfRowsAndPlaces(t *testing.T) {
	for side := minSide; side <= maxSide; side++ {
		got := slices.Concat(newBoard(side).jumps...)
		want := newExhaustive(side).jumps
		if len(got) != len(want) {
			t.Errorf("side %d has %d jumps, want %d", side, len(got), len(want))
		}
		for _, j := range want {
			if !slices.Contains(got, j) {
				t.Errorf("side %d lacks the jump %v", side, j)
			}
		}
	}
}

func TestEveryHoleIsSymmetricToOneDistinctHole(t *testing.T) {
	for side := minSide; side <= maxSide; side++ {
		b := newBoard(side)
		jumps := slices.Concat(b.jumps...)
		standsFor := map[int]int{}
		for _, edges := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			image := func(hole int) int {
				p := b.points[hole]
				return b.holeAt[point{p[edges[0]], p[edges[1]], p[edges[2]]}]
			}
			for _, j := range jumps {
				if !slices.Contains(jumps, jump{image(j.from), image(j.over), image(j.to)}) {
					t.Fatalf("side %d: permutation %v does not keep the jump %v", side, edges, j)
				}
			}
			for _, hole := range b.distinctHoles() {
				if other, ok := standsFor[image(hole)]; ok && other != hole {
					t.Errorf("side %d: %s and %s are symmetric", side, b.name(hole), b.name(other))
				}
				standsFor[image(hole)] = hole
			}
		}
		if len(standsFor) != len(b.points) {
			t.Errorf("side %d: the distinct holes stand for %d of %d holes", side, len(standsFor), len(b.points))
		}
	}
}

func TestFalseRegionsAreRejected(t *testing.T) {
	for want, families := range map[string][][]region{
		"not a region": {{{1}}},
		"overlap":      {{{1, 3}}, {{3, 6}}},
		"only 21 fit":  {slices.Repeat([]region{{0}}, maxRegions+1)},
	} {
		err := newBoard(5).checkRegions(families)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want an error with %q", families, err, want)
		}
	}
}
