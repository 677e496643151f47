package algos

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// IDAStar is iterative-deepening A* (Korf, 1985): depth-first searches under a
// rising bound on f, holding one path. It is optimal if the heuristic is
// admissible. It needs Problem.Heuristic.
//
// If Problem.Cost is nil it skips only the step straight back, as Korf does,
// so its counts match the literature's. Otherwise it skips every step to a
// state on its path, since a cheap cycle could be walked almost for ever.
//
// With Problem.Trace it runs as the textbook's recursion, to a depth of at most
// a million steps, and otherwise as a tuned loop with the same path and counts.
// If Problem.Cost is nil, that loop shares large iterations among Options.Threads.
func IDAStar[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		if p.Heuristic == nil {
			return Unsupported("it needs a heuristic, and the problem has none; try ucs or bfs")
		}
		w.IgnoreHeap()
		admissible := p.Heuristic.IsAdmissible()
		search := deepening[S]{w: w, Side: w.forward(), admissible: admissible, proves: admissible}
		search.manySteps = w.Problem.Shortcuts().ManySteps
		if path := search.run(); path != nil {
			w.SolvedByBound(path, admissible)
		}
		return nil
	})
}

// deepening is the state of IDA* or of IDDFS.
type deepening[S comparable] struct {
	w *Work[S]
	engine.Side[S]
	manySteps  func(states []S, estimates, ends []int, buf []Step[S]) []Step[S] // may be nil
	admissible bool
	// proves says that a bound with no goal within it is below the optimal cost.
	proves bool

	bound, nextBound int
	avoidCycles      bool
	path             []S // to the state in hand, which is at depth
	depth            int
	frontier         int // the children within the bound that wait, for a trace
	tuned            tunedLoop[S]
	lastExpanded     int64 // in the last iteration
	survey           *survey[S]
}

// run raises the bound until it finds a path, or proves that there is none and
// returns nil.
func (d *deepening[S]) run() []S {
	w, start := d.w, d.w.Problem.Start
	h := engine.EstimateOf(d.Heuristic, start)
	w.Stored(1)
	if w.Problem.IsGoal(start) {
		return []S{start}
	}
	d.avoidCycles = w.Problem.Cost != nil && !d.Graded
	for d.bound = h; d.bound != DeadEnd; d.bound = d.nextBound {
		if d.proves {
			w.Bound(d.bound)
		}
		w.Trace(Event[S]{Action: ActionRestart, State: start, H: h, F: d.bound})
		d.nextBound = DeadEnd
		var found bool
		if d.Trace != nil {
			found = d.search(start, 0, h, 0)
		} else {
			found = d.searchTuned(start, h)
		}
		if found {
			return d.path[:d.depth+1]
		}
	}
	w.Exhausted()
	return nil
}

// search is one iteration as the textbook has it. It reports whether there is a
// goal within the bound below s, and then leaves the path to it.
func (d *deepening[S]) search(s S, g, h, depth int) bool {
	d.enter(s, depth)
	if d.w.Problem.IsGoal(s) {
		d.w.Trace(Event[S]{Action: ActionGoal, State: s, G: g, H: h, F: g + h, Frontier: d.frontier})
		return true
	}
	for _, step := range d.expand(s, g, h) {
		d.w.Generated++
		d.depth = depth
		switch {
		case d.closesCycle(depth, step.To):
			d.w.Duplicates++
		case step.Estimate == DeadEnd:
		case depth == 0 && step.To == s: // the start stands as its own parent
		case g+step.Cost+step.Estimate > d.bound:
			d.exceed(step.To, g+step.Cost+step.Estimate)
		default:
			d.frontier--
			if d.search(step.To, g+step.Cost, step.Estimate, depth+1) {
				return true
			}
		}
	}
	return false
}

const (
	// maxRecursion keeps the recursion within Go's limit on a stack.
	maxRecursion = 1_000_000
	frameBytes   = 512
)

// enter makes s the end of the path.
func (d *deepening[S]) enter(s S, depth int) {
	if depth > maxRecursion {
		engine.Fail(fmt.Errorf("a trace follows paths of at most %d steps; search without one", maxRecursion))
	}
	if depth == len(d.path) {
		d.w.Reserve(frameBytes)
		d.lengthen(s)
	}
	d.depth, d.path[depth] = depth, s
}

func (d *deepening[S]) lengthen(s S) {
	engine.Append(d.w.engine(), &d.path, s)
	d.w.Stored(int64(len(d.path)))
}

// expand returns the steps from s but the one straight back, each with its
// estimate, and traces what will become of them.
func (d *deepening[S]) expand(s S, g, h int) []Step[S] {
	w := d.w
	w.engine().Expanding()
	w.Trace(Event[S]{Action: ActionExpand, State: s, G: g, H: h, F: g + h, Frontier: d.frontier})
	steps := slices.DeleteFunc(d.Steps(s, h, nil), func(step Step[S]) bool { return d.stepsBack(d.depth, step.To) })
	for i := range steps {
		step := &steps[i]
		e := Event[S]{Action: ActionOverBound, State: step.To, G: AddCosts(g, step.Cost), F: d.evaluate(step, g)}
		switch {
		case d.closesCycle(d.depth, step.To):
			e.Action = ActionCycle
		case e.F == DeadEnd:
			e.Action = ActionDeadEnd
		case d.depth == 0 && step.To == s:
			e.Action = ActionCycle
		case e.F <= d.bound:
			e.Action = ActionKeep
			d.frontier++
		}
		e.H, e.Frontier = step.Estimate, d.frontier
		w.Trace(e)
	}
	return steps
}

// evaluate gives a step its estimate, and returns its f, or DeadEnd.
func (d *deepening[S]) evaluate(step *Step[S], g int) int {
	if step.Estimate == engine.Unestimated {
		step.Estimate = engine.EstimateOf(d.Heuristic, step.To)
	}
	g = AddCosts(g, step.Cost)
	if step.Estimate == DeadEnd {
		return DeadEnd
	}
	return AddCosts(g, step.Estimate)
}

func (d *deepening[S]) stepsBack(depth int, to S) bool { return depth > 0 && to == d.path[depth-1] }

func (d *deepening[S]) closesCycle(depth int, to S) bool {
	return d.avoidCycles && slices.Contains(d.path[:depth+1], to)
}

// exceed notes a child whose f is over the bound. A path with a cycle is never
// the best, so its f does not count: that is what ends the search of a space
// without a goal.
func (d *deepening[S]) exceed(child S, f int) {
	if f < d.nextBound && d.acyclic(d.path[:d.depth+1], child) {
		d.nextBound = f
	}
}

// acyclic reports whether a path, and then s, visits no state twice.
func (d *deepening[S]) acyclic(path []S, s S) bool {
	if d.Graded || d.avoidCycles {
		return true
	}
	seen := map[S]bool{s: true}
	for _, earlier := range path {
		d.w.Check()
		if seen[earlier] {
			return false
		}
		seen[earlier] = true
	}
	return true
}
