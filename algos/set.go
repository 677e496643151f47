package algos

import (
	"math/bits"
	"slices"
)

// A stateSet remembers states. It takes them in batches, which costs one
// indirect call for many states and lets their cache misses overlap.
type stateSet[S comparable] interface {
	// keepNew adds the states, and appends those that were new to out.
	keepNew(states, out []S) []S
	// keepKnown appends those of the states that are in the set to out.
	keepKnown(states, out []S) []S
}

func (w *Work[S]) newSet(index *Index[S]) stateSet[S] {
	if w.Store == StoreHash {
		return w.newHashSet()
	}
	return &bitSet[S]{ranker: ranker[S]{index: index}, words: allocateBits(&w.Meter, index.Size)}
}

// A hashSet is an open-addressing table of the states themselves, at most two
// thirds full. A probe reads one cache line, seldom two.
type hashSet[S comparable] struct {
	meter   *Meter
	hasher  hasher[S]
	slots   []S // the zero state marks an empty slot
	count   int
	hasZero bool

	homes   []uint64 // scratch
	touched S
}

func (w *Work[S]) newHashSet() *hashSet[S] { return &hashSet[S]{meter: &w.Meter, hasher: w.hasher} }

// cachedSlots is the size up to which a table is taken to be in the cache.
const cachedSlots = 1 << 15

// locate returns the slot at which each state's probe starts. It also reads
// those slots: no read waits for another, so the processor fetches many at once.
func (t *hashSet[S]) locate(states []S) []uint64 {
	t.homes = t.hasher.all(states, t.homes)
	homes, slots := t.homes, t.slots
	for i, hash := range homes {
		homes[i], _ = bits.Mul64(hash, uint64(len(slots)))
	}
	if len(slots) > cachedSlots {
		for _, home := range homes {
			t.touched = slots[home]
		}
	}
	return homes
}

// probe returns the slot that holds s, or else the empty one where it belongs.
func probe[S comparable](slots []S, s S, i uint64) *S {
	var empty S
	for slots[i] != s && slots[i] != empty {
		if i++; i == uint64(len(slots)) {
			i = 0
		}
	}
	return &slots[i]
}

func (t *hashSet[S]) keepNew(states, out []S) []S {
	if needed := t.count + len(states); needed*3 >= len(t.slots)*2 {
		t.resize(max(needed*2, len(t.slots)*2, 32))
	}
	var empty S
	before, slots := len(out), t.slots
	for i, home := range t.locate(states) {
		s := states[i]
		if slot := probe(slots, s, home); *slot != s {
			*slot = s
			out = append(out, s)
		} else if s == empty && !t.hasZero {
			t.hasZero = true
			out = append(out, s)
		}
	}
	t.count += len(out) - before
	return out
}

func (t *hashSet[S]) keepKnown(states, out []S) []S {
	if t.count == 0 {
		return out
	}
	var empty S
	for i, home := range t.locate(states) {
		if s := states[i]; *probe(t.slots, s, home) == s && (s != empty || t.hasZero) {
			out = append(out, s)
		}
	}
	return out
}

// resize moves the states to a new table. Slots are in the order of their
// hashes at every size, so it reads and writes memory in sequence.
func (t *hashSet[S]) resize(n int) {
	old := t.slots
	t.slots = allocate[S](t.meter, n)
	var empty S
	for rest := old; len(rest) > 0; {
		t.meter.Check()
		part := rest[:min(len(rest), 512)]
		rest = rest[len(part):]
		full := 0
		for _, s := range part {
			part[full] = s
			full += count(s != empty)
		}
		for i, home := range t.locate(part[:full]) {
			*probe(t.slots, part[i], home) = part[i]
		}
	}
	release(t.meter, old)
}

// reset empties the set, and sizes it for about the expected number of states.
func (t *hashSet[S]) reset(expected int) {
	t.count, t.hasZero = 0, false
	n := max(expected*2, 32)
	if n <= cap(t.slots) && n <= 1<<22 { // clearing more would hold up a time limit
		t.slots = t.slots[:n]
		clear(t.slots)
		return
	}
	release(t.meter, t.slots)
	t.slots = allocate[S](t.meter, n)
}

// A ranker numbers batches of states.
type ranker[S comparable] struct {
	index  *Index[S]
	ranks  []uint64 // scratch
	states []S      // scratch
}

func (r *ranker[S]) rank(states []S) []uint64 {
	r.ranks = resized(r.ranks, len(states))
	r.index.Rank(states, r.ranks)
	return r.ranks
}

// owns reports whether the rank is really that of s. A state from the other
// direction may be outside the numbering, and then borrows another's number.
func (r *ranker[S]) owns(s S, rank []uint64) bool {
	r.states = resized(r.states, 1)
	r.index.Unrank(rank, r.states)
	return r.states[0] == s
}

// keepMarked appends the states whose bits are set in words to out.
func (r *ranker[S]) keepMarked(words []uint64, states, out []S) []S {
	for i, rank := range r.rank(states) {
		if rank < r.index.Size && words[rank/64]>>(rank%64)&1 != 0 && r.owns(states[i], r.ranks[i:i+1]) {
			out = append(out, states[i])
		}
	}
	return out
}

// A bitSet has a bit for each number of an index.
type bitSet[S comparable] struct {
	ranker[S]
	words   []uint64
	touched uint64
}

// allocateBits returns a bitmap that is whole blocks, or less than one.
func allocateBits(m *Meter, size uint64) []uint64 {
	words := int(min(size/64, 1<<50)) + int(min(size%64, 1))
	if words > BlockWords {
		words = (words + BlockWords - 1) / BlockWords * BlockWords
	}
	return allocate[uint64](m, words)
}

// keepNew first reads every state's word, so that the cache misses overlap.
// It then has no branch on what it finds, which could not be predicted.
func (b *bitSet[S]) keepNew(states, out []S) []S {
	words, ranks, touched := b.words, b.rank(states), uint64(0)
	for _, rank := range ranks {
		touched ^= words[rank/64]
	}
	b.touched = touched
	kept := len(out)
	out = slices.Grow(out, len(states))[:kept+len(states)]
	for i, rank := range ranks {
		word := words[rank/64]
		words[rank/64] = word | 1<<(rank%64)
		out[kept] = states[i]
		kept += int(^word >> (rank % 64) & 1)
	}
	return out[:kept]
}

func (b *bitSet[S]) keepKnown(states, out []S) []S { return b.keepMarked(b.words, states, out) }
