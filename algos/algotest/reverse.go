package algotest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// reverse checks Problem.Reverse.
func (c *checker[S]) reverse() error {
	r := c.Reverse
	if r == nil {
		return nil
	}
	if r.Predecessors == nil {
		return errors.New("Reverse.Predecessors must be set")
	}
	if r.HoldsFrom != nil && !r.HoldsFrom(c.Start) {
		return fmt.Errorf("state %+v: Reverse.HoldsFrom refuses the start", c.Start)
	}
	for _, goal := range r.Goals {
		if !c.IsGoal(goal) {
			return fmt.Errorf("state %+v: Reverse.Goals lists it, but it is no goal", goal)
		}
	}
	for _, s := range c.real.states {
		if c.IsGoal(s) && !slices.Contains(r.Goals, s) {
			return fmt.Errorf("state %+v: the start leads to this goal, but Reverse.Goals does not list it", s)
		}
	}
	behind := explore(r.Goals, r.Predecessors, maxBackward)
	states := slices.Concat(c.all.states, behind.states)
	for _, s := range states {
		if err := c.inverts(s); err != nil {
			return err
		}
		if err := c.canonicalPredecessors(s); err != nil {
			return err
		}
	}
	if s, ok := behind.ungraded(); ok && r.Graded {
		return fmt.Errorf("state %+v: the reverse is not graded: paths of different lengths lead from it to the goals", s)
	}
	if err := c.oneToOne("the reverse index", r.Index, behind.states); err != nil || r.Heuristic == nil {
		return err
	}

	fromStart := c.real.distances(func(s S) bool { return s == c.Start }, c.cost, forward)
	for _, s := range states {
		distance := algos.DeadEnd
		if i, ok := c.real.number[s]; ok {
			distance = fromStart[i]
		}
		costBack := func(to, from S) int { return c.cost(from, to) }
		if err := c.estimate("the reverse estimate", r.Heuristic, s, distance, r.Predecessors(s, nil), costBack); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker[S]) inverts(s S) error {
	predecessors := c.Reverse.Predecessors(s, nil)
	if again := c.Reverse.Predecessors(s, []S{s}); !slices.Equal(again, append([]S{s}, predecessors...)) {
		return fmt.Errorf("state %+v: Predecessors must append the same states in the same order each time", s)
	}
	for _, before := range predecessors {
		if !slices.Contains(c.Successors(before, nil), s) {
			return fmt.Errorf("state %+v: its predecessor %+v does not have it as a successor", s, before)
		}
	}
	for _, after := range c.Successors(s, nil) {
		if !slices.Contains(c.Reverse.Predecessors(after, nil), s) {
			return fmt.Errorf("state %+v: its successor %+v does not have it as a predecessor", s, after)
		}
	}
	return nil
}

func (c *checker[S]) canonicalPredecessors(s S) error {
	shortcut := c.Shortcuts().CanonicalPredecessors
	if shortcut == nil || c.Symmetry == nil {
		return nil
	}
	want := c.Reverse.Predecessors(s, nil)
	for i, before := range want {
		want[i] = c.Symmetry.Canonical(before)
	}
	if got := shortcut(s, nil); !slices.Equal(got, want) {
		return fmt.Errorf("state %+v: the CanonicalPredecessors shortcut gives %+v, want %+v", s, got, want)
	}
	return nil
}
