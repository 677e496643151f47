package layers

import (
	"math/big"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// ways are the winning states of one layer, each with its number of ways to win.
// Millions of big.Ints would cost more than the census. So this is an open-addressing
// table whose slots hold the low bits of a number, and to add to one is one cache miss.
type ways[S comparable] struct {
	meter  *engine.Meter
	hasher store.Hasher[S]
	slots  []waysSlot[S]
	// high has the further words of the numbers, a list for each that some number needs.
	high []*[]uint
	// order lists the slots in use as they were filled, so that neighbours stay together.
	order []int

	homes   []uint64 // scratch
	touched uint
}

type waysSlot[S comparable] struct {
	low   uint // twice the low bits of the number, plus inUse
	state S
}

const inUse = 1

func newWays[S comparable](m *engine.Meter) *ways[S] {
	return &ways[S]{meter: m, hasher: store.NewHasher[S]()}
}

// goalWays gives each of the goals, which may be listed twice, so many ways to win.
func goalWays[S comparable](m *engine.Meter, goals []S, count func(S) int) *ways[S] {
	w := newWays[S](m)
	for i, goal := range goals {
		m.Check()
		w.makeRoom(1)
		at := w.probe(goal, w.homesOf(goals[i : i+1])[0])
		if w.slots[at].low == 0 {
			w.slots[at] = waysSlot[S]{uint(count(goal))<<1 | inUse, goal}
			w.order = append(w.order, at)
		}
	}
	return w
}

// homesOf returns the slots at which the states' probes begin. It reads them, so that
// the cache misses overlap.
func (w *ways[S]) homesOf(states []S) []uint64 {
	w.homes = w.hasher.All(states, w.homes)
	homes, slots, touched := w.homes, w.slots, uint(0)
	for i, hash := range homes {
		home, _ := bits.Mul64(hash, uint64(len(slots)))
		homes[i] = home
		touched |= slots[home].low
	}
	w.touched = touched
	return homes
}

// probe returns the slot of s, or else the free one where it belongs.
func (w *ways[S]) probe(s S, home uint64) int {
	at := int(home)
	for w.slots[at].state != s && w.slots[at].low != 0 {
		if at++; at == len(w.slots) {
			at = 0
		}
	}
	return at
}

// add adds to the ways of states[i] those in the later layer's slot from[i].
func (w *ways[S]) add(states []S, later *ways[S], from []int) {
	w.makeRoom(len(states))
	order := w.order[:len(w.order)+len(states)]
	used := len(w.order)
	for i, home := range w.homesOf(states) {
		at := w.probe(states[i], home)
		slot := &w.slots[at]
		order[used] = at
		used += int(^slot.low & inUse)
		low, carry := bits.Add(slot.low&^inUse, later.slots[from[i]].low, 0)
		*slot = waysSlot[S]{low, states[i]}
		if carry != 0 || len(later.high) > 0 {
			w.addHigh(at, later, from[i], carry)
		}
	}
	w.order = order[:used]
}

func (w *ways[S]) addHigh(at int, later *ways[S], from int, carry uint) {
	for i := 0; i < len(later.high) || carry != 0; i++ {
		if i == len(w.high) {
			w.widen()
		}
		var more uint
		if i < len(later.high) {
			more = (*later.high[i])[from]
		}
		word := &(*w.high[i])[at]
		*word, carry = bits.Add(*word, more, carry)
	}
}

func (w *ways[S]) widen() {
	words := new([]uint)
	engine.Make(w.meter, words, len(w.slots))
	w.high = append(w.high, words)
}

// slotsFor returns the fewest slots for so many states. Probes are shorter in a table
// that is mostly empty, which a small one can afford to be.
func slotsFor(states int) int { return states + states/2 + min(4*states, 512) + 1 }

// makeRoom readies w for so many more states.
func (w *ways[S]) makeRoom(extra int) {
	engine.Grow(w.meter, &w.order, extra)
	needed := len(w.order) + extra
	if slotsFor(needed) <= len(w.slots) {
		return
	}
	old := &ways[S]{meter: w.meter, slots: w.slots, high: w.high}
	w.high = nil
	engine.Make(w.meter, &w.slots, slotsFor(needed+needed*2/3))
	for range old.high {
		w.widen()
	}
	var states []S
	for first := 0; first < len(w.order); first += len(states) {
		w.meter.Check()
		order := w.order[first:min(len(w.order), first+fullBatch)]
		states = old.statesIn(order, states)
		for i, home := range w.homesOf(states) {
			at := w.probe(states[i], home)
			w.slots[at] = old.slots[order[i]]
			for j, words := range old.high {
				(*w.high[j])[at] = (*words)[order[i]]
			}
			order[i] = at
		}
	}
	engine.Free(w.meter, &old.slots)
	old.freeHigh()
}

// statesIn returns the states in the given slots, in buf.
func (w *ways[S]) statesIn(slots []int, buf []S) []S {
	buf = engine.Resized(buf, len(slots))
	for i, at := range slots {
		buf[i] = w.slots[at].state
	}
	return buf
}

// only returns a layer's only state, and its ways.
func (w *ways[S]) only() (S, *big.Int) {
	at := w.order[0]
	words := []big.Word{big.Word(w.slots[at].low)}
	for _, high := range w.high {
		words = append(words, big.Word((*high)[at]))
	}
	twice := new(big.Int).SetBits(words)
	return w.slots[at].state, twice.Rsh(twice, 1)
}

// empty readies w for another layer, of about so many states. It keeps the slots if
// they are enough, as fresh pages are slow.
func (w *ways[S]) empty(expected int) {
	if slotsFor(expected) > len(w.slots) {
		engine.Free(w.meter, &w.slots)
		w.order = w.order[:0]
	}
	for i, at := range w.order {
		if w.slots[at] = (waysSlot[S]{}); i%engine.CheckEvery == 0 {
			w.meter.Check()
		}
	}
	w.order = w.order[:0]
	w.freeHigh()
	w.makeRoom(expected)
}

func (w *ways[S]) freeHigh() {
	for _, words := range w.high {
		engine.Free(w.meter, words)
	}
	w.high = nil
}
