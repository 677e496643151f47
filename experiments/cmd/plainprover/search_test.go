package main

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func newProver(t *testing.T, side int) prover {
	t.Helper()
	b := newBoard(side)
	bd, err := newBound(b)
	if err != nil {
		t.Fatal(err)
	}
	return prover{board: b, bound: bd, maxStored: 1_000_000, progress: func(_, _, _ int) {}}
}

// checkVerdicts compares the prover with the fewest moves from start.
func checkVerdicts(t *testing.T, p prover, start holeSet, fewest int) {
	t.Helper()
	p.below = fewest
	if r := p.prove(start); r.verdict != confirmed {
		t.Fatalf("%x below %d: got %+v, want it confirmed", start, p.below, r)
	}
	if fewest == unsolvable {
		return
	}
	for _, spare := range []int{0, 2} {
		p.below = fewest + 1 + spare
		if r := p.prove(start); r.verdict != refuted || r.moves != fewest {
			t.Fatalf("%x below %d: got %+v, want it refuted in %d moves", start, p.below, r, fewest)
		}
	}
}

func TestVerdictsMatchExhaustiveSearchForEveryVacancy(t *testing.T) {
	for _, side := range []int{4, 5} {
		p := newProver(t, side)
		e := newExhaustive(side)
		for vacancy := range p.board.points {
			start := p.board.full.without(setOf(vacancy))
			checkVerdicts(t, p, start, e.fewestMoves(start))
		}
	}
}

// winnable plays random jumps backwards from one peg, until it has n pegs or is
// stuck. It avoids taking pegs out of target, so that target often ends up full.
func winnable(rng *rand.Rand, b *board, target region, n int) holeSet {
	pegs := setOf(target[rng.IntN(len(target))])
	for tries := 0; pegs.size() < n && tries < 2000; tries++ {
		jumps := b.jumps[rng.IntN(len(b.points))]
		if len(jumps) == 0 {
			continue
		}
		j := jumps[rng.IntN(len(jumps))]
		if !pegs.has(j.to) || pegs.has(j.over) || pegs.has(j.from) {
			continue
		}
		if slices.Contains(target, j.over) || slices.Contains(target, j.from) || rng.IntN(8) == 0 {
			pegs = pegs.without(setOf(j.to)).with(setOf(j.from, j.over))
		}
	}
	return pegs
}

func TestVerdictsMatchExhaustiveSearchOnRandomPositions(t *testing.T) {
	checkRandomPositions(t, 1, 9)
}

// checkRandomPositions tries some winnable positions for each family of each
// side. Each has a full region of that family, and at most n pegs.
func checkRandomPositions(t *testing.T, perFamily, n int) {
	rng := rand.New(rand.NewPCG(1, 2))
	for side := 5; side <= maxSide; side++ {
		p := newProver(t, side)
		for _, regions := range p.board.regions() {
			for found := 0; found < perFamily && len(regions) > 0; {
				target := regions[rng.IntN(len(regions))]
				start := winnable(rng, p.board, target, n)
				if !start.contains(setOf(target...)) {
					continue
				}
				found++
				e := newExhaustive(side)
				checkVerdicts(t, p, start, e.fewestMoves(start))
				for s, moves := range e.known {
					// Going on from s.landed can only save moves, so most positions need no second search.
					if needed := p.bound.movesNeeded(s.pegs); needed > moves && needed > e.fewestMoves(s.pegs) {
						t.Fatalf("side %d, %x: the bound %d is above the fewest moves", side, s.pegs, needed)
					}
				}
			}
		}
	}
}
