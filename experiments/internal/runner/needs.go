package runner

import (
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// A search stops itself at its limits, and so keeps its counters. It is killed
// only past these margins: a tenth of the time and half of the memory, which is
// what the garbage collector needs, and a constant.
const (
	timeMargin   = 500 * time.Millisecond
	memoryMargin = 64 << 20
)

// programBytes allows for a child's own memory, and for its puzzle's.
const programBytes = 64 << 20

func timeAllowed(limit time.Duration) time.Duration { return min(limit, Forever)/10*11 + timeMargin }

func memoryAllowed(limit int64) int64 { return min(limit, 1<<60)*3/2 + memoryMargin }

// MostTime returns how long a run under a time limit may take, with the start
// and end of its process and the repeating of a quick search.
func MostTime(limit, minTime time.Duration) time.Duration {
	return timeAllowed(limit) + longestRepeating(minTime) + exitDelay
}

// MostMemory returns how many bytes a run under a memory limit may take.
func MostMemory(limit int64) int64 { return programBytes + memoryAllowed(limit) }

// MemoryShare returns the default memory limit of each of so many runs at once.
func MemoryShare(jobs int) int64 { return algos.DefaultMemory() / int64(jobs) }

// Took returns about how long a run took, with its setup, and the repeating of a quick search.
func Took(r *results.Record, s experiment.Settings) time.Duration {
	seconds := max(r.Seconds, span(s.MinTime).Seconds())
	if r.SolverDigest != "" && r.Clock == results.ClockSearch && r.CPUSeconds != nil {
		seconds = max(seconds, *r.CPUSeconds) // a solver's own clock may leave most of its work out
	}
	if r.SetupSeconds != nil {
		seconds += *r.SetupSeconds
	}
	return time.Duration(min(seconds, Forever.Seconds()) * float64(time.Second))
}
