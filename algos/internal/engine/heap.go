package engine

import (
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
)

// A heapWatch keeps the memory limit where a search holds what it does not
// reserve: what its states point to, or tables of its own. It sees the heap of
// the whole process, and cannot tell whose a byte is.
type heapWatch struct {
	on bool
	// One expansion may allocate any amount, so a timer says when a look is due.
	timer *time.Timer
	due   atomic.Bool
	start int64 // the least heap seen, or 0 before the first look
}

const watchEvery = 2 * time.Millisecond

// WatchHeap says whether the process's heap counts toward the memory limit.
// The watch begins at the first expansion.
func (m *Meter) WatchHeap(on bool) { m.root.heap.on = on }

// CheckHeap ends the search if a look at the heap is due and finds it too
// large. Any goroutine may call it.
func (m *Meter) CheckHeap() {
	if m.root.heap.due.Load() {
		m.root.watchHeap()
	}
}

// watchHeap starts the watch, or else looks at the heap. It holds the lock
// while garbage is collected, which keeps other workers from running ahead.
func (m *Meter) watchHeap() {
	watch := &m.heap
	if !watch.on {
		return
	}
	m.budget.mutex.Lock()
	defer m.budget.mutex.Unlock()
	if watch.timer == nil {
		watch.timer = time.AfterFunc(watchEvery, func() {
			watch.due.Store(true)
			m.pollSoon()
		})
		return
	}
	if !m.allows(m.bytesInUse()) {
		runtime.GC()
		// Stopping a little early saves collecting again at every look.
		if m.bytesInUse() > m.MemoryLimit/8*7 {
			m.halt(MemoryLimit)
		}
	}
	watch.due.Store(false)
	watch.timer.Reset(watchEvery)
}

// bytesInUse returns the heap's growth, with the tables that lie outside it.
func (m *Meter) bytesInUse() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	heap := int64(sample[0].Value.Uint64())
	if m.heap.start == 0 || heap < m.heap.start {
		m.heap.start = heap
	}
	bytes := heap - m.heap.start
	if memory.OutsideHeap {
		for _, b := range m.budget.blocks {
			bytes += int64(b.Used)
		}
	}
	return bytes
}

func (w *heapWatch) end() {
	if w.timer != nil {
		w.timer.Stop()
	}
}
