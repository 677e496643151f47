package bench

import (
	"context"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/internal/graphviz"
)

// An Exploration is a small state space, with what one search did in it.
type Exploration struct {
	// Record has the checked result and the names, but no times.
	Record Record
	// States are those that the start leads to, in breadth-first order, and then
	// any others that the search expanded.
	States []ExploredState
	// Path holds the solution's places in States.
	Path []int
	// Map takes the place of States and Path if the instance has a Map.
	Map *MapView
}

// An ExploredState is one state of an [Exploration].
type ExploredState struct {
	// Depth is the fewest steps from the start. An Unreachable state, which the
	// start does not lead to, is put one step before its nearest successor.
	Depth             int
	Goal, Unreachable bool
	// Successors are places in States. An Unreachable state lists none.
	Successors []int
	// Forward and Backward say from which sides it was expanded. Under sym one
	// state stands for its class, and each other member is an Image.
	Forward, Backward, Image bool
}

// Explore walks the instance's space, runs the search, and replays its solution.
// Before it loads any table, it refuses a space of more than 5,000 states, or if the
// instance has a Map, one of more than 512 cells a side. Without a node limit, the
// search stops at a million expansions.
//
// The search's trace tells what it expanded. One that has no full trace is run a
// second time, and the states whose neighbours it asks for are taken instead.
func (j Job) Explore(ctx context.Context) (Exploration, error) {
	space, err := j.searchedSpace()
	if err != nil {
		return Exploration{}, err
	}
	return space.explore(ctx, j)
}

func (s *space[S]) explore(ctx context.Context, j Job) (Exploration, error) {
	small := newSmallSpace(s.problem)
	var err error
	if j.Instance.Map != nil {
		_, err = j.Instance.OnMap(nil)
	} else {
		err = small.walk(ctx, j.Limits, graphviz.MaxStates)
	}
	if err != nil {
		return Exploration{}, err
	}
	var log expansionLog[S]
	run, err := s.observe(ctx, j, &log)
	if err != nil {
		return Exploration{}, err
	}
	e := Exploration{Record: run.record}
	if j.Instance.Map != nil {
		e.Map, err = s.onMap(j.Instance.Map, run.path, log.list)
	} else if e.Path, err = small.placePath(run.path); err == nil {
		err = small.mark(log.list, e.Path, j.Algorithm.Options.Sym)
		e.States = small.marks
	}
	if err != nil {
		return Exploration{}, j.explain(err)
	}
	return e, nil
}

// An expansion is a state that was expanded from one side.
type expansion[S comparable] struct {
	state    S
	backward bool
}

// An expansionLog is the observer that lists each different expansion once.
type expansionLog[S comparable] struct {
	list []expansion[S]
	seen map[expansion[S]]bool
}

func (l *expansionLog[S]) begin() { l.list, l.seen = nil, map[expansion[S]]bool{} }

func (l *expansionLog[S]) add(event algos.Event[S]) error {
	if e := (expansion[S]{event.State, event.Backward}); event.Action == algos.ActionExpand && !l.seen[e] {
		l.seen[e] = true
		l.list = append(l.list, e)
	}
	return nil
}

// mark notes the expansions.
func (m *smallSpace[S]) mark(expansions []expansion[S], path []int, sym bool) error {
	classes := m.classes(sym)
	classes.prefer(path)
	for _, e := range expansions {
		place := classes.place(e.state)
		if place >= m.reachable+graphviz.MaxStates {
			return fmt.Errorf("it expands more than the limit of %d states that the start does not lead to; "+
				"choose a smaller puzzle", graphviz.MaxStates)
		}
		marks := &m.marks[place]
		marks.Forward = marks.Forward || !e.backward
		marks.Backward = marks.Backward || e.backward
	}
	for i, standIn := range classes.standIns() {
		m.marks[i].Image = standIn != i && (m.marks[standIn].Forward || m.marks[standIn].Backward)
	}
	return nil
}
