package algos

import (
	"context"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A Search is the shape that every search has. It returns an error only for a
// problem or options that it cannot work with.
type Search[S comparable] func(ctx context.Context, p Problem[S], opt Options) (Result[S], error)

// An Outcome is the way in which a search ended.
type Outcome string

// The outcomes.
const (
	Solved      Outcome = "solved"
	Unsolvable  Outcome = "unsolvable" // proved to have no solution
	Complete    Outcome = "complete"   // a census saw every state
	GaveUp      Outcome = "gave-up"    // an incomplete search found nothing
	TimeLimit   Outcome = "time-limit"
	MemoryLimit Outcome = "memory-limit"
	NodeLimit   Outcome = "node-limit"
	Interrupted Outcome = "interrupted" // the context was cancelled
)

// Counters measure the work of a search. Recovering the path is not counted.
type Counters struct {
	// Expanded counts the states whose successors or predecessors were
	// computed, over all directions and iterations.
	Expanded int64 `json:"expanded"`
	// Generated counts those successors and predecessors. IDDFS and IDAStar
	// skip the step straight back, and count a child when they take it up.
	Generated int64 `json:"generated"`
	// Duplicates counts the generated states dropped as already known.
	Duplicates int64 `json:"duplicates"`
	// Reopened counts the expanded states queued again by a cheaper path.
	Reopened int64 `json:"reopened"`
	// PeakStored is the most states held at once.
	PeakStored int64 `json:"peak_stored"`
}

// Plus returns the work of two searches that ran one after the other.
func (c Counters) Plus(next Counters) Counters {
	return Counters{
		Expanded:   c.Expanded + next.Expanded,
		Generated:  c.Generated + next.Generated,
		Duplicates: c.Duplicates + next.Duplicates,
		Reopened:   c.Reopened + next.Reopened,
		PeakStored: max(c.PeakStored, next.PeakStored),
	}
}

// A Report is the part of a Result that does not depend on the type of state.
type Report struct {
	Outcome Outcome
	// Found says that there is a path: always when the outcome is Solved, and
	// when a limit ended a search that held one not yet proved the best.
	Found bool
	// Cost is the path's cost.
	Cost int
	// Optimal is true only if it is proved that no path costs less.
	Optimal bool
	// Factor, unless 0, promises that a path which is not proved optimal costs at
	// most so many times the optimum.
	Factor float64
	// LowerBound is a cost that no path is below, or 0 if none was proved.
	LowerBound int
	Counters
	// ExpandedBelow counts the expansions made before the lower bound reached
	// the optimal cost: for A* with a consistent heuristic, those with f below
	// that cost. Only optimal best-first and cost-bounded searches set it.
	ExpandedBelow *int64
	// Store is how the states were held, or empty if only a path was.
	Store Store
	// TableBytes is the most memory that the search's tables took at once.
	TableBytes int64
	// IgnoresHeap says that the search called [Work.IgnoreHeap], on states that hold no
	// pointers. It then has no need to allocate for each expansion.
	IgnoresHeap bool
}

// A Result is what a search found.
type Result[S comparable] struct {
	Report
	// Path runs from the start to a goal, both included. It is nil unless Found.
	Path []S
	// OwnCounters holds the counters that the search declared with
	// [Work.Counter], by name. It is nil if there are none.
	OwnCounters map[string]int64 `json:",omitempty"`
	// Incumbents lists each solution that cost less than all before it, if
	// Options.KeepIncumbents is set.
	Incumbents []Incumbent[S] `json:",omitempty"`
}

// Unsupported returns an error that says what a search needs and a problem
// lacks. It matches errors.ErrUnsupported. A problem's function that meets a
// state beyond its limits may panic with one, and the search then returns it.
func Unsupported(format string, args ...any) error {
	return engine.Unsupported(format, args...)
}
