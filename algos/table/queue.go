package table

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

// A Queue is an open list. The node of the least priority leaves first; among
// equal priorities, that of the least tie; and among those, the one that its
// Order picks. A priority is an int or a float64, and the two compare as numbers.
type Queue struct {
	// Puzzles have few distinct keys, so this is a heap of buckets, each a
	// list of the nodes that have one key, and most pushes and pops
	// never touch the heap. With all keys different it is a plain binary heap.
	// A new bucket that is the least goes on a stack instead, as a search that
	// is heading deeper makes one at every step and soon empties it.
	least       uint32   // the first bucket, or 0; it is in neither of these:
	heap, stack []uint32 // of buckets
	buckets     []bucket
	cells       cells
	// Index 0 of buckets is unused, and ends this free list.
	freeBucket uint32

	// cache finds a key's bucket. After a miss the key gets a second bucket;
	// buckets of one key are ordered by age, so the order stays exact.
	cache [1 << cacheBits]uint32
	age   int

	// ladder, if set, holds the nodes instead; see queue_forms.go.
	ladder *ladder
	// heapPops counts the work that a ladder would save, toward the next of the tries to change to one.
	heapPops, tries int

	meter *engine.Meter
	fifo  bool
}

// An Order decides between nodes that have the same priority and tie.
type Order int

// The orders.
const (
	LIFO Order = iota // the newest leaves first
	FIFO              // the oldest leaves first
)

const cacheBits = 7

type bucket struct {
	key
	age int // 0 if free
	// front leaves first, and the rest follow. In a free bucket, it is the next one.
	front ID
	rest  chain
	// fetched counts the nodes that may leave before a lookahead is due.
	fetched int32
}

// patience is how many of a bucket's older nodes must leave before it is taken to
// be worth a lookahead.
const patience = 8

// NewQueue returns an empty queue.
func NewQueue(m Meter, order Order) *Queue {
	return &Queue{meter: engine.MeterOf(m), fifo: order == FIFO}
}

// Empty reports whether the queue holds no node.
func (q *Queue) Empty() bool { return q.least == 0 }

// Peek returns the first node with the whole part of its priority, or None.
func (q *Queue) Peek() (id ID, priority int) {
	if q.least == 0 {
		return None, 0
	}
	b := &q.buckets[q.least]
	return b.front, b.priority
}

// PeekFloat is Peek with the priority as PushFloat was given it.
func (q *Queue) PeekFloat() (id ID, priority float64) {
	if q.least == 0 {
		return None, 0
	}
	b := &q.buckets[q.least]
	return b.front, b.float()
}

// Push adds a node. A node may be in the queue several times.
func (q *Queue) Push(id ID, priority, tie int) { q.push(id, key{priority: priority, tie: tie}) }

// PushFloat is Push for a priority that may be fractional or infinite. NaN ends the
// search with an error.
func (q *Queue) PushFloat(id ID, priority float64, tie int) { q.push(id, floatKey(priority, tie)) }

func (q *Queue) push(id ID, k key) {
	cached := &q.cache[k.cacheSlot()]
	if *cached == 0 || q.buckets[*cached].key != k || q.buckets[*cached].age == 0 {
		if q.ladder != nil {
			q.pushOnLadder(id, k)
			return
		}
		*cached = q.addBucket(k, id)
		if len(q.heap) >= crowded && q.ladderIsDue(k) {
			q.tryLadder()
		}
		return
	}
	b := &q.buckets[*cached]
	if q.fifo {
		q.cells.append(q.meter, &b.rest, id)
		return
	}
	q.cells.prepend(q.meter, &b.rest, b.front)
	b.front = id
}

// Pop removes the first node and returns it, or None.
func (q *Queue) Pop() ID {
	if q.least == 0 {
		return None
	}
	b := &q.buckets[q.least]
	id := b.front
	if b.rest.empty() {
		q.dropLeast()
		return id
	}
	b.front = q.cells.take(&b.rest)
	b.fetched--
	return id
}

// wantsLookahead reports whether upcoming is due. The queue must not be empty.
func (q *Queue) wantsLookahead() bool { return q.buckets[q.least].fetched <= 0 }

func (q *Queue) postponeLookahead() { q.buckets[q.least].fetched = lookaheadNodes }

// upcoming fills ids with the first bucket's next nodes, as far as it has them.
func (q *Queue) upcoming(ids []ID) []ID {
	b := &q.buckets[q.least]
	b.fetched = int32(len(ids))
	ids[0] = b.front
	return ids[:1+q.cells.read(b.rest, ids[1:])]
}

// dropLeast frees the first bucket, which is empty, and finds the next.
func (q *Queue) dropLeast() {
	if q.ladder != nil {
		q.popFromLadder()
		return
	}
	b := &q.buckets[q.least]
	b.age, b.front = 0, ID(q.freeBucket)
	q.freeBucket = q.least

	switch top := len(q.stack) - 1; {
	case top >= 0 && (len(q.heap) == 0 || q.less(q.stack[top], q.heap[0])):
		q.least, q.stack = q.stack[top], q.stack[:top]
	case len(q.heap) > 0:
		q.least = q.heap[0]
		q.dropHeapTop()
		q.heapPops++
	default:
		q.least = 0
	}
}

func (q *Queue) dropHeapTop() {
	last := q.heap[len(q.heap)-1]
	q.heap = q.heap[:len(q.heap)-1]
	for i := 0; i < len(q.heap); {
		child := 2*i + 1
		if child+1 < len(q.heap) && q.less(q.heap[child+1], q.heap[child]) {
			child++
		}
		if child >= len(q.heap) || !q.less(q.heap[child], last) {
			q.heap[i] = last
			return
		}
		q.heap[i] = q.heap[child]
		i = child
	}
}

// addBucket adds a bucket that holds one node.
func (q *Queue) addBucket(k key, id ID) uint32 {
	b := q.freeBucket
	if b != 0 {
		q.freeBucket = uint32(q.buckets[b].front)
	} else {
		b = engine.Extend(q.meter, &q.buckets)
	}
	q.age++
	added := &q.buckets[b]
	added.key, added.age, added.front, added.rest, added.fetched = k, q.age, id, chain{}, patience

	if q.least == 0 || q.less(b, q.least) {
		if q.least != 0 {
			engine.Append(q.meter, &q.stack, q.least)
		}
		q.least = b
		return b
	}
	i := len(q.heap)
	engine.Append(q.meter, &q.heap, b)
	for ; i > 0 && q.less(b, q.heap[(i-1)/2]); i = (i - 1) / 2 {
		q.heap[i] = q.heap[(i-1)/2]
	}
	q.heap[i] = b
	return b
}

func (q *Queue) less(i, j uint32) bool {
	a, b := &q.buckets[i], &q.buckets[j]
	if a.priority != b.priority {
		return a.priority < b.priority
	}
	if a.fraction != b.fraction {
		return a.fraction < b.fraction
	}
	if a.tie != b.tie {
		return a.tie < b.tie
	}
	older := a.age < b.age
	return older == q.fifo
}

// Free empties the queue and gives its memory back. It may be used again.
func (q *Queue) Free() {
	if q.ladder != nil {
		q.ladder.free()
	}
	engine.Free(q.meter, &q.heap)
	engine.Free(q.meter, &q.stack)
	engine.Free(q.meter, &q.buckets)
	engine.Free(q.meter, &q.cells.words)
	*q = Queue{meter: q.meter, fifo: q.fifo}
}
