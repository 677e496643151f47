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
	return &ranking{Game: g, neighbours: neighbourhoods(g.Board, g.Points)}
}

// neighbourhoods returns the neighbours of each of some points of a lattice.
func neighbourhoods(lattice *board.Board, points []board.Point) []pegset.Set {
	sets := make([]pegset.Set, len(points))
	for i, p := range points {
		sets[i] = pegset.Where(len(points), func(j int) bool { return square(lattice, points[j].Plus(p, -1)) == 1 })
	}
	return sets
}

// of adds the pegs' loneliness to their squared distances from the finish, or
// from their own centre if any finish will do.
func (r *ranking) of(pegs pegset.Set) int {
	var (
		total              board.Point
		n, squares, lonely int
	)
	for hole := range pegs.All {
		p := r.Points[hole]
		total, n, squares = total.Plus(p, 1), n+1, squares+square(r.Board, p)
		lonely += loneliness[pegs.And(r.neighbours[hole]).Len()]
	}
	if n == 0 {
		return 0
	}
	spread := squares - square(r.Board, total)/n
	if r.Finish != board.AnyHole {
		spread += square(r.Board, total.Plus(r.Points[r.Finish], -n)) / n
	}
	return spread + r.strictness*lonely
}

// square returns the square of a vector's length.
func square(lattice *board.Board, p board.Point) int {
	if lattice.Triangular {
		return p.X*p.X + p.Y*p.Y - p.X*p.Y
	}
	return p.X*p.X + p.Y*p.Y
}
