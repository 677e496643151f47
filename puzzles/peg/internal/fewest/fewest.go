// Package fewest finds and proves the fewest moves that solve a peg game, a
// move being a run of jumps by one peg.
//
// Finding and proving are separate jobs, which take turns until they meet.
// Beams of growing width, ranked by a learned model, find ever shorter
// solutions; they prove nothing. Exhaustive searches, pruned by a bound from
// Merson regions and met by a table of endgames, rule out ever more moves; they use
// nothing learned.
// docs/fewest-moves.md gives the arguments.
package fewest

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// Solve finds a solution in the fewest moves, or proves that there is none. If
// a limit stops it, it gives the best solution and the bound that it has. A checkpoint
// that cannot be saved interrupts it likewise, and Reason then says why. Of the
// options it heeds only the limits, Threads, Checkpoint, Progress and KeepIncumbents.
func Solve(ctx context.Context, g board.Game, opt algos.Options) (puzzles.Finding, error) {
	if err := fits(g.Board); err != nil {
		return puzzles.Finding{}, err
	}
	sc := schedule{game: newGame(newGeometry(g.Board), g.Finish, pegset.Of(g.Pegs)), weights: learned}
	found := puzzles.Finding{Method: "fewest-moves search"}
	if opt.KeepIncumbents {
		started, least := time.Now(), none
		sc.learned = func() {
			if sc.upper() < least {
				least = sc.upper()
				found.Incumbents = append(found.Incumbents, puzzles.Incumbent{
					Cost:     least,
					Expanded: sc.ledger.Expanded,
					Seconds:  time.Since(started).Seconds(),
					Moves:    g.Moves(sc.best.moves),
				})
			}
		}
	}
	report, err := sc.run(ctx, opt)
	found.Report, found.Moves = report, g.Moves(sc.best.moves)
	if errors.Is(err, errNotSaved) {
		found.Outcome, found.Reason, err = algos.Interrupted, err.Error(), nil
	}
	if sc.resumed {
		found.Method += ", from a checkpoint; the counters leave out the work before it"
	}
	return found, err
}

// A Standing is what is known of a board's games of one vacancy and any finish.
// It can be stored as JSON.
type Standing struct {
	// Holes tells the board from any other.
	Holes int `json:"holes"`
	// LowerBound is a number of moves that no solution is below.
	LowerBound int `json:"lower_bound"`
	// Moves is the shortest solution found, if any, and Vacancy its start.
	Vacancy int     `json:"vacancy"`
	Moves   [][]int `json:"moves"`
}

// Shortest finds the fewest moves over all the games of one vacancy. It goes on
// from known, which is zero or trusted, and calls save, unless that is nil,
// whenever it learns more.
func Shortest(ctx context.Context, b *board.Board, known Standing, save func(Standing), opt algos.Options) (algos.Report, Standing, error) {
	if err := fits(b); err != nil {
		return algos.Report{}, known, err
	}
	geo := newGeometry(b)
	sc := schedule{game: newGame(geo, board.AnyHole, geo.openings()...), lower: known.LowerBound, weights: learned}
	if len(known.Moves) > 0 {
		sc.best = solution{geo.holes.Without(pegset.Only(known.Vacancy)), known.Moves}
	}
	standing := func() Standing {
		s := Standing{Holes: b.Holes(), LowerBound: sc.lower}
		if sc.best.found() {
			s.Vacancy, _ = geo.holes.Without(sc.best.start).Pop()
			s.Moves = sc.best.moves
		}
		return s
	}
	if save != nil {
		sc.learned = func() { save(standing()) }
	}
	report, err := sc.run(ctx, opt)
	return report, standing(), err
}

func fits(b *board.Board) error {
	if b.Holes() > maxHoles {
		return fmt.Errorf("the board has %d holes; the fewest moves are searched on up to %d", b.Holes(), maxHoles)
	}
	return nil
}
