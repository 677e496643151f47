package algotest

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

func (c *checker[S]) rankShortcuts() error {
	shortcuts := c.Shortcuts()
	err := c.ranks("SuccessorRanks", shortcuts.SuccessorRanks, c.Successors, c.Index, c.real.states)
	if err != nil || c.Reverse == nil || shortcuts.PredecessorRanks == nil {
		return err
	}
	r := c.Reverse
	behind := explore(r.Goals, r.Predecessors, maxBackward)
	return c.ranks("PredecessorRanks", shortcuts.PredecessorRanks, r.Predecessors, r.Index, behind.states)
}

// ranks compares a shortcut with the ranks of the neighbours that next gives, for each
// state and for its canonical form.
func (c *checker[S]) ranks(
	name string, shortcut func([]S, bool, []uint64) []uint64, next func(S, []S) []S, index *algos.Index[S], states []S,
) error {
	if shortcut == nil || index == nil {
		return nil
	}
	compare := func(s S, canonical bool) error {
		neighbours := next(s, next(s, nil))
		for i := 0; canonical && i < len(neighbours); i++ {
			neighbours[i] = c.Symmetry.Canonical(neighbours[i])
		}
		want := make([]uint64, 1+len(neighbours)) // the first is there to be appended to
		index.Rank(neighbours, want[1:])
		got := shortcut([]S{s, s}, canonical, []uint64{0})
		slices.Sort(want)
		slices.Sort(got)
		if !slices.Equal(got, want) {
			return fmt.Errorf("state %+v, given twice: the %s shortcut extends [0] to %v, want %v (canonical is %t)",
				s, name, got, want, canonical)
		}
		return nil
	}
	for _, s := range states {
		err := compare(s, false)
		if err == nil && c.Symmetry != nil {
			err = compare(c.Symmetry.Canonical(s), true)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
