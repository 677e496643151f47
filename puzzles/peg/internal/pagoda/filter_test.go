package pagoda

import (
	"math/rand/v2"
	"testing"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// deadByEveryFunction tries the whole family on each finish.
func deadByEveryFunction(g board.Game, byClass bool, counts []Function, pegs []bool) bool {
	for finish := range g.Holes() {
		alive := (g.Finish == board.AnyHole || g.Finish == finish) && (!byClass || g.Class(finish) == g.ClassOf(pegs))
		for _, f := range counts {
			alive = alive && f.Weigh(pegs) >= f[finish]
		}
		if !alive {
			continue
		}
		if pull := toward(g.Board, finish); pull.Weigh(pegs) >= pull[finish] {
			return false
		}
	}
	return true
}

func TestTheFunctionsThatAFilterLeavesOutProveNothingMore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	boards := []*board.Board{board.English(), board.French(), board.Triangle(5), board.Triangle(7), board.Diamond(4)}
	for range 6 {
		isHole := func(p board.Point) bool { return p.X == 0 || random.IntN(5) > 0 }
		boards = append(boards, board.Shape(len(boards)%2 == 0, 6, 5, isHole))
	}
	for round := range 6 * len(boards) {
		g := board.Game{Board: boards[round%len(boards)], Finish: board.AnyHole}
		if round%3 > 0 {
			g.Finish = random.IntN(g.Holes())
		}
		var counts []Function
		for types := 1; types < 15; types++ {
			counts = append(counts, byType(g.Board, g.Jumps(), types))
		}
		byClass := round%2 == 0
		filter := NewFilter(g, byClass)
		for range 300 {
			pegs, oneIn := make([]bool, g.Holes()), 2+random.IntN(8)
			for hole := range pegs {
				pegs[hole] = random.IntN(oneIn) == 0
			}
			if got := filter.Dead(pegset.Of(pegs)); got != deadByEveryFunction(g, byClass, counts, pegs) {
				t.Fatalf("holes %v, finish %d, by class %t: %v is dead: %t", g.Points, g.Finish, byClass, pegs, got)
			}
		}
	}
}
