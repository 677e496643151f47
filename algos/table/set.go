package table

import (
	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// A Set remembers the states that a search in one direction has seen. Over the
// problem's index it takes a bit for each.
type Set[S comparable] struct{ states store.Set[S] }

// NewSet returns an empty set.
func NewSet[S comparable](w Search[S], d Direction) *Set[S] {
	return &Set[S]{newStates(w, d)} // short enough to inline, which saves an allocation
}

func newStates[S comparable](w Search[S], d Direction) store.Set[S] {
	m, side := engine.MeterOf(w), engine.SideOf[S](w, d == Backward)
	return store.NewSet(m, chooseIndex(m, &side, 1), true)
}

// Len returns the number of states.
func (s *Set[S]) Len() int { return s.states.Len() }

// Add adds the states, and appends those that were new to buf, in order. Give
// it all the successors of a state at once: their cache misses then overlap.
func (s *Set[S]) Add(states, buf []S) []S { return s.states.KeepNew(states, buf) }

// Has reports whether a state is in the set.
func (s *Set[S]) Has(state S) bool { return s.states.Has(state) }

// Free empties the set and gives its memory back. It may be used again.
func (s *Set[S]) Free() { s.states.Free() }
