package fewest

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// geometry is what the searches need to know of a board.
type geometry struct {
	*board.Board
	holes set
	bound *bound
	// jumps[h] lists the jumps from h. The zero jumps that pad it are never
	// open, as they need one hole to be both full and empty.
	jumps [256][8]jump
	// types sorts the holes by the parities of their row and column, which a
	// jump keeps.
	types  [4]set
	typeOf [256]uint8
	// prey gives the holes that a peg of each type can jump over.
	prey [4]set
	// mirrors are the board's symmetries, the identity first.
	mirrors []byteMap
}

type jump struct{ over, to hole }

func newGeometry(b *board.Board) *geometry {
	geo := &geometry{Board: b, bound: newBound(b, piercing)}
	geo.holes = geo.bound.holes
	for _, z := range geo.bound.zones {
		z.tabulate()
	}
	var listed [maxHoles]int
	for _, j := range b.Jumps() {
		geo.jumps[j.From][listed[j.From]] = jump{hole(j.Over), hole(j.To)}
		listed[j.From]++
	}
	for h, p := range b.Points {
		t := p.X%2 + p.Y%2*2
		geo.typeOf[h], geo.types[t] = uint8(t), geo.types[t].or(only(hole(h)))
	}
	for _, j := range b.Jumps() {
		t := geo.typeOf[j.From]
		geo.prey[t] = geo.prey[t].or(only(hole(j.Over)))
	}
	for _, image := range b.Symmetries() {
		geo.mirrors = append(geo.mirrors, newByteMap(b.Holes(), func(h hole) set { return only(hole(image[h])) }))
	}
	return geo
}

func (geo *geometry) class(pegs set) board.Class {
	var class board.Class
	for h := range pegs.all {
		class ^= geo.Class(int(h))
	}
	return class
}

// openings returns the least vacancy of each symmetry class, and a start for
// each. The starts are turned into as few position classes as they can be, so
// that searches from them run into the same positions.
func (geo *geometry) openings() (vacancies []int, starts []set) {
	for v := range geo.holes.all {
		if slices.ContainsFunc(geo.mirrors, func(m byteMap) bool { return m.of(only(v)).less(only(v)) }) {
			continue
		}
		start := geo.holes.without(only(v))
		for _, m := range geo.mirrors {
			if image := m.of(geo.holes.without(only(v))); geo.class(image) < geo.class(start) {
				start = image
			}
		}
		vacancies, starts = append(vacancies, int(v)), append(starts, start)
	}
	return vacancies, starts
}

// A game may be played from any of its starts, which have as many pegs.
type game struct {
	*geometry
	// starts leaves out those whose position class holds no finish.
	starts []set
	// finish is a hole or board.AnyHole, and finishes are the holes that it
	// allows in the position classes of the starts.
	finish   int
	finishes set
	// survivors are the holes of the finishes' types: the last peg stands on
	// one of them now.
	survivors set
	// symmetries keep the finishes, and so the moves that a position needs.
	// The identity is left out.
	symmetries []byteMap
}

func newGame(geo *geometry, finish int, starts ...set) *game {
	g := &game{geometry: geo, finish: finish}
	for _, start := range starts {
		class, feasible := geo.class(start), false
		for f := range geo.holes.all {
			if geo.Class(int(f)) == class && (finish == board.AnyHole || finish == int(f)) {
				g.finishes, g.survivors = g.finishes.or(only(f)), g.survivors.or(geo.types[geo.typeOf[f]])
				feasible = true
			}
		}
		if feasible {
			g.starts = append(g.starts, start)
		}
	}
	for _, m := range geo.mirrors[1:] {
		if m.of(g.finishes) == g.finishes {
			g.symmetries = append(g.symmetries, m)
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

// lost reports a quick proof that a position of n pegs cannot be won.
func (g *game) lost(pegs set, n int) bool {
	if n == 1 {
		return !g.finishes.holds(pegs)
	}
	return pegs.and(g.survivors).empty()
}

// clearable returns the holes that can lose their pegs if moves start only at
// the given origins. Any other peg must be captured where it stands, by a peg of
// an origin's type; and nothing is won unless one of those can be the last.
func (geo *geometry) clearable(origins, survivors set) set {
	if origins.and(survivors).empty() {
		return set{}
	}
	holes := origins
	for t := range geo.types {
		if !origins.and(geo.types[t]).empty() {
			holes = holes.or(geo.prey[t])
		}
	}
	return holes
}

// A solution lists the holes that each move visits. The zero one is none.
type solution struct {
	start set
	moves [][]int
}

func (s solution) found() bool { return !s.start.empty() }

// add appends a jump, to the last move if the same peg made that.
func (s *solution) add(from, to hole) {
	if n := len(s.moves); n == 0 || s.moves[n-1][len(s.moves[n-1])-1] != int(from) {
		s.moves = append(s.moves, []int{int(from)})
	}
	last := &s.moves[len(s.moves)-1]
	*last = append(*last, int(to))
}
