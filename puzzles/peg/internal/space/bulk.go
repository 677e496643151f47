package space

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// bulk makes each jump in 64 positions at once.
//
// The positions of one word of a bitmap differ only in the near holes: the six
// that pick the bit, and the dropped ones, which follow from the rest. The far
// holes pick the word. A jump flips fixed bits of a number, so it takes the
// positions that allow it from one word to one other word, all moved by the
// same number of bits: a mask and a rotation.
type bulk struct {
	*numbering
	table *jumpTable // of sorted positions
	pegs  int        // at the start
	words int        // in a block

	// Most jumps stay in their block, apart from its parity, and are made from
	// each word that is not zero. The near ones all lead to one word; of the
	// others, inner lists those that a word's place allows. The outer ones
	// come from another block, and are made a jump at a time.
	near  [32]nearJumps // by the content of the dropped holes
	inner [algos.BlockWords][]*bulkJump
	outer []*bulkJump
	// droppedAt gives what a word's place in its block adds to the dropped holes.
	droppedAt [algos.BlockWords]uint8
	// For each group of the table, the jumps whose holes are the same throughout
	// a word, and throughout a block.
	wordJumps, blockJumps []uint64
}

// A bulkJump describes a jump in terms of the word that it is made from.
type bulkJump struct {
	// That word's index has before in the bits of holes, and differs by flip
	// from the index of the word that the jump leads to.
	holes, before, flip int
	rotation            int
	// allowed has the bits whose positions allow the jump, for each content
	// of the dropped holes in the word's first position.
	allowed [32]uint64
	// byFours says that allowed is the same for every content, and that the
	// jump treats four neighbouring words alike.
	byFours bool
}

// nearJumps are the jumps among the near holes alone.
type nearJumps struct {
	shifts []shift // the jumps of one rotation are made together
	// degree has, for each binary digit, the positions whose number of near
	// jumps has that digit set. No position has sixteen.
	degree [4]uint64
}

type shift struct {
	allowed  uint64
	rotation int
}

func (n *nearJumps) add(s shift) {
	if i := slices.IndexFunc(n.shifts, func(t shift) bool { return t.rotation == s.rotation }); i >= 0 {
		n.shifts[i].allowed |= s.allowed
	} else {
		n.shifts = append(n.shifts, s)
	}
	for digit, carry := 0, s.allowed; carry != 0; digit++ {
		n.degree[digit], carry = n.degree[digit]^carry, n.degree[digit]&carry
	}
}

func (n *nearJumps) make(word uint64) (next uint64) {
	for _, s := range n.shifts {
		next |= bits.RotateLeft64(word&s.allowed, s.rotation)
	}
	return next
}

//go:noinline
func (n *nearJumps) count(word uint64) int {
	return bits.OnesCount64(word&n.degree[0]) + 2*bits.OnesCount64(word&n.degree[1]) +
		4*bits.OnesCount64(word&n.degree[2]) + 8*bits.OnesCount64(word&n.degree[3])
}

func newBulk(n *numbering, jumps []board.Jump, start uint64) *algos.Bulk[uint64] {
	prepared := sync.OnceValue(func() *bulk { // most problems never need the tables
		table := newJumpTable(len(n.holes), n.sorted(jumps))
		b := &bulk{numbering: n, table: table, pegs: bits.OnesCount64(start), words: min(algos.BlockWords, 2<<n.parityAt/64)}
		b.prepare()
		return b
	})
	return &algos.Bulk[uint64]{
		Pull: func(from algos.Bitmap, depth, block int, out []uint64) int64 {
			return prepared().pull(from, depth, block, out)
		},
		Terminal: func(layer algos.Bitmap, block int) int64 { return prepared().terminal(layer, block) },
	}
}

func (b *bulk) prepare() {
	firstFar := b.dropped + 6
	near, dropped := uint64(1)<<firstFar-1, uint64(1)<<b.dropped-1
	for i := range b.words {
		b.droppedAt[i] = uint8(b.positions.of(uint64(i)*64) & dropped)
	}
	b.wordJumps, b.blockJumps = make([]uint64, len(b.table.groups)), make([]uint64, len(b.table.groups))
	for i, j := range b.table.jumps {
		holes, to := j.Mask(), uint64(1)<<j.To
		jumpers := holes ^ to
		jump := &bulkJump{
			holes: int(holes >> firstFar), before: int(jumpers >> firstFar), flip: int(b.rank(holes) / 64),
			rotation: int(to>>b.dropped%64) - int(jumpers>>b.dropped%64),
		}
		for bit := range uint64(64) {
			for content := range dropped + 1 {
				if s := content ^ b.positions.of(bit); s&holes&near == jumpers&near {
					jump.allowed[content] |= 1 << bit
				}
			}
		}
		jump.byFours = holes&dropped == 0 && jump.holes%4 == 0
		if holes&near == 0 {
			b.wordJumps[i/64] |= 1 << (i % 64)
			if jump.holes&lastWord == 0 {
				b.blockJumps[i/64] |= 1 << (i % 64)
			}
		}
		b.file(jump)
	}
}

func (b *bulk) file(j *bulkJump) {
	switch {
	case j.holes == 0:
		for content, allowed := range j.allowed {
			if allowed != 0 {
				b.near[content].add(shift{allowed, j.rotation})
			}
		}
	case j.holes < b.words:
		for place := range b.words {
			if place&j.holes == j.before {
				b.inner[place] = append(b.inner[place], j)
			}
		}
	default:
		b.outer = append(b.outer, j)
	}
}

const lastWord = algos.BlockWords - 1

type block = [algos.BlockWords]uint64

func (b *bulk) pull(from algos.Bitmap, depth, number int, out []uint64) (steps int64) {
	if len(out) < algos.BlockWords { // a small board: one short block holds both parities
		var in, whole block
		copy(in[:], from.Words)
		steps = b.pullInner(&whole, &in, b.droppedIn(0))
		copy(out, whole[:])
		return steps
	}
	first, parityBit := number*algos.BlockWords, 1<<b.parityAt/64
	if odd := (b.pegs-depth-1)%2 != 0; parityBit > lastWord && odd != (first&parityBit != 0) {
		return 0 // the other half of the bitmap
	}
	if source := (first ^ parityBit) &^ lastWord; from.Live[source/algos.BlockWords] {
		steps = b.pullInner((*block)(out), (*block)(from.Words[source:]), b.droppedIn(source))
	}
	for _, j := range b.outer {
		if source := (first ^ j.flip) &^ lastWord; (source^j.before)&j.holes <= lastWord && from.Live[source/algos.BlockWords] {
			steps += b.pullOuter(j, (*block)(out), (*block)(from.Words[source:]), b.droppedIn(source))
		}
	}
	return steps
}

// droppedIn returns the content of the dropped holes in a word's first position.
func (b *bulk) droppedIn(word int) uint8 {
	return uint8(b.position(uint64(word)*64) & (1<<b.dropped - 1))
}

func (b *bulk) pullInner(out, in *block, dropped uint8) int64 {
	var moved block // counted later, in one go
	steps, n, parityBit := 0, 0, 1<<b.parityAt/64
	for i, word := range in {
		if word == 0 {
			continue
		}
		if n > len(moved)-128 { // more than any word's jumps
			steps, n = steps+countBits(moved[:n]), 0
		}
		content := (b.droppedAt[i] ^ dropped) & 31
		out[(i^parityBit)&lastWord] |= b.near[content].make(word)
		steps += b.near[content].count(word)
		n += jumpInner(out, i, word, content, b.inner[i], moved[n:])
	}
	return int64(steps + countBits(moved[:n]))
}

func jumpInner(out *block, place int, word uint64, content uint8, jumps []*bulkJump, moved []uint64) int {
	moved = moved[:len(jumps)]
	for i, j := range jumps {
		m := word & j.allowed[content&31]
		moved[i] = m
		out[(place^j.flip)&lastWord] |= bits.RotateLeft64(m, j.rotation)
	}
	return len(jumps)
}

// pullByFours is pullOuter for most outer jumps, without its tables.
func pullByFours(j *bulkJump, out, in *block) int64 {
	const lastFour = lastWord &^ 3
	holes, before, allowed, rotation := j.holes&lastWord, j.before&lastWord, j.allowed[0], j.rotation
	steps := 0
	for free := 0; free <= lastWord; free = (free | holes + 4) &^ holes {
		from := (*[4]uint64)(in[(free|before)&lastFour:])
		a, b, c, d := from[0]&allowed, from[1]&allowed, from[2]&allowed, from[3]&allowed
		if a|b|c|d == 0 {
			continue
		}
		to := (*[4]uint64)(out[(free|(before^holes))&lastFour:])
		to[0] |= bits.RotateLeft64(a, rotation)
		to[1] |= bits.RotateLeft64(b, rotation)
		to[2] |= bits.RotateLeft64(c, rotation)
		to[3] |= bits.RotateLeft64(d, rotation)
		steps += bits.OnesCount64(a) + bits.OnesCount64(b) + bits.OnesCount64(c) + bits.OnesCount64(d)
	}
	return int64(steps)
}

// pullOuter makes a jump from one block into another, and counts the positions
// that make it.
func (b *bulk) pullOuter(j *bulkJump, out, in *block, dropped uint8) int64 {
	if j.byFours {
		return pullByFours(j, out, in)
	}
	var moved block
	holes, before, flip, rotation, n := j.holes&lastWord, j.before&lastWord, j.flip, j.rotation, 0
	// Filling the jump's holes before adding 1 carries across them.
	for free := 0; free <= lastWord; free = (free | holes + 1) &^ holes {
		i := (free | before) & lastWord
		m := in[i] & j.allowed[(b.droppedAt[i]^dropped)&31]
		out[(i^flip)&lastWord] |= bits.RotateLeft64(m, rotation)
		moved[n&lastWord] = m
		n++
	}
	return int64(countBits(moved[:n]))
}

// countBits is a loop of its own because, on amd64, counting bits has a
// fallback call that would push the other loops' variables out of registers.
//
//go:noinline
func countBits(words []uint64) (n int) {
	for ; len(words) >= 4; words = words[4:] {
		n += bits.OnesCount64(words[0]) + bits.OnesCount64(words[1]) + bits.OnesCount64(words[2]) + bits.OnesCount64(words[3])
	}
	for _, word := range words {
		n += bits.OnesCount64(word)
	}
	return n
}

// hasAny reports whether the position with this number, whatever its dropped
// holes hold, has one of the jumps.
func (b *bulk) hasAny(rank uint64, jumps []uint64) bool {
	for group, mask := range jumps {
		if b.table.groups[group].legal(rank<<b.dropped)&mask != 0 {
			return true
		}
	}
	return false
}

// terminal looks at single positions only where they do not all share a jump.
func (b *bulk) terminal(layer algos.Bitmap, number int) (stuck int64) {
	first := number * b.words
	if b.hasAny(uint64(first)*64, b.blockJumps) {
		return 0
	}
	for i, word := range layer.Words[first:][:b.words] {
		rank := uint64(first+i) * 64
		if word == 0 || b.hasAny(rank, b.wordJumps) {
			continue
		}
		for ; word != 0; word &= word - 1 {
			if b.table.stuck(b.position(rank | uint64(bits.TrailingZeros64(word)))) {
				stuck++
			}
		}
	}
	return stuck
}
