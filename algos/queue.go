package algos

// A key orders a queue: the least priority first, then the least tie.
type key struct{ priority, tie int }

// A queue is a priority queue of nodes. Puzzles have few distinct keys, so it
// is a heap of buckets, each a linked list of the nodes that have one key, and
// most pushes and pops never touch the heap. With all keys different it is a
// plain binary heap. A new bucket that is the least goes on a stack instead, as
// a search that is diving makes one at every step and soon empties it.
//
// A small cache finds a key's bucket. After a miss the key gets a second
// bucket; buckets of one key are ordered by age, so the order stays exact.
type queue struct {
	meter *Meter
	fifo  bool // among equal keys the oldest leaves first, not the newest

	least       uint32   // the first bucket, or 0; it is in neither of these:
	heap, stack []uint32 // of buckets
	buckets     []bucket
	entries     []entry
	// Index 0 of buckets and entries is unused, and ends these two free lists.
	freeBucket, freeEntry uint32
	cache                 [1 << cacheBits]uint32
	age                   int
}

const cacheBits = 7

type bucket struct {
	key
	age        int // 0 if free
	head, tail uint32
}

type entry struct {
	node nodeID
	next uint32
}

func (q *queue) empty() bool { return q.least == 0 }

// peek returns the node that pop would, with its key.
func (q *queue) peek() (nodeID, key) {
	b := &q.buckets[q.least]
	return q.entries[b.head].node, b.key
}

func (q *queue) push(id nodeID, k key) {
	e := q.freeEntry
	if e != 0 {
		q.freeEntry = q.entries[e].next
	} else {
		e = extend(q.meter, &q.entries)
	}
	q.entries[e] = entry{node: id}

	cached := &q.cache[(k.tie+int(mixPriority(k.priority)))&(1<<cacheBits-1)]
	if *cached == 0 || q.buckets[*cached].key != k || q.buckets[*cached].age == 0 {
		*cached = q.open(k, e)
	} else if b := &q.buckets[*cached]; q.fifo {
		q.entries[b.tail].next, b.tail = e, e
	} else {
		q.entries[e].next, b.head = b.head, e
	}
}

// mixPriority spreads priorities over the cache. Ties are then added, so that
// the consecutive ties of one priority do not collide.
func mixPriority(priority int) uint64 {
	return uint64(priority) * 0x9e3779b97f4a7c15 >> (64 - cacheBits)
}

func (q *queue) pop() {
	b := &q.buckets[q.least]
	e := b.head
	b.head, q.entries[e].next, q.freeEntry = q.entries[e].next, q.freeEntry, e
	if b.head != 0 {
		return
	}
	b.age, b.head, q.freeBucket = 0, q.freeBucket, q.least

	switch top := len(q.stack) - 1; {
	case top >= 0 && (len(q.heap) == 0 || q.less(q.stack[top], q.heap[0])):
		q.least, q.stack = q.stack[top], q.stack[:top]
	case len(q.heap) > 0:
		q.least = q.heap[0]
		q.dropHeapTop()
	default:
		q.least = 0
	}
}

func (q *queue) dropHeapTop() {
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
		q.heap[i], i = q.heap[child], child
	}
}

// open adds a bucket that holds one entry.
func (q *queue) open(k key, e uint32) uint32 {
	b := q.freeBucket
	if b != 0 {
		q.freeBucket = q.buckets[b].head
	} else {
		b = extend(q.meter, &q.buckets)
	}
	q.age++
	q.buckets[b] = bucket{k, q.age, e, e}

	if q.least == 0 || q.less(b, q.least) {
		if q.least != 0 {
			q.stack = append(withRoom(q.meter, q.stack, 1), q.least)
		}
		q.least = b
		return b
	}
	i := len(q.heap)
	q.heap = append(withRoom(q.meter, q.heap, 1), b)
	for ; i > 0 && q.less(b, q.heap[(i-1)/2]); i = (i - 1) / 2 {
		q.heap[i] = q.heap[(i-1)/2]
	}
	q.heap[i] = b
	return b
}

func (q *queue) less(i, j uint32) bool {
	a, b := &q.buckets[i], &q.buckets[j]
	if a.priority != b.priority {
		return a.priority < b.priority
	}
	if a.tie != b.tie {
		return a.tie < b.tie
	}
	return a.age < b.age == q.fifo
}

// extend adds an element to a list whose index 0 is unused, and returns its
// index. Indexes have 32 bits, which halves the tables that hold them; to run
// out of them is to run out of memory.
func extend[T any](m *Meter, list *[]T) uint32 {
	i := max(1, len(*list))
	if i >= cap(*list) {
		if int64(i) >= 1<<31 {
			panic(halt{outcome: MemoryLimit})
		}
		*list = enlarge(m, *list, i+1)
	}
	*list = (*list)[:i+1]
	return uint32(i)
}

func (q *queue) release() {
	release(q.meter, q.heap)
	release(q.meter, q.stack)
	release(q.meter, q.buckets)
	release(q.meter, q.entries)
}
