// Package pegset treats either type of state as a set of holes, so that code
// outside the searches' inner loops is written once.
package pegset

import (
	"iter"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// A Set holds hole i as bit i, continuing from Lo to Hi.
type Set puzzles.Wide

// From returns the holes of a state.
func From[S uint64 | puzzles.Wide](s S) Set {
	if word, ok := any(s).(uint64); ok {
		return Set{Lo: word}
	}
	return Set(any(s).(puzzles.Wide))
}

// Of returns the set of the given holes.
func Of(holes ...int) Set {
	var s Set
	for _, hole := range holes {
		s.Lo |= 1 << uint(hole)
		s.Hi |= 1 << uint(hole-64) // a negative count wraps, and shifts the bit out
	}
	return s
}

// Where returns the holes below n for which in is true.
func Where(n int, in func(hole int) bool) Set {
	var s Set
	for hole := range n {
		if in(hole) {
			s = s.Xor(Of(hole))
		}
	}
	return s
}

// Has reports whether the hole is in s.
func (s Set) Has(hole int) bool { return (s.Lo>>uint(hole)|s.Hi>>uint(hole-64))&1 != 0 }

// Len returns the number of holes in s.
func (s Set) Len() int { return bits.OnesCount64(s.Lo) + bits.OnesCount64(s.Hi) }

// And returns the holes in both sets.
func (s Set) And(t Set) Set { return Set{s.Lo & t.Lo, s.Hi & t.Hi} }

// Xor returns the holes in just one of the sets.
func (s Set) Xor(t Set) Set { return Set{s.Lo ^ t.Lo, s.Hi ^ t.Hi} }

// All yields the holes in order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range [2]uint64{s.Lo, s.Hi} {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Run returns the jumps by one peg that turn one position into another, or nil
// if there are none. jumps lists the board's.
func Run(jumps []board.Jump, from, to Set) []board.Jump {
	// A peg never lands where it could jump over, so the pegs that it removes
	// are among those that differ.
	var extend func(s Set, run []board.Jump) []board.Jump
	extend = func(s Set, run []board.Jump) []board.Jump {
		if s == to {
			return run
		}
		for _, j := range jumps {
			if len(run) > 0 && j.From != run[len(run)-1].To || !s.Has(j.From) || !s.Has(j.Over) || to.Has(j.Over) || s.Has(j.To) {
				continue
			}
			if whole := extend(s.Xor(Of(j.From, j.Over, j.To)), append(run, j)); whole != nil {
				return whole
			}
		}
		return nil
	}
	return extend(from, nil)
}
