package engine

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// To wake a thread takes about 100 µs, and may move a goroutine away from the core that
// has its data. So a goroutine looks this many times, for a few hundred microseconds,
// before it sleeps or ends.
const (
	spins         = 1 << 17
	spinsPerYield = 1 << 10
)

// spinWhile returns once waiting is false, or has been true for all the spins.
func spinWhile(waiting func() bool) {
	for i := 1; i <= spins && waiting(); i++ {
		if i%spinsPerYield == 0 {
			runtime.Gosched()
		}
	}
}

// A job is one call of Parallel, as its further goroutines see it. One without work
// is a goroutine's offer to do the search's next.
type job struct {
	search  *Meter
	work    func(worker int)
	group   sync.WaitGroup
	pending atomic.Int64 // the count of group, which can be read without sleeping
}

// standby has a place for each number of a worker. A goroutine that has done its job waits
// there a moment for the next, since a search calls Parallel several times a layer.
// A place holds nil, its goroutine's offer, or the job that the goroutine has yet to see.
//
// A goroutine serves one search only, since it has inherited that caller's profile
// labels, and its bubble of package synctest.
var standby [64]struct {
	atomic.Pointer[job]
	_ [56]byte // keeps places on different cache lines
}

// start has a worker's part done on another goroutine.
func (j *job) start(worker int) {
	j.group.Add(1)
	j.pending.Add(1)
	if worker >= len(standby) || !j.handOver(worker) {
		go serve(j, worker)
	}
}

// handOver gives the job to the search's goroutine in the worker's place, if there is one.
func (j *job) handOver(worker int) bool {
	offer := standby[worker].Load()
	return offer != nil && offer.work == nil && offer.search == j.search && standby[worker].CompareAndSwap(offer, j)
}

// serve does a job, and then those that come while it stands by.
func serve(j *job, worker int) {
	offer := &job{search: j.search}
	for j.do(worker, offer) {
		place := &standby[worker]
		spinWhile(func() bool { return place.Load() == offer })
		if j = place.Swap(nil); j == offer {
			return
		}
	}
}

// do does a worker's part, and reports whether the goroutine has got the worker's place.
// It takes that before the job counts as done, so that the next one finds it there.
func (j *job) do(worker int, offer *job) (standsBy bool) {
	defer j.pending.Add(-1)
	defer j.group.Done()
	j.work(worker)
	return worker < len(standby) && standby[worker].CompareAndSwap(nil, offer)
}

// wait returns once every part that was started is done.
func (j *job) wait() {
	spinWhile(func() bool { return j.pending.Load() > 0 })
	j.group.Wait()
}
