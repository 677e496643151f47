package space

import (
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos"
)

// These are the inner loops of bulk jumps. Each has a twin for AVX2.

const (
	vectorWords  = 4
	vectorHoles  = 8  // those that pick a bit of a vector
	blockHoles   = 15 // those that pick a bit of a block
	blockVectors = algos.BlockWords / vectorWords
	lastWord     = algos.BlockWords - 1
	lastVector   = algos.BlockWords - vectorWords

	// mostContents is the number of ways to fill the dropped holes.
	mostContents = 32
)

type (
	vector = [vectorWords]uint64
	block  = [algos.BlockWords]uint64
	// byContent has a vector for each content of the dropped holes in a vector's
	// first position. A content is kept multiplied by vectorWords, as an index.
	byContent = [mostContents * vectorWords]uint64
)

// A placeSet has a bit for each place of a block, which holds a vector.
type placeSet struct{ low, high uint64 }

var allPlaces = placeSet{^uint64(0), ^uint64(0)}

func onlyPlace(i uint) placeSet { return placeSet{1 << i, 1 << (i - 64)} }

// occupied returns the places of a live block that may hold a position.
func occupied(layer algos.Bitmap, number int) placeSet {
	if layer.Occupied == nil {
		return allPlaces
	}
	return placeSet{layer.Occupied[2*number], layer.Occupied[2*number+1]}
}

func (s placeSet) and(t placeSet) placeSet     { return placeSet{s.low & t.low, s.high & t.high} }
func (s placeSet) or(t placeSet) placeSet      { return placeSet{s.low | t.low, s.high | t.high} }
func (s placeSet) without(t placeSet) placeSet { return placeSet{s.low &^ t.low, s.high &^ t.high} }
func (s placeSet) isEmpty() bool               { return s.low|s.high == 0 }

// all yields the places in order.
func (s placeSet) all(yield func(int) bool) {
	for half, rest := range [...]uint64{s.low, s.high} {
		for ; rest != 0; rest &= rest - 1 {
			if !yield(64*half + bits.TrailingZeros64(rest)) {
				return
			}
		}
	}
}

// A motion is what a jump does to the bits of a block.
type motion struct {
	flip int // changes the index of a word
	// A bit moves within its word by left less right places. One of the two is zero.
	left, right int
	// dropped has the bits of a content that the jump depends on.
	dropped int
	// contents has those bits of what a vector adds to the content of its block's first position.
	contents [blockVectors]uint8
	// far says that the jump has no near hole, and so moves whole vectors.
	far bool
	// opposite, if set, is the jump the other way through the same near holes, which
	// is made together with this one. Its left is zero.
	opposite *motion
	// allowed has the positions whose near holes allow the jump.
	allowed byContent
}

// contentAt returns where allowed has the vector for a place of a block with the given content.
func (m *motion) contentAt(place, content int) int {
	return (int(m.contents[place&(blockVectors-1)]) ^ content&m.dropped) & (len(m.allowed) - vectorWords)
}

func vectorAt(words []uint64, i int) *vector { return (*vector)(words[i:]) }

// vectorOf returns the vector that a word of a block is in.
func vectorOf(b *block, word int) *vector { return (*vector)(b[word&lastVector:]) }

func isEmpty(v *vector) bool { return v[0]|v[1]|v[2]|v[3] == 0 }

func count(v *vector) int {
	return bits.OnesCount64(v[0]) + bits.OnesCount64(v[1]) + bits.OnesCount64(v[2]) + bits.OnesCount64(v[3])
}

// merge adds four words to a vector. One parallel assignment would take more registers.
func merge(to *vector, a, b, c, d uint64) {
	to[0] |= a
	to[1] |= b
	to[2] |= c
	to[3] |= d
}

// movePlain makes a jump from the given places of a block whose first position has
// the given content. It adds the results that are alive to out, and counts them.
func movePlain(m *motion, out, in, alive *block, places placeSet, content int) (steps int) {
	switch {
	case m.far:
		return moveVectors(m.flip, out, in, alive, places)
	case m.opposite != nil:
		return moveBothWays(m, out, in, alive, places, content)
	}
	swap, shift := m.flip&3, m.left-m.right
	for i := range places.all {
		word := i * vectorWords
		from, allowed := vectorOf(in, word), vectorAt(m.allowed[:], m.contentAt(i, content))
		moved := func(i int) uint64 { return bits.RotateLeft64(from[i&3]&allowed[i&3], shift) }
		a, b, c, d := moved(swap), moved(swap^1), moved(swap^2), moved(swap^3)
		to, keep := vectorOf(out, word^m.flip), vectorOf(alive, word^m.flip)
		a, b, c, d = a&keep[0], b&keep[1], c&keep[2], d&keep[3]
		merge(to, a, b, c, d)
		steps += bits.OnesCount64(a) + bits.OnesCount64(b) + bits.OnesCount64(c) + bits.OnesCount64(d)
	}
	return steps
}

// moveBothWays is movePlain for a jump and its opposite.
func moveBothWays(m *motion, out, in, alive *block, places placeSet, content int) (steps int) {
	swap, shift, back := m.flip&3, m.left-m.right, -m.opposite.right
	for i := range places.all {
		word, at := i*vectorWords, m.contentAt(i, content)
		from, one, other := vectorOf(in, word), vectorAt(m.allowed[:], at), vectorAt(m.opposite.allowed[:], at)
		moved := func(i int) uint64 {
			return bits.RotateLeft64(from[i]&one[i], shift) | bits.RotateLeft64(from[i]&other[i], back)
		}
		a, b, c, d := moved(0), moved(1), moved(2), moved(3)
		if swap != 0 {
			v := vector{a, b, c, d}
			a, b, c, d = v[swap], v[(swap^1)&3], v[(swap^2)&3], v[(swap^3)&3]
		}
		to, keep := vectorOf(out, word^m.flip), vectorOf(alive, word^m.flip)
		a, b, c, d = a&keep[0], b&keep[1], c&keep[2], d&keep[3]
		merge(to, a, b, c, d)
		steps += bits.OnesCount64(a) + bits.OnesCount64(b) + bits.OnesCount64(c) + bits.OnesCount64(d)
	}
	return steps
}

// moveVectors is movePlain for a far jump.
func moveVectors(flip int, out, in, alive *block, places placeSet) (steps int) {
	for i := range places.all {
		word := i * vectorWords
		from := vectorOf(in, word)
		to, keep := vectorOf(out, word^flip), vectorOf(alive, word^flip)
		a, b, c, d := from[0]&keep[0], from[1]&keep[1], from[2]&keep[2], from[3]&keep[3]
		merge(to, a, b, c, d)
		steps += bits.OnesCount64(a) + bits.OnesCount64(b) + bits.OnesCount64(c) + bits.OnesCount64(d)
	}
	return steps
}

// maskPlain sets each vector of out to that of in, ANDed with the vector of masks
// that begins at its offset XOR content.
func maskPlain(out, in *block, masks []uint64, offsets *[blockVectors]uint32, content int) {
	for i, offset := range offsets {
		to, from := vectorAt(out[:], i*vectorWords), vectorAt(in[:], i*vectorWords)
		mask := vectorAt(masks, int(offset)^content)
		to[0], to[1], to[2], to[3] = from[0]&mask[0], from[1]&mask[1], from[2]&mask[2], from[3]&mask[3]
	}
}
