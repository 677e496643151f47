package bench

import (
	"context"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg"
)

// withPegEnds makes the census of an unpruned peg space tell the fewest pegs
// that can be left, and the holes on which a game can end.
func withPegEnds(s Space, b peg.Board, start []bool) Space {
	switch typed := s.typed.(type) {
	case *space[uint64]:
		describePegEnds(typed, b, start)
	case *space[puzzles.Wide]:
		describePegEnds(typed, b, start)
	}
	return s
}

func describePegEnds[S peg.State](s *space[S], b peg.Board, start []bool) {
	s.describe = func(ctx context.Context, opt algos.Options, deepest []S, c *Census) error {
		game, err := peg.New(b, start, peg.AnyHole, peg.Jumps)
		if err != nil {
			return err
		}
		layers := len(c.Layers)
		if !s.problem.Graded || opt.Sym && !realStates(s.problem, c.Store) {
			// The last layer is not the real board's by jumps: count that too.
			p, err := peg.Problem[S](game, peg.Aids{})
			if err != nil {
				return err
			}
			opt.Sym, opt.Store, opt.Progress = false, algos.StoreAuto, nil
			byJumps, err := algos.Census(ctx, p, algos.CensusOptions{Options: opt})
			if err != nil || byJumps.Outcome != algos.Complete {
				return err
			}
			layers, deepest = len(byJumps.Layers), byJumps.Deepest
		}
		c.FewestPegs, c.Finishes = new(len(peg.Pegs(game, s.problem.Start))-(layers-1)), []string{}
		if *c.FewestPegs != 1 {
			return nil
		}
		for hole := range b.Holes() {
			if slices.ContainsFunc(deepest, func(last S) bool { return peg.Pegs(game, last)[0] == b.Name(hole) }) {
				c.Finishes = append(c.Finishes, b.Name(hole))
			}
		}
		return nil
	}
}

// realStates reports whether a symmetry-reduced census held exactly the states
// of the real board: in bulk, from a start that is its own only image.
func realStates[S comparable](p algos.Problem[S], store algos.Store) bool {
	return p.Symmetry == nil || store == algos.StoreBulk &&
		!slices.ContainsFunc(p.Shortcuts().Bulk.Starts, func(s S) bool { return s != p.Start })
}
