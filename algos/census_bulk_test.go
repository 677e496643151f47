package algos_test

import (
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// The ladder has so many rungs, of 64 states each.
const rungs = 60

// ladder is a user's puzzle with bulk steps. State 64r+i is place i of rung r, and leads to
// the places of the next rung that are at most reach away. The goals are the ends of the last
// rung. The symmetry turns each rung round, and does not keep the start.
func ladder(reach int) (algos.Problem[uint64], *algos.Bulk[uint64]) {
	near := func(s uint64, rung int, buf []uint64) []uint64 {
		for i := max(0, int(s%64)-reach); i <= min(63, int(s%64)+reach) && rung >= 0 && rung < rungs; i++ {
			buf = append(buf, uint64(64*rung+i))
		}
		return buf
	}
	same := func(from, to []uint64) { copy(to, from) }
	goals := []uint64{64*rungs - 64, 64*rungs - 1}
	p := algos.Problem[uint64]{
		Start:      20,
		IsGoal:     func(s uint64) bool { return slices.Contains(goals, s) },
		Successors: func(s uint64, buf []uint64) []uint64 { return near(s, int(s/64)+1, buf) },
		Reverse: &algos.Reverse[uint64]{
			Goals:        goals,
			Predecessors: func(s uint64, buf []uint64) []uint64 { return near(s, int(s/64)-1, buf) },
		},
		Symmetry: &algos.Symmetry[uint64]{
			Canonical: func(s uint64) uint64 { return min(s, s^63) },
			Images:    func(s uint64, buf []uint64) []uint64 { return append(buf, s, s^63) },
		},
		Graded: true,
		Index:  &algos.Index[uint64]{Size: 64 * rungs, Rank: same, Unrank: same},
	}
	return p, &algos.Bulk[uint64]{
		Pull: func(from algos.Bitmap, depth, _ int, out []uint64) (steps int64) {
			for rest := from.Words[depth]; rest != 0; rest &= rest - 1 {
				for _, s := range p.Successors(uint64(64*depth+bits.TrailingZeros64(rest)), nil) {
					out[s/64] |= 1 << (s % 64)
					steps++
				}
			}
			return steps
		},
		Terminal: func(layer algos.Bitmap, _ int) int64 { return int64(bits.OnesCount64(layer.Words[rungs-1])) },
		Order:    2,
		Starts:   []uint64{p.Start, p.Start ^ 63},
		Fixed:    func(_ int, buf []uint64) []uint64 { return buf },
	}
}

// countPaths counts the paths from the start to the goals, forward.
func countPaths(p algos.Problem[uint64]) *big.Int {
	paths, total := make([]big.Int, p.Index.Size), new(big.Int)
	paths[p.Start].SetInt64(1)
	for s := range p.Index.Size {
		for _, next := range p.Successors(s, nil) {
			paths[next].Add(&paths[next], &paths[s])
		}
		if p.IsGoal(s) {
			total.Add(total, &paths[s])
		}
	}
	return total
}

func TestEveryStoreCountsSolutionsOfSeveralWords(t *testing.T) {
	for _, reach := range []int{1, 2, 9} {
		p, bulk := ladder(reach)
		want := countPaths(p)
		if want.BitLen() <= 64 {
			t.Fatalf("reach %d: %v solutions fit in a word", reach, want)
		}
		calls, backward := 0, *bulk
		backward.Predecessors = func(s uint64, buf []uint64) []uint64 {
			calls++
			return p.Reverse.Predecessors(s, buf)
		}
		for _, sym := range []bool{false, true} {
			var reports []string
			for i, store := range []algos.Store{algos.StoreHash, algos.StoreIndex, algos.StoreBulk, algos.StoreBulk} {
				shortcuts := algos.Shortcuts[uint64]{Bulk: bulk}
				if i == 3 {
					shortcuts.Bulk, calls = &backward, 0
				}
				opt := algos.CensusOptions{Options: algos.Options{Store: store, Sym: sym}, Solutions: true}
				c := census(t, p.WithShortcuts(shortcuts), opt)
				reports = append(reports, fmt.Sprint(c.Layers, c.Edges, c.Terminal, c.WinningLayers))
				if c.Solutions.Cmp(want) != 0 || reports[i] != reports[0] {
					t.Errorf("reach %d, sym %t, census %d: %v solutions, want %v\n%s\nwant\n%s",
						reach, sym, i, c.Solutions, want, reports[i], reports[0])
				}
			}
			if calls == 0 {
				t.Error("the census did not use Bulk.Predecessors")
			}
		}
	}
}

func TestCountingSolutionsKeepsEveryMemoryLimit(t *testing.T) {
	p, bulk := ladder(2)
	bulk.Predecessors = p.Reverse.Predecessors
	want, outcomes := countPaths(p), map[algos.Outcome]bool{}
	for limit := int64(2 << 10); limit < 128<<10; limit += limit / 8 {
		opt := algos.CensusOptions{Solutions: true}
		opt.Store, opt.Memory = algos.StoreBulk, limit
		c := census(t, p.WithShortcuts(algos.Shortcuts[uint64]{Bulk: bulk}), opt)
		if len(c.Layers) == rungs { // the limit, if any, was reached on the way back
			outcomes[c.Outcome] = true
		}
		complete := c.Outcome == algos.Complete
		if complete != (c.Solutions != nil) || complete && c.Solutions.Cmp(want) != 0 {
			t.Errorf("limit %d: %s, with %v solutions", limit, c.Outcome, c.Solutions)
		}
	}
	if !outcomes[algos.Complete] || !outcomes[algos.MemoryLimit] {
		t.Errorf("the outcomes are %v", outcomes)
	}
}
