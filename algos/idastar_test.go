package algos_test

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A trace selects the textbook's recursion.
func TestTheTunedLoopAgreesWithTheTextbookRecursion(t *testing.T) {
	for seed := range uint64(600) {
		g := newRandomGraph(seed, 14, 3, seed%2 == 0, seed%6 == 0)
		for _, search := range []algos.Search[int]{algos.IDAStar[int], algos.IDDFS[int]} {
			for _, nodes := range []int64{1 + int64(seed%40), 5000} {
				opt := algos.Options{Order: seed % 3, Limits: algos.Limits{Nodes: nodes}}
				g.Trace = nil
				tuned := solve(t, search, g.Problem, opt)
				g.Trace = func(algos.Event[int]) {}
				textbook := solve(t, search, g.Problem, opt)
				if tuned.Counters != textbook.Counters || tuned.Outcome != textbook.Outcome || !slices.Equal(tuned.Path, textbook.Path) {
					t.Fatalf("seed %d: tuned %+v, textbook %+v", seed, tuned, textbook)
				}
			}
		}
	}
}

// bushyTree is a seeded space with cycles, self-loops, repeated successors, dead
// ends and a heuristic that is not consistent, in which IDA* has large iterations.
func bushyTree(seed uint64) algos.Problem[uint64] {
	mix := func(x uint64) uint64 {
		x = (x ^ seed) * 0x9e3779b97f4a7c15
		return (x ^ x>>29) * 0xbf58476d1ce4e5b9 >> 20
	}
	size := uint64(1) << (8 + seed%12)
	width := 4 + seed%3*seed%7
	isGoal := func(s uint64) bool { return s == size-1 && seed%5 != 0 }
	estimate := func(s uint64) int {
		if isGoal(s) {
			return 0
		}
		if s > 0 && mix(s+1)%31 == 0 {
			return algos.DeadEnd
		}
		return int(mix(s+2) % 3 * (1 + seed%2))
	}
	p := algos.Problem[uint64]{
		IsGoal: isGoal,
		Successors: func(s uint64, buf []uint64) []uint64 {
			buf = append(buf, s^1)
			for i := range mix(s) % width {
				buf = append(buf, mix(s<<8+i%3)%size)
			}
			return buf
		},
		Heuristic: &algos.Heuristic[uint64]{Estimate: estimate, Admissible: seed%4 != 0},
	}
	if seed%3 != 0 {
		return p
	}
	return p.WithShortcuts(algos.Shortcuts[uint64]{Steps: func(s uint64, _ int, buf []algos.Step[uint64]) []algos.Step[uint64] {
		for _, to := range p.Successors(s, make([]uint64, 0, 16)) {
			buf = append(buf, algos.Step[uint64]{To: to, Cost: 1, Estimate: estimate(to)})
		}
		return buf
	}})
}

func TestBatchesAndThreadsAgreeWithTheTextbookRecursion(t *testing.T) {
	outcomes := map[algos.Outcome]int{}
	for seed := range uint64(60) {
		p := bushyTree(seed)
		search := algos.IDAStar[uint64]
		if seed%7 == 0 {
			search = algos.IDDFS[uint64]
		}
		opt := algos.Options{Limits: algos.Limits{Nodes: 40_000 + 1999*int64(seed)}}
		traced := p
		traced.Trace = func(algos.Event[uint64]) {}
		want := solve(t, search, traced, opt)
		for _, opt.Threads = range []int{1, 3} {
			got := solve(t, search, p, opt)
			if got.Counters != want.Counters || got.Outcome != want.Outcome || got.LowerBound != want.LowerBound || !slices.Equal(got.Path, want.Path) {
				t.Fatalf("seed %d, %d threads: %+v, but the textbook gives %+v", seed, opt.Threads, got, want)
			}
			if batched := got.TableBytes > 100_000; batched {
				outcomes[got.Outcome]++
			}
		}
	}
	if outcomes[algos.Solved] < 10 || outcomes[algos.NodeLimit] < 10 {
		t.Errorf("too few searches used batches: %v", outcomes)
	}
}

func TestIDAStarDoesWithoutBatchesInLittleMemory(t *testing.T) {
	opt := algos.Options{Threads: 2, Limits: algos.Limits{Nodes: 100_000}}
	want := solve(t, algos.IDAStar[uint64], bushyTree(5), opt)
	opt.Memory = 64 << 10
	got := solve(t, algos.IDAStar[uint64], bushyTree(5), opt)
	if want.TableBytes <= opt.Memory || got.Outcome != algos.NodeLimit || got.Counters != want.Counters {
		t.Errorf("%+v in little memory, and %+v in much", got.Report, want.Report)
	}
}

func TestAnInterruptedIterationKeepsTheCountsOfItsThreads(t *testing.T) {
	const calls = 300_000
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := bushyTree(5)
	successors := p.Successors
	var made atomic.Int64
	p.Successors = func(s uint64, buf []uint64) []uint64 {
		if made.Add(1) == calls {
			cancel()
		}
		return successors(s, buf)
	}
	got, err := algos.IDAStar(ctx, p, algos.Options{Threads: 2})
	if err != nil || got.Outcome != algos.Interrupted || got.Expanded > made.Load() || got.Expanded < made.Load()*8/10 {
		t.Errorf("after %d calls: %+v, %v", made.Load(), got.Report, err)
	}
}

func TestATracedRecursionStatesItsLimit(t *testing.T) {
	const depth = 1_000_001
	p := chain(depth)
	p.Heuristic = &algos.Heuristic[int]{Estimate: func(n int) int { return depth - n }, Consistent: true}
	p.Trace = func(algos.Event[int]) {}
	if _, err := algos.IDAStar(t.Context(), p, algos.Options{}); err == nil || !strings.Contains(err.Error(), "search without one") {
		t.Errorf("got %v", err)
	}
}
