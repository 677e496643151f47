package fewest

import (
	"math/bits"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// maxHoles is the most holes that a board may have: the triangle of side 15.
const maxHoles = 120

type (
	set  = pegset.Set
	hole = pegset.Hole
)

// geometry is what the searches need to know of a board.
type geometry struct {
	*board.Board
	holes set
	bound *bound
	// jumps[h] lists the jumps from h. The zero jumps that pad it are never
	// open, as they need one hole to be both full and empty.
	jumps [256][8]jump
	// listed[h] has a bit for each of those that is no padding.
	listed [256]uint8
	// types sorts the holes by the parities of their row and column, which a
	// jump keeps.
	types  [4]set
	typeOf [256]uint8
	// prey gives the holes that a peg of each type can jump over.
	prey [4]set
	// mirrors are the board's symmetries, the identity first.
	mirrors []pegset.Map
}

type jump struct{ over, to hole }

func newGeometry(b *board.Board) *geometry {
	geo := &geometry{Board: b, bound: newBound(b, piercing), mirrors: pegset.Mirrors(b.Symmetries())}
	geo.holes = geo.bound.holes
	for _, z := range geo.bound.zones {
		z.tabulate()
	}
	for _, j := range b.Jumps() {
		next := bits.Len8(geo.listed[j.From])
		geo.jumps[j.From][next] = jump{hole(j.Over), hole(j.To)}
		geo.listed[j.From] |= 1 << next
	}
	for h, p := range b.Points {
		t := p.Type()
		geo.typeOf[h], geo.types[t] = uint8(t), geo.types[t].Or(pegset.Only(h))
	}
	for _, j := range b.Jumps() {
		t := geo.typeOf[j.From]
		geo.prey[t] = geo.prey[t].Or(pegset.Only(j.Over))
	}
	return geo
}

func (geo *geometry) class(pegs set) board.Class {
	var class board.Class
	for h := range pegs.All {
		class ^= geo.Class(int(h))
	}
	return class
}

// openings returns a start for each symmetry class of vacancies. They are
// turned into as few position classes as they can be, so that searches from
// them run into the same positions.
func (geo *geometry) openings() (starts []set) {
	for v := range geo.holes.All {
		if slices.ContainsFunc(geo.mirrors, func(m pegset.Map) bool { return m.Of(pegset.Only(v)).Less(pegset.Only(v)) }) {
			continue
		}
		start := geo.holes.Without(pegset.Only(v))
		for _, m := range geo.mirrors {
			if image := m.Of(geo.holes.Without(pegset.Only(v))); geo.class(image) < geo.class(start) {
				start = image
			}
		}
		starts = append(starts, start)
	}
	return starts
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
	symmetries []pegset.Map
}

func newGame(geo *geometry, finish int, starts ...set) *game {
	g := &game{geometry: geo, finish: finish}
	for _, start := range starts {
		class, feasible := geo.class(start), false
		for f := range geo.holes.All {
			if geo.Class(int(f)) == class && (finish == board.AnyHole || finish == int(f)) {
				g.finishes, g.survivors = g.finishes.Or(pegset.Only(f)), g.survivors.Or(geo.types[geo.typeOf[f]])
				feasible = true
			}
		}
		if feasible {
			g.starts = append(g.starts, start)
		}
	}
	for _, m := range geo.mirrors[1:] {
		if m.Of(g.finishes) == g.finishes {
			g.symmetries = append(g.symmetries, m)
		}
	}
	return g
}

// pegs returns the number of pegs at the start.
func (g *game) pegs() int {
	if len(g.starts) == 0 {
		return 0
	}
	return g.starts[0].Len()
}

// turns returns the symmetries with the identity.
func (g *game) turns() []pegset.Map { return slices.Concat(g.mirrors[:1], g.symmetries) }

// canonical returns the least image of a position.
func (g *game) canonical(pegs set) set { return pegs.Least(g.symmetries) }

// lost reports a quick proof that a position of n pegs cannot be won.
func (g *game) lost(pegs set, n int) bool {
	if n == 1 {
		return !g.finishes.Holds(pegs)
	}
	return pegs.And(g.survivors).Empty()
}

// clearable returns the holes that can lose their pegs if moves start only at
// the given origins. Any other peg must be captured where it stands, by a peg of
// an origin's type; and nothing is won unless one of those can be the last.
func (geo *geometry) clearable(origins, survivors set) set {
	if origins.And(survivors).Empty() {
		return set{}
	}
	holes := origins
	for t := range geo.types {
		if !origins.And(geo.types[t]).Empty() {
			holes = holes.Or(geo.prey[t])
		}
	}
	return holes
}

// A solution lists the holes that each move visits. The zero one is none.
type solution struct {
	start set
	moves [][]int
}

func (s solution) found() bool { return !s.start.Empty() }

// add appends a jump, to the last move if the same peg made that.
func (s *solution) add(from, to hole) {
	if n := len(s.moves); n == 0 || s.moves[n-1][len(s.moves[n-1])-1] != int(from) {
		s.moves = append(s.moves, []int{int(from)})
	}
	last := &s.moves[len(s.moves)-1]
	*last = append(*last, int(to))
}
