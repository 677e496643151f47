package folder

import (
	"math"
	"slices"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// larger compares limits, of which 0 is none.
func larger[T time.Duration | int64 | float64](now, then T) bool {
	return then != 0 && (now == 0 || now > then)
}

// moreMemory reports whether a memory limit is larger than the one that was in
// force, which is 0 if unknown. The default limit drifts with the memory that is
// free, so it counts as larger only from 10% up.
func moreMemory(limit, defaultLimit, inForce int64) bool {
	if limit == 0 {
		return float64(defaultLimit) >= float64(inForce)*11/10
	}
	return limit > inForce
}

// EndedBelow reports whether a run ended at a limit that is smaller than that of
// the settings. defaultMemory is the memory limit if they give none.
func EndedBelow(r *bench.Record, s experiment.Settings, defaultMemory int64) bool {
	switch r.Outcome {
	case algos.TimeLimit:
		return larger(s.TimeLimit.Seconds(), r.TimeLimitSeconds)
	case algos.NodeLimit:
		return larger(s.NodeLimit, r.NodeLimit)
	case algos.MemoryLimit:
		if r.SolverDigest != "" && r.MemoryLimitBytes > 0 {
			return larger(s.MemoryLimit, r.MemoryLimitBytes)
		}
		return moreMemory(s.MemoryLimit, defaultMemory, r.MemoryLimit())
	}
	return false
}

// raisedTo returns the folder's settings, with each limit of next that is larger.
func (f *Folder) raisedTo(next experiment.Settings) experiment.Settings {
	s := f.Experiment.Settings
	if larger(next.TimeLimit, s.TimeLimit) {
		s.TimeLimit = next.TimeLimit
	}
	if larger(next.NodeLimit, s.NodeLimit) {
		s.NodeLimit = next.NodeLimit
	}
	if next.MemoryLimit != s.MemoryLimit && moreMemory(next.MemoryLimit, algos.DefaultMemory(), f.memoryLimit()) {
		s.MemoryLimit = next.MemoryLimit
	}
	return s
}

// memoryLimit returns the folder's memory limit. If it gives none, an outside
// solver ran without any, and otherwise it is the least default that a run had.
// Today's default stands in for one that is unknown, unless a run ended at that
// one: then the result is 0, so that any limit can make the run again.
func (f *Folder) memoryLimit() int64 {
	if limit := f.Experiment.MemoryLimit; limit > 0 {
		return limit
	}
	if slices.ContainsFunc(f.Records, unlimitedSolver) {
		return math.MaxInt64
	}
	var least int64
	for i := range f.Records {
		inForce := f.Records[i].MemoryLimit()
		switch {
		case inForce == 0 && f.Records[i].Outcome == algos.MemoryLimit:
			return 0
		case inForce > 0 && (least == 0 || inForce < least):
			least = inForce
		}
	}
	if least == 0 {
		return algos.DefaultMemory()
	}
	return least
}

// unlimitedSolver reports whether a run is an outside solver's without a memory
// limit. The default limit applies only to searches.
func unlimitedSolver(r bench.Record) bool { return r.SolverDigest != "" && r.MemoryLimitBytes == 0 }
