package peg

import (
	"context"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/solver"
)

// Closest is Solve for a game that may have no solution. If it has none, the
// outcome is still unsolvable, but the moves leave as few pegs as possible, on
// any holes. If a limit keeps it from proving how few, the outcome is the limit.
func (p *Puzzle) Closest(ctx context.Context, opt algos.Options) (Result, error) {
	return p.attempt(ctx, opt, func(s *solver.Solver) (Result, error) {
		r, err := p.solve(ctx, s)
		if r.Found {
			r.PegsLeft = 1
		}
		if err != nil || r.Outcome != algos.Unsolvable {
			return r, err
		}
		play, err := p.playClosest(s)
		if err != nil {
			return r, err
		}
		r.Moves = play.Moves
		r.PegsLeft = play.PegsLeft
		r.Method += "; for the fewest pegs, " + play.Method
		return r, nil
	})
}

// PlayClosest is the second half of [Puzzle.Closest], for a caller who has
// proved already that the game has no solution. It takes that on trust.
func (p *Puzzle) PlayClosest(ctx context.Context, opt algos.Options) (Result, error) {
	return p.attempt(ctx, opt, p.playClosest)
}

func (p *Puzzle) playClosest(s *solver.Solver) (Result, error) {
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
		return Result{}, err
	}
	jumps, err := play(anywhere.layout())
	if err != nil {
		return Result{}, err
	}
	r := Result{Report: algos.Report{Outcome: algos.Unsolvable}, Moves: p.write(jumps), Method: s.Method}
	r.PegsLeft, err = p.PegsLeft(r.Moves)
	if err != nil {
		return Result{}, fmt.Errorf("the checker refused the closest game: %w", err)
	}
	return r, nil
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
