package algos_test

import (
	"errors"
	"fmt"
	"math/bits"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
)

var stores = []algos.Store{algos.StoreHash, algos.StoreIndex}

func TestExhaustingASpaceCountsItsStatesAndEdges(t *testing.T) {
	const n = 12
	want := algos.Counters{Expanded: 1 << n, Generated: n << (n - 1), Duplicates: n<<(n-1) - (1<<n - 1), PeakStored: 1 << n}
	for _, s := range searches[uint64]() {
		if !slices.Contains([]string{"bfs", "dfs", "astar", "ucs", "greedy", "beam"}, s.name) {
			continue
		}
		for _, store := range stores {
			for _, graded := range []bool{false, true} {
				p := subsets(n, 1<<n)
				p.Graded = graded
				r := solve(t, s.search, p, algos.Options{Store: store, Width: 1 << n})
				if r.Outcome != algos.Unsolvable || r.Counters != want {
					t.Errorf("%s, %s, graded %t: %s %+v, want %+v", s.name, store, graded, r.Outcome, r.Counters, want)
				}
			}
		}
	}
}

func TestLayeredSearchesFinishTheirLayer(t *testing.T) {
	// The layers of 6 bits hold 1, 6, 15, 20, 15, 6 and 1 states.
	for order := range uint64(3) {
		opt := algos.Options{Order: order}
		if r := solve(t, algos.BFS, subsets(6, 0b111), opt); r.Expanded != 1+6+15 || r.Generated != 6+6*5+15*4 {
			t.Errorf("bfs: %+v", r.Counters)
		}
		// Forward on each tie: 1, then 1 back, 6, 6 back, 15, 15 back.
		if r := solve(t, algos.Bidir, subsets(6, 0b111111), opt); r.Expanded != 2*(1+6+15) || r.Cost != 6 {
			t.Errorf("bidir: cost %d, %+v", r.Cost, r.Counters)
		}
		opt.Nodes = 21
		if r := solve(t, algos.BFS, subsets(6, 0b111), opt); r.Outcome != algos.NodeLimit || r.Expanded != 1+6 || r.LowerBound != 3 {
			t.Errorf("bfs began a layer that passes the node limit: %+v", r.Report)
		}
	}
}

func TestThreadsChangeNeitherPathNorCounts(t *testing.T) {
	const n = 18 // wide enough for every thread to get a share
	for _, search := range []algos.Search[uint64]{algos.BFS[uint64], algos.Bidir[uint64]} {
		for _, store := range stores {
			for _, graded := range []bool{false, true} {
				p := subsets(n, 1<<n-1)
				p.Graded = graded
				one := solve(t, search, p, algos.Options{Store: store, Order: 5})
				many := solve(t, search, p, algos.Options{Store: store, Order: 5, Threads: 3})
				if one.Counters != many.Counters || !slices.Equal(one.Path, many.Path) {
					t.Errorf("%s, graded %t: %+v %x on one thread, %+v %x on three", store, graded, one.Counters, one.Path, many.Counters, many.Path)
				}
			}
		}
	}
}

func TestThreadsAgreeWithOneOnSeededSpaces(t *testing.T) {
	for seed, kind := range []shape{directed, undirected, graded} {
		p := scatteredSpace(uint64(seed), [...]uint64{1<<18 + 3, 1 << 16, 1<<19 + 48}[kind], kind)
		// The goals lie in the second wide layer, so that threads make it and search it.
		seen := map[uint64]bool{p.Start: true}
		layer := []uint64{p.Start}
		for wide := 0; wide < 2; {
			var successors []uint64
			for _, s := range layer {
				successors = p.Successors(s, successors)
			}
			layer = slices.DeleteFunc(successors, func(s uint64) bool {
				known := seen[s]
				seen[s] = true
				return known
			})
			if len(layer) == 0 {
				t.Fatalf("shape %d has no two wide layers", kind)
			}
			if len(layer) >= 8192 {
				wide++
			}
		}
		p.IsGoal = func(s uint64) bool { return s == layer[len(layer)/3] || s == layer[len(layer)-1] }
		for _, store := range stores {
			for _, nodes := range []int64{0, int64(len(seen) - len(layer) - 1)} {
				opt := algos.Options{Store: store, Limits: algos.Limits{Nodes: nodes}}
				one := solve(t, algos.BFS, p, opt)
				opt.Threads = 2 + seed
				many := solve(t, algos.BFS, p, opt)
				if one.Counters != many.Counters || one.Outcome != many.Outcome || !slices.Equal(one.Path, many.Path) {
					t.Errorf("shape %d, %+v: %+v, but %+v on one thread", kind, opt, many, one)
				}
			}
		}
	}
}

// hourglass is a row of hubs. Each leads to a wide layer, and that to the next hub.
func hourglass(hubs, wide, indexSize uint64) algos.Problem[uint64] {
	same := func(from, to []uint64) { copy(to, from) }
	last := (hubs - 1) * wide
	return algos.Problem[uint64]{
		IsGoal: func(s uint64) bool { return s == last },
		Successors: func(s uint64, buf []uint64) []uint64 {
			hub := s - s%wide
			if s != hub {
				return append(buf, hub, hub+wide)
			}
			for spoke := hub + 1; hub < last && spoke < hub+wide; spoke++ {
				buf = append(buf, spoke)
			}
			return buf
		},
		Index: &algos.Index[uint64]{Size: indexSize, Rank: same, Unrank: same},
	}
}

func TestThreadsAgreeAcrossThinLayersAndCopyLittle(t *testing.T) {
	p := hourglass(4, 50_000, 1<<22)
	one := solve(t, algos.BFS, p, algos.Options{Store: algos.StoreIndex})
	for _, threads := range []int{2, 12} {
		many := solve(t, algos.BFS, p, algos.Options{Store: algos.StoreIndex, Threads: threads})
		if one.Counters != many.Counters || !slices.Equal(one.Path, many.Path) {
			t.Errorf("%+v %v on %d threads, but %+v %v on one", many.Counters, many.Path, threads, one.Counters, one.Path)
		}
		if more := many.TableBytes - one.TableBytes; more > 16<<20 {
			t.Errorf("%d threads take %d bytes more than one", threads, more)
		}
	}
}

func TestACensusOnThreadsOutgrowsItsList(t *testing.T) {
	// The index is so large that threads share the list before a layer counts as wide.
	p := scatteredSpace(0, 1<<18+3, directed)
	one := census(t, p, algos.CensusOptions{Options: algos.Options{Store: algos.StoreIndex}})
	two := census(t, p, algos.CensusOptions{Options: algos.Options{Store: algos.StoreIndex, Threads: 2}})
	if !slices.Equal(one.Layers, two.Layers) {
		t.Errorf("%v on two threads, but %v on one", two.Layers, one.Layers)
	}
}

func TestAStarReopensUnderAnInconsistentHeuristic(t *testing.T) {
	p := graph(map[string]int{"A": 6}, edge{"S", "A", 1}, edge{"A", "C", 1}, edge{"S", "C", 4}, edge{"C", "G", 5})
	var trace []string
	p.Trace = func(e algos.Event[string]) { trace = append(trace, fmt.Sprint(e.Action, " ", e.State, " ", e.F)) }
	r := solve(t, algos.AStar, p, algos.Options{})
	if r.Cost != 7 || !r.Optimal || r.Reopened != 1 {
		t.Errorf("got %+v, want cost 7 with one reopening", r.Report)
	}
	want := "keep S 0, expand S 0, keep A 7, keep C 4, expand C 4, keep G 9, expand A 7, reopen C 2, expand C 2, improve G 7, goal G 7"
	if got := strings.Join(trace, ", "); got != want {
		t.Errorf("trace:\n%s\nwant:\n%s", got, want)
	}
}

func TestATraceChangesNoCountAndShowsEveryExpansion(t *testing.T) {
	for _, s := range searches[uint64]() {
		p := subsets(5, 0b11011)
		p.Heuristic.Estimate = func(s uint64) int { return int(s>>2&1) * algos.DeadEnd }
		silent := solve(t, s.search, p, algos.Options{})
		var expansions int64
		p.Trace = func(e algos.Event[uint64]) {
			if e.Action == algos.ActionExpand {
				expansions++
			}
		}
		if traced := solve(t, s.search, p, algos.Options{}); traced.Counters != silent.Counters || expansions != silent.Expanded {
			t.Errorf("%s: %+v, but %+v and %d expansions with a trace", s.name, silent.Counters, traced.Counters, expansions)
		}
	}
}

func TestTieBreakingMovesExpandedButNotExpandedBelow(t *testing.T) {
	// The estimate sees only the goal's two bits, so f is 2 on the way to it and
	// more elsewhere; halved, it leaves the start and two more states below 2.
	p := subsets(6, 0b11)
	p.Heuristic = &algos.Heuristic[uint64]{Estimate: func(s uint64) int { return bits.OnesCount64(^s&0b11) / 2 }, Consistent: true}
	expanded := map[int64]bool{}
	for _, tie := range []algos.Tie{algos.TieDeep, algos.TieShallow, algos.TieLIFO, algos.TieFIFO} {
		r := solve(t, algos.AStar, p, algos.Options{Tie: tie})
		if expanded[r.Expanded] = true; *r.ExpandedBelow != 3 {
			t.Errorf("tie=%s: %d expansions below the optimum, want 3", tie, *r.ExpandedBelow)
		}
	}
	if len(expanded) < 2 {
		t.Errorf("every tie-breaking expands %v", expanded)
	}
}

func TestWeightedAStarTradesCostForWorkAndSaysSo(t *testing.T) {
	p := graph(map[string]int{"A": 4}, edge{"S", "A", 1}, edge{"A", "G", 4}, edge{"S", "G", 8})
	if r := solve(t, algos.AStar, p, algos.Options{Weight: 2}); r.Cost != 8 || r.Optimal || r.Expanded != 1 {
		t.Errorf("weight 2: %+v", r.Report)
	}
	if r := solve(t, algos.AStar, p, algos.Options{Weight: 1.5}); r.Cost != 5 || r.Optimal {
		t.Errorf("weight 1.5: %+v", r.Report)
	}
}

func TestIterativeDeepeningCountsAChildWhenItIsTakenUp(t *testing.T) {
	// The start has the children 1, 2, 4; 1 has 3, 5; 2 has 3, 6. Depth 1 takes
	// up three children; depth 2 takes up 1, 3, 5, 2, 3 and the goal 6, but not 4.
	if r := solve(t, algos.IDDFS, subsets(3, 6), algos.Options{}); r.Generated != 3+6 || r.Expanded != 1+3 {
		t.Errorf("got %+v", r.Counters)
	}
}

func TestAnEndlessChainEndsOnlyABidirectionalSearch(t *testing.T) {
	for _, s := range searches[int]() {
		r := solve(t, s.search, chain(-1), algos.Options{Limits: algos.Limits{Nodes: 2000}})
		want := algos.NodeLimit
		if s.name == "bidir" || s.name == "mm" || s.name == "bae" || s.name == "nbs" {
			want = algos.Unsolvable
		}
		if r.Outcome != want || want == algos.Unsolvable && r.Expanded > 100 {
			t.Errorf("%s: %s after %d expansions, want %s", s.name, r.Outcome, r.Expanded, want)
		}
	}
}

func TestDeepSpacesDoNotOverflowTheStack(t *testing.T) {
	const depth = 1_000_000
	p := chain(depth)
	p.Heuristic = &algos.Heuristic[int]{Estimate: func(n int) int { return depth - n }, Consistent: true}
	for _, search := range []algos.Search[int]{algos.DFS[int], algos.IDAStar[int]} {
		if r := solve(t, search, p, algos.Options{}); r.Cost != depth {
			t.Errorf("cost %d, want %d", r.Cost, depth)
		}
	}
}

func TestBeamGivesUpOnceItHasDroppedAState(t *testing.T) {
	if r := solve(t, algos.Beam, subsets(6, 1<<6), algos.Options{Width: 19}); r.Outcome != algos.GaveUp {
		t.Errorf("width 19 for a layer of 20: %s", r.Outcome)
	}
	if r := solve(t, algos.Beam, subsets(6, 1<<6), algos.Options{Width: 20}); r.Outcome != algos.Unsolvable {
		t.Errorf("width 20 for a layer of 20: %s", r.Outcome)
	}
}

func TestASearchSaysWhatItLacks(t *testing.T) {
	bare := algos.Problem[int]{IsGoal: chain(3).IsGoal, Successors: chain(3).Successors}
	needs := map[string]string{
		"astar": "heuristic", "greedy": "heuristic", "idastar": "heuristic", "bfida": "heuristic", "beam": "heuristic",
		"focal": "heuristic", "ees": "heuristic",
		"bidir": "predecessors", "mm": "predecessors", "bae": "predecessors", "nbs": "predecessors", "cover": "predecessors", "awastar": "heuristic",
	}
	for _, s := range searches[int]() {
		_, err := s.search(t.Context(), bare, algos.Options{})
		if need, ok := needs[s.name]; ok != errors.Is(err, errors.ErrUnsupported) || ok && !strings.Contains(err.Error(), need) {
			t.Errorf("%s: got %v, want it to need %q", s.name, err, need)
		}
		if _, err := s.search(t.Context(), algos.Problem[int]{}, algos.Options{}); err == nil || !strings.Contains(err.Error(), "IsGoal") {
			t.Errorf("%s on an empty problem: %v", s.name, err)
		}
	}
}

func TestAnIndexWithoutItsFunctionsIsRefused(t *testing.T) {
	p := subsets(3, 7)
	p.Reverse.Index = &algos.Index[uint64]{Size: 8}
	if _, err := algos.Bidir(t.Context(), p, algos.Options{}); err == nil || !strings.Contains(err.Error(), "Reverse.Index.Rank") {
		t.Errorf("got %v", err)
	}
}

func TestNegativeAndOverflowingCostsAreRefused(t *testing.T) {
	for want, p := range map[string]algos.Problem[string]{
		"may not be negative": graph(nil, edge{"S", "A", 4}, edge{"A", "G", -2}),
		"passes the limit":    graph(nil, edge{"S", "A", algos.DeadEnd - 2}, edge{"A", "G", algos.DeadEnd - 2}),
	} {
		p.Reverse = &algos.Reverse[string]{Goals: []string{"G"}, Predecessors: func(s string, buf []string) []string {
			return append(buf, map[string][]string{"G": {"A"}, "A": {"S"}}[s]...)
		}}
		p.Heuristic.Consistent = true
		for _, s := range searches[string]() {
			if r, err := s.search(t.Context(), p, algos.Options{}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: cost %d and error %v, want %q", s.name, r.Cost, err, want)
			}
		}
	}
}

func TestShortcutsLapseWithTheFunctionsTheyStandFor(t *testing.T) {
	base := subsets(3, 7)
	base.Symmetry = &algos.Symmetry[uint64]{Canonical: func(s uint64) uint64 { return s }}
	base = base.WithShortcuts(algos.Shortcuts[uint64]{
		Steps:               func(uint64, int, []algos.Step[uint64]) []algos.Step[uint64] { return nil },
		CanonicalSuccessors: base.Successors,
		Bulk:                new(algos.Bulk[uint64]),
	})
	type problem = algos.Problem[uint64]
	for name, c := range map[string]struct {
		change func(*problem)
		want   [3]bool
	}{
		"nothing":    {func(*problem) {}, [3]bool{true, true, true}},
		"Successors": {func(p *problem) { p.Successors = subsets(2, 3).Successors }, [3]bool{}},
		"Heuristic":  {func(p *problem) { p.Heuristic = nil }, [3]bool{false, true, true}},
		"Symmetry":   {func(p *problem) { p.Symmetry = nil }, [3]bool{true, false, false}},
		"Cost":       {func(p *problem) { p.Cost = func(_, _ uint64) int { return 2 } }, [3]bool{false, true, true}},
		"IsGoal":     {func(p *problem) { p.IsGoal = subsets(3, 6).IsGoal }, [3]bool{true, true, false}},
		"Index":      {func(p *problem) { p.Index = subsets(4, 7).Index }, [3]bool{true, true, false}},
		"Start":      {func(p *problem) { p.Start = 1 }, [3]bool{true, true, false}},
	} {
		p := base
		c.change(&p)
		s := p.Shortcuts()
		if got := [3]bool{s.Steps != nil, s.CanonicalSuccessors != nil, s.Bulk != nil}; got != c.want {
			t.Errorf("after changing %s: shortcuts %v, want %v", name, got, c.want)
		}
	}
}

// States with padding, floats or pointers cannot be hashed by their bytes.
func TestAnyComparableTypeIsAState(t *testing.T) {
	type padded struct {
		flag  bool
		value uint64
	}
	type mixed struct {
		name  string
		value float64
	}
	want := solve(t, algos.BFS, subsets(9, 511), algos.Options{}).Counters
	got := []algos.Counters{
		countAs(t, func(s uint64) padded { return padded{s&1 != 0, s} }, func(p padded) uint64 { return p.value }),
		countAs(t, func(s uint64) mixed { return mixed{fmt.Sprint(s), float64(s)} }, func(m mixed) uint64 { return uint64(m.value) }),
		countAs(t, func(s uint64) [3]byte { return [3]byte{byte(s), 0, byte(s >> 8)} }, func(b [3]byte) uint64 { return uint64(b[0]) | uint64(b[2])<<8 }),
	}
	if diff := cmp.Diff(slices.Repeat([]algos.Counters{want}, 3), got); diff != "" {
		t.Error(diff)
	}
}

func countAs[S comparable](t *testing.T, pack func(uint64) S, unpack func(S) uint64) algos.Counters {
	base := subsets(9, 511)
	p := algos.Problem[S]{
		Start:  pack(0),
		IsGoal: func(s S) bool { return base.IsGoal(unpack(s)) },
		Successors: func(s S, buf []S) []S {
			for _, next := range base.Successors(unpack(s), nil) {
				buf = append(buf, pack(next))
			}
			return buf
		},
	}
	paths := [3][]S{}
	for i, order := range []uint64{1, 1, 2} {
		paths[i] = solve(t, algos.DFS, p, algos.Options{Order: order}).Path
	}
	if !reflect.DeepEqual(paths[0], paths[1]) || reflect.DeepEqual(paths[0], paths[2]) {
		t.Errorf("orders 1, 1 and 2 give the paths %v", paths)
	}
	return solve(t, algos.BFS, p, algos.Options{}).Counters
}

// A spec such as dfs:order=7 stands in saved results, so its order must never change.
func TestASeededOrderIsTheSameInEveryRelease(t *testing.T) {
	var order []uint64
	solve(t, algos.BFS, algos.Problem[uint64]{
		IsGoal: func(s uint64) bool { order = append(order, s); return false },
		Successors: func(s uint64, buf []uint64) []uint64 {
			if s == 0 {
				buf = append(buf, 1, 2, 3, 4, 5, 6, 7, 8)
			}
			return buf
		},
	}, algos.Options{Order: 7})
	if want := []uint64{0, 1, 8, 4, 5, 6, 2, 7, 3}; !slices.Equal(order, want) {
		t.Errorf("got %v, want %v", order, want)
	}
}
