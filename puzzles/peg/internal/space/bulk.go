package space

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pagoda"
)

// bulk makes each jump in 256 positions at once.
//
// The positions of a vector, which is four words of a bitmap, differ only in the
// near holes: the eight that pick the bit, and the dropped ones, which follow from
// the rest. The middle holes pick the vector in its block, and the outer ones the
// block. A jump flips fixed bits of a number, so it takes the positions that allow
// it from one vector to one other, all by the same motion.
type bulk struct {
	*numbering
	pegs   int      // at the start
	places placeSet // all that a block has
	// jumps has first those with the fewest holes in a block.
	jumps []*bulkJump
	// Each jump is also in one of these, by whether it has an outer hole.
	inner, outer []*bulkJump
	// outerFits has, for each byte of a block's number, the outer jumps whose results
	// may be in the block.
	outerFits [][3][256]uint64
	bounds    *bounds // nil unless dead positions are pruned
}

// A bulkJump describes a jump in terms of the vector that it is made from.
type bulkJump struct {
	board.Jump // in a sorted position
	// The index of the vector's first word has before in the bits of holes.
	holes, before int
	places        placeSet // those whose middle holes allow the jump
	motion
}

// everything is the mask of a block in which no position is dead.
var everything = sync.OnceValue(func() *block {
	return (*block)(slices.Repeat([]uint64{^uint64(0)}, algos.BlockWords))
})

// nothing is the mask of a block in which all are.
var nothing block

// suitsBulk reports whether bulk jumps can prune what a game does, with tables that are
// small beside a bitmap. Otherwise they would cost more time and memory than they save.
func suitsBulk(g *game[uint64], n *numbering) bool {
	if g.dead == nil {
		return true
	}
	if len(g.goals) == 0 || n.parityAt <= blockHoles || g.dead(g.start.Lo) {
		return false
	}
	bitmapBytes := int64(2) << n.parityAt / 8
	return listBounds(n, g.Filter, g.start.Lo).bytes() <= bitmapBytes/8
}

// newBulk returns the bulk jumps of a game. Unless the filter is nil they leave out
// what it finds dead, which the start must not be.
func newBulk(n *numbering, jumps *jumpTable, start uint64, filter *pagoda.Filter) *algos.Bulk[uint64] {
	prepared := sync.OnceValue(func() *bulk { // most problems never need the tables
		b := &bulk{numbering: n, pegs: bits.OnesCount64(start)}
		b.prepare(n.sorted(jumps.jumps))
		if filter != nil {
			b.bounds = newBounds(n, filter, start)
		}
		return b
	})
	var tableBytes int64
	if filter != nil {
		tableBytes = listBounds(n, filter, start).bytes()
	}
	return &algos.Bulk[uint64]{
		Pull: func(from algos.Bitmap, depth, block int, out []uint64) int64 {
			return prepared().pull(from, depth, block, out)
		},
		Terminal: func(layer algos.Bitmap, block int) int64 { return prepared().terminal(layer, block) },
		// The filter would drop only positions that are in no layer.
		Predecessors: func(s uint64, buf []uint64) []uint64 { return jumps.apply(^s, s, buf) },
		TableBytes:   tableBytes,
	}
}

func (b *bulk) prepare(jumps []board.Jump) {
	var contents [blockVectors]uint8
	for i := range uint(min(blockVectors, max(1, 2<<b.parityAt>>vectorHoles))) {
		b.places = b.places.or(onlyPlace(i))
		contents[i] = uint8(b.contentOf(b.positions.of(uint64(i) << vectorHoles)))
	}
	full := make([]vector, b.dropped+vectorHoles) // for each near hole, the positions that have a peg there
	for bit := range uint64(1 << vectorHoles) {
		for pegs := b.positions.of(bit); pegs != 0; pegs &= pegs - 1 {
			full[bits.TrailingZeros64(pegs)][bit/64] |= 1 << (bit % 64)
		}
	}
	for _, j := range jumps {
		b.jumps = append(b.jumps, b.newJump(j, full, &contents))
	}
	inBlock := uint64(1)<<(b.dropped+blockHoles) - 1
	slices.SortStableFunc(b.jumps, func(j, k *bulkJump) int {
		return cmp.Or(compareBits(j.Mask(), k.Mask(), b.nearHoles()), compareBits(j.Mask(), k.Mask(), inBlock))
	})
	for _, j := range slices.Backward(b.jumps) { // the longest loops first, to fetch other blocks meanwhile
		switch {
		case j.holes == 0:
			b.addNear(j)
		case j.holes <= lastWord:
			b.inner = append(b.inner, j)
		default:
			b.addOuter(j)
		}
	}
}

func (b *bulk) addOuter(j *bulkJump) {
	i := len(b.outer)
	if b.outer = append(b.outer, j); i%64 == 0 {
		b.outerFits = append(b.outerFits, [3][256]uint64{})
	}
	holes, after := j.holes/algos.BlockWords, (j.before^j.holes)/algos.BlockWords
	for digit := range b.outerFits[i/64] {
		for value := range 256 {
			if byte(value^after>>(8*digit))&byte(holes>>(8*digit)) == 0 {
				b.outerFits[i/64][digit][value] |= 1 << (i % 64)
			}
		}
	}
}

// addNear lists a jump among near holes, as one with its opposite if that is listed. Their
// shifts add up to no more than zero, so one of them does not move to the left.
func (b *bulk) addNear(j *bulkJump) {
	for i, k := range b.inner {
		if k.Mask() != j.Mask() {
			continue
		}
		if j.left > 0 {
			j, k = k, j
		}
		b.inner[i], k.opposite = k, &j.motion
		return
	}
	b.inner = append(b.inner, j)
}

// compareBits compares two sets by how many of the given holes they have.
func compareBits(a, b, holes uint64) int {
	return bits.OnesCount64(a&holes) - bits.OnesCount64(b&holes)
}

func (n *numbering) nearHoles() uint64 { return 1<<(n.dropped+vectorHoles) - 1 }

// contentOf returns the content of a sorted position's dropped holes.
func (n *numbering) contentOf(s uint64) int { return int(s&(1<<n.dropped-1)) * vectorWords }

// contentAt returns the content of the dropped holes in a word's first position.
func (n *numbering) contentAt(word int) int { return n.contentOf(n.position(uint64(word) * 64)) }

func (b *bulk) newJump(jump board.Jump, full []vector, contents *[blockVectors]uint8) *bulkJump {
	holes, to := jump.Mask(), uint64(1)<<jump.To
	jumpers := holes ^ to
	shift := int(to>>b.dropped%64) - int(jumpers>>b.dropped%64)
	j := &bulkJump{
		Jump:   jump,
		holes:  int(holes>>len(full)) * vectorWords,
		before: int(jumpers>>len(full)) * vectorWords,
		motion: motion{
			flip:    int(b.rank(holes) / 64),
			left:    max(0, shift),
			right:   max(0, -shift),
			dropped: b.contentOf(holes),
			far:     holes&b.nearHoles() == 0,
		},
	}
	for content := range uint64(1) << b.dropped {
		allowed := vectorAt(j.allowed[:], b.contentOf(content))
		copy(allowed[:], everything()[:])
		for rest := holes & b.nearHoles(); rest != 0; rest &= rest - 1 {
			hole := bits.TrailingZeros64(rest)
			inverted := -((content ^ to) >> hole & 1) // by a peg of the content, and for a hole that must be empty
			for i := range allowed {
				allowed[i] &= full[hole][i] ^ inverted
			}
		}
	}
	for i := range b.places.all {
		j.contents[i] = contents[i] & uint8(j.dropped)
		if (i*vectorWords^j.before)&j.holes&lastWord == 0 {
			j.places = j.places.or(onlyPlace(uint(i)))
		}
	}
	return j
}

func (b *bulk) pull(from algos.Bitmap, depth, number int, out []uint64) int64 {
	if len(out) < algos.BlockWords { // a small board: one short block holds both parities
		var in, whole block
		copy(in[:], from.Words)
		alive := everything()
		if b.bounds != nil {
			alive = b.bounds.alive(0, new(block))
		}
		steps := b.pullInner(&whole, &in, alive, occupied(from, 0), b.contentAt(0), nil)
		copy(out, whole[:])
		return int64(steps)
	}
	first, parityBit := number*algos.BlockWords, 1<<b.parityAt/64
	if odd := (b.pegs-depth-1)%2 != 0; parityBit > lastWord && odd != (first&parityBit != 0) {
		return 0 // the other half of the bitmap
	}
	var buf [32]arrival
	arrivals := b.arrivals(from, number, buf[:0])
	source := (first ^ parityBit) &^ lastWord // of the jumps that have no outer hole
	if len(arrivals) == 0 && !from.Live[source/algos.BlockWords] {
		return 0
	}
	alive := everything()
	if b.bounds != nil {
		alive = b.bounds.alive(first, new(block))
	}
	if alive == &nothing {
		return 0
	}
	steps := 0
	if from.Live[source/algos.BlockWords] {
		in, places := (*block)(from.Words[source:]), occupied(from, source/algos.BlockWords)
		steps = b.pullInner((*block)(out), in, alive, places, b.contentAt(source), arrivals)
	}
	soon := (*block)(from.Words[(source+algos.BlockWords)&(len(from.Words)-1):]) // for the next block
	for _, a := range arrivals {
		steps += move(a.motion, (*block)(out), a.in, alive, a.places, a.content, soon)
	}
	return int64(steps)
}

// An arrival is an outer jump, with the block that it is made from.
type arrival struct {
	*motion
	in      *block
	places  placeSet
	content int
}

// arrivals appends the outer jumps that lead from a live block to the one with this number.
func (b *bulk) arrivals(from algos.Bitmap, number int, buf []arrival) []arrival {
	for group := range b.outerFits {
		t := &b.outerFits[group]
		for fits := t[0][byte(number)] & t[1][byte(number>>8)] & t[2][byte(number>>16)]; fits != 0; fits &= fits - 1 {
			j := b.outer[64*group+bits.TrailingZeros64(fits)]
			source := number ^ j.flip/algos.BlockWords
			if !from.Live[source] {
				continue
			}
			if places := j.places.and(occupied(from, source)); !places.isEmpty() {
				first := source * algos.BlockWords
				buf = append(buf, arrival{&j.motion, (*block)(from.Words[first:]), places, b.contentFor(j, first)})
			}
		}
	}
	return buf
}

// contentFor is contentAt, if the jump needs it.
func (b *bulk) contentFor(j *bulkJump, word int) int {
	if j.dropped == 0 {
		return 0
	}
	return b.contentAt(word)
}

// pullInner makes the jumps that have no outer hole. They all read one block, so
// meanwhile the blocks of the arrivals are fetched.
func (b *bulk) pullInner(out, in, alive *block, occupied placeSet, content int, arrivals []arrival) (steps int) {
	soon := func(i int) *block {
		if i < len(arrivals) {
			return arrivals[i].in
		}
		return in
	}
	for i, j := range b.inner {
		steps += move(&j.motion, out, in, alive, j.places.and(occupied), content, soon(i))
	}
	return steps
}
