package peg

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// AnyHole is the finish of a game whose last peg may stand anywhere.
const AnyHole = board.AnyHole

// A Cost says what a solution's cost counts.
type Cost string

// The ways to count.
const (
	Jumps Cost = "jumps" // every jump, so that all solutions cost the same
	Moves Cost = "moves" // runs of consecutive jumps by one peg
)

// A Puzzle is a position to be played down to one peg. It never changes.
type Puzzle struct {
	board  Board
	start  []bool
	finish int
	cost   Cost
}

// New returns the puzzle that starts with a peg on each hole for which pegs
// is true, and ends with one peg on finish, which may be [AnyHole].
func New(b Board, pegs []bool, finish int, cost Cost) (*Puzzle, error) {
	switch {
	case b.geometry == nil:
		return nil, errors.New("the board is the zero Board; make one with Triangle, English, Named or ReadShape")
	case len(pegs) != b.Holes():
		return nil, fmt.Errorf("the position has %d holes, want %d", len(pegs), b.Holes())
	case finish != AnyHole && (finish < 0 || finish >= b.Holes()):
		return nil, fmt.Errorf("the finish is hole %d; want 0 to %d, or AnyHole", finish, b.Holes()-1)
	case cost != Jumps && cost != Moves:
		return nil, fmt.Errorf("unknown cost %q; want %s or %s", cost, Jumps, Moves)
	}
	return &Puzzle{b, slices.Clone(pegs), finish, cost}, nil
}

func (p *Puzzle) layout() board.Game {
	return board.Game{Board: p.board.geometry, Pegs: p.start, Finish: p.finish}
}

func count(pegs []bool) int {
	n := 0
	for _, peg := range pegs {
		if peg {
			n++
		}
	}
	return n
}

// write returns jumps as moves: one each, or under Moves one for each run.
func (p *Puzzle) write(jumps []board.Jump) []string {
	b := p.board.geometry
	moves := make([]string, 0, len(jumps))
	var move []byte
	for i, j := range jumps {
		if len(move) == 0 {
			move = b.AppendName(move, j.From)
		}
		move = b.AppendName(append(move, '-'), j.To)
		if p.cost == Jumps || i+1 == len(jumps) || jumps[i+1].From != j.To {
			moves, move = append(moves, string(move)), move[:0]
		}
	}
	return moves
}
