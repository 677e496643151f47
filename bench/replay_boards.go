package bench

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// maxReplayCells is the most cells that the boards of a replay have in all.
const maxReplayCells = 10_000_000

// drawBoards gives each state its board, and each move its route, as far as the instance has pictures.
func (r *Replay) drawBoards(ctx context.Context, in *Instance) error {
	d := &boardDrawer{replay: r, places: map[puzzles.Cell]int32{}}
	if in.Frames != nil {
		for game := range r.games() {
			if err := d.drawGame(game, in.Frames); err != nil {
				return err
			}
			if err := ctx.Err(); err != nil {
				return err
			}
		}
	}
	for i, s := range r.States {
		if s.Board == nil && in.Picture != nil {
			if err := d.setBoard(i, in.Picture(s.Text)); err != nil {
				return err
			}
		}
	}
	return nil
}

// games yields sequences of moves from the start, which between them make every move.
// Frames can only play from the start, so each game goes on while it has new moves to make.
func (r *Replay) games() iter.Seq[[]*ReplayMove] {
	return func(yield func([]*ReplayMove) bool) {
		if !yield(nil) {
			return
		}
		shortest := r.shortestWays()
		made := make([]int, len(r.States)) // how many of each state's moves
		for first := range r.States {
			for made[first] < len(r.States[first].Moves) {
				game := shortest.to(first)
				for at := first; made[at] < len(r.States[at].Moves); {
					move := &r.States[at].Moves[made[at]]
					made[at]++
					game, at = append(game, move), move.To
					if r.States[at].Goal { // a puzzle's Frames may end there
						break
					}
				}
				if !yield(game) {
					return
				}
			}
		}
	}
}

// ways holds for each state the last move of a way to it, and the state before that.
type ways []struct {
	from int
	move *ReplayMove
}

func (r *Replay) shortestWays() ways {
	w := make(ways, len(r.States))
	for from, s := range r.States {
		for i, move := range s.Moves {
			if way := &w[move.To]; way.move == nil {
				way.from, way.move = from, &s.Moves[i]
			}
		}
	}
	return w
}

func (w ways) to(state int) (moves []*ReplayMove) {
	for ; state != 0; state = w[state].from {
		moves = append(moves, w[state].move)
	}
	slices.Reverse(moves)
	return moves
}

// A boardDrawer fills in the boards of a replay.
type boardDrawer struct {
	replay *Replay
	places map[puzzles.Cell]int32 // in Replay.Cells
	cells  int
}

func (d *boardDrawer) drawGame(game []*ReplayMove, frames func(moves []string) iter.Seq[puzzles.Frame]) error {
	names := make([]string, len(game))
	for i, move := range game {
		names[i] = move.Name
	}
	state := 0
	for frame := range frames(names) {
		if d.replay.States[state].Board == nil {
			if err := d.setBoard(state, frame.Cells); err != nil {
				return err
			}
		}
		if len(game) == 0 {
			break
		}
		move := game[0]
		if move.Route == nil && move.Moving == nil {
			move.Route, move.Moving = slices.Clone(frame.Route), slices.Clone(frame.Moving)
		}
		game, state = game[1:], move.To
	}
	return nil
}

func (d *boardDrawer) setBoard(state int, cells []puzzles.Cell) error {
	if d.cells += len(cells); d.cells > maxReplayCells {
		return fmt.Errorf("the boards have more than the limit of %d cells in all for a page; choose a smaller puzzle",
			maxReplayCells)
	}
	r := d.replay
	for _, cell := range cells {
		place, known := d.places[cell]
		if !known {
			place = int32(len(r.Cells))
			d.places[cell], r.Cells = place, append(r.Cells, cell)
		}
		r.States[state].Board = append(r.States[state].Board, place)
	}
	return nil
}
