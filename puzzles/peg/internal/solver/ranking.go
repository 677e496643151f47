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
	// strictness weighs a peg with few neighbours against a wide spread.
	strictness int
}

// loneliness is the penalty for a peg, by its number of neighbours.
var loneliness = [7]int{40, 12, 4, 2, 1}

func newRanking(g board.Game) *ranking {
	r := &ranking{Game: g, neighbours: make([]pegset.Set, g.Holes())}
	for hole, p := range g.Points {
		r.neighbours[hole] = pegset.Where(g.Holes(), func(other int) bool { return r.square(g.Points[other].Plus(p, -1)) == 1 })
	}
	return r
}

// of adds the pegs' loneliness to their squared distances from the finish, or
// from their own centre if any finish will do.
func (r *ranking) of(pegs pegset.Set) int {
	var (
		total              board.Point
		n, squares, lonely int
	)
	for hole := range pegs.All() {
		p := r.Points[hole]
		total, n, squares = total.Plus(p, 1), n+1, squares+r.square(p)
		lonely += loneliness[pegs.And(r.neighbours[hole]).Len()]
	}
	if n == 0 {
		return 0
	}
	spread := squares - r.square(total)/n
	if r.Finish != board.AnyHole {
		spread += r.square(total.Plus(r.Points[r.Finish], -n)) / n
	}
	return spread + r.strictness*lonely
}

// square returns the square of a vector's length.
func (r *ranking) square(p board.Point) int {
	if r.Triangular {
		return p.X*p.X + p.Y*p.Y - p.X*p.Y
	}
	return p.X*p.X + p.Y*p.Y
}
