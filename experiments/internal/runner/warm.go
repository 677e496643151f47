package runner

import (
	"context"
	"os"
	"runtime/debug"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

// Starting a process takes longer than timing a brief search, so a child that has
// made a brief run is kept warm for more. Only a brief run with a verdict is taken
// from a warm child. Any other is made again in a new process, so that a crash, a
// limit or a large table never depends on the runs before it.

// briefPass is the longest pass of a run that shares its process.
const briefPass = 10 * time.Millisecond

// mayShare is true only of our own code, which is known to leave nothing behind but
// garbage. Without a window, a search is to be timed cold.
func mayShare(c *experiment.Cell, s experiment.Settings) bool {
	return c.BuiltinSearch && c.BuiltinPuzzle && c.TableBytes() == 0 && s.MinTime > 0
}

func isBrief(r *bench.Record) bool { return verdict(r.Outcome) && r.Seconds < briefPass.Seconds() }

// A warmChild is the harness's side of a child that waits for more runs.
type warmChild struct {
	child *child
	// made has the cells that the child has run. The repeats of a cell are samples,
	// so each needs another process.
	made map[results.CellKey]bool
	// slow has the cells that are known not to be brief.
	slow map[results.CellKey]bool
}

// try returns the run's record, or nil if it needs a new process.
func (w *warmChild) try(ctx context.Context, cell results.CellKey, req request) *bench.Record {
	if w.child == nil || !req.Shared || w.made[cell] || w.slow[cell] {
		return nil
	}
	w.made[cell] = true
	w.child.ask(req)
	s := supervisor{child: w.child, settings: req.Settings}
	r, err := s.await(ctx)
	switch {
	case err == nil && isBrief(r):
		return r
	case err != nil || r.Outcome != algos.Interrupted: // which says that the child gave the run back
		w.stop()
	}
	return nil
}

// adopt takes a new child that has made its run, and stops it unless it can make more.
func (w *warmChild) adopt(c *child, cell results.CellKey, req request, r *bench.Record) {
	if !req.Shared || !isBrief(r) {
		w.slow[cell] = true
		c.stop()
		return
	}
	w.stop()
	w.child, w.made = c, map[results.CellKey]bool{cell: true}
}

func (w *warmChild) stop() {
	if w.child != nil {
		w.child.stop()
		w.child = nil
	}
}

// serveWarm makes a run in a process that has made others. It gives the run back, as
// interrupted, if it is not brief. fresh is what a new process holds beside its run's data.
func (req *request) serveWarm(ctx context.Context, c *session, fresh int64) *bench.Record {
	debug.FreeOSMemory()
	if err := process.ResetPeak(); err != nil {
		return uncounted(algos.Interrupted, "%v", err)
	}
	before, _ := process.Resident(os.Getpid())
	ctx, giveBack := context.WithCancel(ctx)
	defer giveBack()
	clock := req.newClock(c.out)
	clock.giveBack = giveBack
	r := req.serve(ctx, c, clock)
	if r.PeakRSSBytes != nil { // what the earlier runs left is not this one's
		*r.PeakRSSBytes -= before.Now - fresh
	}
	return r
}
