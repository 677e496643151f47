package table

import (
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// followMoves is FastForward's expansion on a stencil. Most steps lead to a node that is
// as cheap already, and of those it computes only the rank.
func (t *Nodes[S, P]) followMoves(l *ladder, parent ID, parentG int, s S) {
	stencil, ids := t.side.Stencil, t.directory.ByRank()
	rank, legal := stencil.From(s)
	steps := int64(bits.OnesCount64(legal))
	t.meter.Generated += steps
	t.meter.Duplicates += steps
	left := legal & cheaperMoves(parentG, rank, stencil, ids, t.wide)
	for ; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		to, g := rank+uint64(stencil.Offsets[i]), engine.AddCosts(parentG, stencil.Costs[i])
		number := ids.Slot(to)
		if number == nil {
			number = ids.NewSlot(t.meter, to)
		} else if *number != 0 {
			t.lowerOnLadder(l, parent, ID(*number), g)
			continue
		}
		child, h := stencil.Make(s, i), 0
		if t.side.Heuristic != nil {
			h = t.side.Heuristic(child)
		}
		t.addOnLadder(l, parent, number, child, g, h)
	}
}

// cheaperMoves is cheaperSteps for the moves from a rank. It is quicker to try them all than
// to pick the legal ones.
//
//go:noinline
func cheaperMoves[S comparable](g int, rank uint64, l *engine.Stencil[S], ids *store.RankMap, known []costs) uint64 {
	var cheaper uint64
	offsets, stepCosts := l.Offsets, l.Costs[:len(l.Offsets)]
	for i := len(offsets) - 1; i >= 0; i-- {
		before := known[ids.Number(rank+uint64(offsets[i]))].g
		_, less := bits.Sub64(uint64(g+stepCosts[i]), uint64(before), 0)
		cheaper, _ = bits.Add64(cheaper, cheaper, less)
	}
	return cheaper
}
