package peg

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// Check replays moves from the start and returns their cost, if they are legal
// and leave one peg where the game asks. Otherwise its error names the first
// bad move and says why. The cost does not depend on how the jumps are grouped:
// under [Moves], "a1-a3" and then "a3-c3" are one move.
func (p *Puzzle) Check(moves []string) (cost int, err error) {
	r, err := p.replay(moves)
	if err != nil {
		return 0, err
	}
	switch left, last := count(r.pegs), slices.Index(r.pegs, true); {
	case left != 1:
		return 0, fmt.Errorf("the moves are legal, but leave %d pegs; want 1", left)
	case p.finish != AnyHole && last != p.finish:
		return 0, fmt.Errorf("the moves are legal, but leave the last peg on %s; want it on %s", p.board.Name(last), p.board.Name(p.finish))
	case p.cost == Moves:
		return r.runs, nil
	}
	return r.jumps, nil
}

func (p *Puzzle) replay(moves []string) (*referee, error) {
	r := p.referee()
	for i, move := range moves {
		if _, err := r.play(move); err != nil {
			return nil, fmt.Errorf("move %d (%.60s): %w", i+1, move, err)
		}
	}
	return r, nil
}

// A referee applies the rules to the coordinates of each jump. It uses no list
// of jumps, so a fault in a search's tables cannot hide from it.
type referee struct {
	Board
	pegs        []bool
	jumps, runs int
	landed      int // where the last jump ended
}

func (p *Puzzle) referee() *referee {
	return &referee{Board: p.board, pegs: slices.Clone(p.start), landed: -1}
}

// play makes a move, and returns the holes that its peg visits.
func (r *referee) play(move string) (route []int, err error) {
	for name := range strings.SplitSeq(move, "-") {
		hole, err := r.Hole(name)
		if err != nil {
			return nil, err
		}
		route = append(route, hole)
	}
	if len(route) < 2 {
		return nil, errors.New("a move names two holes or more, as in a3-a1")
	}
	for i, to := range route[1:] {
		from := route[i]
		if err := r.jump(from, to); err != nil {
			// ReadMoves names the holes, which the reader may know only by number.
			return nil, fmt.Errorf("%w (%s-%s is %d-%d in numbers from 1)", err, r.Name(from), r.Name(to), from+1, to+1)
		}
	}
	return route, nil
}

func (r *referee) jump(from, to int) error {
	over, ok := r.between(from, to)
	switch {
	case !ok:
		return fmt.Errorf("%s is not two holes from %s in a straight line", r.Name(to), r.Name(from))
	case !r.pegs[from]:
		return fmt.Errorf("%s is empty, so there is no peg to move", r.Name(from))
	case !r.pegs[over]:
		return fmt.Errorf("%s is empty, so there is no peg to jump over", r.Name(over))
	case r.pegs[to]:
		return fmt.Errorf("%s is not empty, so the peg cannot land there", r.Name(to))
	}
	r.pegs[from], r.pegs[over], r.pegs[to] = false, false, true
	r.jumps++
	if from != r.landed {
		r.runs++
	}
	r.landed = to
	return nil
}

// between returns the hole that a jump passes over, if the two are a jump apart.
func (b Board) between(from, to int) (over int, ok bool) {
	p, q := b.geometry.Points[from], b.geometry.Points[to]
	dx, dy := q.X-p.X, q.Y-p.Y
	straight := dx == 0 || dy == 0 || dx == dy && b.geometry.Triangular
	if !straight || max(dx, -dx, dy, -dy) != 2 {
		return 0, false
	}
	return b.geometry.At(board.Point{X: p.X + dx/2, Y: p.Y + dy/2})
}
