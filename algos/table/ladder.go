package table

import (
	"math"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A ladder is the form of a Queue whose keys are whole and mostly differ, as wide
// costs make them. A rung is a range of priorities, with a list of its items, the
// newest first. Only the rung whose turn has come is sorted, so a push and a pop take
// about a constant time. The items above the top rung wait in one list, and once
// all rungs are used up, new ones are laid out to suit those. The idea is that of the
// ladder queue of Tang, Goh and Thng (2005).
type ladder struct {
	// sorted has the items whose priority is at most horizon, with the first to leave last.
	sorted  []item
	horizon int

	items   []item // those in the lists; index 0 is unused, and ends a list
	unused  uint32 // a list of the free places in items
	waiting int    // the items in the other lists
	rungs   []uint32
	filled  []uint64 // a bit for each rung that has items
	above   uint32
	bottom  int  // the least priority of rung 0
	shift   uint // a rung has 1<<shift priorities
	rung    uint // the one that was taken last

	// credit falls below zero once buckets would have done better. It counts items moved.
	credit int
	meter  *engine.Meter
	fifo   bool
}

type item struct {
	priority, tie int
	id            ID
	// link is the next in a list. While a rung is sorted, it is the item's place in that list.
	link uint32
}

const (
	// The rungs span so many times the range of the items that they are laid out for.
	headroom              = 4
	leastRungs, mostRungs = 1 << 9, 1 << 16
	// shortRung is the most items that are sorted by insertion.
	shortRung = 64

	firstCredit, creditEach, equalKeyCost = 8192, 16, 32
)

func (l *ladder) push(id ID, priority, tie int) {
	if priority <= l.horizon {
		l.insert(id, priority, tie)
	} else {
		l.postpone(id, priority, tie)
	}
}

// postpone puts an item in a list.
func (l *ladder) postpone(id ID, priority, tie int) {
	place := l.unused
	if place == 0 {
		place = engine.Extend(l.meter, &l.items)
	}
	it := &l.items[place]
	l.unused = it.link
	it.priority, it.tie, it.id = priority, tie, id
	l.file(it, place)
	l.waiting++
}

// file puts an item at the head of the list for its priority.
func (l *ladder) file(it *item, place uint32) {
	list := &l.above
	if rung := uint(it.priority-l.bottom) >> (l.shift % bits.UintSize); rung < uint(len(l.rungs)) {
		list = &l.rungs[rung]
		l.filled[rung/64] |= 1 << (rung % 64)
	}
	it.link, *list = *list, place
}

// insert puts an item among the sorted ones.
func (l *ladder) insert(id ID, priority, tie int) {
	n := len(l.sorted)
	if n == cap(l.sorted) {
		engine.Grow(l.meter, &l.sorted, 1)
	}
	l.sorted = l.sorted[:n+1]
	sorted, i := l.sorted, n
	for ; i > 0; i-- {
		other := &sorted[i-1]
		if other.priority > priority || other.priority == priority && other.tie > tie {
			break
		}
		if other.priority == priority && other.tie == tie && !l.fifo {
			l.credit -= equalKeyCost
			break
		}
		sorted[i].set(other)
	}
	it := &sorted[i]
	it.priority, it.tie, it.id = priority, tie, id
	l.credit += creditEach - (n - i)
}

// set copies field by field. A wider read of what has just been written would stall.
func (it *item) set(from *item) {
	it.priority, it.tie, it.id, it.link = from.priority, from.tie, from.id, from.link
}

// takeRung moves the next rung that has items to sorted, which must be empty, and
// leaves them for the caller to sort. Some item must be waiting.
func (l *ladder) takeRung() {
	word := l.rung / 64
	for word < uint(len(l.filled)) && l.filled[word] == 0 {
		word++
	}
	if word == uint(len(l.filled)) {
		l.layOut()
		word = 0
	}
	l.rung = word*64 + uint(bits.TrailingZeros64(l.filled[word]))
	l.filled[word] &= l.filled[word] - 1
	span := (l.rung+1)<<(l.shift%bits.UintSize) - 1
	l.horizon = l.bottom + int(min(span, uint(math.MaxInt-l.bottom)))

	first, items, n := l.rungs[l.rung], l.items, 0
	l.rungs[l.rung] = 0
	sorted := l.sorted[:cap(l.sorted)]
	for it := &items[first]; ; it = &items[it.link] {
		if n == len(sorted) {
			l.sorted = sorted
			engine.Grow(l.meter, &l.sorted, 1)
			sorted = l.sorted[:cap(l.sorted)]
		}
		to := &sorted[n]
		to.priority, to.tie, to.id, to.link = it.priority, it.tie, it.id, uint32(n)
		n++
		if it.link == 0 {
			it.link, l.unused = l.unused, first
			break
		}
	}
	l.sorted = l.sorted[:n]
	l.waiting -= n
	l.credit += n * creditEach
}

// before reports whether one item of a rung leaves before another.
func (l *ladder) before(a, b *item) bool {
	if a.priority != b.priority {
		return a.priority < b.priority
	}
	if a.tie != b.tie {
		return a.tie < b.tie
	}
	return a.link < b.link != l.fifo
}

// sort puts a rung that has been taken in order. A search fills most of them nearly so.
func (l *ladder) sort() {
	items := l.sorted
	if len(items) > shortRung {
		l.sortLong()
		return
	}
	for i := 1; i < len(items); i++ {
		if !l.before(&items[i-1], &items[i]) {
			continue
		}
		it, j := items[i], i
		for ; j > 0 && l.before(&items[j-1], &it); j-- {
			items[j].set(&items[j-1])
		}
		items[j].set(&it)
	}
}

// sortLong is Shell's sort, which unlike the library's needs no call to compare.
func (l *ladder) sortLong() {
	items := l.sorted
	for gap := len(items); gap > 1; {
		gap = gap*4/13 | 1
		for i := gap; i < len(items); i++ {
			if !l.before(&items[i-gap], &items[i]) {
				continue
			}
			l.meter.Check()
			it, j := items[i], i
			for ; j >= gap && l.before(&items[j-gap], &it); j -= gap {
				items[j].set(&items[j-gap])
			}
			items[j].set(&it)
		}
	}
	for i := 1; i < len(items); i++ {
		if items[i].priority == items[i-1].priority && items[i].tie == items[i-1].tie {
			l.credit -= equalKeyCost
		}
	}
}

// layOut makes new rungs for the items that were above the top one.
func (l *ladder) layOut() {
	least, most := math.MaxInt, math.MinInt
	var oldest uint32 // the list is turned round, so that each rung gets its newest item first
	for place := l.above; place != 0; {
		l.meter.Check()
		it := &l.items[place]
		least, most = min(least, it.priority), max(most, it.priority)
		it.link, oldest, place = oldest, place, it.link
	}
	if rungs := min(max(leastRungs, 2<<bits.Len(uint(l.waiting))), mostRungs); rungs > len(l.rungs) {
		engine.Free(l.meter, &l.rungs)
		engine.Free(l.meter, &l.filled)
		engine.Make(l.meter, &l.rungs, rungs)
		engine.Make(l.meter, &l.filled, rungs/64)
	}
	l.bottom, l.above = least, 0
	l.shift = uint(bits.Len(uint(most-least) / uint(len(l.rungs)/headroom)))
	for place := oldest; place != 0; {
		l.meter.Check()
		it := &l.items[place]
		next := it.link
		l.file(it, place)
		place = next
	}
}

func (l *ladder) free() {
	engine.Free(l.meter, &l.sorted)
	engine.Free(l.meter, &l.items)
	engine.Free(l.meter, &l.rungs)
	engine.Free(l.meter, &l.filled)
}
