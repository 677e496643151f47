package store

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A Ranker numbers batches of states.
type Ranker[S comparable] struct {
	Index  *engine.Index[S]
	ranks  []uint64 // scratch
	states []S      // scratch
}

// Rank returns the numbers of the states, which last until the next call.
func (r *Ranker[S]) Rank(states []S) []uint64 {
	r.ranks = engine.Resized(r.ranks, len(states))
	r.Index.Rank(states, r.ranks)
	return r.ranks
}

// Mark sets the bits of the states in words.
func (r *Ranker[S]) Mark(m *engine.Meter, words []uint64, states []S) {
	for batch := range slices.Chunk(states, 512) {
		m.Check()
		SetBits(words, r.Rank(batch), false)
	}
}

// owns reports whether the rank is really that of s. A state from the other
// direction may be outside the numbering, and then borrows another's number.
func (r *Ranker[S]) owns(s S, rank []uint64) bool {
	r.states = engine.Resized(r.states, 1)
	r.Index.Unrank(rank, r.states)
	return r.states[0] == s
}

// KeepMarked appends the states whose bits are set in words to out.
func (r *Ranker[S]) KeepMarked(words []uint64, states, out []S) []S {
	for i, rank := range r.Rank(states) {
		if rank < r.Index.Size && words[rank/64]>>(rank%64)&1 != 0 && r.owns(states[i], r.ranks[i:i+1]) {
			out = append(out, states[i])
		}
	}
	return out
}
