package table

import (
	"math"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// FastForward is the loop of A* as a tuned twin, for problems that have an index and
// costs that mostly differ. It makes the next expansions, with the same counts and paths:
// it pops the first open node, expands it, adds, updates or reopens each child, and pushes
// that with the priority g+h and the tie −g. The search must have filled the queue so too.
//
// It calls bound with the f of the first open node whenever that rises. It returns
// once that node is a goal, or the queue is empty, or it is no faster than the search's
// own loop, which may be at once. So call it at the top of that loop.
func (t *Nodes[S, P]) FastForward(q *Queue, isGoal func(S) bool, bound func(f int)) {
	if q.ladder != nil {
		t.fastForward(q, isGoal, bound)
	}
}

func (t *Nodes[S, P]) fastForward(q *Queue, isGoal func(S) bool, bound func(f int)) {
	if !t.directory.Indexed() || t.side.Cost == nil || t.side.Trace != nil || t.batch.looping || t.Len() == 0 {
		return
	}
	t.batch.stop()
	if t.wide == nil {
		t.widen()
	}
	stepsOf := t.side.Fused
	if stepsOf == nil {
		stepsOf = t.side.Steps
	}
	if l := t.side.Stencil; l != nil {
		if err := l.Check(); err != nil {
			engine.Fail(err)
		}
	}
	t.expandOnLadder(q.ladder, stepsOf, isGoal, bound)
	q.showFirst()
}

type stepper[S comparable] = func(s S, h int, buf []engine.Step[S]) []engine.Step[S]

func (t *Nodes[S, P]) expandOnLadder(l *ladder, stepsOf stepper[S], isGoal func(S) bool, bound func(f int)) {
	m, b, d := t.meter, &t.batch, &t.directory
	proved := math.MinInt
	for l.credit >= 0 {
		top := len(l.sorted) - 1
		if top < 0 {
			if l.waiting == 0 {
				return
			}
			t.takeOpen(l)
			continue
		}
		id, f := l.sorted[top].id, l.sorted[top].priority
		entry := &d.Entries[id]
		if entry.Value.closed() {
			l.sorted = l.sorted[:top]
			continue
		}
		if f > proved {
			proved = f
			bound(f)
		}
		if isGoal(entry.State) {
			return
		}
		m.Expanding()
		g := -l.sorted[top].tie
		l.sorted = l.sorted[:top]
		entry.Value.h |= closedBit
		t.open--

		if t.side.Stencil != nil && d.ByRank().Flat() {
			t.followMoves(l, id, g, entry.State)
			continue
		}
		steps := stepsOf(entry.State, f-g, b.buf[:0])
		if len(steps) > cap(b.states) || cap(steps) > cap(b.buf) {
			b.buf, b.states = steps, engine.Resized(b.states, len(steps))
		}
		states := b.states[:len(steps)]
		for i := range steps {
			states[i] = steps[i].To
		}
		keys := d.Keys(states)
		m.Generated += int64(len(steps))
		for len(steps) > 64 {
			t.relax(l, id, g, steps[:64], keys)
			steps, keys = steps[64:], keys[64:]
		}
		t.relax(l, id, g, steps, keys)
	}
}

// takeOpen sorts the next rung, without its closed nodes. If one of those is reopened,
// it is queued with a lower f, and so is closed again before that rung's item would leave.
func (t *Nodes[S, P]) takeOpen(l *ladder) {
	l.takeRung()
	items, entries := l.sorted, t.directory.Entries
	for i := range items { // a loop of its own, so that the cache misses overlap
		items[i].link |= uint32(entries[items[i].id].Value.h&closedBit) << 16
	}
	kept := 0
	for i := range items {
		open := int(^items[i].link >> 31)
		items[kept].set(&items[i])
		kept += open
	}
	l.sorted = l.sorted[:kept]
	if kept > 1 {
		l.sort()
	}
}

// relax follows at most 64 steps from a node.
func (t *Nodes[S, P]) relax(l *ladder, parent ID, parentG int, steps []engine.Step[S], keys []uint64) {
	numbers := t.directory.Numbers()
	left := cheaperSteps(parentG, steps, keys, numbers, t.wide)
	t.meter.Duplicates += int64(len(steps))
	for ; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		step, number := &steps[i], &numbers[keys[i]]
		if g := engine.AddCosts(parentG, step.Cost); *number == 0 {
			t.addOnLadder(l, parent, number, step.To, g, step.Estimate)
		} else {
			t.lowerOnLadder(l, parent, ID(*number), g)
		}
	}
}

// cheaperSteps returns a bit for each step to a state that is new, or whose path it would
// improve. It has no branch on what it finds, so that the cache misses overlap.
//
//go:noinline
func cheaperSteps[S comparable](g int, steps []engine.Step[S], keys []uint64, ids []uint32, known []costs) uint64 {
	var cheaper uint64
	keys = keys[:len(steps)]
	for i := len(steps) - 1; i >= 0; i-- {
		_, less := bits.Sub64(uint64(g+steps[i].Cost), uint64(known[ids[keys[i]]].g), 0)
		cheaper, _ = bits.Add64(cheaper, cheaper, less)
	}
	return cheaper
}

// lowerOnLadder gives a node a cheaper path, unless an earlier step has led to it as cheaply.
func (t *Nodes[S, P]) lowerOnLadder(l *ladder, parent, child ID, g int) {
	known := &t.wide[child]
	if g >= known.g {
		return
	}
	t.meter.Duplicates--
	known.g = g
	n := &t.directory.Entries[child].Value
	n.parent = parent
	if n.closed() {
		t.open++
		t.meter.Reopened++
		n.h &^= closedBit
	}
	if f := g + known.h; f > l.horizon { // push, which is too large to be inlined
		l.postpone(child, f, -g)
	} else {
		l.insert(child, f, -g)
	}
}

// addOnLadder makes a node of a new state, unless that is a dead end.
func (t *Nodes[S, P]) addOnLadder(l *ladder, parent ID, number *uint32, s S, g, h int) {
	t.meter.Duplicates--
	if uint(h) >= uint(engine.DeadEnd-g) {
		if h = t.unusualEstimate(s, g, h); h == engine.DeadEnd {
			return
		}
	}
	d, next := &t.directory, len(t.wide)
	if next == cap(t.wide) || next == cap(d.Entries) {
		t.makeRoom()
	}
	t.wide, d.Entries = t.wide[:next+1], d.Entries[:next+1]
	t.wide[next] = costs{g, h}
	entry := &d.Entries[next]
	entry.State, entry.Value = s, node[P]{parent: parent}
	d.InsertAt(number, uint32(next))
	t.open++
	t.meter.Hold(1)
	if f := g + h; f > l.horizon {
		l.postpone(ID(next), f, -g)
	} else {
		l.insert(ID(next), f, -g)
	}
}

// unusualEstimate computes an estimate that was put off, and refuses one that is out of range.
func (t *Nodes[S, P]) unusualEstimate(s S, g, h int) int {
	if h == engine.Unestimated {
		h = engine.EstimateOf(t.side.Heuristic, s)
	}
	if uint(h) >= uint(engine.DeadEnd-g) {
		t.refuse(s, g, h)
	}
	return h
}

// makeRoom makes room for one more node.
func (t *Nodes[S, P]) makeRoom() {
	engine.Grow(t.meter, &t.wide, 1)
	t.directory.Append()
	t.directory.Entries = t.directory.Entries[:len(t.wide)]
}
