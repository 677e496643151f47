package algos

import (
	"context"
	"math"

	"github.com/puzzlebench/puzzlebench/algos/table"
)

// NBS is near-optimal bidirectional search (Chen, Holte, Zilles and Sturtevant,
// 2017). A path through a forward state u and a backward state v costs at least
// max(f(u), f(v), g(u)+g(v)+ε), where ε is [Problem.LeastCost]. NBS expands both
// states of a pair for which that is least. With consistent heuristics, it expands
// below the optimum at most twice what any search must that assumes only admissibility.
//
// It is optimal if both heuristics are admissible; a missing one counts as 0.
// It needs Problem.Reverse.
func NBS[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		w.IgnoreHeap()
		n := &nbs[S]{meeting: NewMeeting[struct{}](w, nil), epsilon: p.LeastCost()}
		for d := table.Forward; d <= table.Backward; d++ {
			n.waiting[d] = table.NewQueue(w, table.LIFO)
			n.ready[d] = table.NewQueue(w, table.LIFO)
			n.enqueue(d, n.meeting.Roots(d))
		}
		for n.meeting.Open() {
			pair := n.choose()
			if n.meeting.Settled(n.bound) {
				break
			}
			for d := table.Forward; d <= table.Backward; d++ {
				n.enqueue(d, n.meeting.Expand(d, pair[d]))
			}
		}
		n.meeting.Finish()
		return nil
	})
}

type nbs[S comparable] struct {
	meeting *Meeting[S, struct{}]
	epsilon int
	// A node waits, in order of f, until the bound has reached that. It is then
	// ready, in order of g.
	waiting, ready [2]*table.Queue
	bound          int
}

// enqueue makes a node ready at once if its f is within the bound. That only breaks
// ties among the best pairs, in the way that Siag et al. (2023) break them.
func (n *nbs[S]) enqueue(d table.Direction, reached []table.ID) {
	nodes := n.meeting.Nodes[d]
	for _, id := range reached {
		g, h := nodes.G(id), nodes.H(id)
		if g+h <= n.bound {
			n.ready[d].Push(id, g, h)
		} else {
			n.waiting[d].Push(id, g+h, -g)
		}
	}
}

// choose raises the bound until the first ready nodes are a pair within it, and
// returns them. It stops early, with no pair, at the cost of the best path.
func (n *nbs[S]) choose() [2]table.ID {
	var least [2]int // the f that waits on each side
	for d := table.Forward; d <= table.Backward; d++ {
		for least[d] = n.leastWaiting(d); least[d] < n.bound; least[d] = n.leastWaiting(d) {
			n.makeReady(d)
		}
	}
	for n.bound < n.meeting.Best() {
		pair, sum := n.firstReady()
		if sum <= n.bound {
			return pair
		}
		next := min(least[table.Forward], least[table.Backward], sum)
		if next > n.bound {
			n.bound = next
			continue
		}
		for d := table.Forward; d <= table.Backward; d++ {
			if least[d] <= n.bound {
				n.makeReady(d)
				least[d] = n.leastWaiting(d)
			}
		}
	}
	return [2]table.ID{}
}

// leastWaiting returns the least f that waits, or math.MaxInt.
func (n *nbs[S]) leastWaiting(d table.Direction) int {
	id, f := n.meeting.Nodes[d].Front(n.waiting[d])
	if id == table.None {
		return math.MaxInt
	}
	return f
}

// makeReady moves the node that leastWaiting has just found.
func (n *nbs[S]) makeReady(d table.Direction) {
	nodes := n.meeting.Nodes[d]
	id := n.waiting[d].Pop()
	n.ready[d].Push(id, nodes.G(id), nodes.H(id))
}

// firstReady returns each side's ready node of the least g, and g+g+ε. That is
// math.MaxInt if a side has none.
func (n *nbs[S]) firstReady() (pair [2]table.ID, sum int) {
	var g [2]int
	for d, nodes := range n.meeting.Nodes {
		pair[d], g[d] = nodes.Front(n.ready[d])
		if pair[d] == table.None {
			return pair, math.MaxInt
		}
	}
	return pair, CostAcross(g[0], g[1], n.epsilon)
}
