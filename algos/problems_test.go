package algos_test

import (
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

type edge struct {
	from, to string
	cost     int
}

// graph is the problem of getting from S to G.
func graph(estimates map[string]int, edges ...edge) algos.Problem[string] {
	return algos.Problem[string]{
		Start:  "S",
		IsGoal: func(s string) bool { return s == "G" },
		Successors: func(s string, buf []string) []string {
			for _, e := range edges {
				if e.from == s {
					buf = append(buf, e.to)
				}
			}
			return buf
		},
		Cost: func(from, to string) int {
			return edges[slices.IndexFunc(edges, func(e edge) bool { return e.from == from && e.to == to })].cost
		},
		Heuristic: &algos.Heuristic[string]{Estimate: func(s string) int { return estimates[s] }, Admissible: true},
	}
}

// subsets sets the n lowest bits one at a time, toward the given goal. It has
// 2ⁿ states and n·2ⁿ⁻¹ edges, is graded, and has an index.
func subsets(n int, goal uint64) algos.Problem[uint64] {
	toggle := func(from uint64) func(uint64, []uint64) []uint64 {
		return func(s uint64, buf []uint64) []uint64 {
			for bit := range n {
				if s>>bit&1 == from {
					buf = append(buf, s^1<<bit)
				}
			}
			return buf
		}
	}
	same := func(from, to []uint64) { copy(to, from) }
	index := &algos.Index[uint64]{Size: 2 << n, Rank: same, Unrank: same}
	return algos.Problem[uint64]{
		IsGoal: func(s uint64) bool { return s == goal }, Successors: toggle(0), Graded: true, Index: index,
		Heuristic: zero[uint64](),
		Reverse:   &algos.Reverse[uint64]{Goals: []uint64{goal}, Predecessors: toggle(1), Graded: true, Index: index},
	}
}

func zero[S comparable]() *algos.Heuristic[S] {
	return &algos.Heuristic[S]{Estimate: func(S) int { return 0 }, Consistent: true}
}

// chain leads from 0 upward without end. Nothing leads to a negative goal.
func chain(goal int) algos.Problem[int] {
	return algos.Problem[int]{
		IsGoal:     func(n int) bool { return n == goal },
		Successors: func(n int, buf []int) []int { return append(buf, n+1) },
		Heuristic:  zero[int](),
		Reverse: &algos.Reverse[int]{Goals: []int{goal}, Predecessors: func(n int, buf []int) []int {
			if n <= 0 {
				return buf
			}
			return append(buf, n-1)
		}},
	}
}

func solve[S comparable](t *testing.T, search algos.Search[S], p algos.Problem[S], opt algos.Options) algos.Result[S] {
	t.Helper()
	r, err := search(t.Context(), p, opt)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func isStep[S comparable](p algos.Problem[S], from, to S) bool {
	return slices.Contains(p.Successors(from, nil), to)
}
