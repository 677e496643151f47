package store

import (
	"math/bits"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A HashSet is an open-addressing table of the states themselves, at most two
// thirds full. A probe reads one cache line, seldom two.
type HashSet[S comparable] struct {
	tally
	hasher  Hasher[S]
	slots   []S // the zero state marks an empty slot
	hasZero bool

	homes   []uint64 // scratch
	touched S
	_       [64]byte // keeps the sets of different threads on different cache lines
}

const firstSlots = 128

// cachedSlots is the size up to which a table is taken to be in the cache.
const cachedSlots = 1 << 15

// locate returns the slot at which each state's probe starts. It also reads
// those slots: no read waits for another, so the processor fetches many at once.
func (t *HashSet[S]) locate(states []S) []uint64 {
	t.homes = t.hasher.All(states, t.homes)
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
		i++
		if i == uint64(len(slots)) {
			i = 0
		}
	}
	return &slots[i]
}

// KeepNew implements Set.
func (t *HashSet[S]) KeepNew(states, out []S) []S {
	if needed := t.count + len(states); needed*3 >= len(t.slots)*2 {
		if t.slots == nil && 2*needed <= firstSlots {
			engine.MakeFirst(t.meter, &t.slots, firstSlots)
		} else {
			t.resize(2 * max(needed, len(t.slots)))
		}
	}
	var empty S
	before, slots := len(out), t.slots
	var homes []uint64
	if len(slots) > cachedSlots || !t.hasher.word {
		homes = t.locate(states)
	}
	for i, s := range states {
		var home uint64
		if homes != nil {
			home = homes[i]
		} else {
			home, _ = bits.Mul64(hashWord(&s), uint64(len(slots)))
		}
		if slot := probe(slots, s, home); *slot != s {
			*slot = s
			out = append(out, s)
		} else if s == empty && !t.hasZero {
			t.hasZero = true
			out = append(out, s)
		}
	}
	t.add(len(out) - before)
	return out
}

// KeepKnown implements Set.
func (t *HashSet[S]) KeepKnown(states, out []S) []S {
	if t.count == 0 {
		return out
	}
	var empty S
	for i, home := range t.locate(states) {
		s := states[i]
		if *probe(t.slots, s, home) == s && (s != empty || t.hasZero) {
			out = append(out, s)
		}
	}
	return out
}

// Has implements Set.
func (t *HashSet[S]) Has(s S) bool {
	var empty S
	if s == empty || t.count == 0 {
		return t.hasZero
	}
	home, _ := bits.Mul64(t.hasher.One(s), uint64(len(t.slots)))
	return *probe(t.slots, s, home) == s
}

// resize moves the states to a new table. Slots are in the order of their
// hashes at every size, so it reads and writes memory in sequence.
func (t *HashSet[S]) resize(n int) {
	old := t.slots
	engine.Make(t.meter, &t.slots, n)
	if t.hasher.word && n <= cachedSlots {
		slots := t.slots
		for _, s := range compact(old) {
			home, _ := bits.Mul64(hashWord(&s), uint64(len(slots)))
			*probe(slots, s, home) = s
		}
		engine.Free(t.meter, &old)
		return
	}
	for rest := old; len(rest) > 0; {
		t.meter.Check()
		part := rest[:min(len(rest), 512)]
		rest = rest[len(part):]
		part = compact(part)
		for i, home := range t.locate(part) {
			*probe(t.slots, part[i], home) = part[i]
		}
	}
	engine.Free(t.meter, &old)
}

// compact moves the states of some slots to the front, and returns them.
func compact[S comparable](slots []S) []S {
	var empty S
	full := 0
	for _, s := range slots {
		slots[full] = s
		full += engine.OneIf(s != empty)
	}
	return slots[:full]
}

// Reset empties the set, and sizes it for about the expected number of states.
func (t *HashSet[S]) Reset(expected int) {
	t.add(-t.count)
	t.hasZero = false
	n := max(expected*2, 32)
	if n <= cap(t.slots) && n <= 1<<22 { // clearing more would hold up a time limit
		t.slots = t.slots[:n]
		clear(t.slots)
		return
	}
	engine.Free(t.meter, &t.slots)
	engine.Make(t.meter, &t.slots, n)
}

// MoveTo implements Set.
func (t *HashSet[S]) MoveTo(bitmap *[]uint64, index *engine.Index[S]) {
	if *bitmap == nil {
		MakeBits(t.meter, bitmap, index.Size)
	}
	ranker := Ranker[S]{Index: index}
	ranker.Mark(t.meter, *bitmap, t.Drain())
	t.Free()
}

// Drain returns the states, in the set's own memory. Only Free may follow it.
func (t *HashSet[S]) Drain() []S {
	var empty S
	states := slices.DeleteFunc(t.slots, func(s S) bool { return s == empty })
	if t.hasZero {
		states = append(states, empty) // a table is never full
	}
	return states
}

// Reader implements Set.
func (t *HashSet[S]) Reader() Set[S] {
	view := *t
	view.homes = nil
	return &view
}

// Free implements Set.
func (t *HashSet[S]) Free() {
	engine.Free(t.meter, &t.slots)
	t.add(-t.count)
	t.hasZero = false
}
