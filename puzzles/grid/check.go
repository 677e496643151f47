package grid

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// Check follows moves from the start, and returns their cost, in the units of the problem,
// if they end at the goal. Otherwise its error names the first illegal move and says why,
// or says that the path is unfinished. It reads the map's letters, and none of the search's tables.
func (p *Puzzle) Check(moves []string) (cost int, err error) {
	at, diagonals := p.start, 0
	for i, move := range moves {
		to, err := p.play(at, move)
		if err != nil {
			return 0, fmt.Errorf("move %d (%.40s) is illegal: %w", i+1, move, err)
		}
		if to.X != at.X && to.Y != at.Y {
			diagonals++
		}
		at = to
	}
	if at != p.goal {
		return 0, fmt.Errorf("unfinished: the moves end at %s, and the goal is %s", cellName(at), cellName(p.goal))
	}
	switch p.diagonal {
	case Sqrt2:
		return 93_222_358*(len(moves)-diagonals) + 131_836_323*diagonals, nil
	case OneAndHalf:
		return 2*len(moves) + diagonals, nil
	}
	return len(moves), nil
}

// play returns the cell that a move enters, or else why it may not.
func (p *Puzzle) play(from puzzles.Point, move string) (puzzles.Point, error) {
	to, err := ParseCell(move)
	dx, dy := to.X-from.X, to.Y-from.Y
	switch {
	case err != nil:
		return to, errors.New("want the cell entered, as X/Y")
	case to.X >= len(p.m.rows[0]) || to.Y >= len(p.m.rows):
		return to, errors.New("it is outside the map")
	case max(dx, -dx, dy, -dy) != 1:
		return to, fmt.Errorf("it is not next to %s", cellName(from))
	case dx == 0 || dy == 0:
		return to, p.enter(from, to)
	case p.diagonal == None:
		return to, fmt.Errorf("it is a diagonal step from %s, and diagonal=none allows none", cellName(from))
	}
	if err := p.enter(from, to); err != nil {
		return to, err
	}
	for _, corner := range []puzzles.Point{{X: to.X, Y: from.Y}, {X: from.X, Y: to.Y}} {
		err := p.enter(from, corner)
		if err == nil {
			err = p.enter(corner, to)
		}
		if err != nil {
			return to, fmt.Errorf("a diagonal step from %s needs the way by %s too, and %w",
				cellName(from), cellName(corner), err)
		}
	}
	return to, nil
}

// enter says what keeps one cell from being entered from another.
func (p *Puzzle) enter(from, to puzzles.Point) error {
	inWater := strings.IndexByte("Ww", p.m.rows[from.Y][from.X]) >= 0
	switch p.m.rows[to.Y][to.X] {
	case '.', 'G', 'g':
	case 'S', 's':
		if inWater {
			return fmt.Errorf("the swamp at %s cannot be entered from water", cellName(to))
		}
	case 'W', 'w':
		if !inWater {
			return fmt.Errorf("the water at %s cannot be entered from land", cellName(to))
		}
	default:
		return fmt.Errorf("%s is blocked", cellName(to))
	}
	return nil
}

// maxDrawn is the longest side of a map that is drawn as text.
const maxDrawn = 64

// Boards draws the start, and then the position after each move, up to the first illegal
// one. A is the cell reached, B the goal, and * the way so far. A map of more than 64
// cells a side gets a line of words instead.
func (p *Puzzle) Boards(moves []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		path := []puzzles.Point{p.start}
		for yield(p.board(path)) && len(path) <= len(moves) {
			to, err := p.play(path[len(path)-1], moves[len(path)-1])
			if err != nil {
				return
			}
			path = append(path, to)
		}
	}
}

func (p *Puzzle) board(path []puzzles.Point) string {
	at, m := path[len(path)-1], p.m
	switch {
	case p.Size() > maxDrawn && len(path) == 1:
		return fmt.Sprintf("from %s to %s on a map %d wide and %d high",
			cellName(at), cellName(p.goal), m.width, m.height)
	case p.Size() > maxDrawn:
		return "at " + cellName(at)
	}
	return p.draw(path)
}

// Draw draws the start as Boards does, but on a map of any size.
func (p *Puzzle) Draw() string { return p.draw([]puzzles.Point{p.start}) }

func (p *Puzzle) draw(path []puzzles.Point) string {
	at, m := path[len(path)-1], p.m
	text := []byte(strings.Join(m.rows, "\n"))
	mark := func(cell puzzles.Point, letter byte) { text[cell.Y*(m.width+1)+cell.X] = letter }
	for _, cell := range path {
		mark(cell, '*')
	}
	mark(p.goal, 'B')
	mark(at, 'A')
	return string(text)
}
