package bench

import (
	"cmp"
	"context"
	"sync"

	"github.com/puzzlebench/puzzlebench/algos"
)

// observedNodes is the node limit of a search that is observed without one.
// Iterative deepening can go on for ever in a small space.
const observedNodes = 1_000_000

// An observer is told the events of a search, one at a time.
type observer[S comparable] interface {
	// begin comes before each run. Only the last run counts.
	begin()
	// add may end the search, with an error.
	add(algos.Event[S]) error
}

// An observedRun is the checked result of a search that was observed.
type observedRun[S comparable] struct {
	record Record
	moves  []string
	path   []S
	// traced says that the events were the search's own.
	traced bool
}

// searchedSpace returns the space in which the job's search can be observed.
func (j Job) searchedSpace() (typedSpace, error) {
	if j.Algorithm.search.runsAs() == constructName {
		err := algos.Unsupported("it does not search, so there is nothing to draw; name a search such as bfs")
		return nil, j.explain(err)
	}
	space, err := j.Instance.Space.open()
	if err != nil {
		return nil, j.explain(err)
	}
	return space, nil
}

// observe loads the job's tables, runs its search, and replays its solution.
func (s *space[S]) observe(ctx context.Context, j Job, o observer[S]) (run observedRun[S], err error) {
	setup := j.newSetup()
	if err := setup.load(ctx, j.Instance.Tables); err != nil {
		return run, j.explain(err)
	}
	if err := setup.loadBackward(ctx, j.Instance.BackwardTables); err != nil {
		return run, j.explain(err)
	}
	search, err := s.bindSearch(j.Algorithm.search)
	if err != nil {
		return run, j.explain(err)
	}
	opt := j.Algorithm.Options
	opt.Limits = j.Limits
	opt.Nodes = cmp.Or(opt.Nodes, observedNodes)

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	relay := &relay[S]{observer: o, stop: stop}
	run.traced, err = search.tell(ctx, opt, relay)
	if relay.err != nil {
		return run, relay.err
	} else if err != nil {
		return run, j.explain(err)
	}

	found, _ := search.finding()
	answer := j.Instance.Judge(found)
	answer.Algorithm = j.Algorithm.Spec
	run.record, run.moves = j.Record(Answer{}), answer.Moves
	run.record.Measurement, run.record.OwnCounters = answer.Measurement, answer.OwnCounters
	if answer.Cost != nil {
		run.path = search.last.Path
	}
	return run, nil
}

// A relay passes events to an observer from any goroutine, and counts the expansions.
type relay[S comparable] struct {
	mutex      sync.Mutex
	observer   observer[S]
	expansions int64
	// err is the observer's, at which the search is stopped.
	err  error
	stop func()
}

func (r *relay[S]) begin() {
	r.expansions = 0
	r.observer.begin()
}

func (r *relay[S]) pass(e algos.Event[S]) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.err != nil {
		return
	}
	if e.Action == algos.ActionExpand {
		r.expansions++
	}
	if r.err = r.observer.add(e); r.err != nil {
		r.stop()
	}
}

// watch makes an expansion of each call of a function that gives successors or predecessors.
func (r *relay[S]) watch(neighbours func(S, []S) []S, backward bool) func(S, []S) []S {
	return func(s S, buf []S) []S {
		r.pass(algos.Event[S]{Action: algos.ActionExpand, State: s, Backward: backward})
		return neighbours(s, buf)
	}
}

// tell runs the search, and tells its events. Their expansions must agree with
// the search's own count, or they would not be of this run. A search that has no
// full trace is therefore run again, and its calls for neighbours are told instead.
func (b *boundSearch[S]) tell(ctx context.Context, opt algos.Options, r *relay[S]) (traced bool, err error) {
	plain := b.problem
	r.begin()
	b.problem.Trace = r.pass
	outcome, err := b.run(ctx, opt)
	inTrace := r.expansions
	counts := b.last.Expanded > 0 || len(b.last.Path) < 2 // no search finds a step without an expansion
	if err != nil || r.err != nil || counts && inTrace == b.last.Expanded || outcome == algos.Interrupted {
		return true, err
	}

	// The problem is reduced first, as the reduction asks for successors too.
	var watched algos.Problem[S]
	_, err = algos.Run(ctx, plain, algos.Options{Sym: opt.Sym}, func(w *algos.Work[S]) error {
		watched = w.Problem
		return nil
	})
	if err != nil {
		return false, err
	}
	watched.Successors = r.watch(watched.Successors, false)
	watched = watched.WithLeastCost(plain.LeastCost())
	if watched.Reverse != nil {
		reverse := *watched.Reverse
		reverse.Predecessors = r.watch(reverse.Predecessors, true)
		watched.Reverse = &reverse
	}
	r.begin()
	again, err := b.search(ctx, watched, opt)
	switch {
	case err != nil:
		return false, err
	case again.Expanded != b.last.Expanded:
		return false, algos.Unsupported("it has no full trace, so it was run twice, but it made %d expansions and then %d; "+
			"if a limit of time or memory stopped it, set a node limit instead", b.last.Expanded, again.Expanded)
	case r.expansions != b.last.Expanded:
		return false, algos.Unsupported("it counts %d expansions, but traces %d and asks for neighbours %d times, "+
			"so what it expanded is not known; trace each with algos.ActionExpand", b.last.Expanded, inTrace, r.expansions)
	}
	return false, nil
}
