package peg

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/fewest"
)

// A Standing is what is known of the fewest moves over all of a board's games
// of one vacancy.
type Standing struct {
	// LowerBound is a number of moves that no solution is below.
	LowerBound int
	// Moves is the shortest solution found, if any, and Vacancy its start.
	Moves   []string
	Vacancy int
	// Checkpoint is JSON from which [Board.Shortest] can go on.
	Checkpoint []byte
}

// ErrDamagedStanding says that the checkpoint given to [Board.Shortest] is not
// that of a [Standing] of the board.
var ErrDamagedStanding = errors.New("the checkpoint is damaged")

// Shortest finds and proves the fewest moves over all the games of one vacancy
// and any finish. It goes on from checkpoint, unless that is empty, and calls
// save, unless that is nil, whenever it learns more. The report's outcome says
// whether it finished. That checkpoint holds the bounds alone; opt.Checkpoint also
// keeps the state of a proof under way.
func (b Board) Shortest(ctx context.Context, checkpoint []byte, save func(Standing), opt algos.Options) (Standing, algos.Report, error) {
	if err := b.searchable(); err != nil {
		return Standing{}, algos.Report{}, err
	}
	known, err := b.resume(checkpoint)
	if err != nil {
		return Standing{}, algos.Report{}, fmt.Errorf("%w: %w", ErrDamagedStanding, err)
	}
	report, known, err := fewest.Shortest(ctx, b.geometry, known, func(s fewest.Standing) {
		if save != nil {
			save(b.standing(s))
		}
	}, opt)
	return b.standing(known), report, err
}

func (b Board) standing(s fewest.Standing) Standing {
	standing := Standing{LowerBound: s.LowerBound, Moves: b.geometry.Moves(s.Moves), Vacancy: s.Vacancy}
	standing.Checkpoint, _ = json.Marshal(s) // it holds only numbers
	return standing
}

// resume reads a checkpoint. Its bounds are taken on trust, but its solution is replayed.
func (b Board) resume(checkpoint []byte) (s fewest.Standing, err error) {
	if len(checkpoint) == 0 {
		return s, nil
	}
	if err := json.Unmarshal(checkpoint, &s); err != nil {
		return s, err
	}
	offBoard := func(hole int) bool { return hole < 0 || hole >= b.Holes() }
	if s.Holes != b.Holes() || offBoard(s.Vacancy) || slices.ContainsFunc(slices.Concat(s.Moves...), offBoard) {
		return s, errors.New("it is not of this board")
	}
	most := b.Holes() // above the moves of any solution
	if len(s.Moves) > 0 {
		game := &Puzzle{b, b.AllBut(s.Vacancy), AnyHole, Moves}
		if most, err = game.Check(b.geometry.Moves(s.Moves)); err != nil {
			return s, err
		}
		if most != len(s.Moves) {
			return s, fmt.Errorf("it lists %d moves that count as %d", len(s.Moves), most)
		}
	}
	if s.LowerBound < 0 || s.LowerBound > most {
		return s, fmt.Errorf("its lower bound is %d moves; want 0 to %d", s.LowerBound, most)
	}
	return s, nil
}
