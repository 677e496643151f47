package table

import (
	"errors"
	"fmt"
	"iter"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// A Child is a path to a state that is new, or that is cheaper than the path of
// the state's node. The table does not change until the search passes the child
// to Add, Update or Reopen.
type Child[S comparable] struct {
	State S
	// G is the path's cost, and H the state's estimate. Their sum fits in an int.
	G, H int
	// Parent is the node that was expanded, or None.
	Parent ID
	// Node is the state's node, or None if the state is new.
	Node ID
}

// Roots yields the start, or in a backward table the goals, unless they are
// dead ends. They do not count as generated.
func (t *Nodes[S, P]) Roots() iter.Seq[Child[S]] {
	return func(yield func(Child[S]) bool) {
		duplicates := t.meter.Duplicates
		t.loadRoots()
		for t.next() && yield(t.batch.child) {
		}
		t.batch.looping = false
		t.meter.Duplicates = duplicates
	}
}

// Expand closes a node, and yields its children in the order of the problem's
// steps. It leaves out dead ends, and counts as duplicates the steps to states
// that have as cheap a path already. Nothing happens until the loop begins, and
// one table's loops cannot be nested.
func (t *Nodes[S, P]) Expand(id ID) iter.Seq[Child[S]] {
	return func(yield func(Child[S]) bool) {
		t.loadSuccessors(id)
		for t.next() && yield(t.batch.child) {
		}
		t.batch.looping = false
	}
}

// Offer is Expand for steps from algos.Work.Steps, which leave a state that is
// reached at the cost g and need not be in this table. The children have no
// parent.
func (t *Nodes[S, P]) Offer(g int, steps []engine.Step[S]) iter.Seq[Child[S]] {
	return func(yield func(Child[S]) bool) {
		t.loadSteps(None, g, steps)
		for t.next() && yield(t.batch.child) {
		}
		t.batch.looping = false
	}
}

// Add makes an open node of a child that is new.
func (t *Nodes[S, P]) Add(child Child[S]) ID {
	place := t.batch.place
	if t.seen == nil {
		if !place.Valid() || child.State != t.batch.child.State {
			place = t.placeOf(child.State)
		}
		t.batch.place = store.Place{}
	}

	id := uint32(len(t.directory.Entries))
	if id > 0 && int(id) < cap(t.directory.Entries) {
		t.directory.Entries = t.directory.Entries[:id+1]
	} else {
		id = t.directory.Append()
	}
	entry := &t.directory.Entries[id]
	entry.State = child.State
	entry.Value = node[P]{parent: child.Parent}
	if c := (costs{child.G, child.H}); t.narrow(c) {
		entry.Value.g, entry.Value.h = uint16(c.g), uint16(c.h)
	} else {
		t.setWide(ID(id), c)
	}
	if t.seen == nil {
		t.directory.Insert(place, id)
	}
	t.open++
	t.meter.Hold(1)
	if t.side.Trace != nil {
		t.trace(engine.ActionKeep, child.State, child.G, child.H)
	}
	return ID(id)
}

// placeOf finds the place of a state that is not the child in hand.
func (t *Nodes[S, P]) placeOf(s S) store.Place {
	number, place := t.directory.Locate(s, t.directory.Key(s))
	if number != 0 {
		engine.Fail(fmt.Errorf("the search called Add for %v, which has a node already; use Update or Reopen", s))
	}
	return place
}

// Update gives a child's node the child's path, and returns the node. One that
// is closed stays so.
func (t *Nodes[S, P]) Update(child Child[S]) ID {
	t.relink(child, engine.ActionImprove)
	return child.Node
}

// Reopen is Update that also opens the node, if it is closed, and counts that.
func (t *Nodes[S, P]) Reopen(child Child[S]) ID {
	if child.Node == None || !t.Closed(child.Node) {
		return t.Update(child)
	}
	t.directory.Entries[child.Node].Value.h &^= closedBit
	t.open++
	t.meter.Reopened++
	t.relink(child, engine.ActionReopen)
	return child.Node
}

var errNoNode = errors.New("the search called Update or Reopen for a child that is new; use Add")

func (t *Nodes[S, P]) relink(child Child[S], action string) {
	if child.Node == None {
		engine.Fail(errNoNode)
	}
	n := &t.directory.Entries[child.Node].Value
	n.parent = child.Parent
	if t.wide != nil {
		t.wide[child.Node].g = child.G
	} else if c := (costs{child.G, t.H(child.Node)}); t.narrow(c) {
		n.g = uint16(c.g)
	} else {
		t.setWide(child.Node, c)
	}
	if t.side.Trace != nil {
		t.trace(action, child.State, child.G, child.H)
	}
}

// Ignore counts a child as a duplicate, for a search that has no use for its
// cheaper path.
func (t *Nodes[S, P]) Ignore(child Child[S]) {
	t.meter.Duplicates++
	if t.side.Trace != nil {
		t.trace(engine.ActionDuplicate, child.State, child.G, child.H)
	}
}

func (t *Nodes[S, P]) trace(action string, s S, g, h int) {
	f := g + h
	switch {
	case h == engine.DeadEnd:
		f = engine.DeadEnd
	case t.priority != nil:
		f = t.priority(s, g, h)
	}
	t.side.Trace(engine.Event[S]{Action: action, State: s, G: g, H: h, F: f, Frontier: t.open})
}
