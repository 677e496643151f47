package space

import (
	"math/bits"
	"unsafe"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// State is a position as a search holds it.
type State interface{ uint64 | puzzles.Wide }

// A set is a set of holes. The rules are written once, on sets, for both types
// of state; narrow.go has faster forms for the one-word state.
type set puzzles.Wide

// setOf and stateOf cost nothing: the size is a constant in each instantiation.
func setOf[S State](s S) set {
	if unsafe.Sizeof(s) == 8 {
		return set{Lo: *(*uint64)(unsafe.Pointer(&s))}
	}
	return *(*set)(unsafe.Pointer(&s))
}

func stateOf[S State](s set) S { return *(*S)(unsafe.Pointer(&s)) }

func only(hole int) set { return set{1 << hole, 1 << uint(hole-64)} }

func (s set) xor(t set) set { return set{s.Lo ^ t.Lo, s.Hi ^ t.Hi} }

func (s set) and(t set) set { return set{s.Lo & t.Lo, s.Hi & t.Hi} }

func (s set) not() set { return set{^s.Lo, ^s.Hi} }

func (s set) count() int { return bits.OnesCount64(s.Lo) + bits.OnesCount64(s.Hi) }

func (s set) less(t set) bool { return s.Hi < t.Hi || s.Hi == t.Hi && s.Lo < t.Lo }

// pop returns the first hole of a set that has one, and the rest of the set.
func (s set) pop() (hole int, rest set) {
	if s.Lo != 0 {
		return bits.TrailingZeros64(s.Lo), set{s.Lo & (s.Lo - 1), s.Hi}
	}
	return 64 + bits.TrailingZeros64(s.Hi), set{0, s.Hi & (s.Hi - 1)}
}

// image returns s with each hole replaced by its image.
func (s set) image(images []int) (t set) {
	for hole := 0; s != (set{}); {
		hole, s = s.pop()
		t = t.xor(only(images[hole]))
	}
	return t
}
