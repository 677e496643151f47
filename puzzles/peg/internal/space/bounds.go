package space

import (
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pagoda"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// bounds is a pagoda.Filter for whole vectors. A position's weight is the sum of
// those of its near, middle and outer holes. The last two are the same throughout a
// vector, so a table gives the positions whose near holes make up the rest.
type bounds struct {
	*numbering
	functions []*function
	// A position is alive if it meets all the bounds of one finish.
	finishes [][]bound
}

// A bound is the least that a position must weigh under a function.
type bound struct {
	*function
	least int
}

// A function is a pagoda function of sorted positions.
type function struct {
	number  int // in bounds.functions
	weights pagoda.Function
	// lightest is the least that the near and middle holes can weigh, and span how much more.
	lightest, span int
	// outer has the weight of the outer holes, for each byte of a block's number.
	outer *[3][256]int
	// masks has rows of stride words, with a vector for each content. Those in the
	// row of the shortfall, plus a vector's offset, have the positions of that
	// vector that weigh at least so much more than the lightest of the block.
	masks   []uint64
	stride  int
	offsets [blockVectors]uint32
	// heavy has, for each shortfall, the places whose middle holes make it up. The last is empty.
	heavy []placeSet
}

// weights has, for each function, the weight of a block's lightest position. There are
// at most 14 counts, and one function for each of at most 41 finishes.
type weights [64]int

// shortfall returns how much the lightest position of a block lacks.
func (b bound) shortfall(w *weights) int { return b.least - w[b.number] }

// loss returns the weight that a jump takes off the board, which is never negative.
func (f *function) loss(j board.Jump) int {
	return f.weights[j.From] + f.weights[j.Over] - f.weights[j.To]
}

// weigh returns the weight of a sorted position.
func (f *function) weigh(s uint64) (weight int) {
	for ; s != 0; s &= s - 1 {
		weight += f.weights[bits.TrailingZeros64(s)]
	}
	return weight
}

// extremes returns the least and the most that pegs on the holes can weigh.
func (f *function) extremes(holes uint64) (least, most int) {
	for ; holes != 0; holes &= holes - 1 {
		weight := f.weights[bits.TrailingZeros64(holes)]
		least, most = least+min(0, weight), most+max(0, weight)
	}
	return least, most
}

// listBounds returns the bounds for the class of the start, without their tables.
func listBounds(n *numbering, filter *pagoda.Filter, start uint64) *bounds {
	b := &bounds{numbering: n}
	add := func(weights pagoda.Function) *function {
		f := &function{number: len(b.functions), weights: make(pagoda.Function, NarrowHoles)}
		for bit, hole := range n.holes {
			f.weights[bit] = weights[hole]
		}
		b.functions = append(b.functions, f)
		return f
	}
	finishes, counts, pulls := filter.Functions(pegset.From(start))
	for _, count := range counts {
		add(count)
	}
	for finish := range finishes.All {
		list := []bound{{add(pulls[finish]), pulls[finish][finish]}}
		for i, count := range counts {
			list = append(list, bound{b.functions[i], count[finish]})
		}
		b.finishes = append(b.finishes, list)
	}
	return b
}

func newBounds(n *numbering, filter *pagoda.Filter, start uint64) *bounds {
	b := listBounds(n, filter, start)
	for _, f := range b.functions {
		b.tabulate(f)
	}
	return b
}

func (n *numbering) middleHoles() uint64 { return (1<<(n.dropped+blockHoles) - 1) &^ n.nearHoles() }

// bytes returns the size of the functions' tables.
func (b *bounds) bytes() (total int64) {
	for _, f := range b.functions {
		least, most := f.extremes(b.middleHoles())
		total += 8 * (int64(b.rows(f))*int64(b.stride()) + 2*int64(most-least+2) + 3*256)
	}
	return total
}

func (b *bounds) stride() int { return vectorWords << b.dropped }

// rows counts those of a function's masks.
func (b *bounds) rows(f *function) int {
	nearLeast, nearMost := f.extremes(b.nearHoles())
	middleLeast, middleMost := f.extremes(b.middleHoles())
	return nearMost - nearLeast + 2*(middleMost-middleLeast) + 1
}

func (b *bounds) tabulate(f *function) {
	nearLeast, nearMost := f.extremes(b.nearHoles())
	middleLeast, middleMost := f.extremes(b.middleHoles())
	f.lightest, f.span = nearLeast+middleLeast, nearMost-nearLeast+middleMost-middleLeast
	f.masks, f.stride = make([]uint64, b.rows(f)*b.stride()), b.stride()
	f.outer = new([3][256]int)
	for digit := range f.outer {
		for value := range uint64(256) {
			s := b.positions.of(value << (8*digit + blockHoles))
			f.outer[digit][value] = f.weigh(s &^ b.nearHoles())
		}
	}
	f.heavy = make([]placeSet, middleMost-middleLeast+2)
	for i := range uint(blockVectors) {
		s := b.positions.of(uint64(i) << vectorHoles)
		weight := f.weigh(s & b.middleHoles())
		f.offsets[i] = uint32((middleMost-weight)*f.stride + b.contentOf(s))
		for shortfall := range weight - middleLeast + 1 {
			f.heavy[shortfall] = f.heavy[shortfall].or(onlyPlace(i))
		}
	}
	for content := range uint64(1) << b.dropped {
		for bit := range uint64(1) << vectorHoles {
			row := f.weigh(content^b.positions.of(bit)) + middleMost - f.lightest
			f.masks[row*f.stride+b.contentOf(content)+int(bit/64)] |= 1 << (bit % 64)
		}
	}
	for i := len(f.masks) - 1; i >= f.stride; i-- {
		f.masks[i-f.stride] |= f.masks[i]
	}
}

// weigh sets the weights of the block that begins at a word.
func (b *bounds) weigh(first int, w *weights) {
	number := first / algos.BlockWords
	for i, f := range b.functions {
		w[i] = f.lightest + f.outer[0][byte(number)] + f.outer[1][byte(number>>8)] + f.outer[2][byte(number>>16)]
	}
}

// judge reports whether some and whether all of a block's positions may meet a finish's bounds.
func judge(finish []bound, w *weights) (some, all bool) {
	all = true
	for _, bound := range finish {
		shortfall := bound.shortfall(w)
		if shortfall > bound.span {
			return false, false
		}
		all = all && shortfall <= 0
	}
	return true, all
}

// alive returns the positions that are alive in the block that begins at a word: everything,
// nothing or buf.
func (b *bounds) alive(first int, buf *block) *block {
	var w weights
	b.weigh(first, &w)
	for _, finish := range b.finishes {
		if _, all := judge(finish, &w); all {
			return everything()
		}
	}
	alive, content := &nothing, b.contentAt(first)
	for _, finish := range b.finishes {
		if some, _ := judge(finish, &w); !some {
			continue
		}
		if alive == &nothing {
			alive = buf
			meet(finish, &w, content, alive)
			continue
		}
		var more block
		meet(finish, &w, content, &more)
		for i := range more {
			alive[i] |= more[i]
		}
	}
	return alive
}

// meet sets out to the positions that meet a finish's bounds, as some but not all may.
func meet(finish []bound, w *weights, content int, out *block) {
	in := everything()
	for _, bound := range finish {
		if shortfall := bound.shortfall(w); shortfall > 0 {
			mask(out, in, bound.masks[shortfall*bound.stride:], &bound.offsets, content)
			in = out
		}
	}
}

// spared returns places of a block where a jump is sure to leave alive the positions that are.
func (b *bounds) spared(j board.Jump, w *weights) placeSet {
	unharmed, allAlive := allPlaces, placeSet{}
	for _, finish := range b.finishes {
		met := allPlaces
		for _, bound := range finish {
			loss := bound.loss(j)
			heavy := bound.heavy[min(max(0, bound.shortfall(w)+loss), len(bound.heavy)-1)]
			met = met.and(heavy)
			if loss > 0 {
				unharmed = unharmed.and(heavy)
			}
		}
		if allAlive = allAlive.or(met); allAlive == allPlaces {
			break
		}
	}
	return unharmed.or(allAlive)
}

// A test is the masks of a function from the row of some shortfall on, with their offsets.
type test struct {
	masks   []uint64
	offsets *[blockVectors]uint32
}

// testsAfter appends the tests that the living positions of a block must pass to meet
// a finish's bounds after a jump. It reports whether any might.
func (b *bounds) testsAfter(j board.Jump, finish []bound, w *weights, buf []test) (tests []test, some bool) {
	for _, bound := range finish {
		loss := bound.loss(j)
		if loss == 0 && len(b.finishes) == 1 { // they meet it now
			continue
		}
		shortfall := bound.shortfall(w) + loss
		if shortfall > bound.span {
			return nil, false
		}
		if shortfall > 0 {
			buf = append(buf, test{bound.masks[shortfall*bound.stride:], &bound.offsets})
		}
	}
	return buf, true
}
