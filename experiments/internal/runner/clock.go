package runner

import (
	"io"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

// A searchClock times a child's search, and tells the harness when the limits
// hold. They do not while tables are loaded, and leave out what those take.
type searchClock struct {
	out           io.Writer
	minTime       time.Duration
	memoryLimit   int64
	threads       int
	memoryInForce int64
	// warm is as in a stopwatch. afterFirst is called once footprint is read.
	warm       bool
	afterFirst func()

	watch *stopwatch // nil until the search begins
	// footprint is read after the first pass, before any garbage of the others is added.
	footprint footprint
	counted   allocationCount
	// allocations are those of one pass, once the last has ended.
	allocations int64
}

func (req *request) newClock(out io.Writer) *searchClock {
	return &searchClock{out: out, minTime: req.Settings.MinTime, memoryLimit: req.Limits.Memory, afterFirst: func() {}}
}

// again is the argument of bench.Job.Measure.
func (c *searchClock) again(last algos.Outcome) bool {
	if c.watch == nil {
		c.start()
		return true
	}
	c.counted.passes++
	again := c.watch.again(last)
	if !again {
		c.allocations = c.counted.perPass(allocations())
		_ = send(c.out, message{})
	}
	return again
}

// start begins the first pass, from zero.
func (c *searchClock) start() {
	if limit := c.memoryLimit; limit > 0 {
		// The collector then frees garbage before the harness counts it.
		debug.SetMemoryLimit(runtimeBytes() + min(limit, 1<<60)*5/4 + memoryMargin/2)
	}
	resident, _ := process.Resident(os.Getpid())
	announce := func(repeating bool) {
		_ = send(c.out, message{
			Searching: true, Repeating: repeating, Resident: resident, MemoryInForce: c.memoryInForce,
			Threads: c.watch.threads, Usage: process.OwnUsage(),
		})
	}
	c.watch = newStopwatch(c.minTime, c.threads, func(repeating bool) {
		c.counted.afterFirst = allocations()
		c.footprint = readFootprint()
		c.afterFirst()
		if repeating {
			announce(true)
		}
	})
	c.watch.warm = c.warm
	announce(false)
	c.counted = allocationCount{start: allocations()}
	c.watch.again("")
}

// stop is a bench.Job's StopClock.
func (c *searchClock) stop() (restart func()) {
	_ = send(c.out, message{})
	if c.memoryLimit > 0 {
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
