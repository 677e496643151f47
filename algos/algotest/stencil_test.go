package algotest

import (
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestAWrongStencilIsCaught(t *testing.T) {
	type stencil = algos.Stencil[uint64]
	same := func(from, to []uint64) { copy(to, from) }
	p := algos.Problem[uint64]{
		IsGoal: func(s uint64) bool { return s == 5 },
		Successors: func(s uint64, buf []uint64) []uint64 {
			if s < 5 {
				buf = append(buf, s+1)
			}
			return buf
		},
		Index: &algos.Index[uint64]{Size: 6, Rank: same, Unrank: same},
	}
	for name, change := range map[string]func(*stencil){
		"nothing":   func(*stencil) {},
		"an offset": func(l *stencil) { l.Offsets[0] = 2 },
		"a cost":    func(l *stencil) { l.Costs[0] = 2 },
		"no costs":  func(l *stencil) { l.Costs = nil },
		"the moves": func(l *stencil) { l.From = func(s uint64) (uint64, uint64) { return s, 1 } },
		"a state":   func(l *stencil) { l.Make = func(s uint64, _ int) uint64 { return s } },
	} {
		l := &stencil{
			Offsets: []int{1},
			Costs:   []int{1},
			From:    func(s uint64) (uint64, uint64) { return s, min(1, 5-s) },
			Make:    func(s uint64, _ int) uint64 { return s + 1 },
		}
		change(l)
		err := TestProblem(p.WithShortcuts(algos.Shortcuts[uint64]{Stencil: l}))
		if (err == nil) != (name == "nothing") || err != nil && !strings.Contains(err.Error(), "Stencil") {
			t.Errorf("with %s changed: %v", name, err)
		}
	}
}
