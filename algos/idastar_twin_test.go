package algos_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// costlyGraph joins the nodes from 0 to n-1 that are adjacent, at costs of 1 to 3.
func costlyGraph(n, goal int, adjacent func(a, b int) bool) algos.Problem[int] {
	next := make([][]int, n)
	for a := range n {
		for b := range n {
			if a != b && adjacent(min(a, b), max(a, b)) {
				next[a] = append(next[a], b)
			}
		}
	}
	return algos.Problem[int]{
		IsGoal:     func(s int) bool { return s == goal },
		Successors: func(s int, buf []int) []int { return append(buf, next[s]...) },
		Cost:       func(a, b int) int { return 1 + (a+b)%3 },
	}
}

func TestIDDFSDropsCyclesInLargeIterations(t *testing.T) {
	grid := costlyGraph(64, 63, func(a, b int) bool { return b == a+8 || b == a+1 && b%8 != 0 })
	clique := costlyGraph(9, -1, func(int, int) bool { return true })
	for name, c := range map[string]struct {
		problem  algos.Problem[int]
		outcome  algos.Outcome
		expanded int64
	}{
		"across a grid":           {grid, algos.Solved, 94_552},
		"a clique without a goal": {clique, algos.Unsolvable, 219_201},
	} {
		got := solve(t, algos.IDDFS[int], c.problem, algos.Options{Limits: algos.Limits{Nodes: 1_000_000}})
		if got.Outcome != c.outcome || got.Expanded != c.expanded {
			t.Errorf("%s: %s after %d expansions; want %s after %d",
				name, got.Outcome, got.Expanded, c.outcome, c.expanded)
		}
	}
}

// A spaceKind says what a mirroredSpace has, of all that IDA* treats apart.
type spaceKind struct {
	costs, graded bool
	// shortcuts is 1 for Steps, and 2 for ManySteps too.
	shortcuts int
}

// mirroredSpace is a seeded space in which s has the image s^1. It has repeated
// successors and dead ends, and short cycles unless it is graded.
func mirroredSpace(seed uint64, kind spaceKind) algos.Problem[uint64] {
	const width = 1 << 9 // of the space, or of each layer
	mix := func(x uint64) uint64 {
		x = (x ^ seed<<40) * 0x9e3779b97f4a7c15
		return (x ^ x>>29) * 0xbf58476d1ce4e5b9 >> 20
	}
	goal := uint64(55 + seed%16)
	if kind.graded {
		goal = 10*width/2 + 45 + seed%20
	}
	estimate := func(s uint64) int {
		switch {
		case s/2 == goal:
			return 0
		case s > 1 && mix(s/2+1)%31 == 0:
			return algos.DeadEnd
		}
		return int(mix(s/2+2) % 2)
	}
	p := algos.Problem[uint64]{
		IsGoal: func(s uint64) bool { return s/2 == goal },
		Successors: func(s uint64, buf []uint64) []uint64 {
			for i := range 3 + mix(s/2)%2 {
				to := (s&^1 + width - 12 + mix(s/2<<8+i)%36) % width
				if kind.graded {
					to += s/width*width + width
				}
				buf = append(buf, to^s&1)
			}
			return buf
		},
		Heuristic: &algos.Heuristic[uint64]{Estimate: estimate, Admissible: seed%3 != 0},
		Graded:    kind.graded,
		Symmetry: &algos.Symmetry[uint64]{
			Canonical: func(s uint64) uint64 { return s | 1 },
			Images:    func(s uint64, buf []uint64) []uint64 { return append(buf, s, s^1) },
		},
	}
	cost := func(uint64, uint64) int { return 1 }
	if kind.costs {
		cost = func(from, to uint64) int { return 1 + int((from/2+to/2)%5/4) }
		p.Cost = cost
	}
	steps := func(s uint64, _ int, buf []algos.Step[uint64]) []algos.Step[uint64] {
		for _, to := range p.Successors(s, make([]uint64, 0, 4)) {
			buf = append(buf, algos.Step[uint64]{To: to, Cost: cost(s, to), Estimate: estimate(to)})
		}
		return buf
	}
	manySteps := func(states []uint64, _, ends []int, buf []algos.Step[uint64]) []algos.Step[uint64] {
		for i, s := range states {
			buf = steps(s, 0, buf)
			ends[i] = len(buf)
		}
		return buf
	}
	shortcuts := []algos.Shortcuts[uint64]{{}, {Steps: steps}, {Steps: steps, ManySteps: manySteps}}
	return p.WithShortcuts(shortcuts[kind.shortcuts])
}

// compareWithTextbook returns the textbook's result, and how many of the tuned
// searches used batches.
func compareWithTextbook(
	t *testing.T, name string, search algos.Search[uint64], p algos.Problem[uint64], opt algos.Options,
) (want algos.Result[uint64], batched int) {
	t.Helper()
	traced := p
	traced.Trace = func(algos.Event[uint64]) {}
	want = solve(t, search, traced, opt)
	for _, tuning := range []struct {
		threads int
		memory  int64
	}{{1, 64 << 20}, {3, 64 << 20}, {3, 256 << 10}} {
		opt.Threads, opt.Memory = tuning.threads, tuning.memory
		got := solve(t, search, p, opt)
		if got.TableBytes > 100_000 {
			batched++
		}
		got.TableBytes = want.TableBytes
		if got.ExpandedBelow != nil && want.ExpandedBelow != nil && *got.ExpandedBelow == *want.ExpandedBelow {
			got.ExpandedBelow = want.ExpandedBelow
		}
		if got.Report != want.Report || !slices.Equal(got.Path, want.Path) {
			t.Errorf("%s, %+v: %+v, but the textbook gives %+v", name, tuning, got, want)
		}
	}
	return want, batched
}

func TestLargeIterationsAgreeWithTheTextbookUnderEveryOption(t *testing.T) {
	searches := []algos.Search[uint64]{algos.IDAStar[uint64], algos.IDDFS[uint64]}
	large, batched := map[algos.Outcome]int{}, 0
	variants := []struct { // sym and order drop the shortcuts
		shortcuts int
		opt       algos.Options
	}{{}, {shortcuts: 1}, {shortcuts: 2}, {opt: algos.Options{Sym: true}}, {opt: algos.Options{Order: 5}}}
	for i := range uint64(8 * len(variants)) {
		kind := spaceKind{costs: i&2 != 0, graded: i&4 != 0, shortcuts: variants[i/8].shortcuts}
		opt := variants[i/8].opt
		opt.Nodes = 45_000 + 99*int64(i)
		name := fmt.Sprintf("case %d, %+v, sym %t, order %d", i, kind, opt.Sym, opt.Order)
		want, n := compareWithTextbook(t, name, searches[i&1], mirroredSpace(i, kind), opt)
		batched += n
		if want.Expanded > 15_000 {
			large[want.Outcome]++
		}
	}
	if large[algos.Solved] < 8 || large[algos.NodeLimit] < 8 || batched < 30 {
		t.Errorf("too few searches were large: %v, and %d used batches", large, batched)
	}
}
