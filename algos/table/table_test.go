package table_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

// ring has the states from 0 to n-1, each a step from the next three, which
// cost 1, 3 and 5.
func ring(n int) algos.Problem[int] {
	steps := func(sign int) func(int, []int) []int {
		return func(s int, buf []int) []int {
			return append(buf, (s+sign+n)%n, (s+2*sign+n)%n, (s+3*sign+n)%n)
		}
	}
	index := &algos.Index[int]{
		Size: uint64(n),
		Rank: func(states []int, ranks []uint64) {
			for i, s := range states {
				ranks[i] = uint64(s)
			}
		},
		Unrank: func(ranks []uint64, states []int) {
			for i, rank := range ranks {
				states[i] = int(rank)
			}
		},
	}
	return algos.Problem[int]{
		IsGoal:     func(s int) bool { return s == n-1 },
		Successors: steps(1),
		Cost:       func(from, to int) int { return 2*((to-from+n)%n) - 1 },
		Index:      index,
		Reverse:    &algos.Reverse[int]{Goals: []int{n - 1}, Predecessors: steps(-1), Index: index},
	}
}

// inEachStore runs body on a ring, once in a hash table and once over the index.
func inEachStore(t *testing.T, n int, body func(w *algos.Work[int])) (last algos.Result[int]) {
	t.Helper()
	for _, store := range []algos.Store{algos.StoreHash, algos.StoreIndex} {
		r, err := algos.Run(t.Context(), ring(n), algos.Options{Store: store}, func(w *algos.Work[int]) error {
			body(w)
			return nil
		})
		if err != nil || r.Store != store {
			t.Fatalf("in the store %s: store %q, error %v", store, r.Store, err)
		}
		last = r
	}
	return last
}

// flood expands the nodes in the order of their IDs, which on a ring is that of g.
func flood[S comparable, P any](nodes *table.Nodes[S, P], expansions int) {
	for root := range nodes.Roots() {
		nodes.Add(root)
	}
	for id := table.ID(1); int(id) <= min(expansions, nodes.Len()); id++ {
		for child := range nodes.Expand(id) {
			if child.Node == table.None {
				nodes.Add(child)
			} else {
				nodes.Reopen(child)
			}
		}
	}
}

func TestNodesKeepTheCheapestPathInEitherDirection(t *testing.T) {
	const n = 1000
	for _, d := range []table.Direction{table.Forward, table.Backward} {
		r := inEachStore(t, n, func(w *algos.Work[int]) {
			nodes := table.NewNodes[struct{}](w, table.Options[int]{Direction: d})
			flood(nodes, n)
			far := [2]int{n - 1, 0}[d]
			id := nodes.Find(far)
			path := nodes.Path(id)
			if nodes.State(id) != far || nodes.G(id) != n-1 || len(path) != n || !slices.IsSorted(path) || nodes.Open() != 0 {
				t.Errorf("direction %d: g is %d, with a path of %d states", d, nodes.G(id), len(path))
			}
			if nodes.Find(n+5000) != table.None {
				t.Error("found a state outside the space")
			}
		})
		// Of a state's three steps the first is new or cheaper, and so are the
		// others until they wrap round.
		want := algos.Counters{Expanded: n, Generated: 3 * n, Duplicates: 1 + 2 + 3, PeakStored: n}
		if r.Counters != want {
			t.Errorf("direction %d: %+v, want %+v", d, r.Counters, want)
		}
	}
}

func TestChildrenMayBeAddedLateAndInAnyOrder(t *testing.T) {
	const n = 3000
	inEachStore(t, n, func(w *algos.Work[int]) {
		nodes := table.NewNodes[struct{}](w, table.Options[int]{})
		flood(nodes, 0)
		for last := table.ID(1); nodes.State(last)+3 < n; {
			children := slices.Collect(nodes.Expand(last))
			last = nodes.Add(children[2])
			nodes.Add(children[0])
			nodes.Add(children[1])
		}
		for s := range n - 2 {
			if id := nodes.Find(s); id == table.None || nodes.State(id) != s {
				t.Fatalf("state %d is lost", s)
			}
		}
	})
}

func TestStatesAddedInsideALoopDoNotDisturbIt(t *testing.T) {
	inEachStore(t, 5000, func(w *algos.Work[int]) {
		nodes := table.NewNodes[struct{}](w, table.Options[int]{})
		flood(nodes, 0)
		for child := range nodes.Expand(1) {
			for i := range 1000 { // enough to make a hash table grow
				nodes.Add(table.Child[int]{State: child.State*1000 + i})
			}
			nodes.Add(child)
		}
		for _, s := range []int{1, 2, 3, 1000, 3999} {
			if id := nodes.Find(s); id == table.None || nodes.State(id) != s {
				t.Errorf("state %d is lost", s)
			}
		}
	})
}

func TestUpdateLeavesANodeClosedAndReopenCounts(t *testing.T) {
	r := inEachStore(t, 100, func(w *algos.Work[int]) {
		nodes := table.NewNodes[struct{}](w, table.Options[int]{})
		flood(nodes, 1)
		three := nodes.Find(3)
		for range nodes.Expand(three) {
		}
		cheaper := slices.Collect(nodes.Expand(nodes.Find(1)))[1]
		nodes.Update(cheaper)
		if cheaper.Node != three || !nodes.Closed(three) || nodes.G(three) != 4 || nodes.Parent(three) != nodes.Find(1) {
			t.Errorf("after %+v, g is %d and closed is %t", cheaper, nodes.G(three), nodes.Closed(three))
		}
		nodes.Reopen(cheaper)
		nodes.Reopen(cheaper)
		if nodes.Closed(three) || nodes.Open() != 2 {
			t.Errorf("%d nodes are open", nodes.Open())
		}
	})
	if r.Reopened != 1 {
		t.Errorf("%d reopenings", r.Reopened)
	}
}

func TestForgetSparesTheRelaysOnLaterPaths(t *testing.T) {
	r := inEachStore(t, 1000, func(w *algos.Work[int]) {
		nodes := table.NewNodes[struct{}](w, table.Options[int]{})
		flood(nodes, 500)
		first := nodes.Find(498)
		dropped := nodes.Forget(first, func(id table.ID) bool { return nodes.State(id)%100 == 0 })
		if dropped != 498-5 || nodes.Len() != 10 || nodes.Open() != 3 || nodes.Find(498) != first-table.ID(dropped) {
			t.Errorf("dropped %d, and left %d of which %d are open", dropped, nodes.Len(), nodes.Open())
		}
		if path, want := nodes.Path(nodes.Find(500)), []int{0, 100, 200, 300, 400, 498, 499, 500}; !slices.Equal(path, want) {
			t.Errorf("the path is %v, want %v", path, want)
		}
		if nodes.Find(497) != table.None || nodes.Find(100) != table.None {
			t.Error("found a forgotten state")
		}
		table.NewSet(w, table.Forward).Add(make([]int, 1), nil)
	})
	if r.PeakStored != 503 {
		t.Errorf("the peak is %d; forgotten nodes still count as held", r.PeakStored)
	}
}

// The table is large enough to be mapped if its nodes held no pointers.
func TestTheCollectorSeesWhatPayloadsPointTo(t *testing.T) {
	const n = 20_000
	inEachStore(t, n, func(w *algos.Work[int]) {
		nodes := table.NewNodes[string](w, table.Options[int]{})
		flood(nodes, n)
		for id := table.ID(1); id <= n; id++ {
			nodes.SetPayload(id, fmt.Sprint("node ", id))
		}
		runtime.GC()
		var overwrite []string
		for i := range 2 * n {
			overwrite = append(overwrite, fmt.Sprint("junk ", i))
		}
		for id := table.ID(1); id <= n; id++ {
			if got := nodes.Payload(id); got != fmt.Sprint("node ", id) {
				t.Fatalf("node %d has the payload %q", id, got)
			}
		}
		runtime.KeepAlive(overwrite)
	})
}

func TestASetKeepsEachStateOnce(t *testing.T) {
	r := inEachStore(t, 100, func(w *algos.Work[int]) {
		set := table.NewSet(w, table.Forward)
		for range 2 {
			if set.Has(0) {
				t.Error("an empty set has the zero state")
			}
			set.Add([]int{5, 0}, nil)
			fresh := set.Add([]int{7, 5, 7, 0, 3}, []int{-1})
			if !slices.Equal(fresh, []int{-1, 7, 3}) || set.Len() != 4 || !set.Has(0) || !set.Has(3) || set.Has(4) {
				t.Errorf("the new states are %v, of %d", fresh, set.Len())
			}
			set.Free()
		}
	})
	if r.PeakStored != 4 {
		t.Errorf("the peak is %d", r.PeakStored)
	}
}

func TestEveryTableCountsTowardTheMemoryLimit(t *testing.T) {
	const limit, many = 1 << 20, 1 << 20
	for name, fill := range map[string]func(w *algos.Work[int]){
		"nodes": func(w *algos.Work[int]) { flood(table.NewNodes[struct{}](w, table.Options[int]{}), many) },
		"set": func(w *algos.Work[int]) {
			set := table.NewSet(w, table.Forward)
			for s := range many {
				set.Add([]int{s}, nil)
			}
		},
		"queue": func(w *algos.Work[int]) {
			q := table.NewQueue(w, table.LIFO)
			for range many {
				q.Push(1, 0, 0)
			}
		},
		"list": func(w *algos.Work[int]) {
			list := table.NewList[int](w)
			for s := range many {
				list.Push(s)
			}
		},
	} {
		opt := algos.Options{Store: algos.StoreHash, Limits: algos.Limits{Memory: limit}}
		r, err := algos.Run(t.Context(), ring(many), opt, func(w *algos.Work[int]) error {
			w.IgnoreHeap()
			fill(w)
			return nil
		})
		if err != nil || r.Outcome != algos.MemoryLimit || r.TableBytes == 0 || r.TableBytes > limit {
			t.Errorf("%s: %s with %d bytes, error %v", name, r.Outcome, r.TableBytes, err)
		}
	}
}

func TestMisuseIsAnErrorThatNamesTheRemedy(t *testing.T) {
	type nodes = *table.Nodes[int, struct{}]
	for want, misuse := range map[string]func(nodes){
		"use Update or Reopen":  func(n nodes) { n.Add(table.Child[int]{State: 2}) },
		"use Add":               func(n nodes) { n.Reopen(table.Child[int]{State: 50}) },
		"leave that option out": func(n nodes) { n.Find(2) },
		"cannot be nested": func(n nodes) {
			for child := range n.Expand(2) {
				for range n.Expand(n.Update(child)) {
				}
			}
		},
	} {
		_, err := algos.Run(t.Context(), ring(100), algos.Options{}, func(w *algos.Work[int]) error {
			n := table.NewNodes[struct{}](w, table.Options[int]{NoLookups: true})
			flood(n, 1)
			misuse(n)
			return nil
		})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
