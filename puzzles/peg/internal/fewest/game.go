package fewest

import (
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// geometry is what the searches need to know of a board.
type geometry struct {
	*board.Board
	bound *bound
	// jumps[h] lists the jumps from h.
	jumps [256][]jump
	// mirrors are the board's symmetries but the identity.
	mirrors []mirror
}

type jump struct{ over, to hole }

type mirror struct {
	image []int
	byteMap
}

func newGeometry(b *board.Board) *geometry {
	geo := &geometry{Board: b, bound: newBound(b, piercing)}
	for _, j := range b.Jumps() {
		geo.jumps[j.From] = append(geo.jumps[j.From], jump{hole(j.Over), hole(j.To)})
	}
	for _, image := range b.Symmetries()[1:] {
		geo.mirrors = append(geo.mirrors, mirror{image, newByteMap(b.Holes(), func(h hole) set { return only(hole(image[h])) })})
	}
	return geo
}

// A game is a start and the holes where it may end.
type game struct {
	*geometry
	start set
	// finishes are the wanted holes that are in the start's position class.
	finishes set
	// survivors are the holes an even number of rows and columns from a
	// finish. Jumps keep those parities, so the last peg stands on one now.
	survivors set
	// symmetries keep the finishes, and so the moves that a position needs.
	symmetries []byteMap
}

func newGame(geo *geometry, pegs []bool, finish int) *game {
	g := &game{geometry: geo, start: setOf(pegs)}
	class := geo.ClassOf(pegs)
	for f, end := range geo.Points {
		if geo.Class(f) != class || finish != board.AnyHole && finish != f {
			continue
		}
		g.finishes = g.finishes.or(only(hole(f)))
		for h, p := range geo.Points {
			if (p.X-end.X)%2 == 0 && (p.Y-end.Y)%2 == 0 {
				g.survivors = g.survivors.or(only(hole(h)))
			}
		}
	}
	for _, m := range geo.mirrors {
		if m.of(g.finishes) == g.finishes {
			g.symmetries = append(g.symmetries, m.byteMap)
		}
	}
	return g
}

// canonical returns the least image of a position.
func (g *game) canonical(pegs set) set {
	least := pegs
	for _, m := range g.symmetries {
		if image := m.of(pegs); image.less(least) {
			least = image
		}
	}
	return least
}

// lost reports a proof that a position of n pegs cannot be won.
func (g *game) lost(pegs set, n int) bool {
	if n == 1 {
		return !g.finishes.holds(pegs)
	}
	return pegs.and(g.survivors).empty()
}
