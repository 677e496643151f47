package algos

import (
	"unsafe"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// Shortcuts are faster ways to compute what a problem already defines. They
// change no result. Each is optional.
type Shortcuts[S comparable] struct {
	// Steps fuses Successors, Cost and Heuristic. It appends the steps from
	// s, whose estimate is h, so that it can update the estimate instead of
	// computing it afresh.
	Steps func(s S, h int, buf []Step[S]) []Step[S]
	// ManySteps is Steps for several states in one call, which IDA* makes. After it
	// has appended the steps from states[i], it sets ends[i] to the length of buf.
	ManySteps func(states []S, estimates, ends []int, buf []Step[S]) []Step[S]
	// Stepwise updates pattern databases a move at a time, in place of Steps and
	// ManySteps. pdb.WithStepwise sets it.
	Stepwise *Stepwise[S]
	// CanonicalSuccessors fuses Successors and Symmetry.Canonical.
	CanonicalSuccessors func(s S, buf []S) []S
	// CanonicalPredecessors fuses Reverse.Predecessors and Symmetry.Canonical.
	CanonicalPredecessors func(s S, buf []S) []S
	// SuccessorRanks fuses Successors and Index.Rank for several states, and if canonical is
	// set Symmetry.Canonical too. It appends the ranks in any order. BFS and Bidir
	// call it for a graded problem.
	SuccessorRanks func(states []S, canonical bool, ranks []uint64) []uint64
	// PredecessorRanks is the same for Reverse.Predecessors and Reverse.Index.
	PredecessorRanks func(states []S, canonical bool, ranks []uint64) []uint64
	// Stencil lets A* and UCS look a successor up in the Index, and make it only if it is new.
	Stencil *Stencil[S]
	// Bulk expands whole bitmaps over the Index of a graded problem.
	Bulk *Bulk[S]
}

// A Step leads to a successor. It is a struct with these fields:
//
//	To       S
//	Cost     int
//	Estimate int // the heuristic's estimate for To
type Step[S comparable] = engine.Step[S]

// A Stencil describes a problem whose steps are made by at most 64 moves, each of which
// always has the same cost and adds the same number to the rank in the Index, as on a grid.
// It is a struct with these fields:
//
//	Offsets []int // what each move adds to the rank, in the order of Successors
//	Costs   []int
//	From    func(s S) (rank, legal uint64) // bit i of legal says that move i can be made
//	Make    func(s S, move int) S
type Stencil[S comparable] = engine.Stencil[S]

// A Stepwise is what package pdb makes of a pdb.Stepwise. Its fields are not for other packages.
type Stepwise[S comparable] = engine.Stepwise[S]

// BlockWords is the number of 64-bit words in a block of a Bitmap.
const BlockWords = 512

// A Bitmap is a layer of states: bit i%64 of Words[i/64] stands for the state
// that the Index numbers i. Block b is the BlockWords words from
// b*BlockWords, or all the words of a smaller bitmap.
type Bitmap struct {
	Words []uint64
	// Live is false for a block only if all its words are zero.
	Live []bool
	// Occupied has a bit for every four words, and two words for each block. In a live
	// block, bit i%64 of Occupied[i/64] is clear only if the words from 4i to 4i+3 are zero.
	// It is a hint, which a Bulk may ignore and a caller of one may leave nil.
	Occupied []uint64
}

// Bulk computes the next layer of a graded problem from a whole layer. Its
// functions are called for several blocks at once.
type Bulk[S comparable] struct {
	// Pull fills one block of the layer after from, which is at the given
	// depth, into the zeroed words of out. It returns the number of steps
	// that lead into the block.
	Pull func(from Bitmap, depth, block int, out []uint64) (steps int64)
	// Terminal counts the states of one block that have no successor.
	Terminal func(layer Bitmap, block int) int64
	// Predecessors, if set, lets a census count solutions in one pass from the goals. For
	// a state of a layer it appends the states that have it as a successor, each as often
	// as they do. It may leave out those that are in no layer, and must leave out those
	// that the Index does not number.
	Predecessors func(s S, buf []S) []S
	// TableBytes is the memory that these functions need, which counts toward the limit.
	TableBytes int64

	// The rest lets a census count symmetry classes by Burnside's lemma,
	// without canonical forms. It describes the subgroup of the Symmetry that
	// maps the Index's states to each other, and may be left unset.

	// Order is the size of the subgroup.
	Order int
	// Starts lists the start's images under the subgroup.
	Starts []S
	// Fixed appends, for each map of the subgroup but the identity, the
	// states that it leaves in place and that could lie at the given depth.
	Fixed func(depth int, buf []S) []S
	// CanonicalPredecessors, if set, fuses Predecessors and Symmetry.Canonical.
	CanonicalPredecessors func(s S, buf []S) []S
}

// WithShortcuts returns p with the shortcuts attached. Set the other fields
// first: shortcuts stand for the functions that p has now, and a copy of p in
// which one of those is replaced loses the shortcuts that stood for it.
func (p Problem[S]) WithShortcuts(s Shortcuts[S]) Problem[S] {
	p.shortcuts = &boundShortcuts[S]{s, p.origin()}
	return p
}

// Shortcuts returns those of p's shortcuts that still stand for its functions.
func (p Problem[S]) Shortcuts() Shortcuts[S] {
	if p.shortcuts == nil {
		return Shortcuts[S]{}
	}
	s := p.shortcuts.Shortcuts
	then, now := p.shortcuts.origin, p.origin()
	if now.successors != then.successors {
		return Shortcuts[S]{}
	}
	if now.cost != then.cost || now.estimate != then.estimate {
		s.Steps, s.ManySteps, s.Stepwise = nil, nil, nil
	}
	if now.cost != then.cost || now.index != then.index {
		s.Stencil = nil
	}
	if now.canonical != then.canonical {
		s.CanonicalSuccessors, s.CanonicalPredecessors, s.Bulk = nil, nil, nil
	}
	if now.predecessors != then.predecessors {
		s.CanonicalPredecessors = nil
	}
	if now.canonical != then.canonical || now.index != then.index {
		s.SuccessorRanks = nil
	}
	if now.canonical != then.canonical || now.predecessors != then.predecessors || now.reverseIndex != then.reverseIndex {
		s.PredecessorRanks = nil
	}
	if now.index != then.index || now.start != then.start || now.isGoal != then.isGoal {
		s.Bulk = nil
	}
	return s
}

type boundShortcuts[S comparable] struct {
	Shortcuts[S]
	origin origin[S]
}

// origin identifies the parts of a problem that shortcuts stand for.
type origin[S comparable] struct {
	successors, predecessors, isGoal, cost, estimate, canonical unsafe.Pointer
	index, reverseIndex                                         *Index[S]
	start                                                       S
}

func (p *Problem[S]) origin() origin[S] {
	o := origin[S]{successors: closure(&p.Successors), isGoal: closure(&p.IsGoal), cost: closure(&p.Cost), index: p.Index, start: p.Start}
	if p.Heuristic != nil {
		o.estimate = closure(&p.Heuristic.Estimate)
	}
	if p.Reverse != nil {
		o.predecessors, o.reverseIndex = closure(&p.Reverse.Predecessors), p.Reverse.Index
	}
	if p.Symmetry != nil {
		o.canonical = closure(&p.Symmetry.Canonical)
	}
	return o
}

// closure returns the identity of the function value *f, which == cannot test.
func closure[F any](f *F) unsafe.Pointer { return *(*unsafe.Pointer)(unsafe.Pointer(f)) }
