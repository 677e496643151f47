package pdb

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A Move is the puzzle's own number for a move.
type Move = engine.Move

// NoMove stands for the move to a state that has no parent.
const NoMove = engine.NoMove

// A Child is a move from one of several states. It is a struct with these fields:
//
//	Move   Move
//	Parent uint16 // the state's place among them
type Child = engine.Child

// MaxLookups is the number of look-ups that one sum of a Stepwise may have.
const MaxLookups = engine.MaxLookups

// Stepwise describes a heuristic that a search can update a move at a time, which
// is several times faster than numbering and reading every table for each state.
//
// Children and Apply take many states, because a call for each would cost more than
// the look-ups. All the functions may be called from several goroutines at once.
type Stepwise[S comparable] struct {
	// Moves is above the number of every move, and at most 65,535.
	Moves int
	// Children appends the moves from each state to buf, in the order of the problem's
	// Successors. It leaves out those that lead straight back, where last[i] is the
	// move that led to states[i], or NoMove.
	Children func(states []S, last []Move, buf []Child) []Child
	// Apply sets next[i] to the state that children[i] leads to.
	Apply func(states []S, children []Child, next []S)
	// The estimate is the greatest of the sums.
	Sums []StepwiseSum[S]
}

// A StepwiseSum is look-ups whose distances add, as in [Sum]. A move changes only one of them.
type StepwiseSum[S comparable] struct {
	Lookups []Lookup[S]
	// Changed returns the place in Lookups of the one that a move can change. If the move
	// changes none, any will do. It and Offset are asked once about each number below Moves.
	Changed func(m Move) int
	// Offset returns what a move adds to the entry, for a numbering in which that is the
	// same in every state. It is the fastest way, and is optional.
	Offset func(m Move) int
	// Update replaces entries[i], that of the look-up which the move of children[i] changes, by
	// the entry after the move. It is optional too. Without either, the look-up's Entry is asked.
	Update func(states []S, children []Child, entries []uint32)
}

// A Lookup finds a state's entry, as in [Heuristic]. The table has at most 2^32
// entries, and a MaxDistance of at most 254.
type Lookup[S comparable] struct {
	Table *Table
	Entry func(S) uint64
}

// WithStepwise returns p with the heuristic that s describes, and with the shortcut
// that updates it. Set p's other fields first, as for [algos.Problem.WithShortcuts].
func WithStepwise[S comparable](p algos.Problem[S], s Stepwise[S]) (algos.Problem[S], error) {
	switch {
	case s.Children == nil || s.Apply == nil || len(s.Sums) == 0:
		return p, errors.New("a Stepwise needs Children, Apply and at least one of Sums")
	case s.Moves < 1 || s.Moves > int(NoMove):
		return p, fmt.Errorf("the Stepwise's Moves is %d; want 1 to %d", s.Moves, NoMove)
	}
	shortcut := &algos.Stepwise[S]{Children: s.Children, Apply: s.Apply}
	var sums [][]Lookup[S]
	consistent := true
	for i, sum := range s.Sums {
		tabulated, err := sum.tabulate(s.Moves)
		if err != nil {
			return p, fmt.Errorf("the Stepwise's Sums[%d]: %w", i, err)
		}
		sums, shortcut.Sums = append(sums, slices.Clone(sum.Lookups)), append(shortcut.Sums, tabulated)
		for _, l := range sum.Lookups {
			consistent = consistent && l.Table.abstraction.HiddenBits == 0
		}
	}
	estimate := func(s S) int { return greatestSum(sums, s) }
	p.Heuristic = &algos.Heuristic[S]{Estimate: estimate, Admissible: true, Consistent: consistent}
	shortcuts := p.Shortcuts()
	shortcuts.Stepwise = shortcut
	return p.WithShortcuts(shortcuts), nil
}

func (s *StepwiseSum[S]) tabulate(moves int) (engine.Sum[S], error) {
	if err := s.validate(); err != nil {
		return engine.Sum[S]{}, err
	}
	sum := engine.Sum[S]{Effects: make([]engine.Effect, moves), Offsets: s.Offset != nil, Update: s.Update}
	for _, l := range s.Lookups {
		sum.Lookups = append(sum.Lookups, engine.Lookup[S]{Entries: l.Table.loadedBytes, Entry: l.Entry})
	}
	for m := range Move(moves) {
		changed := s.Changed(m)
		if changed < 0 || changed >= len(s.Lookups) {
			return sum, fmt.Errorf("its Changed gives %d for the move %d; want 0 to %d", changed, m, len(s.Lookups)-1)
		}
		sum.Effects[m].Lookup = uint32(changed)
		if s.Offset != nil {
			sum.Effects[m].Offset = uint32(s.Offset(m))
		}
	}
	return sum, nil
}

func (s *StepwiseSum[S]) validate() error {
	switch {
	case len(s.Lookups) == 0 || len(s.Lookups) > MaxLookups:
		return fmt.Errorf("it has %d look-ups; want 1 to %d", len(s.Lookups), MaxLookups)
	case s.Changed == nil:
		return errors.New("its Changed is nil; set it")
	case s.Offset != nil && s.Update != nil:
		return errors.New("it has both Offset and Update; keep one")
	}
	for _, l := range s.Lookups {
		switch {
		case l.Table == nil || l.Entry == nil:
			return errors.New("each look-up needs a Table and an Entry")
		case l.Table.abstraction.width() > 1 || l.Table.Bytes() > 1<<32:
			return fmt.Errorf("%s has over 2^32 entries or a MaxDistance above 254; use pdb.Heuristic", l.Table.name())
		}
	}
	return nil
}

// greatestSum numbers the entries of a sum before it reads any, so that their cache misses overlap.
func greatestSum[S comparable](sums [][]Lookup[S], s S) (greatest int) {
	var entries [MaxLookups]uint64
	for _, lookups := range sums {
		for i := range lookups {
			entries[i] = lookups[i].Entry(s)
		}
		sum := 0
		for i := range lookups {
			distance := lookups[i].Table.At(entries[i])
			if distance == algos.DeadEnd {
				return algos.DeadEnd
			}
			sum += distance
		}
		greatest = max(greatest, sum)
	}
	return greatest
}
