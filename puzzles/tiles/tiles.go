// Package tiles is the sliding-tile puzzle on boards of up to 25 cells, such as
// the 8-puzzle, the 15-puzzle and the 24-puzzle.
//
// A position lists its tiles row by row, with 0 for the blank, and the goal is
// 0 1 2 … unless another is given. A move is the number of the tile that slides
// into the blank.
package tiles

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/seeded"
)

// maxCells is how many tiles of five bits fit in two words.
const maxCells = 25

// A Puzzle is a board with its starting position.
type Puzzle struct {
	rows, columns int
	start         []int
	// goal is nil unless one was given.
	goal []int
	cost Cost
	// groups, if there are any, replace the Manhattan distance toward the goal.
	groups []group
	// conflicts adds the linear conflicts to the Manhattan distance.
	conflicts bool
}

// New returns the puzzle that starts from the given tiles, or from the goal if
// they are nil. A board has at least 2 rows and 2 columns, and at most 25 cells.
func New(rows, columns int, start []int) (*Puzzle, error) {
	if min(rows, columns) < 2 || max(rows, columns) > maxCells || rows*columns > maxCells {
		return nil, fmt.Errorf("a board of %dx%d is out of range; "+
			"want 2 or more rows and columns and at most %d cells, as in 3x3 or 5x5", rows, columns, maxCells)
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
func (p *Puzzle) Solvable() bool { return p.parity(p.start) == p.parity(p.target()) }

// parity is what no move changes: each swaps two cells, and so flips the
// parity of the permutation, and takes the blank one step further or nearer.
// Positions of one parity all lead to each other.
func (p *Puzzle) parity(tiles []int) int {
	sum, seen := p.apart(slices.Index(tiles, 0), 0), uint(0)
	for _, tile := range tiles {
		sum += bits.OnesCount(seen >> tile) // the inversions with earlier cells
		seen |= 1 << tile
	}
	return sum & 1
}

func (p *Puzzle) apart(a, b int) int {
	down, across := a/p.columns-b/p.columns, a%p.columns-b%p.columns
	return max(down, -down) + max(across, -across)
}

// neighbours returns the cells beside one in reading order: up, left, right and down.
func (p *Puzzle) neighbours(cell int) (beside []int) {
	for other := range p.start {
		if p.apart(cell, other) == 1 {
			beside = append(beside, other)
		}
	}
	return beside
}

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
