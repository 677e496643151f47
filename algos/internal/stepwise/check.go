package stepwise

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// Checker returns a function that compares what a Stepwise says of a state's moves with
// the state's successors, and with their entries as they are computed afresh.
func Checker[S comparable](s *engine.Stepwise[S]) func(state S, successors []S) error {
	readers := readersOf(s)
	return func(state S, successors []S) error {
		children, next := movesFrom(s, state, engine.NoMove)
		if !slices.Equal(next, successors) {
			return fmt.Errorf("its Children and Apply give %+v, want %+v", next, successors)
		}
		for i, child := range children {
			_, all := movesFrom(s, next[i], engine.NoMove)
			want := slices.DeleteFunc(all, func(onward S) bool { return onward == state })
			if _, got := movesFrom(s, next[i], child.Move); !slices.Equal(got, want) {
				return fmt.Errorf("after the move %d its Children lead to %+v, want %+v", child.Move, got, want)
			}
		}
		for i := range readers {
			if err := readers[i].check(state, children, next); err != nil {
				return fmt.Errorf("in its Sums[%d], %w", i, err)
			}
		}
		return nil
	}
}

// movesFrom returns the children of one state, and their states.
func movesFrom[S comparable](s *engine.Stepwise[S], state S, last engine.Move) ([]engine.Child, []S) {
	states := []S{state}
	children := s.Children(states, []engine.Move{last}, nil)
	next := make([]S, len(children))
	s.Apply(states, children, next)
	return children, next
}

func (d *reader[S]) check(state S, children []engine.Child, next []S) error {
	parent, changes := make([]row, 1), make([]change, len(children))
	d.number(&parent[0], state)
	d.follow([]S{state}, parent, children, changes)
	for i, child := range children {
		var want row
		d.number(&want, next[i])
		got := parent[0]
		changes[i].apply(&got)
		if n := len(d.Lookups); got.entries != want.entries {
			return fmt.Errorf("the move %d leads to the entries %d, want %d", child.Move, got.entries[:n], want.entries[:n])
		}
	}
	return nil
}
