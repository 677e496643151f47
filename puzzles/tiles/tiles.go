// Package tiles is the sliding-tile puzzle on boards of up to 16 cells, such as
// the 8-puzzle and the 15-puzzle.
//
// A position lists its tiles row by row, with 0 for the blank, and the goal is
// 0 1 2 … unless another is given. A move is the number of the tile that slides
// into the blank.
package tiles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/seeded"
)

// maxCells is how many tiles of four bits fit in a state.
const maxCells = 16

// A Puzzle is a board with its starting position.
type Puzzle struct {
	rows, columns int
	start         []int
	// goal is nil unless one was given.
	goal []int
	cost Cost
	// patterns, if there are any, replace the Manhattan distance toward the goal.
	patterns []*pattern
}

// New returns the puzzle that starts from the given tiles, or from the goal if
// they are nil. A board has at least 2 rows and 2 columns, and at most 16 cells.
func New(rows, columns int, start []int) (*Puzzle, error) {
	if min(rows, columns) < 2 || max(rows, columns) > maxCells || rows*columns > maxCells {
		return nil, fmt.Errorf("a board of %dx%d is out of range; want 2 or more rows and columns and at most %d cells, as in 3x3 or 4x4", rows, columns, maxCells)
	}
	cells := rows * columns
	if start == nil {
		start = goalTiles(cells)
	}
	if len(start) != cells {
		return nil, fmt.Errorf("a board of %dx%d needs %d numbers, with 0 for the blank, and %d are given", rows, columns, cells, len(start))
	}
	for i, tile := range start {
		if tile < 0 || tile >= cells {
			return nil, fmt.Errorf("a board of %dx%d has no tile %d; want each of 0 to %d once, with 0 for the blank", rows, columns, tile, cells-1)
		}
		if slices.Contains(start[:i], tile) {
			return nil, fmt.Errorf("tile %d appears twice; want each of 0 to %d once, with 0 for the blank", tile, cells-1)
		}
	}
	return &Puzzle{rows: rows, columns: columns, start: slices.Clone(start)}, nil
}

func goalTiles(cells int) []int {
	tiles := make([]int, cells)
	for i := range tiles {
		tiles[i] = i
	}
	return tiles
}

// Shuffled returns the board with a start drawn uniformly from the solvable
// ones. It depends on the seed, the board's shape and the goal alone, in every release.
func (p *Puzzle) Shuffled(seed uint64) *Puzzle {
	q := *p
	q.start = goalTiles(len(p.start))
	seeded.Shuffle(q.start, seed)
	if !q.Solvable() {
		one, two := slices.Index(q.start, 1), slices.Index(q.start, 2)
		q.start[one], q.start[two] = 2, 1
	}
	return &q
}

// Size is the number of tiles.
func (p *Puzzle) Size() int { return len(p.start) - 1 }

// Shape returns the numbers of rows and columns.
func (p *Puzzle) Shape() (rows, columns int) { return p.rows, p.columns }

// Solvable reports whether the start leads to the goal, by the parity test.
func (p *Puzzle) Solvable() bool { return p.parity(encode(p.start)) == p.parity(encode(p.target())) }

// String lists the starting tiles as 1+2+0+….
func (p *Puzzle) String() string { return join(p.start, "+") }

func join(tiles []int, separator string) string {
	names := make([]string, len(tiles))
	for i, tile := range tiles {
		names[i] = strconv.Itoa(tile)
	}
	return strings.Join(names, separator)
}

// oneLine writes a position with a slash between its rows.
func (p *Puzzle) oneLine(tiles []int) string {
	var rows []string
	for row := range slices.Chunk(tiles, p.columns) {
		rows = append(rows, join(row, " "))
	}
	return strings.Join(rows, " / ")
}
