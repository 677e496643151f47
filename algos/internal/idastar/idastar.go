// Package idastar is the tuned twin of the recursion in algos/idastar.go. It does
// one iteration of IDA* at a time, with the same path, next bound and counts.
//
// An ordered loop visits nodes as the recursion does, from a stack of its own.
// Before a large iteration, a precount partitions the tree into subtrees and counts
// them in batches, on any number of threads. The loop then passes over most of them.
package idastar

import (
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A Config is a problem, and the way to search it.
type Config[S comparable] struct {
	engine.Side[S]
	Meter  *engine.Meter
	IsGoal func(S) bool
	// Admissible says that no goal has an estimate above 0.
	Admissible bool
	// AvoidCycles skips every step to a state on the path, and not only the one
	// straight back.
	AvoidCycles bool
	Threads     int
}

// A Search keeps its buffers from one iteration to the next.
type Search[S comparable] struct {
	Config[S]

	bound, nextBound int
	path             []S // to the state in hand, which is at depth
	depth            int
	stack            []node[S]
	waiting          int // the nodes on the stack
	steps            []engine.Step[S]
	states           []S

	lastExpanded int64 // in the last iteration
	precount     *precount[S]
}

// Iterate searches from the start, whose estimate is h, within a bound on f. It
// returns the path to the first goal, or else nil and the bound to try next.
func (d *Search[S]) Iterate(start S, h, bound int) (path []S, nextBound int) {
	defer d.uncount() // a limit ends the search in the middle of a path, as a goal does
	d.bound, d.nextBound = bound, engine.DeadEnd
	before := d.Meter.Expanded
	var found bool
	if p := d.planPrecount(start, h); p != nil {
		found = p.during(func() bool { return d.loop(start, h, p) })
	} else {
		found = d.loop(start, h, nil)
	}
	d.lastExpanded = d.Meter.Expanded - before
	if found {
		return d.path[:d.depth+1], bound
	}
	return nil, d.nextBound
}

// maxGoalEstimate spares the goal test for the states above it.
func (d *Search[S]) maxGoalEstimate() int {
	if d.Admissible {
		return 0
	}
	return math.MaxInt
}

func (d *Search[S]) stepsBack(depth int, to S) bool { return depth > 0 && to == d.path[depth-1] }

func (d *Search[S]) closesCycle(depth int, to S) bool {
	return d.AvoidCycles && slices.Contains(d.path[:depth+1], to)
}

// exceed notes an f over the bound, of a child of the path's end. Only a path
// without a cycle sets the next bound.
func (d *Search[S]) exceed(path []S, child S, f int) {
	if f < d.nextBound && (d.Graded || d.AvoidCycles || engine.Acyclic(d.Meter, path, child)) {
		d.nextBound = f
	}
}
