package table_test

import (
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

func TestNodesKeepCostsOfAnySize(t *testing.T) {
	const n = 300
	for _, scale := range []struct{ g, h int }{{1, 1}, {1, 128}, {256, 1}, {1 << 40, 1 << 41}} {
		p := ring(n)
		cost := p.Cost
		p.Cost = func(from, to int) int { return scale.g * cost(from, to) }
		p.Heuristic = &algos.Heuristic[int]{Estimate: func(s int) int { return scale.h * s }}
		_, err := algos.Run(t.Context(), p, algos.Options{}, func(w *algos.Work[int]) error {
			nodes := table.NewNodes[struct{}](w, table.Options[int]{})
			check := func() {
				for id := table.ID(1); int(id) <= nodes.Len(); id++ {
					if s := nodes.State(id); nodes.G(id) != scale.g*s || nodes.H(id) != scale.h*s || !nodes.Closed(id) {
						t.Fatalf("scale %v: state %d has g %d and h %d", scale, s, nodes.G(id), nodes.H(id))
					}
				}
			}
			flood(nodes, n)
			check()
			nodes.Forget(nodes.Find(n-10), func(id table.ID) bool { return nodes.State(id)%50 == 0 })
			check()
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// The table looks ahead only when it is large, and the problem has fused steps.
func TestLookingAheadChangesNeitherPathNorCounts(t *testing.T) {
	const bits = 18
	estimate := func(s int) int { return min(s^(1<<bits-1), 1+s%2) }
	plain := algos.Problem[int]{
		IsGoal: func(s int) bool { return s == 1<<bits-1 },
		Successors: func(s int, buf []int) []int {
			return append(buf, s/2, 2*s%(1<<bits), (2*s+1)%(1<<bits))
		},
		Heuristic: &algos.Heuristic[int]{Estimate: estimate},
	}
	calls := 0
	fused := plain.WithShortcuts(algos.Shortcuts[int]{Steps: func(s, _ int, buf []algos.Step[int]) []algos.Step[int] {
		calls++
		for _, to := range plain.Successors(s, make([]int, 0, 3)) {
			buf = append(buf, algos.Step[int]{To: to, Cost: 1, Estimate: estimate(to)})
		}
		return buf
	}})
	opt := algos.Options{Tie: algos.TieFIFO}
	want, _ := algos.AStar(t.Context(), plain, opt)
	got, err := algos.AStar(t.Context(), fused, opt)
	if err != nil || !got.Found || got.Counters != want.Counters || !slices.Equal(got.Path, want.Path) {
		t.Errorf("%+v and %v, want %+v", got.Report, err, want.Report)
	}
	if calls <= int(got.Expanded) {
		t.Errorf("it did not look ahead: %d calls for %d expansions", calls, got.Expanded)
	}
}
