package table

import (
	"errors"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// An ID names a node. A table numbers its nodes from 1, in the order in which
// they are added.
type ID uint32

// None is no node.
const None ID = 0

// Nodes is the table of a search in one direction. A node is a state with the
// cheapest path to it that is known, its estimate, and a payload of type P; use
// struct{} for none. A node is open until it is expanded, and then closed.
//
// The table counts and traces what is done with it, by the rules of the
// built-in searches. It uses the heuristic of its direction, or 0 if there is
// none.
type Nodes[S comparable, P any] struct {
	meter     *engine.Meter
	side      engine.Side[S]
	directory store.Directory[S, node[P]]
	wide      []costs // see node
	open      int
	noLookups bool
	priority  func(s S, g, h int) int
	// Where no path to a state can be cheaper than the first, a set of the
	// states seen finds duplicates in far less memory than the directory.
	seen  store.Set[S]
	batch batch[S]
	ahead *lookahead[S]
}

// Options describe a table of nodes. The zero value searches forward.
type Options[S comparable] struct {
	Direction Direction
	// NoLookups promises that the search calls neither Find nor Forget, and
	// wants no second look at a child that it passes over. On a graded problem
	// without costs, the table is then much smaller and faster.
	NoLookups bool
	// Priority gives the F of a trace's events. If nil, that is g+h.
	Priority func(s S, g, h int) int
}

// NewNodes returns an empty table. If the problem cannot be searched in the
// direction, the search ends with an error that says why.
func NewNodes[P any, S comparable](w Search[S], opt Options[S]) *Nodes[S, P] {
	t := &Nodes[S, P]{
		meter:     engine.MeterOf(w),
		side:      engine.SideOf[S](w, opt.Direction == Backward),
		noLookups: opt.NoLookups,
		priority:  opt.Priority,
	}
	if opt.NoLookups && t.side.Graded && t.side.Cost == nil {
		t.directory.Init(t.meter, nil)
		t.seen = store.NewSet(t.meter, chooseIndex(t.meter, &t.side, 1), false)
	} else {
		t.directory.Init(t.meter, chooseIndex(t.meter, &t.side, 32))
	}
	return t
}

// Len returns the number of nodes.
func (t *Nodes[S, P]) Len() int { return t.directory.Len() }

// Open returns the number of open nodes.
func (t *Nodes[S, P]) Open() int { return t.open }

// State returns a node's state.
func (t *Nodes[S, P]) State(id ID) S { return t.directory.Entries[id].State }

// G returns the cost of a node's path.
func (t *Nodes[S, P]) G(id ID) int { return t.costs(id).g }

// H returns a node's estimate.
func (t *Nodes[S, P]) H(id ID) int { return t.costs(id).h }

// Parent returns the node before this one on its path, or None for a root.
func (t *Nodes[S, P]) Parent(id ID) ID { return t.directory.Entries[id].Value.parent }

// Closed reports whether a node has been expanded since it was added or reopened.
func (t *Nodes[S, P]) Closed(id ID) bool { return t.directory.Entries[id].Value.closed() }

// Payload returns a node's payload, which is zero until it is set.
func (t *Nodes[S, P]) Payload(id ID) P { return t.directory.Entries[id].Value.payload }

// SetPayload replaces a node's payload.
func (t *Nodes[S, P]) SetPayload(id ID, payload P) { t.directory.Entries[id].Value.payload = payload }

// Path returns the states of a node's path in the order of the problem's steps:
// from the start to the node, or in a backward table from the node to a goal.
func (t *Nodes[S, P]) Path(id ID) []S {
	length := 0
	for at := id; at != None; at = t.Parent(at) {
		length++
	}
	path := make([]S, 0, length)
	for at := id; at != None; at = t.Parent(at) {
		path = append(path, t.State(at))
	}
	if !t.side.Backward {
		slices.Reverse(path)
	}
	return path
}

var errNoLookups = errors.New("the search called Find or Forget on a table that it made with NoLookups; leave that option out")

// Find returns the node of a state, or None.
func (t *Nodes[S, P]) Find(s S) ID {
	if t.noLookups {
		engine.Fail(errNoLookups)
	}
	return ID(t.directory.Find(s))
}

// Front returns the first open node of a queue with its priority as Peek gives it,
// or None. It leaves that node in the queue, and removes the closed ones before it.
//
// A node that gets cheaper is simply queued again. If that does not raise its
// priority, the older entry comes up only after the node has been closed.
func (t *Nodes[S, P]) Front(q *Queue) (id ID, priority int) {
	for !q.Empty() {
		if q.wantsLookahead() {
			t.lookAhead(q)
		}
		id, priority = q.Peek()
		if !t.Closed(id) {
			return id, priority
		}
		q.Pop()
	}
	return None, 0
}

// Free empties the table and gives its memory back. It may be used again.
func (t *Nodes[S, P]) Free() {
	t.meter.Hold(-t.Len())
	t.open = 0
	t.batch.stop()
	t.directory.Free()
	engine.Free(t.meter, &t.wide)
	if t.seen != nil {
		t.seen.Free()
	}
}
