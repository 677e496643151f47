package stepwise

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// Checker returns a function that compares what a Stepwise says of a state's moves with
// the state's successors, and with their entries as they are computed afresh. It also asks
// about all the successors in one call, as a search does.
func Checker[S comparable](s *engine.Stepwise[S]) func(state S, successors []S) error {
	readers := readersOf(s)
	return func(state S, successors []S) error {
		children, next := movesFrom(s, []S{state}, engine.NoMove)
		if !slices.Equal(next, successors) {
			return fmt.Errorf("its Children and Apply give %+v, want %+v", next, successors)
		}
		// The state and its successors make one batch.
		states, last := append([]S{state}, next...), []engine.Move{engine.NoMove}
		wantChildren, wantNext := slices.Clone(children), slices.Clone(next)
		for i, child := range children {
			_, all := movesFrom(s, next[i:i+1], engine.NoMove)
			want := slices.DeleteFunc(all, func(onward S) bool { return onward == state })
			onward, got := movesFrom(s, next[i:i+1], child.Move)
			if !slices.Equal(got, want) {
				return fmt.Errorf("after the move %d its Children lead to %+v, want %+v", child.Move, got, want)
			}
			for _, c := range onward {
				wantChildren = append(wantChildren, engine.Child{Move: c.Move, Parent: uint16(1 + i)})
			}
			last, wantNext = append(last, child.Move), append(wantNext, want...)
		}
		children, next = movesFrom(s, states, last...)
		if !slices.Equal(children, wantChildren) {
			return fmt.Errorf("for the states %+v in one call, its Children give %+v, want %+v", states, children, wantChildren)
		}
		if !slices.Equal(next, wantNext) {
			return fmt.Errorf("for the states %+v in one call, its Apply gives %+v, want %+v", states, next, wantNext)
		}
		for i := range readers {
			if err := readers[i].check(states, children, next); err != nil {
				return fmt.Errorf("in its Sums[%d], %w", i, err)
			}
		}
		return nil
	}
}

// movesFrom returns the children of some states, and their states.
func movesFrom[S comparable](s *engine.Stepwise[S], states []S, last ...engine.Move) ([]engine.Child, []S) {
	children := s.Children(states, last, nil)
	next := make([]S, len(children))
	s.Apply(states, children, next)
	return children, next
}

func (d *reader[S]) check(states []S, children []engine.Child, next []S) error {
	parents, changes := make([]row, len(states)), make([]change, len(children))
	for i, s := range states {
		d.number(&parents[i], s)
	}
	d.follow(states, parents, children, changes)
	for i, child := range children {
		var want row
		d.number(&want, next[i])
		got := parents[child.Parent]
		changes[i].apply(&got)
		if n := len(d.Lookups); got.entries != want.entries {
			return fmt.Errorf("the move %d from %+v leads to the entries %d, want %d",
				child.Move, states[child.Parent], got.entries[:n], want.entries[:n])
		}
	}
	return nil
}
