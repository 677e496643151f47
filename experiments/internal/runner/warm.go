package runner

import (
	"context"
	"os"
	"runtime"
	"runtime/metrics"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

// Starting a process takes longer than timing a quick search, so a child that has
// made a quick run is kept warm for more. Only a quick and small run with a verdict is
// taken from a warm child. Any other is made again in a new process, so that a crash,
// a limit or a large heap never depends on the runs before it.

// mayShare is true only of our own code, which is known to leave nothing behind but
// garbage, and of a puzzle that is quick to open. Without a window, a search is to be timed cold.
func mayShare(c *experiment.Cell, s experiment.Settings) bool {
	const mostFileBytes = 64 << 10
	fileBytes := 0
	for _, text := range filesOf(c) {
		fileBytes += len(text)
	}
	return c.BuiltinSearch && c.BuiltinPuzzle && c.TableBytes() == 0 && fileBytes <= mostFileBytes && s.MinTime > 0
}

func isQuick(r *bench.Record) bool { return verdict(r.Outcome) && r.Seconds < coldTime.Seconds() }

// A warmChild is the harness's side of a child that waits for more runs.
type warmChild struct {
	child *child
	// made has the cells that the child has run. The repeats of a cell are samples,
	// so each needs another process.
	made map[results.CellKey]bool
	// alone has the cells that are known to need a process of their own.
	alone map[results.CellKey]bool
}

// try returns the run's record, or nil if it needs a new process.
func (w *warmChild) try(ctx context.Context, cell results.CellKey, req request) *bench.Record {
	if w.child == nil || !req.Shared || w.made[cell] || w.alone[cell] {
		return nil
	}
	w.made[cell] = true
	w.child.ask(req)
	s := supervisor{child: w.child, req: req}
	r, err := s.await(ctx)
	switch {
	case err == nil && isQuick(r):
		return r
	case err != nil || r.Outcome != algos.Interrupted: // which says that the child gave the run back
		w.stop()
	}
	w.alone[cell] = true
	return nil
}

// adopt takes a new child that has made its run, and stops it unless it stays for more.
func (w *warmChild) adopt(c *child, cell results.CellKey, stays bool) {
	w.alone[cell] = w.alone[cell] || !stays
	if w.alone[cell] {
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
// interrupted, unless it is quick and small. fresh is what a new process holds beside its run's data.
func (req *request) serveWarm(ctx context.Context, c *server, fresh int64) *bench.Record {
	// An earlier run's large heap would put off this one's collections.
	if readMetric("/gc/heap/goal:bytes") > 2*firstCycle {
		runtime.GC()
	}
	algos.FreeSpareMemory() // its tables would not show in the peak
	if err := process.ResetPeak(); err != nil {
		return uncounted(algos.Interrupted, "%v", err)
	}
	ctx, giveBack := context.WithCancel(ctx)
	defer giveBack()
	before, overdue := readFootprint(), time.AfterFunc(coldTime, giveBack)
	clock := req.newClock(c.out)
	clock.warm = true
	clock.afterFirst = func() {
		overdue.Stop()
		if clock.footprint.allocated-before.allocated > firstCycle {
			giveBack()
		}
	}
	r := req.serve(ctx, c, clock)
	if ctx.Err() != nil {
		return uncounted(algos.Interrupted, "")
	}
	// A new process touches a new page for all that it allocates, until its first
	// collection. Here those pages are resident already, and only mapped tables show.
	if r.PeakRSSBytes != nil {
		*r.PeakRSSBytes += fresh - before.Now + clock.footprint.allocated - before.allocated
	}
	return r
}

// A footprint is this process's memory, with all that it has ever allocated on the heap.
type footprint struct {
	process.Memory
	allocated int64
}

func readFootprint() footprint {
	memory, _ := process.Resident(os.Getpid())
	return footprint{memory, readMetric("/gc/heap/allocs:bytes")}
}

func readMetric(name string) int64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
