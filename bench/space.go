package bench

import (
	"context"
	"io"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/internal/graphviz"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// A Space is a problem of any type of state, with its notation. The zero
// Space is one that no search can run on.
type Space struct {
	typed  typedSpace
	absent error
	scale  puzzles.CostScale
}

// NewSpace wraps a problem. move writes the step between two states as
// Instance.Check reads it, and show writes a state on one line.
func NewSpace[S comparable](p algos.Problem[S], move func(from, to S) string, show func(S) string) Space {
	return NewSpaceWithFigures(p, move, show, nil)
}

// NewSpaceWithFigures is NewSpace for a puzzle that has figures of its own to add
// to a complete census. figures is given that census and the options that it
// was made with. What is left of the time limit is in ctx; of the node limit,
// the census has used one for each of its states.
func NewSpaceWithFigures[S comparable](p algos.Problem[S], move func(from, to S) string, show func(S) string,
	figures func(ctx context.Context, opt algos.Options, census algos.CensusResult[S]) (Figures, error),
) Space {
	s := Space{typed: &space[S]{problem: p, move: move, show: show, figures: figures}}
	if p.CostScale > 1 {
		s.scale = puzzles.CostScale(p.CostScale)
	}
	return s
}

// CostScale returns the unit of the costs that Check and the searches give, which
// is that of the problem in Space.
func (in *Instance) CostScale() puzzles.CostScale { return in.Space.scale }

// NoSpace is the Space of an instance that is too large to search, which a
// Method may still solve. why states the limit, to whoever tries a search.
func NoSpace(why error) Space { return Space{absent: why} }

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
	bind(search Search, trace func(algos.Event[string])) (binding, error)
	withTripwire(wire *tripwire) typedSpace
	symmetric() bool
	census(ctx context.Context, opt algos.CensusOptions) (Census, error)
	graph(ctx context.Context, opt algos.Options) (*graphviz.Graph, error)
	explore(ctx context.Context, j Job) (Exploration, error)
	replay(ctx context.Context, jobs []Job, whole bool) (*Replay, error)
}

type space[S comparable] struct {
	problem algos.Problem[S]
	move    func(from, to S) string
	show    func(S) string
	figures func(context.Context, algos.Options, algos.CensusResult[S]) (Figures, error)
}

func (s *space[S]) symmetric() bool { return s.problem.Symmetry != nil }

func (s *space[S]) graph(ctx context.Context, opt algos.Options) (*graphviz.Graph, error) {
	return graphviz.Explore(ctx, s.problem, opt, s.move, s.show)
}

// DrawGraph writes the instance's space as a Graphviz graph, with a solution of
// the fewest steps marked. With opt.Sym it draws the symmetry classes. It
// refuses a space of more than 5,000 states.
func (in *Instance) DrawGraph(ctx context.Context, w io.Writer, opt algos.Options) error {
	space, err := in.Space.open()
	if err != nil {
		return err
	}
	graph, err := space.graph(ctx, opt)
	if err != nil {
		return err
	}
	return graph.Write(w)
}
