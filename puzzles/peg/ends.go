package peg

import (
	"context"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Ends says how the games from a position can end, whatever finish was asked for.
type Ends struct {
	// Outcome is Complete, or else the limit that kept the rest from being known.
	Outcome algos.Outcome
	// FewestPegs is the fewest pegs that can be left.
	FewestPegs int
	// Finishes names the holes on which a lone peg can be left, in reading order.
	Finishes []string
}

// EndsOf reads the ends from a complete census, made with opt, of the puzzle's
// problem without pruning. If the last layer of that census is not the real
// board's by jumps, it makes a second one, within what the first has left of the
// node limit.
func EndsOf[S State](ctx context.Context, p *Puzzle, problem algos.Problem[S], opt algos.Options, census algos.CensusResult[S]) (Ends, error) {
	if !problem.Graded || opt.Sym && !heldRealStates(problem, census.Store) {
		if opt.Nodes > 0 {
			opt.Nodes -= census.States
			if opt.Nodes <= 0 {
				return Ends{Outcome: algos.NodeLimit}, nil
			}
		}
		var err error
		census, err = censusByJumps[S](ctx, p, opt)
		if err != nil || census.Outcome != algos.Complete {
			return Ends{Outcome: census.Outcome}, err
		}
	}
	jumps := len(census.Layers) - 1
	ends := Ends{Outcome: algos.Complete, FewestPegs: count(p.start) - jumps, Finishes: []string{}}
	if ends.FewestPegs != 1 {
		return ends, nil
	}
	for hole := range p.board.Holes() {
		name := p.board.Name(hole)
		if slices.ContainsFunc(census.Deepest, func(last S) bool { return Pegs(p, last)[0] == name }) {
			ends.Finishes = append(ends.Finishes, name)
		}
	}
	return ends, nil
}

func censusByJumps[S State](ctx context.Context, p *Puzzle, opt algos.Options) (algos.CensusResult[S], error) {
	byJumps := &Puzzle{board: p.board, start: p.start, finish: AnyHole, cost: Jumps}
	problem, err := Problem[S](byJumps, Aids{})
	if err != nil {
		return algos.CensusResult[S]{}, err
	}
	plain := algos.Options{Limits: opt.Limits, Threads: opt.Threads}
	return algos.Census(ctx, problem, algos.CensusOptions{Options: plain})
}

// heldRealStates reports whether a symmetry-reduced census held exactly the
// states of the real board: in bulk, from a start that is its own only image.
func heldRealStates[S State](p algos.Problem[S], store algos.Store) bool {
	if p.Symmetry == nil {
		return true
	}
	isOtherImage := func(s S) bool { return s != p.Start }
	return store == algos.StoreBulk && !slices.ContainsFunc(p.Shortcuts().Bulk.Starts, isOtherImage)
}
