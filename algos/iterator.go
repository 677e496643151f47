package algos

import (
	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/idastar"
)

// An iterator does the iterations of IDAStar and IDDFS.
type iterator[S comparable] interface {
	// Iterate searches from the start, whose estimate is h, within a bound on f. It
	// returns the path to the first goal, or else nil and the bound to try next.
	Iterate(start S, h, bound int) (path []S, nextBound int)
}

// newIterator returns the textbook's recursion for a trace, and otherwise its tuned twin.
func newIterator[S comparable](w *Work[S], side *engine.Side[S], admissible bool) iterator[S] {
	avoidCycles := w.Problem.Cost != nil && !side.Graded
	if side.Trace != nil {
		return &recursion[S]{w: w, side: *side, avoidCycles: avoidCycles}
	}
	return &idastar.Search[S]{Config: idastar.Config[S]{
		Side:        *side,
		Meter:       w.engine(),
		IsGoal:      w.Problem.IsGoal,
		Admissible:  admissible,
		AvoidCycles: avoidCycles,
		Threads:     w.Options.Threads,
	}}
}
