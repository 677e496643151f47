package engine

import (
	"context"
	"errors"
	"math"
	"sync/atomic"
	"time"
)

// Counters mirrors algos.Counters.
type Counters struct {
	Expanded, Generated, Duplicates, Reopened, PeakStored int64
}

// A Config sets a Meter up. Its pointers lead into the search's report.
type Config struct {
	*Counters
	TableBytes *int64
	// Store is how states are held, and AskedStore what the options ask for.
	Store      *string
	AskedStore string

	// A limit of zero is none, or for memory the default.
	TimeLimit              time.Duration
	MemoryLimit, NodeLimit int64
	// Progress is called at every poll but the first.
	Progress func(Counters)
}

// A Meter counts the work of one goroutine of a search, and keeps the limits.
type Meter struct {
	Config

	// nextPoll is the value of Expanded at which the checks are due. Whoever
	// needs the search's attention zeroes it, so that an expansion has one
	// comparison to make and never reads the clock.
	nextPoll      atomic.Int64
	stop          atomic.Int32 // a Limit
	held          int64        // the states in the kit's tables
	heldByWorkers int64        // those in its workers' tables, between calls of Together

	// root is the search's first meter, which holds what its workers share.
	root    *Meter
	ctx     context.Context
	budget  budget
	heap    heapWatch
	team    atomic.Pointer[team]
	flushed *Counters // what a worker has added to the root's counters
}

const pollEvery = 4096 // expansions

// Run calls body under the limits, and returns the one that ended it, if any.
// The memory of the search's tables is given back when it returns.
func (m *Meter) Run(ctx context.Context, body func() error) (limit Limit, err error) {
	m.root, m.ctx = m, ctx
	if m.NodeLimit == 0 {
		m.NodeLimit = math.MaxInt64
	}
	if m.TimeLimit > 0 {
		timer := time.AfterFunc(m.TimeLimit, func() { m.signal(TimeLimit) })
		defer timer.Stop()
	}
	if ctx.Err() != nil {
		m.signal(contextLimit(ctx))
	} else if ctx.Done() != nil {
		forget := context.AfterFunc(ctx, func() { m.signal(contextLimit(ctx)) })
		defer forget()
	}
	defer func() {
		r := recover()
		m.heap.end()
		m.freeAll()
		if r == nil {
			return
		}
		h, ours := m.owns(r)
		if !ours {
			panic(r)
		}
		limit, err = h.limit, h.err
	}()
	return NoLimit, body()
}

func contextLimit(ctx context.Context) Limit {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return TimeLimit
	}
	return Interrupted
}

// signal tells the search to end. Any goroutine may call it on the root.
func (m *Meter) signal(limit Limit) {
	m.stop.CompareAndSwap(int32(NoLimit), int32(limit))
	m.pollSoon()
}

// pollSoon makes every goroutine of the search poll at its next expansion.
func (m *Meter) pollSoon() {
	m.nextPoll.Store(0)
	if t := m.team.Load(); t != nil {
		t.pollSoon()
	}
}

// Stopped reports whether the search has been told to end.
func (m *Meter) Stopped() bool { return m.root.stop.Load() != int32(NoLimit) }

// Stop is not zero once the search has been told to end. A tight loop keeps it at hand.
func (m *Meter) Stop() *atomic.Int32 { return &m.root.stop }

// Check ends the search if it has been told to end.
func (m *Meter) Check() {
	if m.root.stop.Load() != 0 {
		m.haltAsTold()
	}
}

//go:noinline
func (m *Meter) haltAsTold() { m.halt(Limit(m.root.stop.Load())) }

// Afford ends the search if n more expansions would pass the node limit.
func (m *Meter) Afford(n int64) {
	if n > m.NodeLimit-m.Expanded {
		m.borrow(n)
	}
}

// Count adds work that has been done, and checks every limit.
func (m *Meter) Count(expanded, generated int64) {
	m.Afford(expanded)
	m.Expanded += expanded
	m.Generated += generated
	if m.Expanded >= m.nextPoll.Load() {
		m.poll(0)
	}
}

// Expanding counts one expansion that is about to be made.
func (m *Meter) Expanding() {
	if m.Expanded >= m.nextPoll.Load() {
		m.poll(1)
	}
	m.Expanded++
}

// poll checks every limit, before the given number of expansions.
func (m *Meter) poll(expansions int64) {
	m.Check()
	m.Afford(expansions)
	m.nextPoll.Store(min(m.Expanded+pollEvery, m.NodeLimit))
	if m.Stopped() { // the store may have undone a signal, but an expansion that was afforded is made
		m.nextPoll.Store(0)
	}
	if m.root != m {
		m.pollAsWorker()
		return
	}
	m.watchHeap()
	m.Report()
}

// Report tells Progress of the counters.
func (m *Meter) Report() {
	if m.Progress != nil && m.Expanded > 0 {
		m.Progress(*m.Counters)
	}
}

// Stored notes that the search now holds n states.
func (m *Meter) Stored(n int64) { m.PeakStored = max(m.PeakStored, n) }

// Hold notes that the kit's tables hold n more states, or fewer if n is negative.
func (m *Meter) Hold(n int) {
	m.held += int64(n)
	m.Stored(m.held + m.heldByWorkers)
}
