// Package pegset is a set of holes in two words. The rules are written once, on
// sets, for both types of state.
package pegset

import (
	"math/bits"
	"unsafe"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// A Set holds hole i as bit i, continuing from Lo to Hi.
type Set puzzles.Wide

// A Hole is what a set yields. As an index into a table of 256 entries it needs
// no bounds check.
type Hole = uint8

// State is a position as a search holds it.
type State interface{ uint64 | puzzles.Wide }

// From returns the holes of a state. Like To it costs nothing, as the size is a
// constant in each instantiation.
func From[S State](s S) Set {
	if unsafe.Sizeof(s) == 8 {
		return Set{Lo: *(*uint64)(unsafe.Pointer(&s))}
	}
	return *(*Set)(unsafe.Pointer(&s))
}

// To returns the state with pegs on the holes of s.
func To[S State](s Set) S { return *(*S)(unsafe.Pointer(&s)) }

// Only returns the set of one hole. A shift by 64 or more gives 0.
func Only[H int | Hole](hole H) Set { return Set{1 << Hole(hole), 1 << (Hole(hole) - 64)} }

// Where returns the holes below n for which in is true.
func Where(n int, in func(hole int) bool) (s Set) {
	for hole := range n {
		if in(hole) {
			s = s.Or(Only(hole))
		}
	}
	return s
}

// Of returns the holes of a position that hold a peg.
func Of(pegs []bool) Set { return Where(len(pegs), func(hole int) bool { return pegs[hole] }) }

// Or returns the holes in either set.
func (s Set) Or(t Set) Set { return Set{s.Lo | t.Lo, s.Hi | t.Hi} }

// And returns the holes in both sets.
func (s Set) And(t Set) Set { return Set{s.Lo & t.Lo, s.Hi & t.Hi} }

// Xor returns the holes in just one of the sets.
func (s Set) Xor(t Set) Set { return Set{s.Lo ^ t.Lo, s.Hi ^ t.Hi} }

// Without returns the holes of s that are not in t.
func (s Set) Without(t Set) Set { return Set{s.Lo &^ t.Lo, s.Hi &^ t.Hi} }

// Empty reports whether s has no hole.
func (s Set) Empty() bool { return s.Lo|s.Hi == 0 }

// Holds reports whether s has every hole of t.
func (s Set) Holds(t Set) bool { return t.Without(s).Empty() }

// Has reports whether the hole is in s.
func (s Set) Has(hole int) bool { return s.Holds(Only(hole)) }

// Len returns the number of holes in s.
func (s Set) Len() int { return bits.OnesCount64(s.Lo) + bits.OnesCount64(s.Hi) }

// Less orders sets as numbers.
func (s Set) Less(t Set) bool { return s.Hi < t.Hi || s.Hi == t.Hi && s.Lo < t.Lo }

// Pop returns the first hole of a set that has one, and the rest of the set.
func (s Set) Pop() (hole int, rest Set) {
	if s.Lo != 0 {
		return bits.TrailingZeros64(s.Lo), Set{s.Lo & (s.Lo - 1), s.Hi}
	}
	return 64 + bits.TrailingZeros64(s.Hi), Set{0, s.Hi & (s.Hi - 1)}
}

// All yields the holes in order.
func (s Set) All(yield func(Hole) bool) {
	for i, word := range [2]uint64{s.Lo, s.Hi} {
		for ; word != 0; word &= word - 1 {
			if !yield(Hole(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// Hash mixes the set into the high bits of a word.
func (s Set) Hash() uint64 {
	h := (s.Lo ^ s.Hi*0xC2B2AE3D27D4EB4F) * 0x9E3779B97F4A7C15
	return (h ^ h>>32) * 0xD6E8FEB86659FD93
}
