package layers

import (
	"math/big"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// ways are the winning states of one layer, each with its number of ways to win.
// Millions of big.Ints would cost more than the census, so an entry's value is the
// lowest word of its number, and the others are kept apart once some number has them.
type ways[S comparable] struct {
	store.Directory[S, uint]
	meter *engine.Meter
	// (*high[i])[n] is word i+1 of the number of entry n, or zero if the list is too short.
	high []*[]uint
}

func newWays[S comparable](m *engine.Meter) *ways[S] {
	w := &ways[S]{meter: m}
	w.Init(m, nil)
	return w
}

// goalWays gives each of the goals, which may be listed twice, so many ways to win.
func goalWays[S comparable](m *engine.Meter, goals []S, count func(S) int) *ways[S] {
	w := newWays[S](m)
	for _, goal := range goals {
		m.Check()
		if number, place := w.Locate(goal, w.Key(goal)); number == 0 {
			number = w.enter(goal, place)
			w.Entries[number].Value = uint(count(goal))
		}
	}
	return w
}

// enter adds a state that has no ways yet, and returns its number.
func (w *ways[S]) enter(s S, place store.Place) uint32 {
	number := w.Append()
	w.Entries[number] = store.Entry[S, uint]{State: s}
	w.Insert(place, number)
	return number
}

// add adds to the ways of states[i] those of the later layer's entry from[i].
func (w *ways[S]) add(states []S, later *ways[S], from []int) {
	for i, key := range w.Keys(states) {
		number, place := w.Locate(states[i], key)
		if number == 0 {
			number = w.enter(states[i], place)
		}
		low := &w.Entries[number].Value
		sum, carry := bits.Add(*low, later.Entries[from[i]].Value, 0)
		*low = sum
		if carry != 0 || len(later.high) > 0 {
			w.addHigh(int(number), later, from[i], carry)
		}
	}
}

// addHigh adds the words above the lowest.
func (w *ways[S]) addHigh(number int, later *ways[S], from int, carry uint) {
	for i := 0; i < len(later.high) || carry != 0; i++ {
		more := later.highWord(i, from)
		if more == 0 && carry == 0 {
			continue
		}
		for len(w.high) <= i {
			w.high = append(w.high, new([]uint))
		}
		words := w.high[i]
		if number >= len(*words) {
			engine.Grow(w.meter, words, number+1-len(*words))
			*words = (*words)[:cap(*words)]
		}
		(*words)[number], carry = bits.Add((*words)[number], more, carry)
	}
}

func (w *ways[S]) highWord(i, number int) uint {
	if i >= len(w.high) || number >= len(*w.high[i]) {
		return 0
	}
	return (*w.high[i])[number]
}

// copyStates fills states with those of the entries from the given one on.
func (w *ways[S]) copyStates(states []S, first int) {
	for i := range states {
		states[i] = w.Entries[first+i].State
	}
}

// total returns the ways of a layer's only state.
func (w *ways[S]) total() *big.Int {
	words := []big.Word{big.Word(w.Entries[1].Value)}
	for i := range w.high {
		words = append(words, big.Word(w.highWord(i, 1)))
	}
	return new(big.Int).SetBits(words)
}

// empty readies w for another layer. It keeps the directory's memory, as fresh pages are slow.
func (w *ways[S]) empty() {
	for _, words := range w.high {
		engine.Free(w.meter, words)
	}
	w.high = w.high[:0]
	if w.Len() > 0 {
		w.Entries = w.Entries[:1]
		w.Relist(1)
	}
}
