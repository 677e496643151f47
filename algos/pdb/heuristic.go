package pdb

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Heuristic estimates a state by the table's distance for it. entry gives the
// number of the abstract state, without its hidden bits. The heuristic is
// admissible, and it is consistent unless the abstraction hides bits.
func Heuristic[S comparable](t *Table, entry func(S) uint64) *algos.Heuristic[S] {
	return &algos.Heuristic[S]{
		Estimate:   func(s S) int { return t.At(entry(s)) },
		Admissible: true,
		Consistent: t.abstraction.HiddenBits == 0,
	}
}

// Max returns the greatest of the estimates. It claims what all of them claim.
func Max[S comparable](parts ...*algos.Heuristic[S]) *algos.Heuristic[S] {
	return combine(parts, func(a, b int) int { return max(a, b) })
}

// Sum adds the estimates, and claims what all of them claim. That holds only if
// they are additive: the costs that their abstractions give to a step must add up
// to no more than its real cost, as when each counts the moves of its own pieces.
// Package algotest checks the claims on a small instance.
func Sum[S comparable](parts ...*algos.Heuristic[S]) *algos.Heuristic[S] {
	return combine(parts, algos.AddCosts)
}

func combine[S comparable](parts []*algos.Heuristic[S], join func(a, b int) int) *algos.Heuristic[S] {
	parts = slices.Clone(parts)
	h := &algos.Heuristic[S]{Admissible: true, Consistent: true, Symmetric: true}
	for _, part := range parts {
		if part == nil {
			continue // it estimates 0, of which every claim holds
		}
		h.Admissible = h.Admissible && part.IsAdmissible()
		h.Consistent = h.Consistent && part.Consistent
		h.Symmetric = h.Symmetric && part.Symmetric
	}
	h.Estimate = func(s S) int {
		total := 0
		for _, part := range parts {
			estimate := part.Of(s)
			if estimate == algos.DeadEnd {
				return algos.DeadEnd
			}
			total = join(total, estimate)
		}
		return total
	}
	return h
}
