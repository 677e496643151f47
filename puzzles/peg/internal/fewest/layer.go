package fewest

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
// Cache misses are the cost of a large table. So entries wait until there is a
// batch, whose slots are then all read at once, and the misses overlap.
type layer struct {
	shards  [1 << shardBits]shard
	waiting [64]entry
	waits   int
	// touched keeps the compiler from dropping the early reads.
	touched uint64
}

const shardBits = 5

// A shard is a hash table with linear probing. Its size is a power of two.
type shard struct {
	slots []entry
	used  int
}

func (y *layer) add(l *ledger, e entry) {
	y.waiting[y.waits] = e
	if y.waits++; y.waits == len(y.waiting) {
		y.flush(l)
	}
}

// flush stores the entries that wait.
func (y *layer) flush(l *ledger) {
	var hashes [len(y.waiting)]uint64
	batch, touched := y.waiting[:y.waits], y.touched
	for i, e := range batch {
		hashes[i] = e.pegs().Hash()
	}
	for _, hash := range hashes[:len(batch)] {
		if s := &y.shards[hash>>(64-shardBits)]; s.slots != nil {
			touched += s.slots[s.home(hash)].Lo
		}
	}
	fresh := 0
	for i, e := range batch {
		s := &y.shards[hashes[i]>>(64-shardBits)]
		if 4*s.used >= 3*len(s.slots) {
			s.grow(l)
		}
		if slot := s.find(e.pegs(), hashes[i]); *slot == (entry{}) {
			*slot = e
			s.used++
			fresh++
		} else {
			slot.Hi = min(slot.Hi, e.Hi)
		}
	}
	l.Duplicates += int64(len(batch) - fresh)
	l.store(fresh)
	y.waits, y.touched = 0, touched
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

func (s *shard) grow(l *ledger) {
	l.Check()
	old := s.slots
	s.slots = allocate[entry](l, max(4, 2*len(old)))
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
	for i := range y.shards {
		for _, e := range y.shards[i].slots {
			if e != (entry{}) && !yield(e) {
				return
			}
		}
	}
}

func (y *layer) clear(l *ledger) {
	for i := range y.shards {
		l.store(-y.shards[i].used)
		release(l, &y.shards[i].slots)
		y.shards[i].used = 0
	}
}
