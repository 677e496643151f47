package algos

import "context"

// BAE is BAE* (Sadhukhan, 2012), also known as DIBBS: bidirectional A* whose
// priority adds to f the error of the other direction's estimate, g−h′. The
// sides take turns. It is optimal, and needs Problem.Reverse and consistent
// heuristics; a missing one counts as 0.
func BAE[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return run(ctx, p, opt, func(w *Work[S]) error {
		if p.Reverse == nil {
			return errNoReverse
		}
		if !p.Heuristic.consistent() || !p.Reverse.Heuristic.consistent() {
			return Unsupported("it needs consistent heuristics, and the problem's are not known to be; try mm or astar")
		}
		b := &bae[S]{meeting: w.newMeeting(), last: 1}
		for side, tree := range b.trees {
			tree.priority = func(n *node[S]) int { return b.priority(side, n) }
			b.open[side].meter = &w.Meter
		}
		b.search(b)
		return nil
	})
}

type bae[S comparable] struct {
	*meeting[S]
	open [2]queue
	last int // the side expanded last
}

func (b *bae[S]) priority(side int, n *node[S]) int {
	behind := b.trees[1-side].heuristic.of(n.state)
	return addCosts(n.g+n.h, n.g-min(behind, n.g))
}

func (b *bae[S]) enqueue(side int, id nodeID) {
	n := &b.trees[side].nodes[id]
	b.open[side].push(id, key{b.priority(side, n), -n.g})
}

func (b *bae[S]) choose() (side int, id nodeID, bound int) {
	b.last = 1 - b.last
	id, this := b.trees[b.last].front(&b.open[b.last])
	_, other := b.trees[1-b.last].front(&b.open[1-b.last])
	// Half the sum, rounded up because costs are whole.
	return b.last, id, int((uint(this.priority) + uint(other.priority) + 1) / 2)
}
