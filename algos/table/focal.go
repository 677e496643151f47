package table

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

// A Focal is the focal list of a bounded-suboptimal search. It holds each open node
// once, with an estimate f of a solution's cost and an estimate d of the way to go.
// Among those whose f is within a bound, it finds one of the least d. The bound may
// rise and fall.
type Focal struct {
	// A node is moved between the two queues only when it is at the front of
	// one. Entries that are out of date are dropped there too.
	waiting *Queue // by f
	within  *Queue // by d, and then by f
	members []member
	meter   *engine.Meter
}

type member struct {
	f, d  float64
	place place
}

type place uint8

const (
	absent place = iota
	waiting
	within
)

// NewFocal returns an empty focal list.
func NewFocal(m Meter) *Focal {
	return &Focal{waiting: NewQueue(m, LIFO), within: NewQueue(m, LIFO), meter: engine.MeterOf(m)}
}

// Set adds a node, or gives it new estimates. They may be infinite.
func (l *Focal) Set(id ID, f, d float64) {
	for int(id) >= len(l.members) {
		engine.Append(l.meter, &l.members, member{})
	}
	l.members[id] = member{f: f, d: d}
	l.move(id, waiting)
}

// F returns the f that a node was last given.
func (l *Focal) F(id ID) float64 { return l.members[id].f }

// Remove takes out a node that has been added.
func (l *Focal) Remove(id ID) { l.members[id].place = absent }

// Best returns a node of the least d among those whose f is at most the bound, or
// None. Of several, it takes one whose f has the least whole part. The node stays in
// the list.
func (l *Focal) Best(bound float64) ID {
	for id := l.front(waiting); id != None && l.F(id) <= bound; id = l.front(waiting) {
		l.waiting.Pop()
		l.move(id, within)
	}
	for {
		id := l.front(within)
		if id == None || l.F(id) <= bound {
			return id
		}
		l.within.Pop()
		l.move(id, waiting)
	}
}

func (l *Focal) move(id ID, to place) {
	m := &l.members[id]
	m.place = to
	l.queue(to).push(id, m.key())
}

// front returns the first node of a queue that is still in that place, or None.
func (l *Focal) front(of place) ID {
	q := l.queue(of)
	for ; !q.Empty(); q.Pop() {
		first := &q.buckets[q.least]
		if m := &l.members[first.front]; m.place == of && m.key() == first.key {
			return first.front
		}
	}
	return None
}

func (l *Focal) queue(of place) *Queue {
	if of == waiting {
		return l.waiting
	}
	return l.within
}

// key returns the member's key in the queue of its place.
func (m *member) key() key {
	byF := floatKey(m.f, 0)
	if m.place == waiting {
		return byF
	}
	return floatKey(m.d, byF.priority)
}
