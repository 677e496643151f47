package runner

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

const (
	// firstCycle is the size that Go lets a small heap reach before it collects.
	firstCycle = 4 << 20
	// harnessBytes is about what a child holds for itself: the command's fonts,
	// patterns and encoders.
	harnessBytes = 3 << 19
)

// prepareHeap readies a new process for repeating a quick search.
var prepareHeap = sync.OnceFunc(func() {
	makeRoom()
	touchHeap()
})

// makeRoom lets the heap grow by what the harness holds. Otherwise that takes the room
// of the search's garbage, and the search pays for collections that it did not cause.
func makeRoom() {
	percent := debug.SetGCPercent(100)
	debug.SetGCPercent(int(int64(percent) * (firstCycle + harnessBytes) / firstCycle)) // a negative one stays off
}

// touchHeap takes the page faults of the heap's first cycle. Until the first
// collection every allocation lands on a fresh page, which can double the time
// of a small search, and which a long loop of go test -bench never sees.
func touchHeap() {
	const chunk = 256 << 10
	for range (firstCycle + harnessBytes) / chunk {
		garbage := make([]byte, chunk)
		for i := 0; i < chunk; i += os.Getpagesize() {
			garbage[i] = 1
		}
		runtime.KeepAlive(garbage)
	}
	runtime.GC()
}
