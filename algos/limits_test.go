package algos_test

import (
	"context"
	"runtime"
	"runtime/metrics"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestTheMemoryLimitIsKeptBeforeAllocating(t *testing.T) {
	const limit = 5 << 20
	huge := subsets(40, 1<<40-1)
	for _, s := range searches[uint64]() {
		if s.name == "iddfs" || s.name == "idastar" { // these hold one path
			continue
		}
		p := huge
		if s.name == "dfs" || s.name == "greedy" || s.name == "awastar" {
			p = subsets(40, 1<<40)
		}
		r := solve(t, s.search, p, algos.Options{Limits: algos.Limits{Memory: limit}, Width: 1 << 30})
		if r.Outcome != algos.MemoryLimit || r.TableBytes > limit || r.TableBytes < limit/3 || r.Expanded == 0 {
			t.Errorf("%s: %s holding %d bytes after %d expansions", s.name, r.Outcome, r.TableBytes, r.Expanded)
		}
	}
}

func TestTheMemoryLimitCoversWhatStatesPointTo(t *testing.T) {
	padding := strings.Repeat(" ", 1000)
	p := algos.Problem[string]{
		Start:  "0",
		IsGoal: func(string) bool { return false },
		Successors: func(s string, buf []string) []string {
			n, _ := strconv.Atoi(strings.TrimSpace(s))
			return append(buf, strconv.Itoa(n+1)+padding)
		},
	}
	r := solve(t, algos.DFS, p, algos.Options{Limits: algos.Limits{Memory: 10 << 20, Nodes: 50_000}})
	if r.Outcome != algos.MemoryLimit {
		t.Errorf("%s after %d states of 1 kB, under a limit of 10 MiB", r.Outcome, r.Expanded)
	}
}

func TestAnIndexThatDoesNotFitIsPassedOver(t *testing.T) {
	p := subsets(28, 0b11)
	if r := solve(t, algos.BFS, p, algos.Options{Limits: algos.Limits{Memory: 1 << 20}}); r.Outcome != algos.Solved || r.Store != algos.StoreHash {
		t.Errorf("got %+v", r.Report)
	}
	if r := solve(t, algos.BFS, p, algos.Options{Limits: algos.Limits{Memory: 1 << 20}, Store: algos.StoreIndex}); r.Outcome != algos.MemoryLimit {
		t.Errorf("asked for: got %+v", r.Report)
	}
}

func TestAnIndexThatFitsOnlyBeforeRoundingIsPassedOver(t *testing.T) {
	for limit := int64(1 << 20); limit <= 9<<20; limit += 1 << 19 {
		r := solve(t, algos.BFS, subsets(21, 0b11), algos.Options{Limits: algos.Limits{Memory: limit}})
		if r.Outcome != algos.Solved {
			t.Errorf("under %d bytes: %s in the store %s", limit, r.Outcome, r.Store)
		}
	}
}

// Each limit runs out at another allocation, and must unwind the search cleanly.
func TestMemoryMayRunOutAnywhere(t *testing.T) {
	const depth = 300
	p := chain(depth)
	p.Heuristic = &algos.Heuristic[int]{Estimate: func(n int) int { return depth - n }, Consistent: true}
	for _, s := range searches[int]() {
		for limit := int64(1); limit < 1<<14; limit += 1 + limit/8 {
			r := solve(t, s.search, p, algos.Options{Limits: algos.Limits{Memory: limit}})
			if r.TableBytes > limit || r.Outcome != algos.MemoryLimit && r.Cost != depth {
				t.Errorf("%s under %d bytes: %+v", s.name, limit, r.Report)
			}
		}
	}
}

func TestTheMemoryLimitCoversACensusOfAnEndlessCorridor(t *testing.T) {
	p := chain(-1)
	p.Graded = true
	c, err := algos.Census(t.Context(), p, algos.CensusOptions{Options: algos.Options{Limits: algos.Limits{Memory: 1 << 16, Nodes: 1 << 14}}})
	if err != nil || c.Outcome != algos.MemoryLimit {
		t.Errorf("%s after %d layers, error %v", c.Outcome, len(c.Layers), err)
	}
}

// fan has the given number of states at depth 1. They all lead to the same
// 10,000 states, and call expanding first.
func fan(width int, expanding func()) algos.Problem[int] {
	return algos.Problem[int]{
		IsGoal: func(int) bool { return false },
		Successors: func(n int, buf []int) []int {
			switch {
			case n == 0:
				for i := range width {
					buf = append(buf, 1+i)
				}
			case n > 0:
				expanding()
				for i := range 10_000 {
					buf = append(buf, -1-i)
				}
			}
			return buf
		},
	}
}

func TestTheMemoryLimitCoversWhatThreadsHold(t *testing.T) {
	r := solve(t, algos.BFS, fan(8192, func() {}), algos.Options{Threads: 2, Limits: algos.Limits{Memory: 8 << 20}})
	if r.Outcome != algos.MemoryLimit {
		t.Errorf("%s, with %d successors in one round", r.Outcome, r.Generated)
	}
}

func TestABatchThatEndsEarlyLosesNoState(t *testing.T) {
	for _, threads := range []int{1, 2} {
		r := solve(t, algos.BFS, fan(5, func() {}), algos.Options{Threads: threads})
		if r.Expanded != 1+5+10_000 || r.Generated != 5+5*10_000 {
			t.Errorf("%d threads: %+v", threads, r.Counters)
		}
	}
}

// afterCancelling runs a search, cancels it at the nth call of the function that
// build is given, and returns the number of calls after that.
func afterCancelling[S comparable](t *testing.T, search algos.Search[S], opt algos.Options, nth int64, build func(call func()) algos.Problem[S]) int64 {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var calls atomic.Int64
	r, err := search(ctx, build(func() {
		if n := calls.Add(1) - nth; n >= 0 && n < 200 {
			cancel()
			time.Sleep(time.Millisecond) // another goroutine tells the search
		}
	}), opt)
	if err != nil || r.Outcome != algos.Interrupted {
		t.Errorf("%s, error %v", r.Outcome, err)
	}
	return calls.Load() - nth
}

func TestCancellingDoesNotWaitForABatchOfWideStates(t *testing.T) {
	for _, threads := range []int{1, 2} {
		if late := afterCancelling(t, algos.BFS, algos.Options{Threads: threads}, 1, func(call func()) algos.Problem[int] { return fan(8192, call) }); late >= 63 {
			t.Errorf("%d threads: %d more expansions", threads, late)
		}
	}
}

func TestCancellingDoesNotWaitForABlockOfABitmap(t *testing.T) {
	const throughDepth6 = 6476 // of 14 bits, and 3,432 states are at depth 7
	late := afterCancelling(t, algos.BFS, algos.Options{Store: algos.StoreIndex}, throughDepth6+1, func(call func()) algos.Problem[uint64] {
		p := subsets(14, 1<<14)
		next := p.Successors
		p.Successors = func(s uint64, buf []uint64) []uint64 { call(); return next(s, buf) }
		return p
	})
	if late > 2000 {
		t.Errorf("%d more expansions", late)
	}
}

func TestCancellingDoesNotWaitForALongPathToBeRetraced(t *testing.T) {
	const depth = 20_000
	late := afterCancelling(t, algos.IDAStar, algos.Options{}, depth, func(call func()) algos.Problem[int] {
		p := chain(2 * depth)
		p.Heuristic = &algos.Heuristic[int]{Estimate: func(n int) int { return 2*depth - n }, Consistent: true}
		p.Successors = func(n int, buf []int) []int { call(); return append(buf, n+1) }
		return p
	})
	if late > depth/2 {
		t.Errorf("%d more calls of Successors", late)
	}
}

func TestCancellingStopsInsideALayer(t *testing.T) {
	for _, store := range stores {
		for _, threads := range []int{1, 2} {
			ctx, cancel := context.WithCancel(t.Context())
			p := subsets(24, 1<<24-1)
			next := p.Successors
			p.Successors = func(s uint64, buf []uint64) []uint64 {
				if s == 0b1111111 { // the first of the 346,104 states at depth 7
					cancel()
				}
				return next(s, buf)
			}
			r, err := algos.BFS(ctx, p, algos.Options{Store: store, Threads: threads})
			const throughDepth6, throughDepth8 = 190_051, 1_271_626
			if err != nil || r.Outcome != algos.Interrupted || r.Expanded < throughDepth6 || r.Expanded >= throughDepth8 {
				t.Errorf("%s, %d threads: %s after %d expansions, error %v", store, threads, r.Outcome, r.Expanded, err)
			}
		}
	}
}

func TestALimitKeepsTheBestPathSoFar(t *testing.T) {
	p := graph(nil, edge{"S", "A", 4}, edge{"A", "G", 4}, edge{"S", "G", 9})
	p.Reverse = &algos.Reverse[string]{Goals: []string{"G"}, Predecessors: func(s string, buf []string) []string {
		return append(buf, map[string][]string{"G": {"A", "S"}, "A": {"S"}}[s]...)
	}}
	r := solve(t, algos.MM, p, algos.Options{Limits: algos.Limits{Nodes: 1}})
	if r.Outcome != algos.NodeLimit || !r.Found || r.Cost != 9 || r.Optimal {
		t.Errorf("got %+v", r.Report)
	}
}

func TestAPanicInAWorkerReachesTheCaller(t *testing.T) {
	p := subsets(18, 1<<18)
	next := p.Successors
	p.Successors = func(s uint64, buf []uint64) []uint64 {
		if s == 0b111111110000000000 {
			panic("in the puzzle")
		}
		return next(s, buf)
	}
	defer func() {
		if r := recover(); r != "in the puzzle" {
			t.Errorf("recovered %v", r)
		}
	}()
	solve(t, algos.BFS, p, algos.Options{Threads: 2})
}

func TestAShortSearchOverALargeIndexHoldsLittle(t *testing.T) {
	p := subsets(22, 0b11)
	p.Graded = false
	if r := solve(t, algos.AStar, p, algos.Options{}); r.Store != algos.StoreIndex || r.TableBytes > 3<<20 {
		t.Errorf("%d expansions took %d bytes of %s; an entry for each state takes 32 MiB", r.Expanded, r.TableBytes, r.Store)
	}
}

// heapBytes returns the bytes on the heap, garbage included.
func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

func TestTheMemoryLimitHoldsWhereEachExpansionAllocatesMuch(t *testing.T) {
	const limit = 50 << 20
	padding := strings.Repeat(" ", 1000)
	for name, c := range map[string]struct {
		search  algos.Search[string]
		threads int
	}{
		"dfs": {algos.DFS[string], 1}, "ucs": {algos.UCS[string], 1}, "bfs": {algos.BFS[string], 1}, "bfs on two threads": {algos.BFS[string], 2},
	} {
		runtime.GC()
		before := heapBytes()
		var made atomic.Int64
		var mutex sync.Mutex
		var peak int64
		p := algos.Problem[string]{
			IsGoal: func(string) bool { return false },
			Successors: func(_ string, buf []string) []string {
				for range 100 {
					buf = append(buf, strconv.FormatInt(made.Add(1), 10)+padding)
				}
				mutex.Lock()
				defer mutex.Unlock()
				peak = max(peak, heapBytes()-before)
				return buf
			},
		}
		r := solve(t, c.search, p, algos.Options{Threads: c.threads, Limits: algos.Limits{Memory: limit, Nodes: 20_000}})
		if r.Outcome != algos.MemoryLimit || peak > limit*3/2+64<<20 {
			t.Errorf("%s: %s, holding %d MiB", name, r.Outcome, peak>>20)
		}
	}
}

func TestAnotherGoroutinesMemoryDoesNotEndASearchThatIgnoresTheHeap(t *testing.T) {
	const depth = 20_000
	for _, s := range searches[int]() {
		var others [][]byte
		p := chain(depth)
		p.Heuristic = &algos.Heuristic[int]{Estimate: func(n int) int { return depth - n }, Consistent: true}
		p.Successors = func(n int, buf []int) []int {
			if n == depth/4 && others == nil {
				others = append(others, make([]byte, 64<<20))
			}
			return append(buf, n+1)
		}
		r := solve(t, s.search, p, algos.Options{Limits: algos.Limits{Memory: 32 << 20, Nodes: 3 * depth}})
		if r.Outcome == algos.MemoryLimit {
			t.Errorf("%s ended at the memory limit, with tables of %d bytes", s.name, r.TableBytes)
		}
		runtime.KeepAlive(others)
	}
}

// Each call stands for a slow one. The search is cancelled during one of them,
// which then waits until the search has been told.
func TestNoSearchCallsASlowProblemAgainOnceItIsStopped(t *testing.T) {
	for _, s := range searches[uint64]() {
		for _, store := range stores {
			for _, graded := range []bool{false, true} {
				ctx, cancel := context.WithCancel(t.Context())
				calls := 0
				slow := func(next func(uint64, []uint64) []uint64) func(uint64, []uint64) []uint64 {
					return func(s uint64, buf []uint64) []uint64 {
						calls++
						if calls >= 40 {
							cancel()
							time.Sleep(5 * time.Millisecond)
						}
						return next(s, buf)
					}
				}
				p := subsets(12, 1<<12-1)
				p.Successors, p.Reverse.Predecessors = slow(p.Successors), slow(p.Reverse.Predecessors)
				p.Graded, p.Reverse.Graded = graded, graded
				if s.name == "dfs" || s.name == "greedy" {
					p.IsGoal = func(uint64) bool { return false }
				}
				r, err := s.search(ctx, p, algos.Options{Store: store})
				// A busy machine may take a few calls to pass the word on.
				if err != nil || r.Outcome != algos.Interrupted || calls > 40+10 {
					t.Errorf("%s, %s, graded %t: %s after %d calls, error %v", s.name, store, graded, r.Outcome, calls, err)
				}
				cancel()
			}
		}
	}
}
