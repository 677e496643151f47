// Package algotest checks that a problem or a search keeps its contract, in the
// spirit of testing/fstest. Searches call a result optimal on the strength of
// what a problem claims, so test every problem on a small instance:
//
//	if err := algotest.TestProblem(p); err != nil {
//		t.Fatal(err)
//	}
package algotest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/internal/stepwise"
)

// TestProblem explores p and checks all that it claims: that no step is below its
// least cost; that its heuristics are as admissible and consistent as they say, on
// the states' images too; that predecessors invert successors; that the symmetry
// keeps steps, costs and goals; that the indexes are one-to-one; that it is graded;
// and that the shortcuts change nothing. The error names the first state that breaks
// a rule.
//
// The start and its images may lead to at most 500,000 states. Of the states
// that lead to a goal, the nearest 50,000 are checked.
func TestProblem[S comparable](p algos.Problem[S]) error {
	if p.IsGoal == nil || p.Successors == nil {
		return errors.New("IsGoal and Successors must be set")
	}
	c := checker[S]{Problem: p}
	// Metered returns the error of a function that panics with algos.Unsupported.
	_, err := algos.Metered(context.Background(), algos.Options{}, func(*algos.Meter) error {
		for _, check := range []func() error{
			c.explore, c.steps, c.symmetry, c.graded, c.estimates, c.reverse, c.index, c.shortcuts, c.rankShortcuts,
			c.stencil,
		} {
			if err := check(); err != nil {
				return err
			}
		}
		return nil
	})
	return err
}

const (
	maxForward  = 500_000
	maxBackward = 50_000
)

type checker[S comparable] struct {
	algos.Problem[S]
	// real is what the start leads to, and all is that with every image.
	real, all *space[S]
}

func (c *checker[S]) cost(from, to S) int {
	if c.Cost == nil {
		return 1
	}
	return c.Cost(from, to)
}

func (c *checker[S]) explore() error {
	c.real = explore([]S{c.Start}, c.Successors, maxForward)
	if c.all = c.real; c.Symmetry != nil {
		c.all = explore(c.Symmetry.Images(c.Start, []S{c.Start}), c.Successors, maxForward)
	}
	if c.real.cut || c.all.cut {
		return fmt.Errorf("the problem has more than %d states; test a smaller instance", maxForward)
	}
	return nil
}

func (c *checker[S]) steps() error {
	for i, s := range c.all.states {
		if again := c.Successors(s, []S{s}); !slices.Equal(again, append([]S{s}, c.all.next[i]...)) {
			return fmt.Errorf("state %+v: Successors must append the same states in the same order each time", s)
		}
		for _, t := range c.all.next[i] {
			if cost := c.cost(s, t); cost < 0 {
				return fmt.Errorf("state %+v: the step to %+v has the negative cost %d", s, t, cost)
			} else if least := c.LeastCost(); cost < least {
				return fmt.Errorf("state %+v: the step to %+v costs %d, below the least cost of %d", s, t, cost, least)
			}
		}
	}
	return nil
}

func (c *checker[S]) symmetry() error {
	if c.Symmetry == nil {
		return nil
	}
	type step struct {
		to   S
		cost int
	}
	stepsFrom := func(s S) map[step]int {
		steps := map[step]int{}
		for _, t := range c.Successors(s, nil) {
			steps[step{c.Symmetry.Canonical(t), c.cost(s, t)}]++
		}
		return steps
	}
	for _, s := range c.real.states {
		images, canonical, steps := c.Symmetry.Images(s, nil), c.Symmetry.Canonical(s), stepsFrom(s)
		if !slices.Contains(images, s) || !slices.Contains(images, canonical) {
			return fmt.Errorf("state %+v: its images %+v must include itself and its canonical form %+v", s, images, canonical)
		}
		for _, image := range images {
			switch {
			case c.Symmetry.Canonical(image) != canonical:
				return fmt.Errorf("state %+v: its image %+v has another canonical form", s, image)
			case c.IsGoal(image) != c.IsGoal(s):
				return fmt.Errorf("state %+v: the symmetry does not keep goals: just one of it and its image %+v is a goal", s, image)
			case !maps.Equal(stepsFrom(image), steps):
				return fmt.Errorf("state %+v: the symmetry does not keep moves: its image %+v has other steps or costs", s, image)
			}
		}
	}
	return nil
}

func (c *checker[S]) graded() error {
	if s, ok := c.all.ungraded(); ok && c.Graded {
		return fmt.Errorf("state %+v: the problem is not graded: paths of different lengths lead to it or its images", s)
	}
	return nil
}

func (c *checker[S]) estimates() error {
	for _, s := range c.all.states {
		if c.Distance != nil && c.Distance(s) < 0 {
			return fmt.Errorf("state %+v: the estimate of its steps is negative, %d", s, c.Distance(s))
		}
	}
	if c.Heuristic == nil {
		return nil
	}
	toGoal := c.all.distances(c.IsGoal, c.cost, backward)
	for i, s := range c.all.states {
		if err := c.estimate("the estimate", c.Heuristic, s, toGoal[i], c.all.next[i], c.cost); err != nil {
			return err
		}
	}
	return nil
}

// estimate checks one estimate against the true distance, which is DeadEnd if
// there is no path, and against those of the neighbours one step nearer.
func (c *checker[S]) estimate(what string, h *algos.Heuristic[S], s S, distance int, nearer []S, cost func(S, S) int) error {
	e := h.Estimate(s)
	switch {
	case e < 0:
		return fmt.Errorf("state %+v: %s is negative, %d", s, what, e)
	case e == algos.DeadEnd && distance != algos.DeadEnd:
		return fmt.Errorf("state %+v: %s is a dead end, but there is a path of cost %d", s, what, distance)
	case e > distance && (h.Admissible || h.Consistent):
		return fmt.Errorf("state %+v: %s is not admissible: %d, where the true cost is %d", s, what, e, distance)
	}
	for _, t := range nearer {
		// A search drops a dead end, so it does not matter what follows one.
		if h.Consistent && e != algos.DeadEnd && e-cost(s, t) > h.Estimate(t) {
			return fmt.Errorf("state %+v: %s is not consistent: %d, but %d at %+v after a step of cost %d", s, what, e, h.Estimate(t), t, cost(s, t))
		}
	}
	if h.Symmetric && c.Symmetry != nil {
		for _, image := range c.Symmetry.Images(s, nil) {
			if h.Estimate(image) != e {
				return fmt.Errorf("state %+v: %s is not symmetric: %d, but %d at its image %+v", s, what, e, h.Estimate(image), image)
			}
		}
	}
	return nil
}

func (c *checker[S]) index() error { return c.oneToOne("the index", c.Index, c.real.states) }

func (c *checker[S]) oneToOne(what string, index *algos.Index[S], states []S) error {
	if index == nil {
		return nil
	}
	if c.Symmetry != nil {
		states = slices.Clone(states)
		for _, s := range states {
			states = append(states, c.Symmetry.Canonical(s))
		}
	}
	ranks, back := make([]uint64, len(states)), make([]S, 1)
	index.Rank(states, ranks)
	for i, s := range states {
		if ranks[i] >= index.Size {
			return fmt.Errorf("state %+v: %s numbers it %d, but its size is %d", s, what, ranks[i], index.Size)
		}
		index.Unrank(ranks[i:i+1], back)
		if back[0] != s {
			return fmt.Errorf("state %+v: %s is not one-to-one: its number %d is that of %+v", s, what, ranks[i], back[0])
		}
	}
	return nil
}

func (c *checker[S]) shortcuts() error {
	shortcuts := c.Shortcuts()
	estimate := func(s S) int {
		if c.Heuristic == nil {
			return 0
		}
		return c.Heuristic.Estimate(s)
	}
	if err := c.stepwise(shortcuts.Stepwise); err != nil {
		return err
	}
	for i, s := range c.all.states {
		var steps []algos.Step[S]
		var canonical []S
		for _, t := range c.all.next[i] {
			if steps = append(steps, algos.Step[S]{To: t, Cost: c.cost(s, t), Estimate: estimate(t)}); c.Symmetry != nil {
				canonical = append(canonical, c.Symmetry.Canonical(t))
			}
		}
		if shortcuts.Steps != nil && estimate(s) != algos.DeadEnd {
			if got := shortcuts.Steps(s, estimate(s), nil); !slices.Equal(got, steps) {
				return fmt.Errorf("state %+v: the Steps shortcut gives %+v, want %+v", s, got, steps)
			}
		}
		if shortcuts.ManySteps != nil && estimate(s) != algos.DeadEnd {
			ends := make([]int, 2)
			got := shortcuts.ManySteps([]S{s, s}, []int{estimate(s), estimate(s)}, ends, nil)
			if !slices.Equal(got, slices.Repeat(steps, 2)) || ends[0] != len(steps) || ends[1] != len(got) {
				return fmt.Errorf("state %+v, given twice: the ManySteps shortcut gives %+v ending at %v, want %+v twice", s, got, ends, steps)
			}
		}
		if shortcuts.CanonicalSuccessors != nil && c.Symmetry != nil {
			if got := shortcuts.CanonicalSuccessors(s, nil); !slices.Equal(got, canonical) {
				return fmt.Errorf("state %+v: the CanonicalSuccessors shortcut gives %+v, want %+v", s, got, canonical)
			}
		}
	}
	if shortcuts.Bulk == nil {
		return nil
	}
	for _, sym := range []bool{false, true} {
		var counts [2]string
		for i, store := range []algos.Store{algos.StoreBulk, algos.StoreHash} {
			opt := algos.CensusOptions{Options: algos.Options{Sym: sym && shortcuts.Bulk.Order > 0, Store: store}}
			opt.Solutions = shortcuts.Bulk.Predecessors != nil
			census, err := algos.Census(context.Background(), c.Problem, opt)
			if err != nil {
				return err
			}
			counts[i] = fmt.Sprintf("layers %v, %d edges, %d terminal", census.Layers, census.Edges, census.Terminal)
			if opt.Solutions {
				counts[i] += fmt.Sprintf(", %v solutions through %v", census.Solutions, census.WinningLayers)
			}
		}
		if counts[0] != counts[1] {
			return fmt.Errorf("the Bulk shortcut gives %s; want %s (sym is %t)", counts[0], counts[1], sym)
		}
	}
	return nil
}

func (c *checker[S]) stepwise(shortcut *algos.Stepwise[S]) error {
	if shortcut == nil {
		return nil
	}
	check := stepwise.Checker(shortcut)
	for i, s := range c.all.states {
		if err := check(s, c.all.next[i]); err != nil {
			return fmt.Errorf("state %+v: the pdb.Stepwise is wrong: %w", s, err)
		}
	}
	return nil
}
