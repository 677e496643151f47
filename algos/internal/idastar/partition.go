package idastar

import (
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A partition divides the tree of an iteration into its top, and subtrees of about one size.
type partition[S comparable] struct {
	side   *engine.Side[S]
	meter  *engine.Meter
	isGoal func(S) bool

	// roots are those of the subtrees, in order. A root is the first node on its
	// path whose logSize is below the threshold.
	roots     []pathlessNode[S]
	threshold int
	// expanded counts the nodes of the top.
	expanded int

	next  []pathlessNode[S] // scratch, as large as roots
	steps []engine.Step[S]  // a stack
}

// logSize guesses the logarithm of the size of a node's subtree. That grows with the
// steps that are left, and faster with the bound less f.
func logSize(slack, h int) int { return slack + 2*(slack-h) }

// find lowers the threshold until there are enough roots, or no room for more.
func (c *partition[S]) find(enough int) {
	for before := c.expanded; len(c.roots) > 0 && len(c.roots) < enough && c.expanded-before < 4*enough; {
		lower := *c
		lower.roots, lower.next, lower.threshold = c.next[:0], c.roots, 0
		for _, n := range c.roots {
			lower.threshold = max(lower.threshold, logSize(n.slack, n.h))
		}
		for _, n := range c.roots {
			if !lower.collect(n) {
				return
			}
		}
		*c = lower
	}
}

// collect appends the roots at or below a node. It fails if they do not fit, or if
// the top holds a goal or an estimate that is out of range.
func (c *partition[S]) collect(n pathlessNode[S]) bool {
	if logSize(n.slack, n.h) < c.threshold {
		if len(c.roots) == cap(c.roots) {
			return false
		}
		c.roots = append(c.roots, n)
		return true
	}
	c.expanded++
	if c.expanded > 4*cap(c.roots) || c.isGoal(n.state) {
		return false
	}
	first := len(c.steps)
	c.push(n)
	for _, step := range c.steps[first:] {
		if step.Estimate < 0 || step.Estimate < n.slack && !c.collect(n.child(step)) {
			return false
		}
	}
	c.steps = c.steps[:first]
	return true
}

// push stacks the steps from a node but the one straight back, with their estimates.
func (c *partition[S]) push(n pathlessNode[S]) {
	c.meter.Check()
	first := len(c.steps)
	c.steps = c.side.Steps(n.state, n.h, c.steps)
	steps := slices.DeleteFunc(c.steps[first:], func(step engine.Step[S]) bool { return step.To == n.parent })
	for i, step := range steps {
		if step.Estimate == engine.Unestimated {
			steps[i].Estimate = c.side.Heuristic(step.To)
		}
	}
	c.steps = c.steps[:first+len(steps)]
}

func (n pathlessNode[S]) child(step engine.Step[S]) pathlessNode[S] {
	return pathlessNode[S]{step.To, n.state, n.slack - 1, step.Estimate}
}

// sample searches the first few nodes of the iteration for its next bound alone. It
// usually finds the true one, and then no subtree need be entered for that. It
// returns how many more nodes it may search.
func (d *Search[S]) sample(c *partition[S], path []S, n pathlessNode[S], nodes int) int {
	nodes--
	first := len(c.steps)
	c.push(n)
	for _, step := range c.steps[first:] {
		over := step.Estimate - (n.slack - 1)
		switch {
		case uint(step.Estimate) > math.MaxInt32: // the ordered loop will deal with it
		case over > 0:
			d.exceed(path, step.To, d.bound+over)
		case nodes > 0:
			nodes = d.sample(c, append(path, step.To), n.child(step), nodes)
		}
	}
	c.steps = c.steps[:first]
	return nodes
}
