package results

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// smallerLimits finds the runs that ended at a smaller limit than another had.
func smallerLimits(e evidence) []fault {
	var most largestLimits
	for _, c := range e.cells {
		for _, r := range c.Repeats {
			most.add(r)
		}
	}
	cut := cellsThat(e.cells, func(c *Cell) bool { return slices.ContainsFunc(c.Repeats, most.endedBelow) })
	return about(cut, "%s ended at a smaller limit than other runs had, which run --retry puts right")
}

// largestLimits are the largest limits that some runs had.
type largestLimits struct {
	seconds                      float64
	nodes, memory, defaultMemory int64
	// These say that a run had no such limit. Only an outside solver can lack one on memory.
	anyTime, anyNodes, anyMemory bool
}

func (l *largestLimits) add(r *Record) {
	l.seconds = max(l.seconds, r.TimeLimitSeconds)
	l.nodes = max(l.nodes, r.NodeLimit)
	l.memory = max(l.memory, r.MemoryLimitBytes)
	l.anyTime = l.anyTime || r.TimeLimitSeconds == 0
	l.anyNodes = l.anyNodes || r.NodeLimit == 0
	if r.MemoryLimitBytes == 0 {
		l.defaultMemory = max(l.defaultMemory, r.MemoryInForceBytes)
		l.anyMemory = l.anyMemory || r.fromSolver()
	}
}

func (l *largestLimits) endedBelow(r *Record) bool {
	switch r.Outcome {
	case algos.TimeLimit:
		return r.TimeLimitSeconds > 0 && (l.anyTime || l.seconds > r.TimeLimitSeconds)
	case algos.NodeLimit:
		return r.NodeLimit > 0 && (l.anyNodes || l.nodes > r.NodeLimit)
	case algos.MemoryLimit:
		return l.moreMemoryThan(r)
	}
	return false
}

// moreMemoryThan counts a default limit as larger only from 10% up, since it
// drifts with the memory that is free.
func (l *largestLimits) moreMemoryThan(r *Record) bool {
	had := r.MemoryLimit()
	if had == 0 { // its default is not known, and a limit is given later only to raise it
		return l.memory > 0 && !r.fromSolver()
	}
	if r.MemoryLimitBytes > 0 && l.anyMemory {
		return true
	}
	return l.memory > had || float64(l.defaultMemory) >= float64(had)*11/10
}
