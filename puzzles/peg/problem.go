package peg

import (
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/fewest"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pagoda"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/space"
)

// maxSearchSide is the side of the largest triangle that a wide state holds.
const maxSearchSide = 15

// A State has a bit for each hole: hole i is bit i. A uint64 holds boards of
// up to 64 holes, and a puzzles.Wide all but the triangles beyond side 15.
type State interface{ uint64 | puzzles.Wide }

// Aids help a search, and change no verdict and no optimal cost. The zero value
// gives the textbook's counts.
type Aids struct {
	// Class drops the finishes outside the start's position class.
	Class bool
	// Pagoda drops the positions that a pagoda function proves to be lost.
	Pagoda bool
	// Heuristic concerns only a game that counts [Moves]. Empty is [Merson].
	Heuristic Heuristic
}

// A Heuristic estimates the moves that remain. It rests on Merson regions: sets
// of holes that, when full, lose a peg only to a move that starts inside them.
// Each is consistent, and at least as strong as the one before.
type Heuristic string

// The heuristics.
const (
	Corners Heuristic = "corners" // the full corners
	Merson  Heuristic = "merson"  // the most full regions that share no hole
	Pierce  Heuristic = "pierce"  // the fewest holes that meet every full region
)

// Problem returns the puzzle's state space. A step is a jump, or under
// [Moves] a run of jumps by one peg. If the board has more holes than S has
// bits, the error matches errors.ErrUnsupported.
//
// Like [Move] and [Show], it would be a method if Go's could be generic.
func Problem[S State](p *Puzzle, aids Aids) (algos.Problem[S], error) {
	var problem algos.Problem[S]
	if err := p.board.searchable(); err != nil {
		return problem, err
	}
	c := space.Config[S]{Game: p.layout(), Moves: p.cost == Moves, PruneClass: aids.Class}
	if aids.Pagoda {
		c.Filter = pagoda.NewFilter(c.Game, aids.Class)
	}
	switch h := aids.Heuristic; {
	case !c.Moves || h == Corners: // the space's own
	case h == Merson || h == "":
		c.Heuristic = fewest.Merson[S](c.Board)
	case h == Pierce:
		c.Heuristic = fewest.Pierce[S](c.Board)
	default:
		return problem, fmt.Errorf("unknown heuristic %q; want %s, %s or %s", h, Corners, Merson, Pierce)
	}
	switch c := any(c).(type) {
	case space.Config[uint64]:
		if c.Holes() > space.NarrowHoles {
			return problem, algos.Unsupported("the board has %d holes, too many for a uint64; use puzzles.Wide", c.Holes())
		}
		problem = any(space.Narrow(c)).(algos.Problem[S])
	case space.Config[puzzles.Wide]:
		problem = any(space.Wide(c)).(algos.Problem[S])
	}
	return problem, nil
}

func (b Board) searchable() error {
	if b.Holes() > space.WideHoles {
		return algos.Unsupported("a search takes sides up to %d, not %d; construct takes one vacancy on sides up to %d", maxSearchSide, b.Side(), MaxSide)
	}
	return nil
}

// Move writes the move that leads from a state to one of its successors.
func Move[S State](p *Puzzle, from, to S) string {
	run := pegset.Run(p.board.geometry.Jumps(), pegset.From(from), pegset.From(to))
	if run == nil {
		return fmt.Sprintf("no move from %s to %s", Show(p, from), Show(p, to))
	}
	names := []string{p.board.Name(run[0].From)}
	for _, j := range run {
		names = append(names, p.board.Name(j.To))
	}
	return strings.Join(names, "-")
}

// Pegs names the holes that hold a peg in a state, in reading order.
func Pegs[S State](p *Puzzle, s S) []string {
	var names []string
	for hole := range pegset.From(s).All {
		names = append(names, p.board.Name(int(hole)))
	}
	return names
}

// Show writes a state on one line, row by row, as in "x/.x/xxx".
func Show[S State](p *Puzzle, s S) string {
	pegs, points := pegset.From(s), p.board.geometry.Points
	var line []byte
	for hole, point := range points {
		if hole > 0 && point.Y != points[hole-1].Y {
			line = append(line, '/')
		}
		if pegs.Has(hole) {
			line = append(line, 'x')
		} else {
			line = append(line, '.')
		}
	}
	return string(line)
}
