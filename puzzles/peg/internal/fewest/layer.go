package fewest

import "runtime"

// An entry is a position, with the moves that led to it in the top byte. No
// position is empty, so the zero entry marks a free slot.
type entry set

const costShift = maxHoles - 64

func newEntry(pegs set, cost int) entry { return entry{pegs.Lo, pegs.Hi | uint64(cost)<<costShift} }

func (e entry) pegs() set { return set{Lo: e.Lo, Hi: e.Hi & (1<<costShift - 1)} }
func (e entry) cost() int { return int(e.Hi >> costShift) }

// A layer holds the positions that have one number of pegs, each at its least
// cost. It is split into shards, so that growing never takes long, nor twice
// the memory.
//
// It is not a table.Nodes, whose nodes take three times the room: a proof needs
// no parent, and its cost fits beside the pegs.
type layer [1 << shardBits]shard

const shardBits = 5

// A shard is a hash table with linear probing. Its size is a power of two.
type shard struct {
	slots []entry
	used  int
}

// layers has a layer for each number of pegs.
type layers []layer

func shardOf(hash uint64) int { return int(hash >> (64 - shardBits)) }

// cost returns the least cost of a canonical position, or none.
func (ys layers) cost(pegs set) int {
	hash := pegs.Hash()
	s := &ys[pegs.Len()][shardOf(hash)]
	if s.slots == nil {
		return none
	}
	if e := *s.find(pegs, hash); e != (entry{}) {
		return e.cost()
	}
	return none
}

// batchSize is the most entries that add takes.
const batchSize = 64

// add stores a batch of entries, and counts those that are new. Cache misses are
// the cost of a large table, so it first reads all their slots, and the misses overlap.
func (ys layers) add(l *ledger, batch []entry) (fresh int) {
	var (
		hashes  [batchSize]uint64
		shards  [batchSize]*shard
		touched uint64
	)
	for i, e := range batch {
		hashes[i] = e.pegs().Hash()
		shards[i] = &ys[e.pegs().Len()][shardOf(hashes[i])]
	}
	for i, s := range shards[:len(batch)] {
		if s.slots != nil {
			touched += s.slots[s.home(hashes[i])].Lo
		}
	}
	runtime.KeepAlive(touched)
	for i, e := range batch {
		s := shards[i]
		if 4*s.used >= 3*len(s.slots) {
			s.makeRoom(l, s.used+1)
		}
		if slot := s.find(e.pegs(), hashes[i]); *slot == (entry{}) {
			*slot = e
			s.used++
			fresh++
		} else {
			slot.Hi = min(slot.Hi, e.Hi)
		}
	}
	return fresh
}

func (s *shard) home(hash uint64) int { return int(hash>>24) & (len(s.slots) - 1) }

// find returns the slot that holds a position, or else the one that would.
func (s *shard) find(pegs set, hash uint64) *entry {
	for i := s.home(hash); ; i = (i + 1) & (len(s.slots) - 1) {
		if slot := &s.slots[i]; slot.pegs() == pegs || *slot == (entry{}) {
			return slot
		}
	}
}

// makeRoom grows the table, unless so many entries would fill at most 3/4 of it.
func (s *shard) makeRoom(l *ledger, entries int) {
	size := len(s.slots)
	for 4*entries > 3*size {
		size = max(4, 2*size)
	}
	if size == len(s.slots) {
		return
	}
	l.Check()
	old := s.slots
	s.slots = allocate[entry](l, size)
	for i, e := range old {
		if e != (entry{}) {
			*s.find(e.pegs(), e.pegs().Hash()) = e
		}
		if i%checkEvery == 0 {
			l.Check()
		}
	}
	release(l, &old)
}

// checkEvery is how many elements a long loop handles between looks at the limits.
const checkEvery = 1 << 16

// all yields the entries that are stored, in an order that is the same in every run.
func (y *layer) all(yield func(entry) bool) {
	for i := range y {
		for _, e := range y[i].slots {
			if e != (entry{}) && !yield(e) {
				return
			}
		}
	}
}

func (y *layer) size() (entries int64) {
	for i := range y {
		entries += int64(y[i].used)
	}
	return entries
}

func (y *layer) clear(l *ledger) {
	for i := range y {
		l.store(-y[i].used)
		release(l, &y[i].slots)
		y[i].used = 0
	}
}

// free gives back all the layers.
func (ys *layers) free(l *ledger) {
	for i := range *ys {
		(*ys)[i].clear(l)
	}
	release(l, (*[]layer)(ys))
}
