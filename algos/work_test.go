package algos_test

import (
	"maps"
	"slices"
	"sync"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

func run[S comparable](t *testing.T, p algos.Problem[S], opt algos.Options, body func(w *algos.Work[S])) algos.Result[S] {
	t.Helper()
	r, err := algos.Run(t.Context(), p, opt, func(w *algos.Work[S]) error {
		body(w)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestALimitKeepsASearchsCountersAndIncumbents(t *testing.T) {
	p := graph(nil, edge{"S", "G", 9}, edge{"S", "A", 4}, edge{"A", "G", 4})
	opt := algos.Options{Limits: algos.Limits{Nodes: 3}, KeepIncumbents: true}
	r := run(t, p, opt, func(w *algos.Work[string]) {
		w.Counter("unused")
		for _, path := range [][]string{{"S", "G"}, {"S", "G"}, {"S", "A", "G"}, nil} {
			w.Counter("tries").Add(1)
			w.Expand("S", nil)
			w.Solved(path, false)
		}
	})
	if want := map[string]int64{"tries": 4, "unused": 0}; r.Outcome != algos.NodeLimit || !maps.Equal(r.OwnCounters, want) {
		t.Errorf("%s with the counters %v", r.Outcome, r.OwnCounters)
	}
	var got [][2]int64
	for _, incumbent := range r.Incumbents {
		got = append(got, [2]int64{int64(incumbent.Cost), incumbent.Expanded})
	}
	if want := [][2]int64{{9, 1}, {8, 3}}; !slices.Equal(got, want) {
		t.Errorf("the incumbents' costs and expansions are %v, want %v", got, want)
	}
}

func TestStepsGoEitherWayWithTheirCosts(t *testing.T) {
	g := newRandomGraph(3, 20, 4, false, false)
	r := run(t, g.Problem, algos.Options{}, func(w *algos.Work[int]) {
		for _, step := range w.Steps(table.Forward, 10, 0, nil) {
			back := w.Steps(table.Backward, step.To, 0, nil)
			if step.Cost != g.Cost(10, step.To) || !slices.Contains(back, algos.Step[int]{To: 10, Cost: step.Cost, Estimate: -1}) {
				t.Errorf("%+v is not undone by one of %+v", step, back)
			}
		}
	})
	if want := 1 + len(g.Successors(10, nil)); r.Expanded != int64(want) {
		t.Errorf("%d expansions, want %d", r.Expanded, want)
	}
}

func TestAReducedProblemMayBeUsedFromSeveralGoroutines(t *testing.T) {
	p := algos.Problem[int]{
		IsGoal:     func(s int) bool { return s == 0 },
		Successors: func(s int, buf []int) []int { return append(buf, s-1, s+1) },
		Cost:       func(from, to int) int { return max(from, -from, to, -to) },
		Heuristic:  &algos.Heuristic[int]{Estimate: func(s int) int { return max(0, -s) }, Admissible: true},
		Symmetry: &algos.Symmetry[int]{
			Canonical: func(s int) int { return max(s, -s) },
			Images:    func(s int, buf []int) []int { return append(buf, s, -s) },
		},
	}
	run(t, p, algos.Options{Sym: true}, func(w *algos.Work[int]) {
		var group sync.WaitGroup
		for s := 1; s <= 4; s++ {
			group.Go(func() {
				for range 200_000 {
					if h, cost := w.Problem.Heuristic.Estimate(s), w.Problem.Cost(s, s+1); h != s || cost != s+1 {
						t.Errorf("state %d has the estimate %d, and a step that costs %d", s, h, cost)
						return
					}
				}
			})
		}
		group.Wait()
	})
}

func TestAnInnerSearchLetsTheOuterOnesLimitPass(t *testing.T) {
	for _, s := range searches[int]() {
		r := run(t, chain(1000), algos.Options{Limits: algos.Limits{Nodes: 10}}, func(w *algos.Work[int]) {
			inner := w.Problem
			inner.Successors = w.Expand
			r, err := s.search(t.Context(), inner, algos.Options{})
			t.Errorf("%s returned %s and the error %v", s.name, r.Outcome, err)
		})
		if r.Outcome != algos.NodeLimit || r.Expanded != 10 {
			t.Errorf("around %s: %s after %d expansions", s.name, r.Outcome, r.Expanded)
		}
	}
}

func TestAnInnerSearchKeepsItsOwnLimit(t *testing.T) {
	r := run(t, chain(1000), algos.Options{}, func(w *algos.Work[int]) {
		inner := w.Problem
		inner.Successors = w.Expand
		if r := solve(t, algos.DFS, inner, algos.Options{Limits: algos.Limits{Nodes: 10}}); r.Outcome != algos.NodeLimit {
			t.Errorf("the inner search: %s", r.Outcome)
		}
	})
	if r.Outcome != algos.GaveUp || r.Expanded != 10 {
		t.Errorf("the outer search: %s after %d expansions", r.Outcome, r.Expanded)
	}
}
