package fewest

import "math/bits"

// maxHoles is the most holes that a board may have: the triangle of side 15.
const maxHoles = 120

// A hole is an index into board.Board.Points. Tables by hole have 256 entries,
// so that indexing them needs no bounds check.
type hole = uint8

// A set of holes, usually those that hold pegs. Hole i is bit i.
type set struct{ lo, hi uint64 }

// only returns the set of one hole. Shifts by 64 or more give 0.
func only(h hole) set { return set{1 << h, 1 << (h - 64)} }

func setOf(pegs []bool) set {
	var s set
	for h, peg := range pegs {
		if peg {
			s = s.or(only(hole(h)))
		}
	}
	return s
}

func (s set) or(t set) set      { return set{s.lo | t.lo, s.hi | t.hi} }
func (s set) and(t set) set     { return set{s.lo & t.lo, s.hi & t.hi} }
func (s set) xor(t set) set     { return set{s.lo ^ t.lo, s.hi ^ t.hi} }
func (s set) without(t set) set { return set{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s set) empty() bool       { return s.lo|s.hi == 0 }
func (s set) holds(t set) bool  { return t.without(s).empty() }
func (s set) has(h hole) bool   { return s.holds(only(h)) }
func (s set) count() int        { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }
func (s set) less(t set) bool   { return s.hi < t.hi || s.hi == t.hi && s.lo < t.lo }

// first returns the lowest hole of a set that is not empty.
func (s set) first() hole {
	if s.lo != 0 {
		return hole(bits.TrailingZeros64(s.lo))
	}
	return hole(64 + bits.TrailingZeros64(s.hi))
}

// all yields the holes in order.
func (s set) all(yield func(hole) bool) {
	for base, word := range [2]uint64{s.lo, s.hi} {
		for ; word != 0; word &= word - 1 {
			if !yield(hole(64*base + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// hash mixes the set into the high bits of a word.
func (s set) hash() uint64 {
	h := (s.lo ^ s.hi*0xC2B2AE3D27D4EB4F) * 0x9E3779B97F4A7C15
	return (h ^ h>>32) * 0xD6E8FEB86659FD93
}

// A byteMap is a map of sets that distributes over union, held as the image of
// each value of each byte.
type byteMap [][256]set

func newByteMap(holes int, image func(hole) set) byteMap {
	m := make(byteMap, (holes+7)/8)
	for i := range m {
		for b := 1; b < 256; b++ {
			m[i][b] = m[i][b&(b-1)]
			if h := 8*i + bits.TrailingZeros(uint(b)); h < holes {
				m[i][b] = m[i][b].or(image(hole(h)))
			}
		}
	}
	return m
}

func (m byteMap) of(s set) set {
	var image set
	for i := range m {
		image = image.or(m[i][uint8(s.lo)])
		s = set{s.lo>>8 | s.hi<<56, s.hi >> 8}
	}
	return image
}
