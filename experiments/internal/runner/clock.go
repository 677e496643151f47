package runner

import (
	"io"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

// A searchClock times a child's search, and tells the harness when the limits
// hold. They do not while tables are loaded, and leave out what those take.
type searchClock struct {
	out           io.Writer
	settings      experiment.Settings
	threads       int
	memoryInForce int64
	// giveBack, if set, is called once the first pass has outlasted a brief one.
	giveBack func()

	watch *stopwatch // nil until the search begins
	// resident is read after the first pass, before any garbage of the others is added.
	resident process.Memory
}

func (req *request) newClock(out io.Writer) *searchClock {
	return &searchClock{out: out, settings: req.Settings}
}

// again is the argument of bench.Job.Measure.
func (c *searchClock) again(last algos.Outcome) bool {
	if c.watch == nil {
		c.start()
		return true
	}
	again := c.watch.again(last)
	if !again {
		_ = send(c.out, message{})
	}
	return again
}

// start begins the first pass, from zero.
func (c *searchClock) start() {
	if limit := c.settings.MemoryLimit; limit > 0 {
		// The collector then frees garbage before the harness counts it.
		debug.SetMemoryLimit(runtimeBytes() + min(limit, 1<<60)*5/4 + memoryMargin/2)
	}
	resident, _ := process.Resident(os.Getpid())
	announce := func(repeating bool) {
		_ = send(c.out, message{
			Searching: true, Repeating: repeating, Resident: resident, MemoryInForce: c.memoryInForce,
			Threads: c.watch.threads, Usage: process.UsageOf(os.Getpid()),
		})
	}
	var overdue *time.Timer
	c.watch = newStopwatch(c.settings.MinTime, c.threads, func(repeating bool) {
		if overdue != nil {
			overdue.Stop()
		}
		c.resident, _ = process.Resident(os.Getpid())
		if repeating {
			announce(true)
		}
	})
	announce(false)
	if c.giveBack != nil {
		overdue = time.AfterFunc(briefPass, c.giveBack)
	}
	c.watch.again("")
}

// stop is a bench.Job's StopClock.
func (c *searchClock) stop() (restart func()) {
	_ = send(c.out, message{})
	if c.settings.MemoryLimit > 0 {
		debug.SetMemoryLimit(math.MaxInt64)
	}
	return c.start
}

// runtimeBytes is the memory that debug.SetMemoryLimit counts, of which a mapped
// table is no part.
func runtimeBytes() int64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.Sys - stats.HeapReleased)
}
