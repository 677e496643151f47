package runner

import (
	"math"
	"runtime"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

const (
	// A first pass shorter than this many windows, or than coldTime, feels the cost of
	// a new process: page faults, and tables that are built on first use.
	quickWindows = 10
	coldTime     = 50 * time.Millisecond
	// A short window holds at most one garbage collection, so several are
	// averaged: this many, or as many as take averagedTime.
	averagedWindows = 4
	averagedTime    = 20 * time.Millisecond
	// The heap of a search that allocates little takes this long to settle.
	warmUpTime = 15 * time.Millisecond
	// A warm process takes this long to get over its exchange with the harness.
	rewarmTime = 2500 * time.Microsecond
	// attempts times as long as averagedTime, or as a longer window, may be spent on finding undisturbed windows.
	attempts = 3
	// A slow search that was held up is timed again if it took less than this.
	worthRetiming = time.Second

	// tolerance is the share of a window that a disturbance may take.
	tolerance = 0.1
	// faultTime is about what a page fault costs on a virtual machine.
	faultTime = 2 * time.Microsecond
	// leastDelay is the wait that waking a thread may cost on an idle machine.
	leastDelay = 200 * time.Microsecond
)

// A window is a stretch of time filled with passes of one search.
type window struct {
	passes int
	wall   time.Duration
	process.Usage
}

// delayed reports whether other work kept a search of so many threads from the
// processor. Waiting alone does not show that, as the garbage collector's
// threads may wait at no cost, and nor does idling, as a search may sleep.
func (w window) delayed(threads int) bool {
	lost := min(w.Waited, time.Duration(threads)*w.wall-w.CPU) / time.Duration(threads)
	return lost > leastDelay && lost.Seconds() > tolerance*w.wall.Seconds()
}

func (w window) faultsPerPass() float64 { return float64(w.Faults) / float64(w.passes) }

// faulted reports whether page faults beyond the search's own took much of it.
func (w window) faulted(ownPerPass float64) bool {
	extra := float64(w.Faults) - ownPerPass*float64(w.passes)
	return extra*faultTime.Seconds() > tolerance*w.wall.Seconds()
}

func sum(windows []window) (total window) {
	for _, w := range windows {
		total.passes += w.passes
		total.wall += w.wall
		total.CPU += w.CPU
		total.HasCPU = w.HasCPU
	}
	return total
}

// A stopwatch times a search. A slow one is timed once, unless it is held up. A quick
// one is repeated until the process is warm, and then timed in windows.
type stopwatch struct {
	length  time.Duration // of a window
	threads int
	// warm says that the process has timed other searches, so that its heap has settled.
	warm  bool
	clock func() time.Duration
	usage func() process.Usage
	// afterFirst is called after the first pass, and told whether others follow.
	afterFirst func(repeating bool)

	stage   stage
	windows []window

	// The window under way.
	passes, nextLook int
	began, lasts     time.Duration
	used             process.Usage // before it
}

type stage int

const (
	notBegun stage = iota
	firstPass
	warmingUp
	timing
)

func newStopwatch(length time.Duration, threads int, afterFirst func(repeating bool)) *stopwatch {
	return &stopwatch{
		length:     min(length, Forever/quickWindows),
		threads:    min(max(1, threads), runtime.GOMAXPROCS(0)),
		clock:      process.Clock,
		usage:      process.OwnUsage,
		afterFirst: afterFirst,
	}
}

// span is the undisturbed time that a quick search is timed for.
func span(length time.Duration) time.Duration {
	return max(length, min(averagedWindows*min(length, averagedTime), averagedTime))
}

// leastSlow is the shortest first pass that gives the time. A window of no length asks for one pass.
func leastSlow(length time.Duration) time.Duration {
	if length == 0 {
		return 0
	}
	return max(quickWindows*length, coldTime)
}

// longestRepeating bounds the time that a quick search is repeated for, where a
// window may overrun by a whole pass.
func longestRepeating(length time.Duration) time.Duration {
	length = min(length, Forever/100)
	return (attempts + 1) * (span(length) + leastSlow(length) + worthRetiming)
}

func (s *stopwatch) begin(next stage, lasts time.Duration) {
	s.used = s.usage()
	s.open(next, lasts)
}

// resume begins a timed window straight after another, and so spares a reading of the usage.
func (s *stopwatch) resume() { s.open(timing, s.length) }

func (s *stopwatch) open(next stage, lasts time.Duration) {
	s.stage, s.lasts = next, lasts
	s.passes, s.nextLook = 0, 1
	s.began = s.clock()
}

// again is the argument of bench.Job.Measure.
func (s *stopwatch) again(last algos.Outcome) bool {
	if s.stage == notBegun {
		s.begin(firstPass, 0)
		return true
	}
	s.passes++
	// Reading the clock after every pass would show in the quickest.
	if s.passes < s.nextLook && verdict(last) {
		return true
	}
	wall := s.clock() - s.began
	if wall < s.lasts && verdict(last) {
		s.nextLook = s.passes + s.passes/8 + 1
		return true
	}
	before := s.used
	s.used = s.usage()
	return s.next(window{s.passes, wall, s.used.Since(before)}, last)
}

// next takes a window that has ended, and reports whether it has begun another.
func (s *stopwatch) next(w window, last algos.Outcome) bool {
	slow := s.stage == firstPass && w.wall >= leastSlow(s.length)
	ends := !verdict(last) || slow && !s.retimes(w)
	if s.stage == firstPass {
		s.afterFirst(!ends)
	}
	switch {
	case ends:
		s.windows = []window{w}
		return false
	case slow:
		s.windows = []window{w}
		s.begin(timing, s.length)
	case s.stage == firstPass:
		s.warmUp(w)
	case s.stage == warmingUp:
		s.resume()
	default:
		s.windows = append(s.windows, w)
		patience := attempts * max(span(s.length), averagedTime)
		if sum(s.undisturbed()).wall >= span(s.length) || sum(s.windows).wall >= patience && len(s.windows) >= attempts {
			return false
		}
		s.resume()
	}
	return true
}

// retimes reports whether a slow search's first pass is to be timed again. A
// window of no length asks for one pass, whatever happens to it.
func (s *stopwatch) retimes(first window) bool {
	return s.length > 0 && first.wall < worthRetiming && first.delayed(s.threads)
}

// warmUp lets the process settle. The first pass counts toward that.
func (s *stopwatch) warmUp(first window) {
	lasts := rewarmTime
	if !s.warm {
		lasts = warmUpTime
		prepareHeap()
	}
	if first.wall >= lasts {
		s.begin(timing, s.length)
	} else {
		s.begin(warmingUp, lasts-first.wall)
	}
}

// undisturbed returns the windows that neither the scheduler nor page faults
// disturbed. The faults of the window that has the fewest are the search's own.
func (s *stopwatch) undisturbed() (windows []window) {
	ownFaults := math.Inf(1)
	for _, w := range s.windows {
		ownFaults = min(ownFaults, w.faultsPerPass())
	}
	for _, w := range s.windows {
		if !w.delayed(s.threads) && !w.faulted(ownFaults) {
			windows = append(windows, w)
		}
	}
	return windows
}

// result returns the windows that count, as one, and whether the machine was busy.
func (s *stopwatch) result() (timed window, busy bool) {
	delayed := 0
	for _, w := range s.windows {
		if w.delayed(s.threads) {
			delayed++
		}
	}
	windows := s.undisturbed()
	if windows == nil {
		return sum(s.windows), delayed > 0
	}
	timed = sum(windows)
	return timed, timed.wall < span(s.length) && 2*delayed > len(s.windows)
}
