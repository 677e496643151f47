package peg

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/fewest"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/solver"
)

// A Result is what [Puzzle.Solve], [Puzzle.Construct] or [Puzzle.Closest] found. Its
// counters cover all the searches that they ran, as do the limits.
type Result struct {
	algos.Report
	Moves []string
	// Method says what decided the game, and Reason why it has no solution.
	Method, Reason string
	// PegsLeft is the number of pegs that the moves leave. Only Closest sets it.
	PegsLeft int
}

// Solve decides the game in the fastest sound way. It tries the position class
// and pagoda functions as proofs that there is no solution, and then constructs
// one or searches. Under [Moves] it proves the fewest, on the boards that a
// search takes; a limit leaves it with its best solution and a lower bound.
//
// If neither a search nor Construct takes the game, the error matches
// errors.ErrUnsupported.
func (p *Puzzle) Solve(ctx context.Context, opt algos.Options) (Result, error) {
	return p.attempt(ctx, opt, func(s *solver.Solver) (Result, error) { return p.solve(ctx, s) })
}

// Construct solves a triangle with one vacancy in time linear in its holes,
// from a small core and blocks that it finds by search. It makes no attempt at
// few moves. For any other game the error matches errors.ErrUnsupported.
func (p *Puzzle) Construct(ctx context.Context, opt algos.Options) (Result, error) {
	if !p.constructible() {
		return Result{}, algos.Unsupported("construct takes a triangle with one vacancy; use auto or a search")
	}
	return p.attempt(ctx, opt, p.construct)
}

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
		anywhere := *p
		anywhere.finish = AnyHole
		least := 1
		if p.finish == AnyHole || anywhere.classProof() != "" {
			least = 2
		}
		play := func(game board.Game) ([]board.Jump, error) { return s.Fewest(game, least) }
		var jumps []board.Jump
		if p.constructible() {
			jumps, err = s.Construct(anywhere.layout(), play)
		} else if err = p.board.searchable(); err == nil {
			jumps, err = play(anywhere.layout())
		}
		if err != nil {
			return r, err
		}
		r.Moves, r.Method = p.write(jumps), r.Method+"; for the fewest pegs, "+s.Method
		end, err := p.replay(r.Moves)
		if err != nil {
			return r, fmt.Errorf("the checker refused the closest game: %w", err)
		}
		r.PegsLeft = count(end.pegs)
		return r, nil
	})
}

// attempt gives a method its solver, and turns a limit into an outcome.
func (p *Puzzle) attempt(ctx context.Context, opt algos.Options, method func(*solver.Solver) (Result, error)) (Result, error) {
	if err := opt.Validate(); err != nil {
		return Result{}, err
	}
	s := solver.New(ctx, opt)
	r, err := method(s)
	if stop, ok := errors.AsType[solver.Stop](err); ok {
		r.Outcome, r.Method, err = algos.Outcome(stop), s.Method, nil
	}
	if err != nil {
		return Result{}, err
	}
	r.Counters, r.TableBytes, r.Store = s.Counters, s.TableBytes, s.Store
	return r, nil
}

func (p *Puzzle) constructible() bool {
	return p.board.geometry.Triangular && count(p.start) == p.board.Holes()-1
}

func (p *Puzzle) solve(ctx context.Context, s *solver.Solver) (Result, error) {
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
		return Result{}, tooLarge
	case !solvable:
		if proof := p.pagodaProof(func() bool { _, err := s.Remaining(); return err != nil }); proof != "" {
			return refuted("pagoda function", proof), nil
		}
	}
	if p.cost == Moves {
		return p.fewestMoves(ctx, s)
	}
	jumps, err := s.Search(p.layout())
	return p.played(s, jumps, err)
}

func (p *Puzzle) construct(s *solver.Solver) (Result, error) {
	if proof := p.classProof(); proof != "" {
		return refuted("position class", proof), nil
	}
	jumps, err := s.Construct(p.layout(), s.Search)
	return p.played(s, jumps, err)
}

// fewestMoves first plays the game by jumps. That is much the faster way to
// find that it has no solution, and gives a limit something to show.
func (p *Puzzle) fewestMoves(ctx context.Context, s *solver.Solver) (Result, error) {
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
	if err == nil {
		opt, err = s.Remaining()
	}
	if err != nil {
		first.LowerBound = fewest.Merson[puzzles.Wide](p.board.geometry).Estimate(puzzles.Wide(pegset.Of(p.start)))
		return first, err
	}
	best, err := fewest.Solve(ctx, p.layout(), opt)
	s.Count(best.Report)
	r := Result{Report: best.Report, Moves: p.board.routes(best.Moves), Method: "fewest-moves search"}
	if !r.Found || r.Cost > first.Cost {
		r.Found, r.Cost, r.Moves = true, first.Cost, first.Moves
	}
	if r.Cost == r.LowerBound {
		r.Outcome, r.Optimal = algos.Solved, true
	}
	return r, err
}

// played returns the result of a solver's jumps.
func (p *Puzzle) played(s *solver.Solver, jumps []board.Jump, err error) (Result, error) {
	if errors.Is(err, solver.Unsolvable) {
		return refuted(s.Method, "every position that the start leads to was tried or proved lost"), nil
	}
	if err != nil {
		return Result{}, err
	}
	r := Result{Moves: p.write(jumps), Method: s.Method}
	r.Outcome, r.Found, r.Cost = algos.Solved, true, len(r.Moves)
	if p.cost == Jumps || r.Cost <= 1 {
		r.Optimal, r.LowerBound = true, r.Cost
	}
	return r, nil
}

func refuted(method, proof string) Result {
	return Result{Report: algos.Report{Outcome: algos.Unsolvable}, Method: method, Reason: proof}
}

// routes writes moves that are given as the holes that they visit.
func (b Board) routes(routes [][]int) []string {
	var moves []string
	for _, route := range routes {
		names := make([]string, len(route))
		for i, hole := range route {
			names[i] = b.Name(hole)
		}
		moves = append(moves, strings.Join(names, "-"))
	}
	return moves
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
