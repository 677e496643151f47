package algos

import (
	"math"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

// A Meeting is what bidirectional best-first searches share: a table for each
// direction, and the cheapest path through a state that both hold. It reports
// each cheaper path as it finds it. The search decides what to expand, and when
// the path is proved; see [MM], [BAE] and [NBS].
type Meeting[S comparable, P any] struct {
	// Nodes is indexed by table.Direction.
	Nodes [2]*table.Nodes[S, P]

	w          *Work[S]
	admissible bool
	priority   func(d table.Direction, s S, g, h int) int
	best       int
	path       []S
	reached    []table.ID
}

// NewMeeting returns a meeting whose nodes have payloads of type P. The
// priority gives the F of a trace's events; if it is nil, that is g+h. Without
// Problem.Reverse, the search ends with an error.
func NewMeeting[P any, S comparable](w *Work[S], priority func(d table.Direction, s S, g, h int) int) *Meeting[S, P] {
	forward, backward := w.forward(), w.backward()
	engine.ChooseStore(w.engine(), 32, engine.ModestIndex, &forward, &backward)
	m := &Meeting[S, P]{w: w, priority: priority, best: math.MaxInt, reached: make([]table.ID, 0, 16)}
	m.admissible = w.Problem.Heuristic.IsAdmissible() && w.Problem.Reverse.Heuristic.IsAdmissible()
	for d := table.Forward; d <= table.Backward; d++ {
		opt := table.Options[S]{Direction: d}
		if priority != nil && w.Problem.Trace != nil {
			opt.Priority = func(s S, g, h int) int { return priority(d, s, g, h) }
		}
		m.Nodes[d] = table.NewNodes[P](w, opt)
	}
	return m
}

// Roots adds one direction's roots, and returns their nodes. Call it once for
// each direction. The list lasts until the next call of Roots or Expand.
func (m *Meeting[S, P]) Roots(d table.Direction) []table.ID {
	m.reached = m.reached[:0]
	for root := range m.Nodes[d].Roots() {
		m.reached = append(m.reached, m.Nodes[d].Add(root))
	}
	m.meet(d)
	return m.reached
}

// Expand expands a node, and returns the nodes to be queued: those that are new,
// and those that are now cheaper, which it reopens if they were closed.
func (m *Meeting[S, P]) Expand(d table.Direction, id table.ID) []table.ID {
	nodes := m.Nodes[d]
	m.reached = m.reached[:0]
	for child := range nodes.Expand(id) {
		if child.Node == table.None {
			m.reached = append(m.reached, nodes.Add(child))
		} else {
			m.reached = append(m.reached, nodes.Reopen(child))
		}
	}
	m.meet(d)
	return m.reached
}

// meet looks for the nodes just reached in the other direction's table.
func (m *Meeting[S, P]) meet(d table.Direction) {
	this, other := m.Nodes[d], m.Nodes[d.Opposite()]
	for _, id := range m.reached {
		twin := other.Find(this.State(id))
		if twin != table.None && AddCosts(this.G(id), other.G(twin)) < m.best {
			m.improve(d, id, twin)
		}
	}
}

func (m *Meeting[S, P]) improve(d table.Direction, id, twin table.ID) {
	this := m.Nodes[d]
	if m.w.Problem.Trace != nil {
		s, g, h := this.State(id), this.G(id), this.H(id)
		e := Event[S]{Action: ActionGoal, State: s, G: g, H: h, F: g + h, Frontier: this.Open(), Backward: d == table.Backward}
		if m.priority != nil {
			e.F = m.priority(d, s, g, h)
		}
		m.w.Trace(e)
	}
	if d == table.Backward {
		id, twin = twin, id
	}
	m.path = append(m.Nodes[table.Forward].Path(id), m.Nodes[table.Backward].Path(twin)[1:]...)
	m.w.Solved(m.path, false)
	m.best = m.w.Cost
	m.w.Check() // one expansion may lead to any number of meetings
}

// Open reports whether both directions have an open node. Once one has none,
// no cheaper path is left to find.
func (m *Meeting[S, P]) Open() bool { return m.Nodes[0].Open() > 0 && m.Nodes[1].Open() > 0 }

// Best returns the cost of the cheapest path so far, or math.MaxInt.
func (m *Meeting[S, P]) Best() int { return m.best }

// Settled takes a cost that no path still to be found is below, if the
// heuristics are admissible, and reports whether the best path is within it.
func (m *Meeting[S, P]) Settled(bound int) bool {
	if m.admissible {
		m.w.Bound(min(bound, m.best))
	}
	return m.path != nil && m.best <= bound
}

// Finish gives the verdict of a meeting that is settled or no longer open.
func (m *Meeting[S, P]) Finish() {
	if m.path == nil {
		m.w.Exhausted()
		return
	}
	m.w.SolvedByBound(m.path, m.admissible)
}
