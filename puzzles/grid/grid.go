// Package grid is pathfinding on the maps and scenarios of MovingAI (Sturtevant,
// 2012), and on random maps.
//
// A step goes to one of the eight cells around, or of the four. Ground can be entered
// from any cell, swamp from ground or swamp, and water only from water, so a step
// ashore cannot be undone. A diagonal step cuts no corner: both ways round it, by two
// straight steps, must be legal. A move is the cell entered, as X/Y.
//
// A state is Y<<16 | X.
package grid

import (
	"fmt"
	"strconv"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// A Diagonal says what a diagonal step costs, where a straight one costs 1.
type Diagonal string

// The rules for diagonal steps.
const (
	Sqrt2      Diagonal = "sqrt2"
	OneAndHalf Diagonal = "1.5"
	None       Diagonal = "none" // there are only straight steps
)

// A Puzzle is a start and a goal on a map.
type Puzzle struct {
	m           *Map
	start, goal puzzles.Point
	diagonal    Diagonal
}

// New returns the puzzle of going from one cell of a map to another. It takes the
// same time on a map of any size.
func New(m *Map, start, goal puzzles.Point, diagonal Diagonal) (*Puzzle, error) {
	if diagonal != Sqrt2 && diagonal != OneAndHalf && diagonal != None {
		return nil, fmt.Errorf("diagonal is %.40q; want %s, %s or %s", diagonal, Sqrt2, OneAndHalf, None)
	}
	if err := m.checkEnd("start", start); err != nil {
		return nil, err
	}
	if err := m.checkEnd("goal", goal); err != nil {
		return nil, err
	}
	return &Puzzle{m, start, goal, diagonal}, nil
}

func (m *Map) checkEnd(end string, at puzzles.Point) error {
	const axes = "x is the column and y the row, from 0 at the top left"
	if !m.Picture().Contains(at) {
		return fmt.Errorf("the %s %s is outside the map, which is %d wide and %d high; %s",
			end, cellName(at), m.width, m.height, axes)
	}
	if m.terrain(at) == puzzles.Blocked {
		return fmt.Errorf("the %s %s is blocked, by %q; %s", end, cellName(at), m.rows[at.Y][at.X], axes)
	}
	return nil
}

// Size is the longer side of the map.
func (p *Puzzle) Size() int { return max(p.m.width, p.m.height) }

// Picture returns the size and the terrain of the map.
func (p *Puzzle) Picture() puzzles.Map { return p.m.Picture() }

// State returns the state of standing on a cell.
func State(at puzzles.Point) uint64 { return uint64(at.Y)<<16 | uint64(at.X) }

// Cell returns the cell of a state.
func Cell(s uint64) puzzles.Point { return puzzles.Point{X: int(s & 0xffff), Y: int(s >> 16)} }

// Show writes a state as X/Y.
func (p *Puzzle) Show(s uint64) string { return cellName(Cell(s)) }

// Move writes a step as the cell that it enters.
func (p *Puzzle) Move(_, to uint64) string { return p.Show(to) }

func cellName(at puzzles.Point) string { return strconv.Itoa(at.X) + "/" + strconv.Itoa(at.Y) }
