package bench

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// A binding is a search or a method, ready to run on one instance.
type binding interface {
	// run is what is timed. It leaves all that it can to finding.
	run(ctx context.Context, opt algos.Options) (algos.Outcome, error)
	// anytime reports whether the last run's incumbents say more than its answer.
	anytime() bool
	// finding returns what the last run found, and remarks on it.
	finding() (found Finding, notes []string)
}

func (j Job) bind(on Space) (binding, error) {
	in, search := j.Instance, j.Algorithm.search
	switch ours := search.runsAs(); {
	case j.Checkpoint != "" && (ours != autoName || !in.Resumes || j.Trace != nil):
		return nil, algos.Unsupported("this search keeps no checkpoint; auto does, on pegs with cost=moves and with no trace")
	case ours == constructName && in.Construct == nil:
		return nil, algos.Unsupported("there is no direct method for this instance; use auto or a search")
	case ours == constructName && j.Trace != nil:
		return nil, algos.Unsupported("it does not search, so there is nothing to trace; name a search such as bfs")
	case ours == constructName:
		return &boundMethod{method: in.Construct}, nil
	case ours == autoName && in.Auto != nil && j.Trace == nil: // a trace needs a textbook search
		return &boundMethod{method: in.Auto}, nil
	}
	space, err := on.open()
	if err != nil {
		return nil, err
	}
	return space.bind(search, j.Trace)
}

// runsAs names the built-in search that runs where the entry has no runner, if
// any does. A copy with both a name and runners of its own never runs ours.
func (s *Search) runsAs() string {
	if s.original == nil || s.Name != s.original.Name && len(s.Runners) > 0 {
		return ""
	}
	return s.original.Name
}

type boundMethod struct {
	method Method
	last   Finding
}

func (b *boundMethod) run(ctx context.Context, opt algos.Options) (outcome algos.Outcome, err error) {
	b.last, err = b.method(ctx, opt)
	return b.last.Outcome, err
}

func (b *boundMethod) anytime() bool {
	return len(b.last.Incumbents) > 0
}

func (b *boundMethod) finding() (Finding, []string) { return b.last, nil }

type boundSearch[S comparable] struct {
	search  algos.Search[S]
	problem algos.Problem[S]
	move    func(from, to S) string
	// chosen names the search, if auto chose it.
	chosen string
	last   algos.Result[S]
}

func (s *space[S]) bindSearch(search Search) (*boundSearch[S], error) {
	b := &boundSearch[S]{problem: s.problem, move: s.move}
	ours := search.runsAs()
	if ours == autoName {
		b.chosen = s.autoChoice()
		ours = b.chosen
	}
	b.search = instantiate[S](search.Runners, ours)
	if b.search == nil {
		state := strings.TrimPrefix(reflect.TypeFor[S]().String(), "main.")
		return nil, algos.Unsupported("%s has no runner for states of type %s; add bench.For(%[1]s[%[2]s]) "+
			"to its Runners, with the name of its function", search.Name, state)
	}
	return b, nil
}

func (s *space[S]) bind(search Search, trace func(algos.Event[string])) (binding, error) {
	b, err := s.bindSearch(search)
	if err != nil {
		return nil, err
	}
	if trace != nil {
		b.problem.Trace = func(e algos.Event[S]) { trace(withState(e, s.show(e.State))) }
	}
	return b, nil
}

// withState returns an event with its state in another form.
func withState[S, T comparable](e algos.Event[S], state T) algos.Event[T] {
	return algos.Event[T]{
		Action: e.Action, State: state, G: e.G, H: e.H, F: e.F,
		Frontier: e.Frontier, Backward: e.Backward, Counters: e.Counters,
	}
}

func (s *space[S]) autoChoice() string {
	switch h := s.problem.Heuristic; {
	case h != nil && (h.Admissible || h.Consistent):
		return "astar"
	case s.problem.Cost == nil:
		return "bfs"
	}
	return "ucs"
}

// instantiate returns the runner for states of type S, or else the built-in
// search with the given name, or else nil.
func instantiate[S comparable](runners []Runner, builtinName string) algos.Search[S] {
	for _, r := range runners {
		if run, ok := r.(runner[S]); ok {
			return algos.Search[S](run)
		}
	}
	for _, s := range searchesFor[S]() {
		if s.Name == builtinName {
			return s.run
		}
	}
	return nil
}

func (b *boundSearch[S]) run(ctx context.Context, opt algos.Options) (outcome algos.Outcome, err error) {
	b.last, err = b.search(ctx, b.problem, opt)
	return b.last.Outcome, err
}

func (b *boundSearch[S]) anytime() bool {
	incumbents := b.last.Incumbents
	if len(incumbents) == 1 {
		return incumbents[0].Expanded < b.last.Expanded || b.last.Outcome != algos.Solved
	}
	return len(incumbents) > 1
}

func (b *boundSearch[S]) finding() (Finding, []string) {
	result := b.last
	var notes []string
	switch {
	case !b.anytime(): // its one solution is its one incumbent
		result.Incumbents = nil
	case b.inheritedIncumbents():
		result.Incumbents = nil
		notes = []string{"the search's incumbents are left out, as they do not lead up to the result that it returned"}
	}
	found := puzzles.FindingOf(result, b.move)
	found.Method = b.chosen
	return found, notes
}

// inheritedIncumbents reports whether the result is that of an inner search,
// which the outer one has rewritten apart from its incumbents: it has turned the
// path round, say, or added the work of an earlier stage.
func (b *boundSearch[S]) inheritedIncumbents() bool {
	r := &b.last
	last := r.Incumbents[len(r.Incumbents)-1]
	return !r.Found || last.Cost != r.Cost || !slices.Equal(last.Path, r.Path) || last.Expanded+last.ExpandedAfter != r.Expanded
}
