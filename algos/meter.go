package algos

import (
	"context"
	"fmt"
	"time"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A Meter counts a search's work and keeps its limits. A method that finds a
// limit reached does not return: like testing.T's FailNow, it unwinds the
// search, which ends with that limit as its outcome and the Report as it
// stands. Except for Stopped, call the methods from the search's own goroutine,
// or see [Meter.Together] and [Work.Parallel].
type Meter struct {
	Report

	meterHandle
	// expandedAtBound is what Expanded was when LowerBound last rose.
	expandedAtBound int64
}

type meterHandle = engine.MeterHandle

func (m *Meter) engine() *engine.Meter { return engine.In(&m.meterHandle) }

// Metered runs a solver that has no Problem under the limits in opt. The body
// fills in the Meter's Report; the outcome is GaveUp unless it sets another.
// A search of a Problem uses [Run] instead.
func Metered(ctx context.Context, opt Options, body func(*Meter) error) (Report, error) {
	m := new(Meter)
	err := m.run(ctx, &opt, func() error { return body(m) })
	return m.Report, err
}

var limitOutcomes = [...]Outcome{
	engine.TimeLimit:   TimeLimit,
	engine.MemoryLimit: MemoryLimit,
	engine.NodeLimit:   NodeLimit,
	engine.Interrupted: Interrupted,
}

func (m *Meter) run(ctx context.Context, opt *Options, body func() error) error {
	if err := opt.Validate(); err != nil {
		return err
	}
	m.configure(opt)
	m.Outcome = GaveUp
	limit, err := m.engine().Run(ctx, body)
	if limit != engine.NoLimit {
		m.Outcome = limitOutcomes[limit]
	}
	return err
}

func (m *Meter) configure(opt *Options) {
	c := &m.engine().Config
	c.Counters = (*engine.Counters)(&m.Counters)
	c.TableBytes = &m.TableBytes
	c.Store, c.AskedStore = (*string)(&m.Store), string(opt.Store)
	c.TimeLimit, c.MemoryLimit, c.NodeLimit = opt.Time, opt.Memory, opt.Nodes
	if opt.Progress != nil {
		c.Progress = throttled(opt.Progress)
	}
}

func throttled(progress func(Counters)) func(engine.Counters) {
	const interval = 100 * time.Millisecond
	var last time.Time
	return func(c engine.Counters) {
		if time.Since(last) >= interval {
			last = time.Now()
			progress(Counters(c))
		}
	}
}

// Stopped reports whether time has run out or the context is done. Worker
// goroutines poll it and return; the search then calls Check.
func (m *Meter) Stopped() bool { return m.engine().Stopped() }

// Check ends the search if time has run out or the context is done.
func (m *Meter) Check() { engine.In(&m.meterHandle).Check() }

// Afford ends the search if n more expansions would pass the node limit.
func (m *Meter) Afford(n int64) { m.engine().Afford(n) }

// Count adds work to the counters, and checks every limit. Work that would
// pass the node limit ends the search without being counted.
func (m *Meter) Count(expanded, generated int64) { m.engine().Count(expanded, generated) }

// Stored notes that the search now holds n states. The tables of package table
// note their own.
func (m *Meter) Stored(n int64) { m.PeakStored = max(m.PeakStored, n) }

// Bound notes the proof that no path costs less than cost.
func (m *Meter) Bound(cost int) {
	if cost > m.LowerBound {
		m.LowerBound, m.expandedAtBound = cost, m.Expanded
	}
}

// Reserve counts bytes that the search is about to allocate, or ends the
// search if they would pass the memory limit.
func (m *Meter) Reserve(bytes int64) { m.engine().Reserve(bytes) }

// Release takes back bytes that were reserved.
func (m *Meter) Release(bytes int64) { m.engine().Release(bytes) }

// Together calls body on n goroutines at once, from 1 to 256, and returns when all
// have. They may call Stopped, Check, Reserve and Release, but leave the counting to
// the search's own goroutine. If a limit or a panic unwinds one of them, the others
// are unwound at their next Check, and then the search is.
func (m *Meter) Together(n int, body func(number int)) {
	if n < 1 || n > maxThreads {
		engine.Fail(fmt.Errorf("the search asked Together for %d goroutines; want 1 to %d", n, maxThreads))
	}
	m.engine().Parallel(n, body)
}
