package algos

import (
	"context"

	"github.com/puzzlebench/puzzlebench/algos/table"
)

// BAE is BAE* (Sadhukhan, 2012), also known as DIBBS: bidirectional A* whose
// priority adds to f the error of the other direction's estimate, g−h′. The
// sides take turns. It is optimal, and needs Problem.Reverse and consistent
// heuristics; a missing one counts as 0.
func BAE[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		w.IgnoreHeap()
		b := &bae[S]{}
		b.meeting = NewMeeting[struct{}](w, b.priority)
		b.heuristics = [2]*Heuristic[S]{w.Problem.Heuristic, w.Problem.Reverse.Heuristic}
		for _, h := range b.heuristics {
			if h != nil && !h.Consistent {
				return Unsupported("it needs consistent heuristics, and the problem's are not known to be; try mm or astar")
			}
		}
		for d := table.Forward; d <= table.Backward; d++ {
			b.open[d] = table.NewQueue(w, table.LIFO)
			b.enqueue(d, b.meeting.Roots(d))
		}
		for d := table.Forward; b.meeting.Open(); d = d.Opposite() {
			id, this := b.front(d)
			_, other := b.front(d.Opposite())
			// Half the sum, rounded up because costs are whole.
			bound := int((uint(this) + uint(other) + 1) / 2)
			if b.meeting.Settled(bound) {
				break
			}
			b.enqueue(d, b.meeting.Expand(d, id))
		}
		b.meeting.Finish()
		return nil
	})
}

type bae[S comparable] struct {
	meeting    *Meeting[S, struct{}]
	heuristics [2]*Heuristic[S]
	open       [2]*table.Queue
}

func (b *bae[S]) priority(d table.Direction, s S, g, h int) int {
	behind := b.heuristics[d.Opposite()].Of(s)
	return AddCosts(g+h, g-min(behind, g))
}

func (b *bae[S]) enqueue(d table.Direction, reached []table.ID) {
	nodes := b.meeting.Nodes[d]
	for _, id := range reached {
		g := nodes.G(id)
		b.open[d].Push(id, b.priority(d, nodes.State(id), g, nodes.H(id)), -g)
	}
}

func (b *bae[S]) front(d table.Direction) (id table.ID, priority int) {
	return b.meeting.Nodes[d].Front(b.open[d])
}
