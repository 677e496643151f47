package table

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A Queue changes between its two forms, buckets and a ladder, as its keys suit them.
// The order is the same in both. As a ladder it has one bucket, which shows the first
// item, so that only a push and a pop need to know the form.

const (
	// crowded is the size of the heap of buckets from which a ladder may be faster.
	crowded = 24
	// Priorities that lie so far apart come of wide costs.
	wideGap = 1 << 12
	// Each try waits twice as long as the last, up to this one.
	mostTries = 8
	// leastPart is the fewest nodes that change form together.
	leastPart = 8192
)

// ladderIsDue reports whether the heap has done work enough to pay for a change of form.
// A key that shows wide costs saves the first wait.
func (q *Queue) ladderIsDue(pushed key) bool {
	if q.tries == 0 && uint(pushed.priority-q.buckets[q.least].priority) > wideGap {
		return true
	}
	return q.heapPops > max(64, len(q.heap))<<q.tries
}

// tryLadder changes to a ladder if most buckets have one node, and no key has a fraction.
func (q *Queue) tryLadder() {
	q.heapPops, q.tries = 0, min(q.tries+1, mostTries)
	if inUse := len(q.cells.words) / blockWords; inUse > len(q.heap)/4 {
		return
	}
	for i := range q.buckets {
		if b := &q.buckets[i]; b.age != 0 && b.fraction != 0 {
			return
		}
	}
	l := &ladder{meter: q.meter, fifo: q.fifo, credit: firstCredit}
	makeRoom := func(part []item) { engine.Grow(q.meter, &l.items, len(part)+1) }
	q.moveAll(len(q.buckets)+len(q.cells.words), makeRoom, l.postpone)
	engine.Extend(q.meter, &q.buckets)
	q.ladder = l
	q.showFirst()
}

// leaveLadder changes to buckets.
func (q *Queue) leaveLadder() {
	makeRoom := func(part []item) {
		keys := 1
		for i := 1; i < len(part); i++ {
			keys += engine.OneIf(part[i].priority != part[i-1].priority || part[i].tie != part[i-1].tie)
		}
		engine.Grow(q.meter, &q.buckets, keys+2)
	}
	q.moveAll(len(q.ladder.sorted)+q.ladder.waiting, makeRoom, q.Push)
}

// moveAll empties the queue, which has at most so many nodes, and then passes them to push
// in a sequence that keeps their order. So that a search's memory at most doubles, they wait
// in parts, each of which gets its room at once and is then freed.
func (q *Queue) moveAll(most int, makeRoom func(part []item), push func(id ID, priority, tie int)) {
	var parts [8][]item
	size, used := min(most, max(leastPart, most/len(parts)+1)), 0
	for ; !q.Empty(); used++ {
		engine.Grow(q.meter, &parts[used], size)
		for len(parts[used]) < size && !q.Empty() {
			q.meter.Check()
			k := q.buckets[q.least].key
			parts[used] = append(parts[used], item{priority: k.priority, tie: k.tie, id: q.Pop()})
		}
	}
	tries := q.tries
	q.Free()
	q.tries = tries
	for i := range used {
		part := &parts[i]
		if !q.fifo {
			part = &parts[used-1-i]
			slices.Reverse(*part)
		}
		makeRoom(*part)
		for _, it := range *part {
			q.meter.Check()
			push(it.id, it.priority, it.tie)
		}
		engine.Free(q.meter, part)
	}
}

func (q *Queue) pushOnLadder(id ID, k key) {
	l := q.ladder
	switch {
	case k.fraction != 0 || l.credit < 0:
		q.leaveLadder()
		q.push(id, k)
	case k.priority > l.horizon && q.least != 0:
		l.postpone(id, k.priority, k.tie)
	default:
		l.push(id, k.priority, k.tie)
		q.showFirst()
	}
}

func (q *Queue) popFromLadder() {
	l := q.ladder
	l.sorted = l.sorted[:len(l.sorted)-1]
	q.showFirst()
}

// showFirst copies the ladder's first item to the queue's one bucket.
func (q *Queue) showFirst() {
	l := q.ladder
	if len(l.sorted) == 0 {
		if l.waiting == 0 {
			q.least = 0
			return
		}
		l.takeRung()
		l.sort()
	}
	q.least = 1
	it, b := &l.sorted[len(l.sorted)-1], &q.buckets[1]
	b.priority, b.tie, b.front, b.fetched = it.priority, it.tie, it.id, patience
}
