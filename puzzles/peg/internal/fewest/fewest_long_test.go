//go:build long

package fewest

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

func TestLargerGamesAgreeWithTheOracle(t *testing.T) { agreeWithOracle(t, 50, 12) }

func TestSide6AgreesWithTheOracle(t *testing.T) {
	b := board.Triangle(6)
	geo := newGeometry(b)
	starts := geo.openings()
	for _, start := range starts {
		checkGame(t, geo, start, board.AnyHole)
	}
}

func TestShortestOnSide9(t *testing.T) { checkShortest(t, 9, Standing{}, nil) }

// The values are Bell's (2008) for side 8, and Barker and Korf's (2012) for the cross.
func TestPublishedOptima(t *testing.T) {
	for moves, g := range map[int]board.Game{13: vacated(board.Triangle(8), 1, 1), 18: vacated(board.English(), 16, 16)} {
		r, err := Solve(t.Context(), g, algos.Options{})
		checkResult(t, r, err, g, moves)
	}
}
