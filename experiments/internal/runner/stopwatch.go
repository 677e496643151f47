package runner

import (
	"os"
	"runtime"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

const (
	// A first pass shorter than this many windows is mostly the cost of a new
	// process: page faults, and tables that are built on first use.
	warmUpWindows = 10
	// firstHeapBytes is the heap at which Go first collects garbage.
	firstHeapBytes = 4 << 20
)

// A stopwatch times a search. A quick search's first pass only warms the
// process up, and gives the peak memory before any garbage is added to it. It
// is then repeated until the window is full.
type stopwatch struct {
	window time.Duration

	// searches took wall and cpu in all.
	searches  int
	wall, cpu time.Duration
	hasCPU    bool
	peak      *int64

	began    time.Time
	cpuBegan time.Duration
	warm     bool
	nextLook int
}

func (s *stopwatch) start() {
	s.searches, s.nextLook = 0, 1
	s.cpuBegan, _ = process.CPUTime()
	s.began = time.Now()
}

// again is the argument of bench.Job.Measure.
func (s *stopwatch) again(last algos.Outcome) bool {
	if s.began.IsZero() {
		s.start()
		return true
	}
	// Reading the clock after every search would show in the quickest.
	if s.searches++; s.searches < s.nextLook && verdict(last) {
		return true
	}
	s.wall, s.nextLook = time.Since(s.began), s.searches+s.searches/8+1
	if s.warm && s.wall < s.window && verdict(last) {
		return true
	}
	s.cpu, s.hasCPU = process.CPUTime()
	s.cpu -= s.cpuBegan
	if s.warm {
		return false
	}
	if m, ok := process.Resident(os.Getpid()); ok {
		s.peak = &m.Peak
	}
	if s.warm = s.wall/warmUpWindows < s.window && verdict(last); s.warm {
		touchHeap()
		s.start()
	}
	return s.warm
}

// touchHeap takes the page faults of the heap's first cycle. Until the first
// collection every allocation lands on a fresh page, which can double the time
// of a small search, and which a long loop of go test -bench never sees.
func touchHeap() {
	const chunk = 256 << 10
	for range firstHeapBytes / chunk {
		garbage := make([]byte, chunk)
		for i := 0; i < chunk; i += os.Getpagesize() {
			garbage[i] = 1
		}
		runtime.KeepAlive(garbage)
	}
	runtime.GC()
}
