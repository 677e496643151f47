package layers

import (
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A Crew is the threads of a census. It shares tasks among them, and counts what
// they expand.
type Crew[S comparable] struct {
	meter      *engine.Meter
	next       func(S, []S) []S
	successors [][]S // scratch, for each worker

	// These are yet to be added to the meter, which only the first worker may touch.
	expanded, generated atomic.Int64
	terminal            atomic.Int64
}

// CrewBatch is the number of states that a worker should expand at a time.
const CrewBatch = 256

// NewCrew returns a crew that expands states with next.
func NewCrew[S comparable](m *engine.Meter, next func(S, []S) []S, workers int) *Crew[S] {
	return &Crew[S]{meter: m, next: next, successors: make([][]S, workers)}
}

// Each calls do for each task from 0 to tasks-1, on whichever worker is free. It
// returns how many of the states expanded meanwhile had no successor.
func (c *Crew[S]) Each(tasks int, do func(worker, task int)) (terminal int64) {
	var taken atomic.Int64
	c.meter.Parallel(min(len(c.successors), max(tasks, 1)), func(worker int) {
		for task := int(taken.Add(1)) - 1; task < tasks; task = int(taken.Add(1)) - 1 {
			c.meter.Check()
			do(worker, task)
		}
	})
	c.count()
	return c.terminal.Swap(0)
}

// Expand passes the successors of the states to use, a batch at a time.
func (c *Crew[S]) Expand(worker int, states []S, use func(successors []S)) {
	for len(states) > 0 {
		successors, expanded, terminal := expandSome(c.meter, c.next, states, c.successors[worker][:0], fullBatch)
		c.meter.Check()
		if cap(successors) != cap(c.successors[worker]) { // the workers' slices share a cache line
			c.successors[worker] = successors
		}
		c.expanded.Add(int64(expanded))
		c.generated.Add(int64(len(successors)))
		c.terminal.Add(terminal)
		use(successors)
		states = states[expanded:]
	}
	if worker == 0 {
		c.count()
	}
}

func (c *Crew[S]) count() { c.meter.Count(c.expanded.Swap(0), c.generated.Swap(0)) }
