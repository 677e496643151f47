package bench

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/internal/graphviz"
)

// A smallSpace gives each state a place, and holds the marks of each.
type smallSpace[S comparable] struct {
	problem algos.Problem[S]
	states  []S
	marks   []ExploredState
	places  map[S]int
	// reachable counts the states that the start leads to, which come first. It
	// is 0 in a space that was not walked, which holds only the states that were met.
	reachable int
}

func newSmallSpace[S comparable](p algos.Problem[S]) *smallSpace[S] {
	m := &smallSpace[S]{problem: p, places: map[S]int{}}
	m.add(p.Start, ExploredState{})
	return m
}

func (m *smallSpace[S]) add(s S, marks ExploredState) (place int) {
	marks.Goal = m.problem.IsGoal(s)
	m.places[s] = len(m.states)
	m.states = append(m.states, s)
	m.marks = append(m.marks, marks)
	return len(m.states) - 1
}

// walk adds the states that the start leads to, unless they are more than limit.
func (m *smallSpace[S]) walk(ctx context.Context, limits algos.Limits, limit int) error {
	err := graphviz.Walk(ctx, m.problem, algos.Options{Limits: limits}, limit, func(from, to int, _, next S) {
		if to == len(m.states) {
			m.add(next, ExploredState{Depth: m.marks[from].Depth + 1})
		}
		m.marks[from].Successors = append(m.marks[from].Successors, to)
	})
	m.reachable = len(m.states)
	return err
}

func (m *smallSpace[S]) walked() bool { return m.reachable > 0 }

func (m *smallSpace[S]) placePath(path []S) (places []int, err error) {
	for i, s := range path {
		place, known := m.places[s]
		if !known {
			place = m.add(s, ExploredState{})
		}
		if m.walked() && place >= m.reachable {
			return nil, fmt.Errorf("step %d of its path leaves the states that Successors leads to", i)
		}
		places = append(places, place)
	}
	return places, nil
}

// classes are the states as one search tells them apart. Under sym one member stands
// in for each class: the one on the path, or else the one that is nearest to the start.
type classes[S comparable] struct {
	space     *smallSpace[S]
	canonical func(S) S
	standIn   map[S]int
}

func (m *smallSpace[S]) classes(sym bool) *classes[S] {
	if !sym || m.problem.Symmetry == nil {
		return &classes[S]{space: m, canonical: func(s S) S { return s }, standIn: m.places}
	}
	c := &classes[S]{space: m, canonical: m.problem.Symmetry.Canonical, standIn: map[S]int{}}
	for i, s := range slices.Backward(m.states) {
		c.standIn[c.canonical(s)] = i
	}
	return c
}

// prefer lets the states of a path stand in for their classes.
func (c *classes[S]) prefer(path []int) {
	for _, i := range path {
		c.standIn[c.canonical(c.space.states[i])] = i
	}
}

// place returns the place of a state's stand-in. A state of a new class is added to the space.
func (c *classes[S]) place(s S) int {
	class := c.canonical(s)
	place, known := c.standIn[class]
	if !known {
		place = c.space.add(s, c.marksOfNew(s))
		c.standIn[class] = place
	}
	return place
}

// marksOfNew puts a state that the walk did not find one step before its nearest successor.
func (c *classes[S]) marksOfNew(s S) ExploredState {
	m := c.space
	if !m.walked() {
		return ExploredState{}
	}
	depth := m.marks[m.reachable-1].Depth
	for _, next := range m.problem.Successors(s, nil) {
		if i, known := c.standIn[c.canonical(next)]; known {
			depth = min(depth, max(m.marks[i].Depth-1, 0))
		}
	}
	return ExploredState{Depth: depth, Unreachable: true}
}

// standIns returns the place of each state's stand-in. A state that was added to
// the space by another search, in a class that this one never met, is its own.
func (c *classes[S]) standIns() []int {
	standIns := make([]int, len(c.space.states))
	for i, s := range c.space.states {
		standIns[i] = i
		if standIn, known := c.standIn[c.canonical(s)]; known {
			standIns[i] = standIn
		}
	}
	return standIns
}
