package algos_test

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// cheaperExits is a chain of n steps, and then n exits to the goal, -1, which a
// weighted search finds from the dearest to the cheapest.
func cheaperExits(n int) algos.Problem[int] {
	return algos.Problem[int]{
		IsGoal: func(s int) bool { return s < 0 },
		Successors: func(s int, buf []int) []int {
			if s >= n {
				buf = append(buf, -1)
			}
			if 0 <= s && s < 2*n-1 {
				buf = append(buf, s+1)
			}
			return buf
		},
		Cost: func(from, to int) int {
			if to < 0 {
				return 10*n - 2*from
			}
			return 1
		},
		Heuristic: zero[int](),
	}
}

func keptStates(r algos.Result[int]) (states int) {
	for _, incumbent := range r.Incumbents {
		states += len(incumbent.Path)
	}
	return states
}

func TestThePathsOfIncumbentsStayWithinTheLimits(t *testing.T) {
	const n = 1000
	opt := algos.Options{Limits: algos.Limits{Memory: 1 << 30}}
	plain := solve(t, algos.AWAStar[int], cheaperExits(n), opt)
	opt.KeepIncumbents = true
	for _, c := range []struct {
		limits      algos.Limits
		least, most int // states in all the paths
	}{
		{algos.Limits{Memory: 1 << 30}, n * n, 2 * n * n},
		{algos.Limits{Memory: 4 << 20}, 10 * n, 4 << 20 / 8 / 10},
		{algos.Limits{Memory: 1 << 30, Time: time.Hour}, 100 * n, 140 * n},
	} {
		opt.Limits = c.limits
		got := solve(t, algos.AWAStar[int], cheaperExits(n), opt)
		if got.Report != plain.Report || len(got.Incumbents) != n || len(got.Incumbents[n-1].Path) != len(got.Path) {
			t.Errorf("%+v: %+v with %d incumbents; want %+v", c.limits, got.Report, len(got.Incumbents), plain.Report)
		}
		if states := keptStates(got); states < c.least || states > c.most {
			t.Errorf("%+v: the paths have %d states; want %d to %d", c.limits, states, c.least, c.most)
		}
	}
}

// reporting is a search that reports one path after another.
func reporting(paths int, path func(i int) []int) algos.Search[int] {
	return func(ctx context.Context, p algos.Problem[int], opt algos.Options) (algos.Result[int], error) {
		return algos.Run(ctx, p, opt, func(w *algos.Work[int]) error {
			w.IgnoreHeap()
			for i := range paths {
				w.Solved(path(i), false)
			}
			return nil
		})
	}
}

func TestIncumbentsCountTowardTheMemoryLimit(t *testing.T) {
	const goals = 100_000
	var next int // the last goal reported; only the latest are listed, to keep the test quick
	p := algos.Problem[int]{
		IsGoal:     func(s int) bool { return s > 0 },
		Successors: func(_ int, buf []int) []int { return append(buf, next-1, next) },
		Cost:       func(_, to int) int { return 2*goals - to },
	}
	search := reporting(goals, func(i int) []int {
		next = i + 1
		return []int{0, next}
	})
	got := solve(t, search, p, algos.Options{Limits: algos.Limits{Memory: 1 << 20}, KeepIncumbents: true})
	if last := got.Incumbents[len(got.Incumbents)-1]; got.Outcome != algos.MemoryLimit || last.Cost != got.Cost {
		t.Errorf("got %+v, with %d incumbents", got.Report, len(got.Incumbents))
	}
}

func TestAnIncumbentIsCheckedBeforeItsPathIsDropped(t *testing.T) {
	const n, faulty = 200, 150
	search := reporting(n, func(exit int) (path []int) {
		for s := range n + exit + 1 {
			path = append(path, s)
		}
		if exit == faulty {
			path[20] = 7
		}
		return append(path, -1)
	})
	opt := algos.Options{Limits: algos.Limits{Memory: 1 << 20}, KeepIncumbents: true}
	_, err := search(t.Context(), cheaperExits(n), opt)
	if err == nil || !strings.Contains(err.Error(), "from 19 to 7") {
		t.Errorf("got %v; want the illegal step", err)
	}
}

func TestTheTimeLimitEndsAnExpansionThatFindsManySolutions(t *testing.T) {
	p := algos.Problem[int]{
		IsGoal: func(s int) bool { return s > 0 },
		Successors: func(s int, buf []int) []int {
			if s == 0 {
				buf = append(buf, 1, 2, 3, 4, 5)
			}
			return buf
		},
		Cost:      func(_, to int) int { return 20 - to },
		Heuristic: zero[int](),
		Reverse: &algos.Reverse[int]{Goals: []int{5, 4, 3, 2, 1}, Predecessors: func(s int, buf []int) []int {
			if s > 0 {
				buf = append(buf, 0)
			}
			return buf
		}},
		Trace: func(e algos.Event[int]) {
			if e.Action == algos.ActionGoal {
				time.Sleep(2 * time.Second) // of the simulated clock
			}
		},
	}
	opt := algos.Options{Limits: algos.Limits{Time: 5 * time.Second, Memory: 1 << 20}}
	searches := map[string]algos.Search[int]{"awastar": algos.AWAStar[int], "mm": algos.MM[int], "nbs": algos.NBS[int]}
	for name, search := range searches {
		var got algos.Result[int]
		synctest.Test(t, func(t *testing.T) { got = solve(t, search, p, opt) })
		if got.Outcome != algos.TimeLimit || got.Cost != 17 {
			t.Errorf("%s: %+v; want the time limit at the third solution", name, got.Report)
		}
	}
}
