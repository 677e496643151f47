package engine

import (
	"sync"
	"sync/atomic"
)

// InStep is Parallel for workers that go through phases together. Each calls wait
// at the end of a phase, and must return if that gives false, which says that
// another has been unwound.
func (m *Meter) InStep(n int, work func(worker int, wait func() bool)) {
	b := &barrier{workers: int64(n)}
	b.woken.L = &b.mutex
	m.Parallel(n, func(worker int) {
		finished := false
		defer func() {
			if !finished {
				b.broken.Store(true)
				b.wake()
			}
		}()
		var phases int64
		work(worker, func() bool {
			phases++
			return b.wait(phases)
		})
		finished = true
	})
}

type barrier struct {
	workers  int64
	arrivals atomic.Int64
	broken   atomic.Bool
	mutex    sync.Mutex
	woken    sync.Cond
}

func (b *barrier) wait(phase int64) bool {
	all := phase * b.workers
	if b.arrivals.Add(1) == all {
		b.wake()
	}
	spinWhile(func() bool { return b.waiting(all) })
	if b.waiting(all) {
		b.mutex.Lock()
		for b.waiting(all) {
			b.woken.Wait()
		}
		b.mutex.Unlock()
	}
	return !b.broken.Load()
}

func (b *barrier) waiting(all int64) bool { return b.arrivals.Load() < all && !b.broken.Load() }

func (b *barrier) wake() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.woken.Broadcast()
}
