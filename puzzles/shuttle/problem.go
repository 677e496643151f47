package shuttle

import (
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Problem returns the puzzle's state space, with the given heuristic in both
// directions; the empty one is the strongest that the rules allow. Successors
// come in the order of their moves' numbers. A row of more than 58 marbles
// gets an error that matches errors.ErrUnsupported.
func (p *Puzzle) Problem(h Heuristic) (algos.Problem[uint64], error) {
	l := layout{p.whites, p.blacks}
	if h == "" {
		h = p.rules.Strongest()
	}
	if err := h.suits(p.rules); err != nil {
		return algos.Problem[uint64]{}, err
	}
	if l.marbles() > maxMarbles {
		return algos.Problem[uint64]{}, algos.Unsupported("a search takes at most %d marbles (size %d), and this row has %d; construct solves the classic start up to size %d",
			maxMarbles, maxMarbles/2, l.marbles(), maxSide)
	}
	start, goal, index := encode(p.row), encode(p.goalRow()), l.index(p.rules)
	forward := newMover(l.marbles(), p.rules, 1)
	successors := forward.neighbours()
	backward, predecessors := forward, successors // a free move can be undone
	if p.rules == Forward {
		backward = newMover(l.marbles(), p.rules, 0)
		predecessors = backward.neighbours()
	}
	problem := algos.Problem[uint64]{
		Start:      start,
		IsGoal:     func(s uint64) bool { return s == goal },
		Successors: successors,
		Heuristic:  &algos.Heuristic[uint64]{Estimate: l.toGoal(h, goal), Admissible: true, Consistent: true, Symmetric: true},
		Reverse: &algos.Reverse[uint64]{
			Goals:        []uint64{goal},
			Predecessors: predecessors,
			Heuristic:    &algos.Heuristic[uint64]{Estimate: l.fromStart(h, start, p.Classic()), Admissible: true, Consistent: true, Symmetric: p.Classic()},
			Index:        index,
		},
		// Every forward move lowers distance by 1, and images have one distance.
		Graded: p.rules == Forward,
		Index:  index,
	}
	if l.whites == l.blacks {
		problem.Symmetry = &algos.Symmetry[uint64]{
			Canonical: func(s uint64) uint64 { return min(s, l.image(s)) },
			Images:    func(s uint64, buf []uint64) []uint64 { return append(buf, s, l.image(s)) },
		}
		problem = problem.WithShortcuts(algos.Shortcuts[uint64]{
			CanonicalSuccessors:   forward.canonicalNeighbours(l),
			CanonicalPredecessors: backward.canonicalNeighbours(l),
		})
	}
	return problem, nil
}

const (
	// maxIndex is the size above which no machine would hold the bitmaps.
	maxIndex = 1 << 38
	// maxDenseIndex is the size above which a table of the whole space would
	// dwarf any search that a heuristic keeps short.
	maxDenseIndex = 1 << 30
	// leastDensity is the share of its numbers that an index must use to beat a
	// hash table, which takes about 128 bits for a state.
	leastDensity = 1.0 / 64
)

// index numbers a state by its hole and all its marbles but the last, whose
// colour follows from the parity of the rest.
func (l layout) index(rules Rules) *algos.Index[uint64] {
	kept := l.marbles() - 1
	size := uint64(l.marbles()+1) << kept
	if size > maxIndex {
		return nil
	}
	rows := 1.0 // the ways to order the marbles
	for i := range l.whites {
		rows *= float64(l.marbles()-i) / float64(i+1)
	}
	mask, shift := low(kept), uint(kept)&63
	return &algos.Index[uint64]{
		Size:   size,
		Sparse: rules == Forward || size > maxDenseIndex || rows < leastDensity*float64(mask+1),
		Rank: func(states, ranks []uint64) {
			for i, s := range states {
				ranks[i] = s&holeMask<<shift | s>>holeBits&mask
			}
		},
		Unrank: func(ranks, states []uint64) {
			for i, rank := range ranks {
				last := uint64(bits.OnesCount64(rank&mask)^l.whites) & 1
				states[i] = (rank&mask|last<<shift)<<holeBits | rank>>shift
			}
		},
	}
}
