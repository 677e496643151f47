package pdb_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// A graph is a directed one, with the cost of each step by its end and its start.
type graph struct {
	steps []map[uint64]int
	goals []uint64
}

func randomGraph(r *rand.Rand, states, degree int, cost func() int) graph {
	g := graph{steps: make([]map[uint64]int, states)}
	for to := range g.steps {
		g.steps[to] = map[uint64]int{}
		for range r.IntN(degree + 1) {
			g.steps[to][r.Uint64N(uint64(states))] = cost()
		}
	}
	for range 1 + r.IntN(3) {
		g.goals = append(g.goals, r.Uint64N(uint64(states)))
	}
	return g
}

func (g graph) predecessors(n uint64, buf []uint64) []uint64 {
	for from := range g.steps[n] {
		buf = append(buf, from)
	}
	return buf
}

func (g graph) cost(from, to uint64) int { return g.steps[to][from] }

// distances is the oracle: it relaxes steps until none helps.
func (g graph) distances() []int {
	distances := make([]int, len(g.steps))
	for n := range distances {
		distances[n] = algos.DeadEnd
	}
	for _, goal := range g.goals {
		distances[goal] = 0
	}
	for queue := append([]uint64{}, g.goals...); len(queue) > 0; queue = queue[1:] {
		for from, cost := range g.steps[queue[0]] {
			if distance := distances[queue[0]] + cost; distance < distances[from] {
				distances[from] = distance
				queue = append(queue, from)
			}
		}
	}
	return distances
}

func load(t testing.TB, a pdb.Abstraction, opt pdb.Options) *pdb.Table {
	t.Helper()
	table := pdb.New(a)
	if err := table.Load(t.Context(), opt); err != nil {
		t.Fatal(err)
	}
	return table
}

func expectDistances(t *testing.T, g graph, a pdb.Abstraction, opt pdb.Options) {
	t.Helper()
	a.Size, a.Goals, a.Predecessors = uint64(len(g.steps))>>a.HiddenBits, g.goals, g.predecessors
	table, distances := load(t, a, opt), g.distances()
	for entry := range a.Size {
		want := algos.DeadEnd
		for _, distance := range distances[entry<<a.HiddenBits : (entry+1)<<a.HiddenBits] {
			want = min(want, distance)
		}
		if got := table.At(entry); got != want {
			t.Fatalf("entry %d of %d, with %d hidden bits, is %d; want %d", entry, a.Size, a.HiddenBits, got, want)
		}
	}
}

func TestATableAgreesWithAPlainSearch(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		hidden := []int{0, 0, 1, 3, 8}[r.IntN(5)]
		states := (1 + r.IntN(3000)>>hidden) << hidden
		unit := randomGraph(r, states, 2+r.IntN(4), func() int { return 1 })
		expectDistances(t, unit, pdb.Abstraction{HiddenBits: hidden, MaxDistance: []int{0, 255, 1 << 20}[seed%3]}, pdb.Options{})

		dearest := []int{2, 100, 100_000}[seed%3]
		weighted := randomGraph(r, states, 2+r.IntN(4), func() int { return r.IntN(dearest) })
		expectDistances(t, weighted, pdb.Abstraction{HiddenBits: hidden, MaxDistance: 100 * dearest, Cost: weighted.cost}, pdb.Options{})
	}
}

// A bit may be flipped, so a state is as far from 0 as it has bits set.
func TestThreadsBuildTheSameTable(t *testing.T) {
	const bits = 19
	flips := func(n uint64, buf []uint64) []uint64 {
		for bit := range bits {
			buf = append(buf, n^1<<bit)
		}
		return buf
	}
	table := load(t, pdb.Abstraction{Size: 1 << bits, Goals: []uint64{0}, Predecessors: flips}, pdb.Options{Threads: 3})
	for n := uint64(1); n < 1<<bits; n++ {
		if want := table.At(n&(n-1)) + 1; table.At(n) != want {
			t.Fatalf("%b is at %d; want %d", n, table.At(n), want)
		}
	}
}

// line is the states from 0 to length-1, each a step from the one before.
func line(length uint64) pdb.Abstraction {
	return pdb.Abstraction{Size: length, Goals: []uint64{0}, Predecessors: func(n uint64, buf []uint64) []uint64 {
		if n+1 < length {
			buf = append(buf, n+1)
		}
		return buf
	}}
}

func TestAnEntryHoldsItsGreatestDistance(t *testing.T) {
	if got := load(t, line(255), pdb.Options{}).At(254); got != 254 {
		t.Errorf("got %d; want 254", got)
	}
}

func TestABadAbstractionIsAnErrorThatNamesTheCause(t *testing.T) {
	unit := func(uint64, uint64) int { return 1 }
	stray := func(_ uint64, buf []uint64) []uint64 { return append(buf, 1<<50) }
	panicky := func(uint64, []uint64) []uint64 { panic("oops") }
	for _, c := range []struct {
		want  string
		spoil func(a *pdb.Abstraction)
	}{
		{"Size is 0", func(a *pdb.Abstraction) { a.Size = 0 }},
		{"want 1 to 2^40", func(a *pdb.Abstraction) { a.Size = 1 << 63 }},
		{"HiddenBits is 9", func(a *pdb.Abstraction) { a.HiddenBits = 9 }},
		{"MaxDistance is -1", func(a *pdb.Abstraction) { a.MaxDistance = -1 }},
		{"Predecessors is nil", func(a *pdb.Abstraction) { a.Predecessors = nil }},
		{"Goals is empty", func(a *pdb.Abstraction) { a.Goals = nil }},
		{"Goals gave the state 10", func(a *pdb.Abstraction) { a.Goals = []uint64{10} }},
		{"Predecessors gave the state", func(a *pdb.Abstraction) { a.Predecessors = stray }},
		{"Predecessors gave the state", func(a *pdb.Abstraction) { a.Predecessors, a.Cost = stray, unit }},
		{"Predecessors gave the state", func(a *pdb.Abstraction) { a.Predecessors, a.Key, a.Size = stray, "large", 1<<21 }},
		{"panicked: oops", func(a *pdb.Abstraction) { a.Predecessors = panicky }},
		{"panicked: oops", func(a *pdb.Abstraction) { a.Predecessors, a.Cost = panicky, unit }},
		{"panicked: oops", func(a *pdb.Abstraction) { a.Predecessors, a.Key, a.Size = panicky, "large", 1<<21 }},
		{"is -1; want 0 or more", func(a *pdb.Abstraction) { a.Cost = func(uint64, uint64) int { return -1 } }},
		{"raise its MaxDistance", func(a *pdb.Abstraction) { *a = line(256) }},
		{"raise its MaxDistance", func(a *pdb.Abstraction) { a.Cost = func(uint64, uint64) int { return algos.DeadEnd } }},
		{"the build needs 1310848 MiB, and the limit is 64.0 MiB", func(a *pdb.Abstraction) { a.Size = 1 << 40 }},
	} {
		a := line(10)
		c.spoil(&a)
		err := pdb.New(a).Load(t.Context(), pdb.Options{Cache: t.TempDir(), Memory: 64 << 20})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v; want %q", err, c.want)
		}
	}
}

func TestGoroutinesThatLoadOneTableBuildItOnce(t *testing.T) {
	a := line(100)
	var expanded atomic.Int64
	next := a.Predecessors
	a.Predecessors = func(n uint64, buf []uint64) []uint64 {
		expanded.Add(1)
		return next(n, buf)
	}
	table := pdb.New(a)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if err := table.Load(t.Context(), pdb.Options{}); err != nil || table.At(99) != 99 {
				t.Errorf("the table is not ready: %v", err)
			}
		})
	}
	group.Wait()
	if expanded.Load() != 100 {
		t.Errorf("100 states took %d expansions", expanded.Load())
	}
}

func TestAnInterruptedBuildCanBeBegunAgain(t *testing.T) {
	for _, cost := range []func(uint64, uint64) int{nil, func(uint64, uint64) int { return 1 }} {
		ctx, cancel := context.WithCancel(t.Context())
		a := line(100)
		next := a.Predecessors
		a.Cost = cost
		a.Predecessors = func(n uint64, buf []uint64) []uint64 {
			cancel()
			return next(n, buf)
		}
		table := pdb.New(a)
		if err := table.Load(ctx, pdb.Options{}); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v; want the context's error", err)
		}
		if err := table.Load(t.Context(), pdb.Options{}); err != nil || table.At(99) != 99 {
			t.Errorf("the second try failed: %v", err)
		}
	}
}

func hanoiProblem(disks int, h *algos.Heuristic[uint64]) algos.Problem[uint64] {
	return algos.Problem[uint64]{
		Start: 1<<(2*disks) - 1, IsGoal: func(s uint64) bool { return s == 0 }, Successors: hanoiMoves(disks), Heuristic: h,
	}
}

func TestHeuristicsClaimWhatHolds(t *testing.T) {
	alone := func(disks, hidden int) *pdb.Table {
		a := pdb.Abstraction{Size: 1 << (2*disks - hidden), HiddenBits: hidden, Goals: []uint64{0}, Predecessors: hanoiMoves(disks)}
		return load(t, a, pdb.Options{})
	}
	large := pdb.Heuristic(alone(3, 0), func(s uint64) uint64 { return s >> 4 })
	small := pdb.Heuristic(alone(2, 0), func(s uint64) uint64 { return s & 15 })
	compressed := pdb.Heuristic(alone(5, 4), func(s uint64) uint64 { return s >> 4 })
	for name, c := range map[string]struct {
		h          *algos.Heuristic[uint64]
		atStart    int
		consistent bool
	}{
		"a sum":            {pdb.Sum(large, nil, small), 5 + 3, true},
		"a maximum":        {pdb.Max(large, small), 5, true},
		"with hidden bits": {pdb.Max(pdb.Sum(large, small), compressed), 13 - 3, false},
	} {
		p := hanoiProblem(5, c.h)
		if err := algotest.TestProblem(p); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if got := c.h.Of(p.Start); got != c.atStart || !c.h.Admissible || c.h.Consistent != c.consistent || c.h.Symmetric {
			t.Errorf("%s estimates %d and claims %+v", name, got, *c.h)
		}
	}
}

func TestASumWithADeadEndIsADeadEnd(t *testing.T) {
	a := line(5)
	a.Size = 6
	h := pdb.Heuristic(load(t, a, pdb.Options{}), func(s uint64) uint64 { return s })
	if got := pdb.Sum(h, h).Of(5); got != algos.DeadEnd {
		t.Errorf("got %d", got)
	}
}

func TestAMisusedTableEndsTheSearchWithAnError(t *testing.T) {
	for want, table := range map[string]*pdb.Table{"is not loaded": pdb.New(line(10)), "has no entry 15": load(t, line(10), pdb.Options{})} {
		_, err := algos.AStar(t.Context(), hanoiProblem(2, pdb.Heuristic(table, func(s uint64) uint64 { return s })), algos.Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}
