package fewest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// pairs returns the games of one vacancy and a finish in its position class,
// one of each symmetry class, by name.
func pairs(b *board.Board) (names []string, games []board.Game) {
	name := func(h int) string { return fmt.Sprintf("%c%d", 'a'+b.Points[h].X, b.Points[h].Y+1) }
	for vacancy := range b.Holes() {
		for finish := range b.Holes() {
			g := vacated(b, vacancy, finish)
			earlier := func(image []int) bool {
				return slices.Compare([]int{image[vacancy], image[finish]}, []int{vacancy, finish}) < 0
			}
			if b.ClassOf(g.Pegs) == b.Class(finish) && !slices.ContainsFunc(b.Symmetries(), earlier) {
				names, games = append(names, name(vacancy)+"_to_"+name(finish)), append(games, g)
			}
		}
	}
	return names, games
}

func benchmarkSolve(b *testing.B, g board.Game) {
	var r puzzles.Finding
	for b.Loop() {
		var err error
		r, err = Solve(b.Context(), g, algos.Options{})
		checkResult(b, r, err, g, r.Cost)
	}
	reportWork(b, r.Report)
}

func reportWork(b *testing.B, r algos.Report) {
	b.ReportMetric(float64(r.Cost), "moves")
	b.ReportMetric(float64(r.Expanded), "expanded")
	b.ReportMetric(float64(r.TableBytes), "peak-bytes")
}

func BenchmarkSide7(b *testing.B) {
	names, games := pairs(board.Triangle(7))
	for i, g := range games {
		b.Run("pair="+names[i], func(b *testing.B) { benchmarkSolve(b, g) })
	}
}

func BenchmarkSide8(b *testing.B) { benchmarkSolve(b, vacated(board.Triangle(8), 1, 1)) }

func BenchmarkCross(b *testing.B) { benchmarkSolve(b, vacated(board.English(), 16, 16)) }

func BenchmarkShortest(b *testing.B) {
	for side := 4; side <= 10; side++ {
		b.Run(fmt.Sprint("side=", side), func(b *testing.B) {
			var r algos.Report
			for b.Loop() {
				r = checkShortest(b, side, Standing{}, nil)
			}
			reportWork(b, r)
		})
	}
}
