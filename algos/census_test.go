package algos_test

import (
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A shape is what a problem says of the layers in which a successor may lie.
type shape int

const (
	directed shape = iota
	undirected
	graded
)

// stride spreads the states of a scatteredSpace over its index.
const stride = 131

// scatteredSpace returns a seeded space whose layers grow wide. Its states are the
// multiples of stride below nodes*stride, and each is its own number.
func scatteredSpace(seed uint64, nodes uint64, kind shape) algos.Problem[uint64] {
	const degree = 3
	next := func(s uint64, buf []uint64) []uint64 {
		node := s / stride
		for i := range uint64(degree) {
			to := (node*(2*seed+2*i+3) + i*i + 1) % nodes
			switch kind {
			case directed:
				if node%7 == 6 {
					return buf
				}
			case undirected: // each map is its own inverse
				to = [degree]uint64{node ^ 1, (seed + nodes - node%nodes) % nodes, node ^ node&0x7f<<7}[i] % nodes
			case graded:
				const levels = 16
				if node%levels == levels-1 {
					return buf
				}
				to = to/levels*levels + node%levels + 1
			}
			buf = append(buf, to*stride)
		}
		return buf
	}
	same := func(from, to []uint64) { copy(to, from) }
	p := algos.Problem[uint64]{
		IsGoal:     func(uint64) bool { return false },
		Successors: next,
		Graded:     kind == graded,
		Index:      &algos.Index[uint64]{Size: nodes * stride, Rank: same, Unrank: same, Sparse: seed%2 == 1},
	}
	if kind == undirected {
		flip := func(s uint64, bit uint64) uint64 { return (s/stride ^ bit) * stride }
		p.Successors = func(s uint64, buf []uint64) []uint64 {
			for bit := uint64(1); bit < nodes; bit *= 2 {
				buf = append(buf, flip(s, bit))
			}
			return next(s, buf) // these make cycles of odd length
		}
		p.Reverse = &algos.Reverse[uint64]{Predecessors: p.Successors}
	}
	return p
}

// plainCensus is breadth-first search on a map.
func plainCensus[S comparable](p algos.Problem[S]) (c algos.CensusResult[S]) {
	seen := map[S]bool{p.Start: true}
	for layer := []S{p.Start}; len(layer) > 0; {
		c.Layers = append(c.Layers, int64(len(layer)))
		c.States += int64(len(layer))
		c.Deepest = layer
		var next []S
		for _, s := range layer {
			successors := p.Successors(s, nil)
			c.Edges += int64(len(successors))
			if len(successors) == 0 {
				c.Terminal++
			}
			for _, to := range successors {
				if !seen[to] {
					seen[to] = true
					next = append(next, to)
				}
			}
		}
		layer = next
	}
	if len(c.Deepest) > 1024 {
		c.Deepest = nil
	}
	return c
}

func census[S comparable](t *testing.T, p algos.Problem[S], opt algos.CensusOptions) algos.CensusResult[S] {
	t.Helper()
	c, err := algos.Census(t.Context(), p, opt)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func checkCensus[S comparable](t *testing.T, got, want algos.CensusResult[S]) {
	t.Helper()
	if got.Outcome != algos.Complete || !slices.Equal(got.Layers, want.Layers) || got.States != want.States || got.Edges != want.Edges || got.Terminal != want.Terminal {
		t.Fatalf("got %+v\nwant %+v", got.CensusReport, want.CensusReport)
	}
	lacking := slices.ContainsFunc(want.Deepest, func(s S) bool { return !slices.Contains(got.Deepest, s) })
	if lacking || len(got.Deepest) != len(want.Deepest) {
		t.Fatalf("the deepest states are %v, want %v", got.Deepest, want.Deepest)
	}
}

func TestACensusInTwoBitsAgreesWithAPlainOne(t *testing.T) {
	const nodes = 1 << 15
	for seed := range uint64(4) {
		for _, kind := range []shape{directed, undirected} {
			p := scatteredSpace(seed, nodes, kind)
			want := plainCensus(p)
			if slices.Max(want.Layers) < int64(p.Index.Size/1024) {
				t.Fatalf("seed %d: no layer of %v is wide enough for two bits", seed, want.Layers)
			}
			for _, threads := range []int{1, 3} {
				got := census(t, p, algos.CensusOptions{Options: algos.Options{Threads: threads}})
				checkCensus(t, got, want)
				if got.Store != algos.StoreIndex {
					t.Errorf("seed %d: the store is %s", seed, got.Store)
				}
			}
		}
	}
}

func TestACensusKeepsToTheHashTableThatWasAskedFor(t *testing.T) {
	p := scatteredSpace(1, 1<<15, undirected)
	got := census(t, p, algos.CensusOptions{Options: algos.Options{Store: algos.StoreHash}})
	if got.Store != algos.StoreHash {
		t.Errorf("the store is %s", got.Store)
	}
}

func TestACensusLeavesAHashTableForTwoBitsOverASmallIndex(t *testing.T) {
	p := scatteredSpace(1, 1<<12, undirected)
	got := census(t, p, algos.CensusOptions{})
	checkCensus(t, got, plainCensus(p))
	if got.Store != algos.StoreIndex {
		t.Errorf("the store is %s", got.Store)
	}
}
