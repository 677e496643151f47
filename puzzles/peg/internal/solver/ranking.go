package solver

import (
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// A ranking tells a beam which positions of a layer to keep. Games are lost by
// leaving pegs behind, so it prefers pegs that stand close together.
type ranking struct {
	board.Game
	neighbours []pegset.Set
	// lonely is the penalty for a peg, by its number of neighbours.
	lonely [7]int
}

var Tune = [][7]int{{40, 12, 4, 2, 1, 0, 0}}

func newRanking(g board.Game, turn int) *ranking {
	r := &ranking{Game: g, neighbours: make([]pegset.Set, g.Holes()), lonely: Tune[turn%len(Tune)]}
	for hole, p := range g.Points {
		for _, d := range g.Directions() {
			if next, ok := g.At(p.Plus(d, 1)); ok {
				r.neighbours[hole] = r.neighbours[hole].Xor(pegset.Of(next))
			}
		}
	}
	return r
}

func (r *ranking) of(pegs pegset.Set) int {
	var (
		total              board.Point
		n, squares, lonely int
	)
	for hole := range pegs.All() {
		p := r.Points[hole]
		total, n, squares = total.Plus(p, 1), n+1, squares+r.square(p)
		lonely += r.lonely[pegs.And(r.neighbours[hole]).Len()]
	}
	if n == 0 {
		return 0
	}
	spread := squares - r.square(total)/n
	if r.Finish != board.AnyHole {
		spread += r.square(total.Plus(r.Points[r.Finish], -n)) / n
	}
	return spread + lonely
}

// square returns the square of a vector's length.
func (r *ranking) square(p board.Point) int {
	if r.Triangular {
		return p.X*p.X + p.Y*p.Y - p.X*p.Y
	}
	return p.X*p.X + p.Y*p.Y
}
