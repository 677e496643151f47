package algos

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// Parallel calls body on n goroutines at once, from 1 to 256, and returns when
// all have. Each gets its number and a Work of its own, with which it expands,
// counts and makes tables. The workers' counts are added to w's, their peaks of
// stored states too, and they share its limits. A later call gives each number
// the same Work again, so a worker's tables last from one to the next.
//
// A worker may call Solved, which keeps the cheapest of the workers' paths, but
// not Exhausted. Its incumbent's Expanded may lack up to 4,096 expansions of each
// other worker that is still at work. If a limit or a panic unwinds one worker, the others are
// unwound at their next expansion or Check, and then the search is. A worker
// that waits for another must therefore poll Stopped; once that is true,
// Parallel does not return.
//
// Problem.Trace is told each expansion of a worker together with the events that
// follow it, and by one worker at a time.
func (w *Work[S]) Parallel(n int, body func(number int, worker *Work[S])) {
	if n < 1 || n > maxThreads {
		engine.Fail(fmt.Errorf("the search asked Parallel for %d goroutines; want 1 to %d", n, maxThreads))
	}
	if w.parent != nil || w.engine().Working() {
		engine.Fail(errors.New("the search called Parallel inside Parallel; ask for all the goroutines in one call"))
	}
	x := w.extras()
	for len(x.workers) < n {
		x.workers = append(x.workers, w.newWorker())
	}
	meters := make([]*engine.Meter, len(x.workers))
	for i, worker := range x.workers {
		meters[i] = worker.engine()
	}
	defer w.gather()
	w.engine().Together(meters, n, func(i int) {
		worker := x.workers[i]
		defer worker.tellHeld()
		body(i, worker)
	})
}

func (w *Work[S]) newWorker() *Work[S] {
	worker := &Work[S]{Problem: w.Problem, Options: w.Options, original: w.original, parent: w}
	worker.problemHandle = engine.HandleOf[S]((*sides[S])(worker))
	worker.configure(&worker.Options)
	worker.Store = w.Store
	if w.Problem.Trace != nil {
		worker.Problem.Trace = worker.hold
	}
	return worker
}

// hold keeps a worker's event until its next expansion.
func (w *Work[S]) hold(e Event[S]) {
	if e.Action == ActionExpand {
		w.tellHeld()
	}
	x := w.extras()
	x.held = append(x.held, e)
}

func (w *Work[S]) tellHeld() {
	if w.rare == nil || len(w.rare.held) == 0 {
		return
	}
	w.engine().Shared(func() {
		for _, e := range w.rare.held {
			w.parent.Problem.Trace(e)
		}
	})
	w.rare.held = w.rare.held[:0]
}

// gather takes from the workers' reports what the engine does not add up.
func (w *Work[S]) gather() {
	for _, worker := range w.rare.workers {
		w.Bound(worker.LowerBound)
		if w.Store == "" {
			w.Store = worker.Store
		}
	}
}

var errWorkerExhausted = errors.New("a worker called Exhausted; only the search can know that, once Parallel has returned")

// solvedByWorker passes a path on, and leaves the worker knowing the best cost.
func (w *Work[S]) solvedByWorker(path []S, cost int, factor float64) {
	search := w.parent
	w.engine().Shared(func() {
		if !search.Found || cost < search.Cost || cost == search.Cost && factor == 1 {
			search.record(path, cost, factor)
		}
		w.Found, w.Cost = true, search.Cost
	})
}

// WithPanicHook returns a context under which a search calls hook when one of
// its goroutines panics. The hook runs on that goroutine, whose stack still
// stands; the panic then goes on from the goroutine that called the search,
// where the stack no longer shows its origin.
func WithPanicHook(ctx context.Context, hook func()) context.Context {
	return context.WithValue(ctx, engine.PanicHookKey{}, hook)
}
