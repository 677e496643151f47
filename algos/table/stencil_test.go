package table_test

import (
	"math/bits"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

// randomStencil is a line of states with random moves, of which two are alike but for their
// place. It has dead ends, and a heuristic that is not consistent. It counts the calls of From.
func randomStencil(seed uint64, moves int, calls *int64) algos.Problem[int] {
	const size, reach, unit = 20_000, 150, 1e6
	random := rand.New(rand.NewPCG(seed, 4))
	cost := func(from, to int) int { return unit + (to-from+reach)*7919%1009*1000 }
	stencil := &algos.Stencil[int]{Offsets: make([]int, moves), Costs: make([]int, moves)}
	for i := range moves {
		stencil.Offsets[i] = random.IntN(2*reach) - reach
	}
	stencil.Offsets[0], stencil.Offsets[1], stencil.Offsets[moves-1] = reach, -1, reach
	for i, offset := range stencil.Offsets {
		stencil.Costs[i] = cost(0, offset)
	}
	legal, estimates := make([]uint64, size), make([]int, size)
	for s := range size - reach {
		estimates[s] = random.IntN((size-reach-s)/reach*unit/40 + 1)
		if s > reach && random.IntN(30) == 0 {
			estimates[s] = algos.DeadEnd
			continue
		}
		for i, offset := range stencil.Offsets {
			if s+offset >= 0 && (s == 0 || random.IntN(4) != 0) {
				legal[s] |= 1 << i
			}
		}
	}
	stencil.From = func(s int) (uint64, uint64) { *calls++; return uint64(s), legal[s] }
	stencil.Make = func(s, move int) int { return s + stencil.Offsets[move] }
	return algos.Problem[int]{
		IsGoal: func(s int) bool { return s >= size-reach },
		Successors: func(s int, buf []int) []int {
			for left := legal[s]; left != 0; left &= left - 1 {
				buf = append(buf, stencil.Make(s, bits.TrailingZeros64(left)))
			}
			return buf
		},
		Cost:      cost,
		Heuristic: &algos.Heuristic[int]{Estimate: func(s int) int { return estimates[s] }, Admissible: true},
		Index:     ownNumbers(size),
	}.WithShortcuts(algos.Shortcuts[int]{Stencil: stencil})
}

func TestFastForwardOnAStencilMakesTheExpansionsOfThePlainLoop(t *testing.T) {
	var all, onStencil, reopened int64
	for seed := range uint64(12) {
		p := randomStencil(seed, []int{5, 8, 64}[seed%3], &onStencil)
		if seed%4 == 0 {
			p.Heuristic = nil
		}
		order := table.Order(seed % 2)
		for _, limit := range []int64{0, 500 + 700*int64(seed)} {
			limits := algos.Limits{Nodes: limit}
			want, _ := aStar(t, p, algos.Options{Limits: limits, Store: algos.StoreHash}, order, false)
			got, _ := aStar(t, p, algos.Options{Limits: limits}, order, true)
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, limit %d:\n got %+v\nwant %+v", seed, limit, got, want)
			}
			all, reopened = all+got.Expanded, reopened+got.Reopened
		}
	}
	if onStencil < all/2 || reopened < 100 {
		t.Errorf("of %d expansions, %d were on the stencil, and %d nodes were reopened", all, onStencil, reopened)
	}
}

func TestAStencilIsLostWithTheCostsOrTheIndexThatItStandsFor(t *testing.T) {
	p := randomStencil(1, 5, new(int64))
	otherCosts, otherIndex := p, p
	otherCosts.Cost, otherIndex.Index = func(int, int) int { return 2 }, ownNumbers(1e5)
	if p.Shortcuts().Stencil == nil || otherCosts.Shortcuts().Stencil != nil || otherIndex.Shortcuts().Stencil != nil {
		t.Error("the stencil does not follow the problem's functions")
	}
}
