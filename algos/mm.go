package algos

import (
	"context"

	"github.com/puzzlebench/puzzlebench/algos/table"
)

// MM is the bidirectional heuristic search that meets in the middle. By default
// it is MMe (Sharon, Holte, Felner and Sturtevant, 2016), whose priority is
// max(f, 2g+ε), where ε is [Problem.LeastCost]. With Options.ZeroEpsilon it is MM
// as first published (Holte, Felner, Sharon and Sturtevant, 2016), whose priority
// is max(f, 2g). Both have ε in their rule for stopping. It is optimal if both
// heuristics are admissible; a missing one counts as 0. It needs Problem.Reverse.
func MM[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		w.IgnoreHeap()
		m := &mm[S]{epsilon: p.LeastCost()}
		if !opt.ZeroEpsilon {
			m.priorityEpsilon = m.epsilon
		}
		m.meeting = NewMeeting[struct{}](w, func(_ table.Direction, _ S, g, h int) int { return m.priority(g, h) })
		for d := table.Forward; d <= table.Backward; d++ {
			m.byPriority[d] = table.NewQueue(w, table.LIFO)
			m.byF[d] = table.NewQueue(w, table.LIFO)
			m.byG[d] = table.NewQueue(w, table.LIFO)
			m.enqueue(d, m.meeting.Roots(d))
		}
		for m.meeting.Open() {
			d, id, bound := m.choose()
			if m.meeting.Settled(bound) {
				break
			}
			m.enqueue(d, m.meeting.Expand(d, id))
		}
		m.meeting.Finish()
		return nil
	})
}

type mm[S comparable] struct {
	meeting                  *Meeting[S, struct{}]
	epsilon, priorityEpsilon int
	byPriority, byF, byG     [2]*table.Queue
	last                     table.Direction // the side expanded last
}

func (m *mm[S]) priority(g, h int) int { return max(g+h, CostAcross(g, g, m.priorityEpsilon)) }

func (m *mm[S]) enqueue(d table.Direction, reached []table.ID) {
	nodes := m.meeting.Nodes[d]
	for _, id := range reached {
		g, h := nodes.G(id), nodes.H(id)
		m.byPriority[d].Push(id, m.priority(g, h), -g)
		m.byF[d].Push(id, g+h, 0)
		m.byG[d].Push(id, g, 0)
	}
}

// choose returns the node to expand next, and a cost that no path still to be
// found is below.
func (m *mm[S]) choose() (d table.Direction, id table.ID, bound int) {
	var (
		first          [2]table.ID
		priority, f, g [2]int
	)
	for side, nodes := range m.meeting.Nodes {
		first[side], priority[side] = nodes.Front(m.byPriority[side])
		_, f[side] = nodes.Front(m.byF[side])
		_, g[side] = nodes.Front(m.byG[side])
	}
	switch {
	case priority[table.Forward] < priority[table.Backward]:
		d = table.Forward
	case priority[table.Backward] < priority[table.Forward]:
		d = table.Backward
	default: // take turns, so that neither side can starve the other
		d = m.last.Opposite()
	}
	m.last = d
	return d, first[d], max(priority[d], f[0], f[1], CostAcross(g[0], g[1], m.epsilon))
}
