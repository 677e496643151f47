package algos

import (
	"context"
	"errors"
	"math"
	"sync"
	"sync/atomic"
	"time"
)

// A Meter counts a search's work and keeps its limits. A method that finds a
// limit reached does not return: like testing.T's FailNow, it unwinds the
// search, which ends with that limit as its outcome and the Report as it
// stands. Except for Stopped, call the methods from the search's own goroutine.
type Meter struct {
	Report

	limits   Limits
	progress func(Counters)
	reported time.Time
	// stop is set from other goroutines, so that a search need not read the clock.
	stop atomic.Pointer[Outcome]
	// nextPoll is the value of Expanded at which the checks are due. Setting
	// stop zeroes it, so that an expansion has one comparison to make.
	nextPoll atomic.Int64
	// expandedAtBound is what Expanded was when LowerBound last rose.
	expandedAtBound int64
	budget
}

const (
	pollEvery     = 4096 // expansions
	progressEvery = 100 * time.Millisecond
)

// halt is the panic that unwinds a search, for a limit or else for an error.
type halt struct {
	outcome Outcome
	err     error
}

func fail(err error) { panic(halt{err: err}) }

// Metered runs a solver that has no Problem under the limits in opt. The body
// fills in the Meter's Report; the outcome is GaveUp unless it sets another.
// A search of a Problem uses [Run] instead.
func Metered(ctx context.Context, opt Options, body func(*Meter) error) (Report, error) {
	m := new(Meter)
	err := m.run(ctx, &opt, func() error { return body(m) })
	return m.Report, err
}

func (m *Meter) run(ctx context.Context, opt *Options, body func() error) (err error) {
	if err := opt.Validate(); err != nil {
		return err
	}
	m.Outcome, m.limits, m.progress = GaveUp, opt.Limits, opt.Progress
	if m.limits.Nodes == 0 {
		m.limits.Nodes = math.MaxInt64
	}
	m.nextPoll.Store(min(pollEvery, m.limits.Nodes))
	if opt.Time > 0 {
		defer time.AfterFunc(opt.Time, func() { m.signal(TimeLimit) }).Stop()
	}
	if ctx.Err() != nil {
		m.signal(contextOutcome(ctx))
	} else if ctx.Done() != nil {
		defer context.AfterFunc(ctx, func() { m.signal(contextOutcome(ctx)) })()
	}
	defer func() {
		r := recover()
		if refusal, ok := r.(unsupportedError); ok {
			r = halt{err: refusal}
		}
		h, halted := r.(halt)
		if halted {
			m.Outcome, err = h.outcome, h.err
		}
		m.releaseAll()
		if r != nil && !halted {
			panic(r)
		}
	}()
	return body()
}

func contextOutcome(ctx context.Context) Outcome {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return TimeLimit
	}
	return Interrupted
}

func (m *Meter) signal(outcome Outcome) {
	m.stop.CompareAndSwap(nil, &outcome)
	m.nextPoll.Store(0)
}

// Stopped reports whether time has run out or the context is done. Worker
// goroutines poll it and return; the search then calls Check.
func (m *Meter) Stopped() bool { return m.stop.Load() != nil }

// Check ends the search if time has run out or the context is done.
func (m *Meter) Check() {
	if outcome := m.stop.Load(); outcome != nil {
		panic(halt{outcome: *outcome})
	}
}

// Afford ends the search if n more expansions would pass the node limit.
func (m *Meter) Afford(n int64) {
	if n > m.limits.Nodes-m.Expanded {
		panic(halt{outcome: NodeLimit})
	}
}

// Count adds work to the counters, and checks every limit. Work that would
// pass the node limit ends the search without being counted.
func (m *Meter) Count(expanded, generated int64) {
	m.Afford(expanded)
	m.Expanded += expanded
	m.Generated += generated
	if m.Expanded >= m.nextPoll.Load() {
		m.poll(0)
	}
}

// expanding counts one expansion that is about to be made.
func (m *Meter) expanding() {
	if m.Expanded >= m.nextPoll.Load() {
		m.poll(1)
	}
	m.Expanded++
}

// poll checks every limit, before the given number of expansions.
func (m *Meter) poll(expansions int64) {
	m.nextPoll.Store(min(m.Expanded+pollEvery, m.limits.Nodes)) // first, or it could undo a signal
	m.Check()
	m.Afford(expansions)
	if m.watchHeap {
		m.checkHeap()
	}
	if m.progress != nil && time.Since(m.reported) >= progressEvery {
		m.reported = time.Now()
		m.progress(m.Counters)
	}
}

// Stored notes that the search now holds n states.
func (m *Meter) Stored(n int64) { m.PeakStored = max(m.PeakStored, n) }

// Bound notes the proof that no path costs less than cost.
func (m *Meter) Bound(cost int) {
	if cost > m.LowerBound {
		m.LowerBound, m.expandedAtBound = cost, m.Expanded
	}
}

// parallel calls work(0) to work(n-1) at once, the first on this goroutine. A
// panic in any of them, a halt included, goes on from here once all are done.
func parallel(n int, work func(worker int)) {
	if n == 1 {
		work(0)
		return
	}
	var (
		group sync.WaitGroup
		cause atomic.Pointer[any]
	)
	guarded := func(worker int) {
		defer func() {
			if r := recover(); r != nil {
				cause.CompareAndSwap(nil, new(r))
			}
		}()
		work(worker)
	}
	for worker := 1; worker < n; worker++ {
		group.Go(func() { guarded(worker) })
	}
	guarded(0)
	group.Wait()
	if r := cause.Load(); r != nil {
		panic(*r)
	}
}
