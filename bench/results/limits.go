package results

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
)

// smallerLimits finds the runs that ended at a smaller limit than a rival had.
//
// An experiment may give an exact search larger limits, to prove the optima. That is no
// fault of the results as a whole, but it is of an exhibit that shows the search.
func smallerLimits(e evidence) []fault {
	stopped := cellsThat(e.cells, func(c *Cell) bool { return slices.ContainsFunc(c.Repeats, (*Record).AtLimit) })
	if stopped == nil {
		return nil
	}
	rivals := map[limitScope]*largestLimits{}
	provers := map[string][]*Cell{} // by instance
	for _, c := range stopped {
		rivals[limitScopeOf(c)] = &largestLimits{}
	}
	for _, c := range e.cells {
		if c.Record.AmongLimits && !c.inexact {
			provers[c.Instance] = append(provers[c.Instance], c)
			continue
		}
		for _, scope := range []limitScope{{instance: c.Instance}, {variant: c.Record.Variant}} {
			if most := rivals[scope]; most != nil {
				most.addCell(c)
			}
		}
	}
	var belowRival, belowProver []*Cell
	var favoured []string
	for _, c := range stopped {
		larger := cellsThat(provers[c.Instance], func(prover *Cell) bool { return limitsOf(prover).cutShort(c) })
		// With the same limits, it is the default for memory that was larger.
		givenTheSame := func(prover *Cell) bool { return limits.of(prover.Record) == limits.of(c.Record) }
		switch {
		case rivals[limitScopeOf(c)].cutShort(c) || slices.ContainsFunc(larger, givenTheSame):
			belowRival = append(belowRival, c)
		case larger != nil && !e.whole:
			belowProver = append(belowProver, c)
			for _, prover := range larger {
				favoured = appendNew(favoured, prover.Series)
			}
		}
	}
	const clause = "%s ended at a smaller limit than "
	return slices.Concat(
		about(belowRival, clause+"other runs had, which run --retry with the larger limit puts right"),
		about(belowProver, clause+strings.ReplaceAll(listSome(favoured, maxNamed), "%", "%%")+" had"),
	)
}

// A limitScope holds the runs that should have had one limit. They are those of a variant,
// or only those of an instance if the experiment has chosen limits for each group.
type limitScope struct{ instance, variant string }

func limitScopeOf(c *Cell) limitScope {
	if c.Record.AmongLimits {
		return limitScope{instance: c.Instance}
	}
	return limitScope{variant: c.Record.Variant}
}

// largestLimits are the largest limits that some runs had.
type largestLimits struct {
	seconds                      float64
	nodes, memory, defaultMemory int64
	// These say that a run had no such limit. Only an outside solver can lack one on memory.
	anyTime, anyNodes, anyMemory bool
}

func limitsOf(c *Cell) *largestLimits {
	most := &largestLimits{}
	most.addCell(c)
	return most
}

func (l *largestLimits) addCell(c *Cell) {
	for _, r := range c.Repeats {
		l.add(r)
	}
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

// cutShort reports whether a run of the cell ended at a smaller limit than these.
func (l *largestLimits) cutShort(c *Cell) bool { return slices.ContainsFunc(c.Repeats, l.endedBelow) }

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
