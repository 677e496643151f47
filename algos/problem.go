package algos

import (
	"fmt"
	"math"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A Problem is a state space with a start and goals. Only the first three
// fields are required; a search that needs another one says which.
//
// A variation of a problem is a copy with one field changed. Graded, Index and
// Reverse describe one start and one set of goals, so a copy that changes those
// must see that they still hold. A search passes over an Index that does not
// number the start, and refuses a Reverse that it can tell is out of date.
//
// The functions may be called from several goroutines at once.
type Problem[S comparable] struct {
	Start  S
	IsGoal func(S) bool
	// Successors appends the states one step from s to buf, always in the
	// same order.
	Successors func(s S, buf []S) []S

	// Cost is the cost of a step, never negative. If nil, every step costs 1.
	// See also [Problem.WithLeastCost].
	Cost func(from, to S) int
	// CostScale is how many units of Cost make 1 in the puzzle's own terms: with
	// 1,000, a cost of 1,500 is shown as 1.5. Searches add only the whole
	// numbers, so their ties and proofs are exact. Zero is 1.
	CostScale int
	// Heuristic estimates the cost from a state to the nearest goal.
	Heuristic *Heuristic[S]
	// Distance estimates the number of steps from a state to the nearest goal, and
	// is never negative. No proof rests on it. If nil, the heuristic stands in for it.
	Distance func(S) int
	// Reverse lets a search go backward from the goals.
	Reverse *Reverse[S]
	// Symmetry is what Options.Sym reduces the space by.
	Symmetry *Symmetry[S]
	// Graded says that all paths from the start to a state have as many
	// steps, so that duplicates share a layer. With a Symmetry, that must
	// hold for the paths to a state's images too.
	Graded bool

	// Index numbers the states that the start leads to, and their canonical
	// forms, so that bitmaps can replace hash tables.
	Index *Index[S]
	// Trace, if set, is told each step of a search.
	Trace func(Event[S])

	shortcuts *boundShortcuts[S]
	leastCost *leastCost
}

// Undirected reports whether the problem says that every step can be undone.
// It says so by giving one function value as both Successors and
// Reverse.Predecessors, which a copy with other successors no longer does.
func (p Problem[S]) Undirected() bool {
	return p.Reverse != nil && closure(&p.Reverse.Predecessors) == closure(&p.Successors)
}

func (p *Problem[S]) validate() error {
	missing := ""
	switch {
	case p.leastCost != nil && p.leastCost.cost < 0:
		return fmt.Errorf("the problem's least cost is %d; want 0 or more", p.leastCost.cost)
	case p.CostScale < 0:
		return fmt.Errorf("the problem's CostScale is %d; want 1 or more", p.CostScale)
	case p.IsGoal == nil:
		missing = "IsGoal"
	case p.Successors == nil:
		missing = "Successors"
	case p.Heuristic != nil && p.Heuristic.Estimate == nil:
		missing = "Heuristic.Estimate"
	case p.Reverse != nil && p.Reverse.Predecessors == nil:
		missing = "Reverse.Predecessors"
	case p.Reverse != nil && p.Reverse.Heuristic != nil && p.Reverse.Heuristic.Estimate == nil:
		missing = "Reverse.Heuristic.Estimate"
	case p.Symmetry != nil && (p.Symmetry.Canonical == nil || p.Symmetry.Images == nil):
		missing = "Symmetry.Canonical or Symmetry.Images"
	case p.Index != nil && (p.Index.Rank == nil || p.Index.Unrank == nil):
		missing = "Index.Rank or Index.Unrank"
	case p.Reverse != nil && p.Reverse.Index != nil && (p.Reverse.Index.Rank == nil || p.Reverse.Index.Unrank == nil):
		missing = "Reverse.Index.Rank or Reverse.Index.Unrank"
	default:
		return nil
	}
	return fmt.Errorf("the problem's %s is nil; set it", missing)
}

// AddCosts adds two costs that are not negative. If the sum is too large for an
// int, it ends the search that called it with an error.
func AddCosts(a, b int) int { return engine.AddCosts(a, b) }

// DeadEnd is the estimate of a state that is proved to lead to no goal.
// Searches take it as a proof even from a heuristic that is not admissible.
const DeadEnd = math.MaxInt

// A Heuristic estimates the cost that remains. A search calls its result
// optimal on the strength of these claims; package algotest checks them.
type Heuristic[S comparable] struct {
	// Estimate returns a cost that is not negative, or DeadEnd.
	Estimate func(S) int
	// Admissible says that no estimate is above the true cost.
	Admissible bool
	// Consistent says that the heuristic is admissible and that no step
	// lowers the estimate by more than the step's cost.
	Consistent bool
	// Symmetric says that a state and its images have one estimate, which
	// spares a symmetry-reduced search from asking about each image.
	Symmetric bool
}

// Of returns the estimate of s, which is 0 if h is nil. A negative one ends the
// search that called it with an error.
func (h *Heuristic[S]) Of(s S) int { return engine.EstimateOf(h.function(), s) }

// IsAdmissible reports whether h is nil, or claims to be admissible or consistent.
func (h *Heuristic[S]) IsAdmissible() bool { return h == nil || h.Admissible || h.Consistent }

// IsConsistent reports whether h is nil, or claims to be consistent.
func (h *Heuristic[S]) IsConsistent() bool { return h == nil || h.Consistent }

func (h *Heuristic[S]) function() func(S) int {
	if h == nil {
		return nil
	}
	return h.Estimate
}

// Reverse describes a problem as seen from its goals.
type Reverse[S comparable] struct {
	// Goals lists the goals. It may leave out those that the start is proved
	// not to reach.
	Goals []S
	// Predecessors appends the states that have s as a successor to buf,
	// always in the same order.
	Predecessors func(s S, buf []S) []S
	// Heuristic estimates the cost from the start to a state. It is optional.
	Heuristic *Heuristic[S]
	// Graded says that all paths from a state to the goals have as many steps.
	Graded bool
	// Index numbers the states that lead to one of Goals. It is optional.
	Index *Index[S]
	// HoldsFrom reports whether Goals and Predecessors hold for a given start.
	// Set it if they leave out what only the problem's own start cannot reach,
	// so that a copy with another start is refused and not answered wrongly.
	HoldsFrom func(start S) bool
}

// Symmetry is a group of maps of the states that keep steps, their costs and
// the set of goals. It need not keep the start.
type Symmetry[S comparable] struct {
	// Canonical returns the one image that stands for all the images of s.
	Canonical func(s S) S
	// Images appends the images of s, s among them, to buf.
	Images func(s S, buf []S) []S
}

// An Index is a one-to-one numbering of states. Its functions convert a batch
// at a time, because a call for each state would cost more than the search.
type Index[S comparable] struct {
	// Size is above every number.
	Size uint64
	// Rank sets ranks[i] to the number of states[i]. A state outside the
	// numbering may get any number.
	Rank func(states []S, ranks []uint64)
	// Unrank sets states[i] to the state numbered ranks[i].
	Unrank func(ranks []uint64, states []S)
	// Sparse says that a search reaches few of the numbers. A hash table is then
	// faster, and searches use the index only when Options.Store asks for it. A
	// census changes to the index if it finds that it reaches many.
	Sparse bool
}
