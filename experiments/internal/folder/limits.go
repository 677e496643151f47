package folder

import (
	"cmp"
	"errors"
	"math"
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

// EndedBelow reports whether a run ended at a limit that is smaller than it has now.
// defaultMemory is the memory limit if it is given none.
func EndedBelow(r *bench.Record, now experiment.Limits, defaultMemory int64) bool {
	switch r.Outcome {
	case algos.TimeLimit:
		return larger(now.Time.Seconds(), r.TimeLimitSeconds)
	case algos.NodeLimit:
		return larger(now.Nodes, r.NodeLimit)
	case algos.MemoryLimit:
		if r.SolverDigest != "" && r.MemoryLimitBytes > 0 {
			return larger(now.Memory, r.MemoryLimitBytes)
		}
		return moreMemory(now.Memory, defaultMemory, r.MemoryLimit())
	}
	return false
}

// refuseLowering returns an error that names the first limit that a change does not raise.
func (f *Folder) refuseLowering(changes []*experiment.LimitChange) error {
	for _, change := range changes {
		rest := *change
		if rest.From = f.raised(change); rest.From != rest.To {
			return errors.New(rest.String())
		}
	}
	return nil
}

// raised returns the limits before a change, with each one after it that is larger.
func (f *Folder) raised(c *experiment.LimitChange) experiment.Limits {
	l := c.From
	if larger(c.To.Time, l.Time) {
		l.Time = c.To.Time
	}
	if larger(c.To.Nodes, l.Nodes) {
		l.Nodes = c.To.Nodes
	}
	if c.To.Memory != l.Memory && moreMemory(c.To.Memory, algos.DefaultMemory(), f.memoryBefore(c)) {
		l.Memory = c.To.Memory
	}
	return l
}

// memoryBefore returns the memory limit of a change's runs. If they were given none, an
// outside solver ran without any, and otherwise it is the least default that a run had.
// Today's default stands in for one that is unknown, unless a run ended at that
// one: then the result is 0, so that any limit can make the run again.
func (f *Folder) memoryBefore(c *experiment.LimitChange) int64 {
	if c.From.Memory > 0 {
		return c.From.Memory
	}
	var least int64
	endedAtUnknown := false
	for i := range f.Records {
		r := &f.Records[i]
		switch inForce := r.MemoryLimit(); {
		case !c.Concerns(r):
		case unlimitedSolver(r):
			return math.MaxInt64
		case inForce == 0 && r.Outcome == algos.MemoryLimit:
			endedAtUnknown = true
		case inForce > 0 && (least == 0 || inForce < least):
			least = inForce
		}
	}
	if endedAtUnknown {
		return 0
	}
	return cmp.Or(least, algos.DefaultMemory())
}

// unlimitedSolver reports whether a run is an outside solver's without a memory
// limit. The default limit applies only to searches.
func unlimitedSolver(r *bench.Record) bool { return r.SolverDigest != "" && r.MemoryLimitBytes == 0 }
