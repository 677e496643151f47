package idastar

import (
	"math"

	"github.com/puzzlebench/puzzlebench/algos/internal/stepwise"
)

// A stepwiseBatcher is a batcher for a heuristic that is read a move at a time.
type stepwiseBatcher[S comparable] struct {
	stack *stepwise.Stack[S]
	counts
}

// stepwiseBatch is smaller than batchNodes, as more of the searches are short, and a
// batch that meets a goal has spent that many expansions for each step to it.
const stepwiseBatch = 80

// batchesByMoves reports whether a stepwiseBatcher serves. It looks for goals only where a sum is 0.
func (d *Search[S]) batchesByMoves() bool { return d.Stepwise != nil && d.Admissible }

func (b *stepwiseBatcher[S]) begin(roots []pathlessNode[S]) {
	b.stack.Len = 0
	for _, n := range roots {
		b.stack.Push(n.state, n.parent, n.slack)
	}
	b.counts = counts{leastSlack: math.MaxInt}
}

func (b *stepwiseBatcher[S]) advance() batchEnd {
	size := min(batchSize(b.stack.Len), stepwiseBatch)
	batch := b.stack.Expand(size)
	switch {
	case batch.MetGoal:
		return batchMetGoal
	case batch.Overflowed:
		return batchFailed
	}
	b.expanded += int64(size)
	b.generated += int64(batch.Generated)
	b.leastSlack = min(b.leastSlack, batch.LeastSlack)
	b.nearest = max(b.nearest, ^batch.LeastOver)
	return goesOn(b.stack.Len)
}
