package algotest

import (
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestARankShortcutThatIgnoresTheSymmetryIsCaught(t *testing.T) {
	p := grid()
	plainRanks := func(next func(cell, []cell) []cell) func([]cell, bool, []uint64) []uint64 {
		return func(cells []cell, _ bool, ranks []uint64) []uint64 {
			var neighbours []cell
			for _, c := range cells {
				neighbours = next(c, neighbours)
			}
			added := make([]uint64, len(neighbours))
			p.Index.Rank(neighbours, added)
			return append(ranks, added...)
		}
	}
	for name, shortcuts := range map[string]algos.Shortcuts[cell]{
		"SuccessorRanks":   {SuccessorRanks: plainRanks(p.Successors)},
		"PredecessorRanks": {PredecessorRanks: plainRanks(p.Reverse.Predecessors)},
	} {
		if err := TestProblem(p.WithShortcuts(shortcuts)); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("got %v, want an error about %s", err, name)
		}
		plain := p
		plain.Symmetry = nil
		if err := TestProblem(plain.WithShortcuts(shortcuts)); err != nil {
			t.Errorf("%s without a symmetry: %v", name, err)
		}
	}
}
