package algos_test

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// torus returns a seeded undirected space of many shortest paths, whose layers grow wide
// and then thin again. A step adds or subtracts one of a few offsets. Most of them are
// small, so that most successors stay in a thread's range. The image of s is -s.
func torus(random *rand.Rand, size uint64) algos.Problem[uint64] {
	var offsets []uint64
	for _, least := range []uint64{1, 8, 64, 512, 4096, size / 32, size / 4} {
		offset := least + random.Uint64N(least)
		offsets = append(offsets, offset, size-offset)
	}
	random.Shuffle(len(offsets), func(i, j int) { offsets[i], offsets[j] = offsets[j], offsets[i] })
	neighbours := func(s uint64, buf []uint64) []uint64 {
		for _, offset := range offsets {
			buf = append(buf, (s+offset)%size)
		}
		return buf
	}
	same := func(from, to []uint64) { copy(to, from) }
	index := &algos.Index[uint64]{Size: size, Rank: same, Unrank: same}
	return algos.Problem[uint64]{
		Start: random.Uint64N(size), Successors: neighbours, Index: index,
		Reverse: &algos.Reverse[uint64]{Predecessors: neighbours, Index: index},
		Symmetry: &algos.Symmetry[uint64]{
			Canonical: func(s uint64) uint64 { return min(s, (size-s)%size) },
			Images:    func(s uint64, buf []uint64) []uint64 { return append(buf, s, (size-s)%size) },
		},
	}
}

// plainLayers returns the layers of p, in the order of a queue.
func plainLayers(p algos.Problem[uint64]) (layers [][]uint64) {
	seen := make([]bool, p.Index.Size)
	seen[p.Start] = true
	var successors []uint64
	for layer := []uint64{p.Start}; len(layer) > 0; {
		layers = append(layers, layer)
		layer = nil
		for _, s := range layers[len(layers)-1] {
			successors = p.Successors(s, successors[:0])
			for _, to := range successors {
				if !seen[to] {
					seen[to] = true
					layer = append(layer, to)
				}
			}
		}
	}
	return layers
}

// withGoals returns p with the goals and their images, and a count of the states that
// its searches unrank in batches. Over an undirected index, only threads with ranges do that.
func withGoals(p algos.Problem[uint64], goals []uint64) (algos.Problem[uint64], *atomic.Int64) {
	var all []uint64
	for _, goal := range goals {
		all = p.Symmetry.Images(goal, all)
	}
	unranked, index := new(atomic.Int64), *p.Index
	index.Unrank = func(ranks, states []uint64) {
		if len(ranks) > 1 {
			unranked.Add(int64(len(ranks)))
		}
		copy(states, ranks)
	}
	p.IsGoal = func(s uint64) bool { return slices.Contains(all, s) }
	p.Index, p.Reverse = &index, &algos.Reverse[uint64]{Goals: all, Predecessors: p.Successors, Index: &index}
	return p, unranked
}

func compareThreads(
	t *testing.T, search algos.Search[uint64], p algos.Problem[uint64], opt algos.Options, threads int,
) {
	t.Helper()
	one := solve(t, search, p, opt)
	for _, opt.Nodes = range []int64{0, one.Expanded - 1} {
		if opt.Nodes > 0 {
			opt.Threads = 1
			one = solve(t, search, p, opt)
		}
		opt.Threads = threads
		many := solve(t, search, p, opt)
		if one.Counters != many.Counters || one.Outcome != many.Outcome || !slices.Equal(one.Path, many.Path) {
			t.Errorf("%+v: %s %+v %v, but on one thread %s %+v %v",
				opt, many.Outcome, many.Counters, many.Path, one.Outcome, one.Counters, one.Path)
		}
	}
}

func TestThreadsWithRangesFindThePathOfOne(t *testing.T) {
	for seed := range 6 {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		opt := algos.Options{Order: uint64(seed % 2), Sym: seed == 5}
		space := torus(random, 200_000+50_000*uint64(seed)+random.Uint64N(50_000))
		if opt.Sym {
			space.Start = 0
		}
		layers := plainLayers(space)
		// Several goals share a layer: the last, which is thin, or one of the wide ones before it.
		layer := layers[len(layers)-1-seed%3]
		var goals []uint64
		for range 1 + seed {
			goals = append(goals, layer[random.IntN(len(layer))])
		}
		p, unranked := withGoals(space, goals)
		if !opt.Sym { // the images may lie in earlier layers
			p.IsGoal = func(s uint64) bool { return slices.Contains(goals, s) }
		}
		compareThreads(t, algos.BFS, p, opt, 2+seed%4)
		if unranked.Load() == 0 {
			t.Errorf("seed %d: the threads took no ranges", seed)
		}
	}
}

func TestThreadsWithRangesMeetWhereOneDoes(t *testing.T) {
	for seed := range 4 {
		random := rand.New(rand.NewPCG(uint64(seed), 4))
		space := torus(random, 1<<24)
		space.Start = 0
		var goal uint64
		for _, step := range space.Successors(0, nil) {
			if step < 1<<23 { // one of each pair, so that no steps cancel
				goal = (goal + step*(3+random.Uint64N(2))) % (1 << 24)
			}
		}
		p, unranked := withGoals(space, []uint64{goal})
		compareThreads(t, algos.Bidir, p, algos.Options{Sym: seed%2 == 1, Order: uint64(seed / 2)}, 2+seed)
		if unranked.Load() == 0 {
			t.Errorf("seed %d: the threads took no ranges", seed)
		}
	}
}

func TestThreadsWithRangesExhaustASpace(t *testing.T) {
	p, unranked := withGoals(torus(rand.New(rand.NewPCG(3, 3)), 250_001), nil)
	compareThreads(t, algos.BFS, p, algos.Options{}, 3)
	if unranked.Load() == 0 {
		t.Error("the threads took no ranges")
	}
}

func TestThreadsWithRangesKeepTheLimits(t *testing.T) {
	p, unranked := withGoals(torus(rand.New(rand.NewPCG(3, 3)), 1<<24), nil)
	opt := algos.Options{Threads: 2, Store: algos.StoreIndex, Limits: algos.Limits{Memory: 24 << 20}}
	if r := solve(t, algos.BFS, p, opt); r.Outcome != algos.MemoryLimit || unranked.Load() == 0 {
		t.Errorf("%s in %d bytes, with %d states listed by ranges", r.Outcome, r.TableBytes, unranked.Load())
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	const cancelAt = 100_000
	var calls atomic.Int64
	next := p.Successors
	p.Successors = func(s uint64, buf []uint64) []uint64 {
		if calls.Add(1) == cancelAt {
			cancel()
		}
		return next(s, buf)
	}
	p.Reverse.Predecessors = p.Successors
	r, err := algos.BFS(ctx, p, algos.Options{Threads: 2})
	if err != nil || r.Outcome != algos.Interrupted || r.Expanded > calls.Load() {
		t.Errorf("%s after %d expansions and %d calls, error %v", r.Outcome, r.Expanded, calls.Load(), err)
	}
}

// cube returns the corners of a cube of 17 dimensions, from one to the opposite one. Every
// state is on a shortest path.
func cube() algos.Problem[uint64] {
	const size = 1 << 17
	neighbours := func(s uint64, buf []uint64) []uint64 {
		for bit := uint64(1); bit < size; bit *= 2 {
			buf = append(buf, s^bit)
		}
		return buf
	}
	same := func(from, to []uint64) { copy(to, from) }
	index := &algos.Index[uint64]{Size: size, Rank: same, Unrank: same}
	return algos.Problem[uint64]{
		IsGoal: func(s uint64) bool { return s == size-1 }, Successors: neighbours, Index: index,
		Reverse: &algos.Reverse[uint64]{Goals: []uint64{size - 1}, Predecessors: neighbours, Index: index},
	}
}

func TestManyThreadsWithRangesLoseNoState(t *testing.T) {
	// A tree has one way to each state, so nothing makes up for a successor that is lost.
	const size, children = 1 << 20, 40
	p := cube()
	p.Index.Size = size
	p.Successors = func(s uint64, buf []uint64) []uint64 {
		for child := s*children + 1; child <= min(s*children+children, size-1); child++ {
			buf = append(buf, child)
		}
		if s > 0 {
			buf = append(buf, (s-1)/children)
		}
		return buf
	}
	p.IsGoal = func(s uint64) bool { return s == size-1 }
	p.Reverse.Predecessors = p.Successors
	// The ranks are scrambled, so that every thread has successors for every other.
	p.Index.Rank = func(from, to []uint64) {
		for i, s := range from {
			to[i] = bits.Reverse64(s) >> (64 - 20)
		}
	}
	p.Index.Unrank = p.Index.Rank
	compareThreads(t, algos.BFS, p, algos.Options{}, 11)
}

func TestThreadsWithRangesRefuseARankBeyondTheIndex(t *testing.T) {
	p := cube()
	const goal = 1<<17 - 1<<8 // in a wide layer
	p.Index.Size = goal
	p.IsGoal = func(s uint64) bool { return s == goal }
	r, err := algos.BFS(t.Context(), p, algos.Options{Threads: 2})
	if err == nil || !strings.Contains(err.Error(), "not below its Size") {
		t.Errorf("%s, error %v", r.Outcome, err)
	}
}

func TestASearchCanBeCancelledWhileItsPathIsRetraced(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := cube()
	var retraced atomic.Int64 // the calls from the first for the goal on, which no layer expands
	next := p.Successors
	p.Successors = func(s uint64, buf []uint64) []uint64 {
		if p.IsGoal(s) || retraced.Load() > 0 {
			retraced.Add(1)
			cancel()
			time.Sleep(time.Microsecond) // the search hears of it on another goroutine
		}
		return next(s, buf)
	}
	p.Reverse.Predecessors = p.Successors
	r, err := algos.BFS(ctx, p, algos.Options{Threads: 2})
	if err != nil || r.Outcome != algos.Interrupted || retraced.Load() == 0 || retraced.Load() > 100_000 {
		t.Errorf("%s after %d states were retraced, error %v", r.Outcome, retraced.Load(), err)
	}
}
