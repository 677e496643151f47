package shuttle

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// A board plays by the rules as they are worded, on a row of letters. It
// shares nothing with the search's packed states, so that it can judge them.
type board struct {
	cells []byte
	hole  int
	rules Rules
}

func (p *Puzzle) board() *board {
	return &board{[]byte(p.row), strings.IndexByte(p.row, empty), p.rules}
}

// play makes a move, or says why it is illegal.
func (b *board) play(move string) error {
	leaves, enters, isPair := strings.Cut(move, "-")
	number, err := strconv.Atoi(leaves)
	if err != nil || number < 1 || number > len(b.cells) {
		return fmt.Errorf("there is no such hole; want 1 to %d", len(b.cells))
	}
	from := number - 1
	marble, distance := b.cells[from], max(from-b.hole, b.hole-from)
	switch {
	case marble == empty:
		return errors.New("that hole is empty")
	case isPair && enters != strconv.Itoa(b.hole+1):
		return fmt.Errorf("a marble can move only into the empty hole, %d", b.hole+1)
	case distance > 2:
		return fmt.Errorf("the empty hole, %d, is %d places away; a marble slides 1 or jumps 2", b.hole+1, distance)
	case b.rules == Free:
	case marble == white && b.hole < from:
		return errors.New("a white marble may only move right")
	case marble == black && b.hole > from:
		return errors.New("a black marble may only move left")
	case distance == 2 && b.cells[(from+b.hole)/2] == marble:
		return errors.New("a marble may not jump over its own colour")
	}
	b.cells[b.hole], b.cells[from], b.hole = marble, empty, from
	return nil
}

// Check replays moves from the start, and returns their number if they reach
// the goal. Otherwise its error names the first illegal move and says why, or
// says that the puzzle is unfinished.
func (p *Puzzle) Check(moves []string) (cost int, err error) {
	b := p.board()
	for i, move := range moves {
		if err := b.play(move); err != nil {
			return 0, fmt.Errorf("move %d (%.20s) is illegal: %w", i+1, move, err)
		}
	}
	if goal := p.goalRow(); string(b.cells) != goal {
		return 0, fmt.Errorf("unfinished: the moves end at %s, and the goal is %s", abridge(string(b.cells)), abridge(goal))
	}
	return len(moves), nil
}

func abridge(row string) string {
	if len(row) <= 80 {
		return row
	}
	return row[:30] + "…" + row[len(row)-30:]
}

// Boards yields the starting row, and then the row after each move, up to the
// first illegal one.
func (p *Puzzle) Boards(moves []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		b := p.board()
		for i := 0; yield(string(b.cells)) && i < len(moves) && b.play(moves[i]) == nil; i++ {
		}
	}
}

// Frames yields the positions of Boards as pictures.
func (p *Puzzle) Frames(moves []string) iter.Seq[puzzles.Frame] {
	return func(yield func(puzzles.Frame) bool) {
		b := p.board()
		for i := 0; ; i++ {
			frame, to := puzzles.Frame{Cells: p.Picture(string(b.cells))}, b.hole
			moved := i < len(moves) && b.play(moves[i]) == nil
			if moved {
				frame.Move, frame.Route = moves[i], []int{b.hole, to}
			}
			if !yield(frame) || !moved {
				return
			}
		}
	}
}

// Picture draws a row, given as [Puzzle.Show] writes it.
func (*Puzzle) Picture(row string) []puzzles.Cell {
	cells := make([]puzzles.Cell, len(row))
	for x := range cells {
		cells[x].X = float64(x)
		switch row[x] {
		case white:
			cells[x].Piece = puzzles.White
		case black:
			cells[x].Piece = puzzles.Black
		}
	}
	return cells
}
