package bench

import (
	"context"
	"io"
	"reflect"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Space is a problem of any type of state, with its notation. The zero
// Space is one that no search can run on.
type Space struct {
	typed  typedSpace
	absent error
}

// NewSpace wraps a problem. move writes the step between two states as
// Instance.Check reads it, and show writes a state on one line.
func NewSpace[S comparable](p algos.Problem[S], move func(from, to S) string, show func(S) string) Space {
	return Space{typed: &space[S]{problem: p, move: move, show: show}}
}

// noSpace is the Space of an instance that is too large to search. why states
// the limit.
func noSpace(why error) Space { return Space{absent: why} }

// ProblemOf returns the problem in a Space, if its states are of type S.
func ProblemOf[S comparable](s Space) (p algos.Problem[S], ok bool) {
	if typed, ok := s.typed.(*space[S]); ok {
		return typed.problem, true
	}
	return p, false
}

func (s Space) open() (typedSpace, error) {
	switch {
	case s.typed != nil:
		return s.typed, nil
	case s.absent != nil:
		return nil, algos.Unsupported("%v", s.absent)
	}
	return nil, algos.Unsupported("this puzzle has no state space to search")
}

// typedSpace is what can be done with a problem without knowing its type of state.
type typedSpace interface {
	bind(search Search, trace func(algos.Event[string])) (attempt, error)
	symmetric() bool
	autoChoice() string
	census(ctx context.Context, opt algos.CensusOptions) (Census, error)
	drawGraph(ctx context.Context, w io.Writer, opt algos.Options) error
}

// An attempt runs a search once. It leaves the writing of the moves, which is
// not timed, to the function that it returns.
type attempt func(ctx context.Context, opt algos.Options) (report algos.Report, moves func() []string, err error)

type space[S comparable] struct {
	problem algos.Problem[S]
	move    func(from, to S) string
	show    func(S) string
	// describe, if set, adds the puzzle's own facts to a complete census.
	describe func(ctx context.Context, opt algos.Options, deepest []S, c *Census) error
}

func (s *space[S]) symmetric() bool { return s.problem.Symmetry != nil }

func (s *space[S]) autoChoice() string {
	switch h := s.problem.Heuristic; {
	case h != nil && (h.Admissible || h.Consistent):
		return "astar"
	case s.problem.Cost == nil:
		return "bfs"
	}
	return "ucs"
}

func (s *space[S]) bind(search Search, trace func(algos.Event[string])) (attempt, error) {
	run := instantiate[S](search)
	if run == nil {
		return nil, algos.Unsupported("%s has no runner for states of type %v; add one with bench.For", search.Name, reflect.TypeFor[S]())
	}
	p := s.problem
	if trace != nil {
		p.Trace = func(e algos.Event[S]) {
			trace(algos.Event[string]{Action: e.Action, State: s.show(e.State), G: e.G, H: e.H, F: e.F, Frontier: e.Frontier, Backward: e.Backward})
		}
	}
	return func(ctx context.Context, opt algos.Options) (algos.Report, func() []string, error) {
		result, err := run(ctx, p, opt)
		path := result.Path
		return result.Report, func() []string { return s.moves(path) }, err
	}, nil
}

func (s *space[S]) moves(path []S) []string {
	var moves []string
	for i := 1; i < len(path); i++ {
		moves = append(moves, s.move(path[i-1], path[i]))
	}
	return moves
}

func instantiate[S comparable](search Search) algos.Search[S] {
	for _, r := range search.Runners {
		if run, ok := r.(runner[S]); ok {
			return algos.Search[S](run)
		}
	}
	if search.builtin {
		for _, s := range searchesFor[S]() {
			if s.Name == search.Name {
				return s.run
			}
		}
	}
	return nil
}
