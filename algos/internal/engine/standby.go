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

// A job is one call of Parallel, as its further goroutines see it.
type job struct {
	work    func(worker int)
	group   sync.WaitGroup
	pending atomic.Int64 // the count of group, which can be read without sleeping
}

// standby has a place for each number of a worker. A goroutine that has done its job waits
// there a moment for the next, since a search calls Parallel several times a layer.
// A place holds nil, wanted, or the job that its goroutine has yet to see.
var standby [64]struct {
	atomic.Pointer[job]
	_ [56]byte // keeps places on different cache lines
}

var wanted = new(job)

// start has a worker's part done on another goroutine.
func (j *job) start(worker int) {
	j.group.Add(1)
	j.pending.Add(1)
	if worker >= len(standby) || !standby[worker].CompareAndSwap(wanted, j) {
		go serve(j, worker)
	}
}

// serve does a job, and then those that come while it stands by.
func serve(j *job, worker int) {
	for j.do(worker) {
		place := &standby[worker]
		spinWhile(func() bool { return place.Load() == wanted })
		if j = place.Swap(nil); j == wanted {
			return
		}
	}
}

// do does a worker's part, and reports whether the goroutine has got the worker's place.
// It takes that before the job counts as done, so that the next one finds it there.
func (j *job) do(worker int) (standsBy bool) {
	defer j.pending.Add(-1)
	defer j.group.Done()
	j.work(worker)
	return worker < len(standby) && standby[worker].CompareAndSwap(nil, wanted)
}

// wait returns once every part that was started is done.
func (j *job) wait() {
	spinWhile(func() bool { return j.pending.Load() > 0 })
	j.group.Wait()
}
