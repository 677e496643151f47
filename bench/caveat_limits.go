package bench

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// cutShort names the cells with a run that ended at a smaller limit than another
// run of the cells had.
func cutShort(cells []*Cell) (names []string) {
	var most largestLimits
	for _, c := range cells {
		for _, r := range c.Repeats {
			most.add(r)
		}
	}
	for _, c := range cells {
		if slices.ContainsFunc(c.Repeats, most.endedBelow) {
			names = append(names, c.Series+" on "+c.Instance)
		}
	}
	return names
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
	had := r.MemoryLimitBytes
	if had > 0 && l.anyMemory {
		return true
	}
	if had == 0 {
		had = r.MemoryInForceBytes
	}
	if had == 0 { // the first release did not record its default, and a limit is given later only to raise it
		return l.memory > 0 && !r.fromSolver()
	}
	return l.memory > had || float64(l.defaultMemory) >= float64(had)*11/10
}
