package space

import (
	"math/bits"
	"slices"
)

// mirrors finds canonical forms of one-word positions.
//
// The symmetries move position classes around. One class of each orbit is its
// home, and the start's class is a home; a canonical form is the least of the
// images that lie in a home. That leaves fewer images to compare, and keeps a
// search inside the one class that its index numbers.
type mirrors struct {
	classes  *linear
	jumps    *jumpTable
	all      []*mirror
	homeward [positionClasses][]*mirror
}

type mirror struct {
	*linear
	holes []int
	flips [][64]uint64 // the images of the jump groups' flips
}

func newMirrors(g *game[uint64], basis basis, classes *linear, jumps *jumpTable) *mirrors {
	m := &mirrors{classes: classes, jumps: jumps}
	for _, holes := range g.group {
		mirror := &mirror{holes: holes, flips: make([][64]uint64, len(jumps.groups))}
		mirror.linear = newLinear(len(holes), func(hole int) uint64 { return 1 << holes[hole] })
		for i, j := range jumps.jumps {
			mirror.flips[i/64][i%64] = mirror.of(j.Mask())
		}
		m.all = append(m.all, mirror)
	}

	startClass := classes.of(g.start.Lo)
	for _, sample := range basis.positions {
		class := classes.of(sample)
		orbit := make([]uint64, len(m.all))
		for i, mirror := range m.all {
			orbit[i] = classes.of(mirror.of(sample))
		}
		home := slices.Min(orbit)
		if slices.Contains(orbit, startClass) {
			home = startClass
		}
		m.homeward[class] = nil
		for i, mirror := range m.all {
			if orbit[i] == home {
				m.homeward[class] = append(m.homeward[class], mirror)
			}
		}
	}
	return m
}

func (m *mirrors) homewardOf(s uint64) []*mirror { return m.homeward[m.classes.of(s)%positionClasses] }

func (m *mirrors) images(s uint64, buf []uint64) []uint64 {
	for _, mirror := range m.all {
		buf = append(buf, mirror.of(s))
	}
	return buf
}

func (m *mirrors) canonical(s uint64) uint64 {
	least := ^uint64(0)
	for _, mirror := range m.homewardOf(s) {
		least = min(least, mirror.of(s))
	}
	return least
}

func (m *mirrors) canonicalSuccessors(s uint64, buf []uint64) []uint64 { return m.apply(s, s, buf) }

func (m *mirrors) canonicalPredecessors(s uint64, buf []uint64) []uint64 { return m.apply(^s, s, buf) }

// apply is jumpTable.apply with canonical forms. It transforms the parent only: a
// child's image is the parent's with the image of the jump flipped. Two mirrors
// share one pass, since a class seldom has more.
func (m *mirrors) apply(view, s uint64, buf []uint64) []uint64 {
	homeward := m.homewardOf(s)
	first, last := homeward[0], homeward[len(homeward)-1]
	firstImage, lastImage := first.of(s), last.of(s)
	for group := range m.jumps.groups {
		buf = slices.Grow(buf, 64)
		out := (*[64]uint64)(buf[len(buf):cap(buf)])
		legal := m.jumps.groups[group].legal(view)
		leastOfTwo(out, legal, firstImage, lastImage, &first.flips[group], &last.flips[group])
		for i := 1; i < len(homeward)-1; i++ {
			lower(out, legal, homeward[i].of(s), &homeward[i].flips[group])
		}
		buf = buf[:len(buf)+bits.OnesCount64(legal)]
	}
	return buf
}

// leastOfTwo sets an element of out for each legal jump, to the lesser of two images.
func leastOfTwo(out *[64]uint64, legal, a, b uint64, aFlips, bFlips *[64]uint64) {
	for n := 0; legal != 0; n++ {
		jump := bits.TrailingZeros64(legal) & 63
		out[n&63] = min(a^aFlips[jump], b^bFlips[jump])
		legal &= legal - 1
	}
}

// lower replaces those elements that one more image is less than.
func lower(out *[64]uint64, legal, image uint64, flips *[64]uint64) {
	for n := 0; legal != 0; n++ {
		out[n&63] = min(out[n&63], image^flips[bits.TrailingZeros64(legal)&63])
		legal &= legal - 1
	}
}
