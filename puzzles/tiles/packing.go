package tiles

import (
	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// A packing is a way to hold a position in a state. It has the loops that must know
// the bits, as Go inlines nothing through a type parameter. All else is written once.
type packing[S comparable] interface {
	pack(tiles []int) S
	// unpack returns the tile on each cell, and the blank's cell.
	unpack(s S) (tiles cellMap, blank int)
	// moved returns the tile that a step slides.
	moved(from, to S) int
	manhattan(d *distances) func(S) int
	// updateDense returns nil if it has no faster way than to number the entries afresh.
	updateDense(n *moveNumbering, lookups []*lookup) updateFunc[S]
	sum(t *terms[uint64]) func(S) uint64
	symmetry(r *reflection) *algos.Symmetry[S]
	moves(p *Puzzle, toGoal *distances) moves[S]
	// stepwise has only Children and Apply.
	stepwise(p *Puzzle) (pdb.Stepwise[S], *moveNumbering)
}

// A cellMap takes cells or tiles to cells or tiles. An index that is masked with 31
// needs no check of its bounds.
type cellMap [32]uint8

// terms holds, by cell and tile, what that tile there adds to a sum over the cells.
type terms[T int | uint64] [maxCells][len(cellMap{})]T

// moves follow the order of [Puzzle.neighbours]. The steps cost 1, and add the change
// of the Manhattan distance to the estimate that they are given.
type moves[S comparable] struct {
	successors func(s S, buf []S) []S
	steps      stepsFunc[S]
	manySteps  manyStepsFunc[S]
}

// updateFunc is the Update of a [pdb.StepwiseSum].
type updateFunc[S comparable] = func(states []S, children []pdb.Child, entries []uint32)

// These are the Steps and the ManySteps of [algos.Shortcuts].
type (
	stepsFunc[S comparable]     = func(s S, h int, buf []algos.Step[S]) []algos.Step[S]
	manyStepsFunc[S comparable] = func(states []S, estimates, ends []int, buf []algos.Step[S]) []algos.Step[S]
)

func decode[S comparable](p *Puzzle, k packing[S], s S) []int {
	unpacked, _ := k.unpack(s)
	tiles := make([]int, len(p.start))
	for cell := range tiles {
		tiles[cell] = int(unpacked[cell])
	}
	return tiles
}

// toBytes gives a byte to each of the eight lowest fields of x, which have so many bits.
func toBytes(x uint64, bits uint) uint64 {
	four, two, one := uint64(1)<<(4*bits)-1, uint64(1)<<(2*bits)-1, uint64(1)<<bits-1
	x = x&four | x>>(4*bits)&four<<32
	two *= 0x0000_0001_0000_0001
	x = x&two | x>>(2*bits)&two<<16
	one *= 0x0001_0001_0001_0001
	return x&one | x>>bits&one<<8
}
