package engine

import (
	"errors"
	"math"
	"sync"
	"sync/atomic"
)

// A team is the workers of a search, each with a meter of its own. They add
// their counts to the root's now and then, and share its node limit.
type team struct {
	// mutex guards the root's report while the workers run.
	mutex   sync.Mutex
	workers []*Meter
	working bool
	// spare is the expansions that no worker has claimed.
	spare atomic.Int64
}

var errIdleWorker = errors.New("a worker, or a table made with it, expanded a state outside Parallel")

// Working reports whether the search is inside Together.
func (m *Meter) Working() bool {
	t := m.root.team.Load()
	return t != nil && t.working
}

// Together calls work(0) to work(n-1) at once, each of which counts on the
// worker of its number. The list includes the workers of all earlier calls.
func (m *Meter) Together(workers []*Meter, n int, work func(worker int)) {
	t := &team{workers: workers, working: true}
	t.spare.Store(m.NodeLimit - m.Expanded)
	for _, worker := range workers {
		if worker.root == nil {
			worker.root, worker.flushed = m, new(Counters)
		}
		worker.PeakStored, worker.flushed.PeakStored = worker.held, worker.held
		worker.NodeLimit = worker.Expanded
		if m.NodeLimit == math.MaxInt64 {
			worker.NodeLimit = math.MaxInt64
		}
	}
	m.team.Store(t)
	defer func() {
		t.working = false
		m.heldByWorkers = 0
		for _, worker := range workers {
			worker.flush()
			m.heldByWorkers += worker.held
			worker.NodeLimit = worker.Expanded
			worker.nextPoll.Store(0)
		}
	}()
	m.Parallel(n, func(i int) {
		work(i)
		workers[i].Shared(func() {})
	})
	m.Check() // the workers may all have seen Stopped, and left their work undone
}

func (t *team) pollSoon() {
	for _, worker := range t.workers {
		worker.nextPoll.Store(0)
	}
}

// borrow gets n expansions that the meter has no claim to, or ends the search.
// A worker claims no more than it needs, so no search ends before it has to.
func (m *Meter) borrow(n int64) {
	if m.root == m {
		m.halt(NodeLimit)
	}
	t := m.root.team.Load()
	if !t.working {
		Fail(errIdleWorker)
	}
	lacking := n - (m.NodeLimit - m.Expanded)
	if t.spare.Add(-lacking) < 0 {
		m.halt(NodeLimit)
	}
	m.NodeLimit += lacking
}

// pollAsWorker is the end of poll, which a worker under a node limit calls at
// every expansion.
func (m *Meter) pollAsWorker() {
	if m.Expanded > 0 && m.Expanded-m.flushed.Expanded < pollEvery {
		m.CheckHeap()
		return
	}
	m.root.watchHeap()
	m.Shared(m.root.Report)
}

// Shared calls update with the root's report to itself, after adding this
// worker's counts to it.
func (m *Meter) Shared(update func()) {
	t := m.root.team.Load()
	t.mutex.Lock()
	defer t.mutex.Unlock()
	m.flush()
	update()
}

// flush adds what a worker has counted since the last call to the root.
func (m *Meter) flush() {
	root := m.root
	root.Expanded += m.Expanded - m.flushed.Expanded
	root.Generated += m.Generated - m.flushed.Generated
	root.Duplicates += m.Duplicates - m.flushed.Duplicates
	root.Reopened += m.Reopened - m.flushed.Reopened
	*m.flushed = *m.Counters

	stored := root.held
	for _, worker := range root.team.Load().workers {
		stored += worker.flushed.PeakStored
	}
	root.Stored(stored)
}
