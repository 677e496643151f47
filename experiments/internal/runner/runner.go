// Package runner makes the runs of an experiment, each in a child process.
//
// The harness starts its own program again as a child, and sends it a request
// on standard input, which it then holds open: a child that sees the input end
// knows that the harness is gone, and dies with all that it started. The child
// runs the search, or supervises an outside solver, checks the solution, and
// replies on standard output. The harness kills a child that overruns a limit.
package runner

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
)

// Options say how runs are made.
type Options struct {
	// Jobs is the most runs at once; at least 1.
	Jobs int
	// Cache prepares the tables of all the runs before the first starts.
	Cache *Cache
	Code  Code
	// Starting is told of each run as it starts. Calls do not overlap.
	Starting func(experiment.Run, Progress)
}

// busyPause is the wait when every run that is left is in another's hands.
const busyPause = 20 * time.Millisecond

// Run makes the plan's missing runs, and returns how many it recorded. Those
// that another harness has claimed are waited for. If ctx is cancelled, the
// runs under way are dropped, and the error is the context's.
func Run(ctx context.Context, plan *experiment.Plan, w *folder.Writer, opt Options) (made int, err error) {
	launcher, err := newLauncher(plan, opt)
	if err != nil {
		return 0, err
	}
	missing := w.Missing(plan)
	if err := opt.Cache.Prepare(ctx, missing); err != nil {
		return 0, err
	}
	q := &queue{Options: opt, writer: w, runs: missing, total: len(missing), forecast: newForecast(missing)}
	group, ctx := errgroup.WithContext(ctx)
	for range opt.Jobs {
		group.Go(func() error { return q.work(ctx, launcher) })
	}
	err = group.Wait()
	return q.made, err
}

// A queue hands out runs, each with its claim.
type queue struct {
	Options
	writer *folder.Writer

	mu                   sync.Mutex
	runs                 []experiment.Run
	made, skipped, total int
	forecast             *forecast
}

// work makes one run after another, until none is left.
func (q *queue) work(ctx context.Context, l *launcher) error {
	warm := &warmChild{alone: map[results.CellKey]bool{}}
	defer warm.stop()
	for {
		run, ok, err := q.next(ctx)
		if !ok {
			return err
		}
		began := time.Now()
		record, err := l.make(ctx, run, warm)
		if err != nil {
			return err
		}
		if err := q.writer.Release(run, record); err != nil {
			return err
		}
		q.recorded(run, time.Since(began))
	}
}

func (q *queue) next(ctx context.Context) (run experiment.Run, ok bool, err error) {
	for ctx.Err() == nil {
		run, claim, err := q.sweep(ctx)
		if err != nil || claim != folder.Busy {
			return run, err == nil && claim == folder.Granted, err
		}
		time.Sleep(busyPause)
	}
	return run, false, ctx.Err()
}

// sweep claims the first run that it can, and moves the busy ones before it to
// the back. It returns Needless when none is left.
func (q *queue) sweep(ctx context.Context) (experiment.Run, folder.Claim, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for range len(q.runs) {
		run := q.runs[0]
		q.runs = q.runs[1:]
		claim, err := q.writer.Claim(ctx, run)
		switch {
		case err != nil:
			return run, claim, err
		case claim == folder.Granted:
			q.Starting(run, Progress{q.made + q.skipped, q.total, q.forecast.left(q.Jobs)})
			return run, claim, nil
		case claim == folder.Busy:
			q.runs = append(q.runs, run)
		default:
			q.skipped++
			q.forecast.drop(run.Cell)
		}
	}
	if len(q.runs) > 0 {
		return experiment.Run{}, folder.Busy, nil
	}
	return experiment.Run{}, folder.Needless, nil
}

func (q *queue) recorded(run experiment.Run, took time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.made++
	q.forecast.made(run.Cell, took)
}
