package store

import (
	"math"
	"math/bits"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// An Entry is a state with what is known of it.
type Entry[S comparable, V any] struct {
	Value V // first, where it takes no room if it is empty
	State S
}

// A Directory is a list of entries that finds the entry of a state. Entries are
// numbered from 1.
//
// Over an index it has a place for every state. Otherwise it has an open-addressing
// table, at most three quarters full. A slot of four bytes holds an entry's number,
// and in the bits that this leaves, a tag from its hash: a probe seldom reads an
// entry that it does not want.
type Directory[S comparable, V any] struct {
	Entries []Entry[S, V]

	meter      *engine.Meter
	hasher     Hasher[S]
	ranker     Ranker[S]
	byRank     RankMap
	slots      []uint32
	numberMask uint32 // the bits of a slot that are not its tag
	capacity   int    // the entries at which makeRoom has work to do
	listed     int    // the entries that can be found, which are the last

	keys    []uint64 // scratch
	one     [1]S     // scratch
	touched uint32
}

// A Place is where the number of a state's entry is kept.
type Place struct {
	slot *uint32
	tag  uint32
}

// Valid reports whether the place came from Locate.
func (p Place) Valid() bool { return p.slot != nil }

// Init readies a directory over the index, or a hashed one if that is nil.
func (d *Directory[S, V]) Init(m *engine.Meter, index *engine.Index[S]) {
	d.meter, d.hasher, d.ranker.Index = m, NewHasher[S](), index
	if index != nil {
		d.byRank.size = index.Size
	}
}

// Len returns the number of entries.
func (d *Directory[S, V]) Len() int { return max(0, len(d.Entries)-1) }

// Keys returns each state's key for Locate, after making room for them all. It
// also reads where the keys lead, so that the cache misses overlap.
func (d *Directory[S, V]) Keys(states []S) []uint64 {
	if d.listed+len(states) >= d.capacity {
		d.makeRoom(len(states))
	}
	if len(states) > cap(d.keys) {
		d.keys = engine.Resized(d.keys, len(states))
	}
	d.keys = d.keys[:len(states)]
	keys := d.keys
	switch {
	case d.ranker.Index != nil:
		d.ranker.Index.Rank(states, keys)
		d.byRank.place(d.meter, keys)
		return keys
	case d.hasher.word:
		for i := range keys {
			keys[i] = hashWord(&states[i])
		}
	default:
		d.hasher.All(states, keys)
	}
	if d.Large() {
		d.touch(keys)
	}
	return keys
}

// Large reports whether the directory is hashed, and too large for the cache.
func (d *Directory[S, V]) Large() bool { return len(d.slots) > largeSlots }

const (
	largeSlots = 1 << 17
	// usualProbe is how far from its home a probe usually ends, perhaps in the next cache line.
	usualProbe = 4
)

// home returns the slot at which a probe begins.
func home(hash uint64, slots []uint32) uint64 { return hash >> 32 * uint64(len(slots)) >> 32 }

func (d *Directory[S, V]) touch(hashes []uint64) {
	var touched uint32
	slots := d.slots
	for _, hash := range hashes {
		first := home(hash, slots)
		touched ^= slots[first] ^ slots[min(first+usualProbe, uint64(len(slots)-1))]
	}
	d.touched = touched
}

// Fetch brings the slots of the states into the cache, and returns their hashes in
// the given scratch slice. The directory must be hashed.
func (d *Directory[S, V]) Fetch(states []S, hashes []uint64) []uint64 {
	hashes = d.hasher.All(states, hashes)
	d.touch(hashes)
	return hashes
}

// Key is Keys for one state, and leaves room for the last batch too, whose keys
// stay valid. Places do not.
func (d *Directory[S, V]) Key(s S) uint64 {
	if !d.Indexed() {
		d.makeRoom(len(d.keys) + 1)
	}
	return d.key(s)
}

func (d *Directory[S, V]) key(s S) uint64 {
	if d.ranker.Index == nil {
		return d.hasher.One(s)
	}
	d.one[0] = s
	keys := d.ranker.Rank(d.one[:])
	d.byRank.place(d.meter, keys)
	return keys[0]
}

// Indexed reports whether the directory is over an index. A key is then a place in Numbers.
func (d *Directory[S, V]) Indexed() bool { return d.ranker.Index != nil }

// Numbers has the number of each state's entry, or 0. It lasts until another key is asked for.
func (d *Directory[S, V]) Numbers() []uint32 { return d.byRank.numbers }

// ByRank is for a caller that has ranks without Keys.
func (d *Directory[S, V]) ByRank() *RankMap { return &d.byRank }

// InsertAt is Insert for a place in Numbers, or a slot of ByRank.
func (d *Directory[S, V]) InsertAt(slot *uint32, number uint32) {
	*slot = number
	d.listed++
}

// Locate returns the number of s's entry. If that is zero, the caller may pass
// the place to Insert before it asks for another.
func (d *Directory[S, V]) Locate(s S, key uint64) (number uint32, place Place) {
	if d.ranker.Index != nil {
		slot := &d.byRank.numbers[key]
		return *slot, Place{slot: slot}
	}
	slots, mask := d.slots, d.numberMask
	tag := uint32(key) &^ mask
	for i := home(key, slots); ; i++ {
		if i >= uint64(len(slots)) {
			i = 0
		}
		if slots[i] == 0 {
			return 0, Place{&slots[i], tag}
		}
		if number := slots[i] ^ tag; number <= mask && d.Entries[number].State == s {
			return number, Place{}
		}
	}
}

// Append adds an entry, which cannot be found until Insert lists it. The caller
// fills it in.
func (d *Directory[S, V]) Append() uint32 { return engine.Extend(d.meter, &d.Entries) }

// Insert lists an entry at the empty place of its state.
func (d *Directory[S, V]) Insert(place Place, number uint32) {
	*place.slot = place.tag | number
	d.listed++
}

// Find returns the number of the entry of s, or 0. The state may be outside the
// index. It changes nothing that Keys or Locate returned.
func (d *Directory[S, V]) Find(s S) uint32 {
	if d.listed == 0 {
		return 0
	}
	if !d.Indexed() {
		number, _ := d.Locate(s, d.hasher.One(s))
		return number
	}
	d.one[0] = s
	number := d.byRank.find(d.ranker.Rank(d.one[:])[0])
	if number == 0 || d.Entries[number].State != s {
		return 0
	}
	return number
}

// flattenIfDue flattens the map of ranks once that adds so little to the search's tables
// that they still at most double, even if another grows at the same time.
func (d *Directory[S, V]) flattenIfDue() {
	d.capacity = d.listed + max(64, d.listed/16)
	bytes := engine.BytesOf[uint32](d.byRank.allPages())
	if d.listed > 0 && bytes <= d.meter.Reserved()/4 && d.meter.Fits(2*bytes) {
		d.byRank.flatten(d.meter)
		d.capacity = math.MaxInt
	}
}

func (d *Directory[S, V]) makeRoom(extra int) {
	if d.Indexed() {
		d.flattenIfDue()
		return
	}
	if d.listed+extra < d.capacity {
		return
	}
	size := max(64, grownSlots(len(d.slots)), (d.listed+extra)/3*4+8)
	engine.Free(d.meter, &d.slots)
	d.capacity = 0 // in case a limit ends the search in Make
	engine.Make(d.meter, &d.slots, min(size, math.MaxUint32))
	d.capacity = len(d.slots) / 4 * 3
	d.fill()
}

// grownSlots saves work while memory is cheap, and memory after that.
func grownSlots(slots int) int {
	if slots < 1<<20 {
		return 2 * slots
	}
	return slots + slots*2/3
}

// fill lists the entries in slots that are empty.
func (d *Directory[S, V]) fill() {
	first := len(d.Entries) - d.listed
	slots := d.slots
	d.numberMask = uint32(1<<bits.Len(uint(first+d.capacity)) - 1)
	if d.listed == 0 {
		return
	}
	mask := d.numberMask
	size := min(d.listed, 256)
	states, hashes := make([]S, size), make([]uint64, size)
	number := uint32(first)
	for entries := range slices.Chunk(d.Entries[first:], size) {
		d.meter.Check()
		for i := range entries {
			states[i] = entries[i].State
		}
		for _, hash := range d.Fetch(states[:len(entries)], hashes) {
			i := home(hash, slots)
			for slots[i] != 0 {
				i++
				if i == uint64(len(slots)) {
					i = 0
				}
			}
			slots[i] = uint32(hash)&^mask | number
			number++
		}
	}
}

// Relist makes the entries from the given one on the only ones that can be
// found. Call it once entries have been moved.
func (d *Directory[S, V]) Relist(first int) {
	wasted := len(d.slots) > 16*d.listed // clearing would cost more than growing again
	d.listed = len(d.Entries) - first
	switch {
	case d.ranker.Index != nil:
		d.relistByRank(first)
	case wasted:
		engine.Free(d.meter, &d.slots)
		d.capacity = 0
		d.makeRoom(0)
	default:
		clear(d.slots)
		d.fill()
	}
}

func (d *Directory[S, V]) relistByRank(first int) {
	d.byRank.clear(d.meter)
	d.capacity = 0
	for number := first; number < len(d.Entries); number++ {
		d.meter.Check()
		s := d.Entries[number].State
		_, place := d.Locate(s, d.key(s))
		*place.slot = uint32(number)
	}
}

// Free empties the directory, and gives its memory back.
func (d *Directory[S, V]) Free() {
	engine.Free(d.meter, &d.Entries)
	d.byRank.free(d.meter)
	engine.Free(d.meter, &d.slots)
	d.listed, d.capacity = 0, 0
}
