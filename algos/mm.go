package algos

import "context"

// MM is the bidirectional heuristic search that meets in the middle (Holte,
// Felner, Sharon and Sturtevant, 2016), with the refinement for a cheapest step
// ε, which it takes as 1 if Problem.Cost is nil and as 0 otherwise. It is
// optimal if both heuristics are admissible; a missing one counts as 0. It
// needs Problem.Reverse.
func MM[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return run(ctx, p, opt, func(w *Work[S]) error {
		if p.Reverse == nil {
			return errNoReverse
		}
		m := &mm[S]{meeting: w.newMeeting()}
		if p.Cost == nil {
			m.epsilon = 1
		}
		for side, tree := range m.trees {
			tree.priority = m.priority
			m.byPriority[side].meter, m.byF[side].meter, m.byG[side].meter = &w.Meter, &w.Meter, &w.Meter
		}
		m.search(m)
		return nil
	})
}

type mm[S comparable] struct {
	*meeting[S]
	epsilon              int
	byPriority, byF, byG [2]queue
	last                 int // the side expanded last
}

func (m *mm[S]) priority(n *node[S]) int { return max(n.g+n.h, addCosts(n.g, n.g+m.epsilon)) }

func (m *mm[S]) enqueue(side int, id nodeID) {
	n := &m.trees[side].nodes[id]
	m.byPriority[side].push(id, key{m.priority(n), -n.g})
	m.byF[side].push(id, key{priority: n.g + n.h})
	m.byG[side].push(id, key{priority: n.g})
}

func (m *mm[S]) choose() (side int, id nodeID, bound int) {
	var (
		first          [2]nodeID
		priority, f, g [2]key
	)
	for side, tree := range m.trees {
		first[side], priority[side] = tree.front(&m.byPriority[side])
		_, f[side] = tree.front(&m.byF[side])
		_, g[side] = tree.front(&m.byG[side])
	}
	switch forward, backward := priority[0].priority, priority[1].priority; {
	case forward == backward: // take turns, so that neither side can starve the other
		side = 1 - m.last
	case backward < forward:
		side = 1
	}
	m.last = side
	bound = max(priority[side].priority, f[0].priority, f[1].priority, saturatingSum(g[0].priority, g[1].priority+m.epsilon))
	return side, first[side], bound
}
