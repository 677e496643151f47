package board

import "slices"

// Symmetries returns the rotations and reflections of the lattice that take the
// board to itself, the identity first. Each gives the image of every hole. Those
// that move the holes alike, as they can on a straight line, are listed once.
func (b *Board) Symmetries() [][]int {
	var maps [][]int
	for _, m := range b.motions() {
		images := b.images(m)
		same := func(listed []int) bool { return slices.Equal(listed, images) }
		if images != nil && !slices.ContainsFunc(maps, same) {
			maps = append(maps, images)
		}
	}
	return maps
}

// A motion turns or reflects the lattice about its origin. It holds the images
// of a step to the right and of a step down.
type motion struct{ right, down Point }

func (m motion) of(p Point) Point { return Point{}.Plus(m.right, p.X).Plus(m.down, p.Y) }

func (m motion) after(first motion) motion { return motion{m.of(first.right), m.of(first.down)} }

// motions returns all those of the board's lattice.
func (b *Board) motions() []motion {
	identity := motion{Point{1, 0}, Point{0, 1}}
	quarterTurn := motion{Point{0, 1}, Point{-1, 0}}
	thirdTurn := motion{Point{-1, -1}, Point{1, 0}}
	halfTurn := motion{Point{-1, 0}, Point{0, -1}}

	var all []motion
	addTurns := func(m, turn motion, turns int, mirror motion) {
		for range turns {
			all = append(all, m, mirror.after(m))
			m = turn.after(m)
		}
	}
	if b.Triangular {
		mirror := motion{Point{-1, 0}, Point{1, 1}}
		addTurns(identity, thirdTurn, 3, mirror)
		addTurns(halfTurn, thirdTurn, 3, mirror)
	} else {
		addTurns(identity, quarterTurn, 4, motion{Point{-1, 0}, Point{0, 1}})
	}
	return all
}

// images returns where a motion takes each hole, once the board is slid back into
// its place, or nil if it no longer fits there.
func (b *Board) images(m motion) []int {
	// Sliding keeps the reading order, so the first image must land on the first hole.
	first := m.of(b.Points[0])
	for _, p := range b.Points {
		if q := m.of(p); q.Y < first.Y || q.Y == first.Y && q.X < first.X {
			first = q
		}
	}
	slide := b.Points[0].Plus(first, -1)
	images := make([]int, b.Holes())
	for hole, p := range b.Points {
		image, ok := b.At(m.of(p).Plus(slide, 1))
		if !ok {
			return nil
		}
		images[hole] = image
	}
	return images
}
