package algotest

import (
	"fmt"
	"math/bits"
)

func (c *checker[S]) stencil() error {
	l := c.Shortcuts().Stencil
	if l == nil || c.Index == nil {
		return nil
	}
	if err := l.Check(); err != nil {
		return err
	}
	for _, s := range c.real.states {
		states := c.Successors(s, nil)
		successors := len(states)
		ranks := make([]uint64, successors+1)
		c.Index.Rank(append(states, s), ranks)
		rank, legal := l.From(s)
		if rank != ranks[successors] || bits.OnesCount64(legal) != successors || bits.Len64(legal) > len(l.Offsets) {
			const format = "the Stencil gives %v the rank %d and the moves %b; it has the rank %d and %d successors"
			return fmt.Errorf(format, s, rank, legal, ranks[successors], successors)
		}
		for i, to := range states {
			move := bits.TrailingZeros64(legal)
			legal &= legal - 1
			made, madeRank := l.Make(s, move), rank+uint64(l.Offsets[move])
			if made != to || madeRank != ranks[i] || l.Costs[move] != c.cost(s, to) {
				const format = "move %d of the Stencil takes %v to %v, of rank %d, at the cost %d; want %v, %d and %d"
				return fmt.Errorf(format, move, s, made, madeRank, l.Costs[move], to, ranks[i], c.cost(s, to))
			}
		}
	}
	return nil
}
