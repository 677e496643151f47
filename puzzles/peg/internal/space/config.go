// Package space turns a peg game into a search problem. A state has a bit for
// each hole: hole i is bit i, continuing from Lo to Hi in a wide state.
package space

import (
	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pagoda"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// The most holes that each type of state holds.
const (
	NarrowHoles = 64
	WideHoles   = 128
)

// Config describes a problem whose states are of type S.
type Config[S pegset.State] struct {
	board.Game
	// Moves makes a step a whole move, a run of jumps by one peg, instead of
	// one jump.
	Moves bool
	// Filter, if set, proves that positions cannot be won. They are not generated.
	Filter *pagoda.Filter
	// PruneClass leaves out the goals outside the start's position class, and
	// gives the start no successors if that is all of them.
	PruneClass bool
	// Heuristic replaces the default: pegs less one, or with Moves the number
	// of full corners.
	Heuristic *algos.Heuristic[S]
}
