package store

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

// A Set remembers states.
type Set[S comparable] interface {
	// KeepNew adds the states, and appends those that were new to out.
	KeepNew(states, out []S) []S
	// KeepKnown appends those of the states that are in the set to out.
	KeepKnown(states, out []S) []S
	// Has reports whether a state is in the set.
	Has(s S) bool
	// Reader returns a view in which another goroutine can look states up, until
	// the set changes.
	Reader() Set[S]
	// Len returns the number of states.
	Len() int
	// MoveTo sets its states' bits in a bitmap over the index, which it makes if
	// that is nil, and frees the set.
	MoveTo(bitmap *[]uint64, index *engine.Index[S])
	// Free empties the set, and gives its memory back.
	Free()
}

// NewSet returns a set over the index, or a hashed one if that is nil. With
// held, its states count toward the peak of stored states.
func NewSet[S comparable](m *engine.Meter, index *engine.Index[S], held bool) Set[S] {
	t := tally{meter: m, held: held}
	if index == nil {
		return &HashSet[S]{tally: t, hasher: NewHasher[S]()}
	}
	return &BitSet[S]{tally: t, Ranker: Ranker[S]{Index: index}}
}

// A tally counts the states of a set.
type tally struct {
	meter *engine.Meter
	count int
	held  bool
}

// Len implements Set.
func (t *tally) Len() int { return t.count }

func (t *tally) add(states int) {
	t.count += states
	if t.held {
		t.meter.Hold(states)
	}
}
