package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestBoundCountsRegionsAndStrandedPegs(t *testing.T) {
	p := newProver(t, 8)
	for holes, want := range map[string]int{
		"a1":                   0,
		"a1 a2":                1,
		"a1 a3":                2, // no move from a1 captures a3
		"a2 a3 a4":             1, // a3 hits both pairs, and captures both neighbours
		"a2 a3 a4 a5":          2,
		"b4 c4 b5 c5 d5 c6 d6": 1, // a hexagon
		"a1 a2 a8 b8 g7 h8":    3,
	} {
		var pegs holeSet
		for hole := range p.board.points {
			if slices.Contains(strings.Fields(holes), p.board.name(hole)) {
				pegs = pegs.with(setOf(hole))
			}
		}
		if got := p.bound.movesNeeded(pegs); got != want {
			t.Errorf("%s: the bound is %d, want %d", holes, got, want)
		}
	}
}

// hittingHoles lists the holes of the hitting sets that add n holes to chosen,
// and reports whether there is such a set.
func hittingHoles(regions []region, chosen holeSet, n int) (holes holeSet, ok bool) {
	missed := slices.IndexFunc(regions, func(r region) bool { return !slices.ContainsFunc(r, chosen.has) })
	if missed < 0 {
		return chosen, true
	}
	if n == 0 {
		return holeSet{}, false
	}
	for _, hole := range regions[missed] {
		more, found := hittingHoles(regions[missed+1:], chosen.with(setOf(hole)), n-1)
		holes = holes.with(more)
		ok = ok || found
	}
	return holes, ok
}

// countedBound is movesNeeded without its tables. It finds what a peg can
// capture from the parity of its point, which no jump changes.
func countedBound(b *board, pegs holeSet) int {
	moves := 0
	var starts holeSet
	for _, regions := range b.regions() {
		full := slices.DeleteFunc(regions, func(r region) bool { return !pegs.contains(setOf(r...)) })
		for n := 0; ; n++ {
			if holes, ok := hittingHoles(full, holeSet{}, n); ok {
				moves += n
				starts = starts.with(holes)
				break
			}
		}
	}
	parity := func(hole int) int { return b.points[hole][0]%2*2 + b.points[hole][1]%2 }
	var mayMove [4]bool
	for hole := range b.points {
		if starts.has(hole) {
			mayMove[parity(hole)] = true
		}
	}
	stranded := pegs.without(starts)
	for _, j := range slices.Concat(b.jumps...) {
		if mayMove[parity(j.from)] {
			stranded = stranded.without(setOf(j.over))
		}
	}
	if stranded.size() > 0 {
		moves++
	}
	return moves
}

// Exhaustive search cannot reach crowded positions, where hexagons matter most.
func TestBoundMatchesAPlainCountOnCrowdedPositions(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, side := range []int{8, 11, 12} {
		p := newProver(t, side)
		for range 100 {
			pegs := p.board.full
			for range rng.IntN(len(p.board.points)) {
				pegs = pegs.without(setOf(rng.IntN(len(p.board.points))))
			}
			got := p.bound.movesNeeded(pegs)
			if want := countedBound(p.board, pegs); got != want {
				t.Fatalf("side %d, %x: the bound is %d, want %d", side, pegs, got, want)
			}
		}
	}
}
