package table

import (
	"errors"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// A batch is the steps of one expansion. They are located together, so that
// their cache misses overlap, but judged one at a time, because what the search
// does with one child may decide whether the next is a duplicate.
type batch[S comparable] struct {
	parent  ID
	g       int
	states  []S
	steps   []engine.Step[S] // to those states; empty if each costs 1 and is unestimated
	keys    []uint64
	fresh   []S // the states that a set had not seen
	at      int
	looping bool

	// child is the one in hand, and place is where it belongs if it is new.
	child Child[S]
	place store.Place

	buf []engine.Step[S] // scratch
}

func (b *batch[S]) stop() {
	b.states, b.place = b.states[:0], store.Place{}
}

func (t *Nodes[S, P]) loadRoots() {
	b := &t.batch
	b.states = engine.Resized(b.states, len(t.side.Roots))
	copy(b.states, t.side.Roots)
	b.steps = nil
	t.locate(None, -1) // so that a step of cost 1 reaches them at 0
}

func (t *Nodes[S, P]) loadSuccessors(id ID) {
	m, b := t.meter, &t.batch
	m.Expanding()
	entry := &t.directory.Entries[id]
	s, n, c := entry.State, &entry.Value, t.costs(id)
	t.open -= engine.OneIf(!n.closed())
	n.h |= closedBit
	if t.side.Trace != nil {
		t.trace(engine.ActionExpand, s, c.g, c.h)
	}

	if t.seen != nil && t.side.Trace == nil && !b.looping {
		t.loadUnseen(id, s, c.g)
		return
	}

	// A step back to the parent cannot be cheaper, and in an undirected space
	// such steps are a good share of the lookups.
	skipParent := n.parent != None && t.seen == nil && t.side.Trace == nil
	if t.side.Cost == nil && (t.side.Fused == nil || t.seen != nil) {
		b.states, b.steps = t.side.Next(s, b.states[:0]), nil
		m.Generated += int64(len(b.states))
		if skipParent {
			t.dropStates(t.State(n.parent))
		}
		t.locate(id, c.g)
		return
	}
	if b.buf == nil {
		b.buf = make([]engine.Step[S], 0, 8)
	}
	if t.side.Fused != nil {
		b.buf = t.side.Fused(s, c.h, b.buf[:0])
	} else {
		b.buf = t.side.Steps(s, c.h, b.buf[:0])
	}
	m.Generated += int64(len(b.buf))
	if !skipParent {
		t.loadSteps(id, c.g, b.buf)
		return
	}
	parent := t.State(n.parent)
	steps, states, kept := b.buf, engine.Resized(b.states, len(b.buf)), 0
	for i := range steps {
		step := steps[i]
		steps[kept], states[kept] = step, step.To
		kept += engine.OneIf(step.To != parent)
	}
	m.Duplicates += int64(len(steps) - kept)
	b.states, b.steps = states[:kept], steps[:kept]
	t.locate(id, c.g)
}

// loadUnseen is the short way for a table that has a set, and no trace.
func (t *Nodes[S, P]) loadUnseen(parent ID, s S, g int) {
	b := &t.batch
	states := t.side.Next(s, b.states[:0])
	fresh := len(t.seen.KeepNew(states, states[:0]))
	t.meter.Generated += int64(len(states))
	t.meter.Duplicates += int64(len(states) - fresh)
	b.states = states[:fresh]
	b.parent, b.g, b.at, b.looping = parent, g, 0, true
}

func (t *Nodes[S, P]) dropStates(unwanted S) {
	states, kept := t.batch.states, 0
	for _, s := range states {
		states[kept] = s
		kept += engine.OneIf(s != unwanted)
	}
	t.meter.Duplicates += int64(len(states) - kept)
	t.batch.states = states[:kept]
}

func (t *Nodes[S, P]) loadSteps(parent ID, g int, steps []engine.Step[S]) {
	b := &t.batch
	states := engine.Resized(b.states, len(steps))
	for i := range steps {
		states[i] = steps[i].To
	}
	b.states, b.steps = states, steps
	t.locate(parent, g)
}

var errNested = errors.New("the loops over one table's children cannot be nested; collect the outer children first")

// locate looks the batch's states up.
func (t *Nodes[S, P]) locate(parent ID, g int) {
	b := &t.batch
	if b.looping {
		engine.Fail(errNested)
	}
	b.parent, b.g, b.at, b.looping = parent, g, 0, true
	if t.seen == nil {
		b.keys = t.directory.Keys(b.states)
		return
	}
	b.fresh = t.seen.KeepNew(b.states, engine.Resized(b.fresh, len(b.states))[:0])
	t.meter.Duplicates += int64(len(b.states) - len(b.fresh))
	if t.side.Trace == nil { // only a trace cares about the duplicates
		b.states, b.fresh = b.fresh, b.states
	}
}

// next moves to the next child, and reports whether there is one.
func (t *Nodes[S, P]) next() bool {
	b := &t.batch
	if b.at >= len(b.states) {
		b.place = store.Place{}
		return false
	}
	if t.seen != nil {
		return t.nextUnseen()
	}
	for b.at < len(b.states) {
		i := b.at
		b.at++
		s, g, h := b.states[i], b.g+1, engine.Unestimated
		if b.steps != nil {
			g, h = engine.AddCosts(b.g, b.steps[i].Cost), b.steps[i].Estimate
		}
		number, place := t.directory.Locate(s, b.keys[i])
		if id := ID(number); id != None {
			known := t.costs(id)
			if g < known.g {
				b.child, b.place = Child[S]{s, g, known.h, b.parent, id}, store.Place{}
				return true
			}
			t.meter.Duplicates++
			if t.side.Trace != nil {
				t.trace(engine.ActionDuplicate, s, g, known.h)
			}
			continue
		}
		if h == engine.Unestimated {
			h = 0
			if t.side.Heuristic != nil {
				h = t.side.Heuristic(s)
			}
		}
		if uint(h) >= uint(engine.DeadEnd-g) {
			t.refuse(s, g, h)
			continue
		}
		b.child, b.place = Child[S]{s, g, h, b.parent, None}, place
		return true
	}
	b.place = store.Place{}
	return false
}

// nextUnseen is next for a table that has a set in place of a directory.
func (t *Nodes[S, P]) nextUnseen() bool {
	b := &t.batch
	for b.at < len(b.states) {
		s, g, h := b.states[b.at], b.g+1, 0
		b.at++
		if t.side.Heuristic != nil {
			h = t.side.Heuristic(s)
		}
		if t.side.Trace != nil {
			if len(b.fresh) == 0 || s != b.fresh[0] {
				t.trace(engine.ActionDuplicate, s, g, h)
				continue
			}
			b.fresh = b.fresh[1:]
		}
		if uint(h) >= uint(engine.DeadEnd-g) {
			t.refuse(s, g, h)
			continue
		}
		b.child = Child[S]{s, g, h, b.parent, None}
		return true
	}
	return false
}

// refuse handles the estimates that one unsigned comparison sets apart: a dead
// end, which is dropped, and one that is negative or too large to add.
func (t *Nodes[S, P]) refuse(s S, g, h int) {
	switch {
	case h < 0:
		engine.FailOnEstimate(s, h)
	case h != engine.DeadEnd:
		engine.AddCosts(g, h)
	case t.side.Trace != nil:
		t.trace(engine.ActionDeadEnd, s, g, h)
	}
}
