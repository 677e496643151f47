package peg

import (
	"context"
	"errors"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/fewest"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/solver"
)

// Solve decides the game in the fastest sound way. It tries the position class
// and pagoda functions as proofs that there is no solution, and then constructs
// one or searches. Under [Moves] it proves the fewest, on the boards that a
// search takes; a limit leaves it with its best solution and a lower bound.
// The counters and the limits cover all the searches that it runs.
//
// If neither a search nor Construct takes the game, the error matches
// errors.ErrUnsupported.
func (p *Puzzle) Solve(ctx context.Context, opt algos.Options) (puzzles.Finding, error) {
	return p.attempt(ctx, opt, func(s *solver.Solver) (puzzles.Finding, error) { return p.solve(ctx, s) })
}

// Construct solves a triangle with one vacancy in time linear in its holes,
// from a small core and blocks that it finds by search. It makes no attempt at
// few moves. For any other game the error matches errors.ErrUnsupported.
func (p *Puzzle) Construct(ctx context.Context, opt algos.Options) (puzzles.Finding, error) {
	if !p.constructible() {
		return puzzles.Finding{}, algos.Unsupported("construct takes a triangle with one vacancy; use auto or a search")
	}
	return p.attempt(ctx, opt, p.construct)
}

// attempt gives a method its solver, and turns a limit into an outcome.
func (p *Puzzle) attempt(
	ctx context.Context, opt algos.Options, method func(*solver.Solver) (puzzles.Finding, error),
) (puzzles.Finding, error) {
	if err := opt.Validate(); err != nil {
		return puzzles.Finding{}, err
	}
	s := solver.New(ctx, opt)
	r, err := method(s)
	if stop, ok := errors.AsType[solver.Stop](err); ok {
		r.Outcome, r.Method, err = algos.Outcome(stop), s.Method, nil
	}
	if err != nil {
		return puzzles.Finding{}, err
	}
	r.Counters, r.TableBytes, r.Store = s.Counters, s.TableBytes, s.Store
	return r, nil
}

func (p *Puzzle) constructible() bool {
	return p.board.geometry.IsTriangle() && count(p.start) == p.board.Holes()-1
}

func (p *Puzzle) solve(ctx context.Context, s *solver.Solver) (puzzles.Finding, error) {
	if proof := p.classProof(); proof != "" {
		return refuted("position class", proof), nil
	}
	// Below this side the class does not decide a game of one vacancy.
	const leastConstructed = 6
	tooLarge := p.board.searchable()
	solvable := p.constructible() && p.board.Side() >= leastConstructed
	switch {
	case solvable && (p.cost == Jumps || tooLarge != nil):
		return p.construct(s)
	case tooLarge != nil:
		return puzzles.Finding{}, tooLarge
	case !solvable:
		if proof := p.pagodaProof(s.Stopped); proof != "" {
			return refuted("pagoda function", proof), nil
		}
	}
	if p.cost == Moves {
		return p.fewestMoves(ctx, s)
	}
	jumps, err := s.Search(p.layout())
	return p.played(s, jumps, err)
}

func (p *Puzzle) construct(s *solver.Solver) (puzzles.Finding, error) {
	if proof := p.classProof(); proof != "" {
		return refuted("position class", proof), nil
	}
	jumps, err := s.Construct(p.layout(), s.Search)
	return p.played(s, jumps, err)
}

// fewestMoves first plays the game by jumps. That is much the faster way to
// find that it has no solution, and gives a limit something to show.
func (p *Puzzle) fewestMoves(ctx context.Context, s *solver.Solver) (puzzles.Finding, error) {
	play := s.Search
	if p.constructible() {
		play = func(game board.Game) ([]board.Jump, error) { return s.Construct(game, s.Search) }
	}
	jumps, err := play(p.layout())
	first, err := p.played(s, jumps, err)
	if first.Outcome == algos.Unsolvable {
		return first, nil
	}
	var opt algos.Options
	expanded, seconds := s.Counters.Expanded, s.Elapsed().Seconds()
	if err == nil {
		opt, err = s.Remaining()
		if opt.KeepIncumbents {
			first.Incumbents = []puzzles.Incumbent{
				{Cost: first.Cost, Expanded: expanded, Seconds: seconds, Moves: first.Moves},
			}
		}
	}
	if err != nil {
		first.LowerBound = fewest.Merson[puzzles.Wide](p.board.geometry).Estimate(puzzles.Wide(pegset.Of(p.start)))
		return first, err
	}
	r, err := fewest.Solve(ctx, p.layout(), opt)
	s.Count(r.Report)
	incumbents := first.Incumbents
	for _, found := range r.Incumbents {
		if found.Cost < first.Cost {
			found.Expanded += expanded
			found.Seconds += seconds
			incumbents = append(incumbents, found)
		}
	}
	r.Incumbents = incumbents
	if !r.Found || r.Cost > first.Cost {
		r.Found, r.Cost, r.Moves = true, first.Cost, first.Moves
	}
	if r.Cost == r.LowerBound {
		r.Outcome, r.Optimal, r.Reason = algos.Solved, true, ""
	}
	return r, err
}

// played returns the result of a solver's jumps.
func (p *Puzzle) played(s *solver.Solver, jumps []board.Jump, err error) (puzzles.Finding, error) {
	if errors.Is(err, solver.Unsolvable) {
		return refuted(s.Method, "every position that the start leads to was tried or proved lost"), nil
	}
	if err != nil {
		return puzzles.Finding{}, err
	}
	r := puzzles.Finding{Moves: p.write(jumps), Method: s.Method}
	r.Outcome, r.Found, r.Cost = algos.Solved, true, len(r.Moves)
	if p.cost == Jumps || r.Cost <= 1 {
		r.Optimal, r.LowerBound = true, r.Cost
	}
	return r, nil
}

func refuted(method, proof string) puzzles.Finding {
	return puzzles.Finding{Report: algos.Report{Outcome: algos.Unsolvable}, Method: method, Reason: proof}
}

// Join returns moves with each one that the same peg goes on from joined to the
// next, as [Moves] counts them. Under [Jumps] it changes nothing.
func (p *Puzzle) Join(moves []string) []string {
	if p.cost == Jumps {
		return moves
	}
	var joined []string
	for _, move := range moves {
		from, rest, _ := strings.Cut(move, "-")
		if last := len(joined) - 1; last >= 0 && strings.HasSuffix(joined[last], "-"+from) {
			joined[last] += "-" + rest
		} else {
			joined = append(joined, move)
		}
	}
	return joined
}
