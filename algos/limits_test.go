package algos_test

import (
	"context"
	"strconv"
	"strings"
	"testing"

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
		if s.name == "dfs" || s.name == "greedy" {
			p = subsets(40, 1<<40)
		}
		r := solve(t, s.search, p, algos.Options{Limits: algos.Limits{Memory: limit}, Width: 1 << 30})
		if r.Outcome != algos.MemoryLimit || r.PeakBytes > limit || r.PeakBytes < limit/3 || r.Expanded == 0 {
			t.Errorf("%s: %s holding %d bytes after %d expansions", s.name, r.Outcome, r.PeakBytes, r.Expanded)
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
