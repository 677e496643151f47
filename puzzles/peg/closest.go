package peg

import (
	"context"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/solver"
)

// PlayClosest leaves as few pegs as possible, on any holes, in a game that the
// caller has proved to have no solution. The outcome is unsolvable, with the moves,
// or else the limit that kept it from proving how few.
func (p *Puzzle) PlayClosest(ctx context.Context, opt algos.Options) (puzzles.Finding, error) {
	return p.attempt(ctx, opt, p.playClosest)
}

func (p *Puzzle) playClosest(s *solver.Solver) (puzzles.Finding, error) {
	anywhere := *p
	anywhere.finish = AnyHole
	least := 1
	if p.finish == AnyHole || anywhere.classProof() != "" {
		least = 2
	}
	play := func(game board.Game) ([]board.Jump, error) { return s.FewestPegs(game, least) }
	if p.constructible() {
		playCore := play
		play = func(game board.Game) ([]board.Jump, error) { return s.Construct(game, playCore) }
	} else if err := p.board.searchable(); err != nil {
		return puzzles.Finding{}, err
	}
	jumps, err := play(anywhere.layout())
	if err != nil {
		return puzzles.Finding{}, err
	}
	report := algos.Report{Outcome: algos.Unsolvable}
	return puzzles.Finding{Report: report, Moves: p.write(jumps), Method: s.Method}, nil
}

// PegsLeft replays moves as [Puzzle.Check] does, though they need not finish
// the game, and returns the number of pegs that they leave.
func (p *Puzzle) PegsLeft(moves []string) (int, error) {
	end, err := p.replay(moves)
	if err != nil {
		return 0, err
	}
	return count(end.pegs), nil
}
