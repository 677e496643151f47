package space

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/puzzlebench/puzzlebench/algos"
)

// mostCycles bounds the cycles of a map whose fixed positions are listed. Each
// cycle doubles them, and a map that moves few holes fixes nearly all positions.
const mostCycles = 24

// describeSubgroup tells a census about the maps that keep the start's class,
// unless one of them leaves too many positions in place.
func (m *mirrors) describeSubgroup(bulk *algos.Bulk[uint64], start uint64) {
	subgroup := m.homewardOf(start)
	if slices.ContainsFunc(subgroup[1:], func(m *mirror) bool { return len(m.cycles()) > mostCycles }) {
		return
	}
	bulk.Order = len(subgroup)
	for _, mirror := range subgroup {
		bulk.Starts = append(bulk.Starts, mirror.of(start))
	}
	fixed := sync.OnceValue(func() (all []*fixedPositions) {
		for _, mirror := range subgroup[1:] {
			all = append(all, newFixedPositions(mirror.cycles(), m.classes))
		}
		return all
	})
	bulk.Fixed = func(depth int, buf []uint64) []uint64 {
		for _, f := range fixed() {
			buf = f.list(bits.OnesCount64(start)-depth, m.classes.of(start), buf)
		}
		return buf
	}
	bulk.CanonicalPredecessors = m.canonicalPredecessors
	if len(subgroup) > 2 && len(subgroup) <= len(images{}) {
		table := sync.OnceValue(func() *imageTable { return newImageTable(subgroup, m.jumps) })
		bulk.CanonicalPredecessors = func(s uint64, buf []uint64) []uint64 { return table().predecessors(s, buf) }
	}
}

// images are those of a position under a subgroup, with repeats if that is smaller.
type images [8]uint64

// An imageTable finds canonical forms within one class. It keeps the images side by
// side, so that a position's are in a few cache lines however many there are.
type imageTable struct {
	jumps *jumpTable
	bytes [][256]images
	flips [][64]images // by the groups of the jumps
}

func newImageTable(subgroup []*mirror, jumps *jumpTable) *imageTable {
	imagesOf := func(s uint64) (all images) {
		for i := range all {
			all[i] = subgroup[i%len(subgroup)].of(s)
		}
		return all
	}
	t := &imageTable{jumps: jumps, flips: make([][64]images, len(jumps.groups))}
	t.bytes = make([][256]images, (len(subgroup[0].holes)+7)/8)
	for i := range t.bytes {
		for value := range t.bytes[i] {
			t.bytes[i][value] = imagesOf(uint64(value) << (8 * i))
		}
	}
	for i, j := range jumps.jumps {
		t.flips[i/64][i%64] = imagesOf(j.Mask())
	}
	return t
}

// predecessors appends the canonical forms of a position's predecessors.
func (t *imageTable) predecessors(s uint64, buf []uint64) []uint64 {
	for group := range t.flips {
		buf = slices.Grow(buf, 64)
		legal := t.jumps.groups[group].legal(^s)
		t.least((*[64]uint64)(buf[len(buf):cap(buf)]), s, legal, &t.flips[group])
		buf = buf[:len(buf)+bits.OnesCount64(legal)]
	}
	return buf
}

// leastPlain sets an element of out for each of the jumps, to the least image of its
// result from s. It has a twin for AVX2.
func leastPlain(out *[64]uint64, bytes [][256]images, s, jumps uint64, flips *[64]images) {
	var a, b, c, d, e, f, g, h uint64 // an array would not stay in registers
	for i := range bytes {
		x := &bytes[i][byte(s)]
		a, b, c, d, e, f, g, h = a^x[0], b^x[1], c^x[2], d^x[3], e^x[4], f^x[5], g^x[6], h^x[7]
		s >>= 8
	}
	for n := 0; jumps != 0; n++ {
		x := &flips[bits.TrailingZeros64(jumps)&63]
		out[n&63] = min(min(a^x[0], b^x[1], c^x[2], d^x[3]), min(e^x[4], f^x[5], g^x[6], h^x[7]))
		jumps &= jumps - 1
	}
}

// cycles returns the sets of holes that the map takes round.
func (m *mirror) cycles() (cycles []uint64) {
	for rest := uint64(1)<<len(m.holes) - 1; rest != 0; {
		cycle := rest & -rest
		for m.of(cycle) != cycle {
			cycle |= m.of(cycle)
		}
		cycles, rest = append(cycles, cycle), rest&^cycle
	}
	return cycles
}

// fixedPositions are those that a map leaves in place, as each of its cycles is full or
// empty. One is a part on the first half of the cycles together with a part on the rest.
type fixedPositions struct {
	classes *linear
	first   []uint64
	// The parts on the rest are sorted by kind, and those of kind k begin at rest[starts[k]].
	rest   []uint64
	starts []int
}

func newFixedPositions(cycles []uint64, classes *linear) *fixedPositions {
	half := len(cycles) / 2
	f := &fixedPositions{classes: classes, first: unions(cycles[:half]), rest: unions(cycles[half:])}
	kindOf := func(s uint64) int { return kind(bits.OnesCount64(s), classes.of(s)) }
	slices.SortFunc(f.rest, func(s, t uint64) int { return kindOf(s) - kindOf(t) })
	for i, s := range f.rest {
		for len(f.starts) <= kindOf(s) {
			f.starts = append(f.starts, i)
		}
	}
	f.starts = append(f.starts, len(f.rest))
	return f
}

// kind tells positions apart by their number of pegs and their class.
func kind(pegs int, class uint64) int { return pegs*positionClasses + int(class) }

// unions returns the union of each choice of the sets.
func unions(sets []uint64) []uint64 {
	all := make([]uint64, 1, 1<<len(sets))
	for _, set := range sets {
		for _, s := range all {
			all = append(all, s|set)
		}
	}
	return all
}

// list appends those that have so many pegs and are in the class.
func (f *fixedPositions) list(pegs int, class uint64, buf []uint64) []uint64 {
	for _, first := range f.first {
		k := kind(pegs-bits.OnesCount64(first), class^f.classes.of(first))
		if k < 0 || k+1 >= len(f.starts) {
			continue
		}
		for _, rest := range f.rest[f.starts[k]:f.starts[k+1]] {
			buf = append(buf, first|rest)
		}
	}
	return buf
}
