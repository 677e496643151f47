package tiles

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// Read reads a position. Its rows stand on lines of their own, or are separated
// by slashes or the brackets of a nested list; one flat list will also do. The
// blank is 0, _, ., -, * or x. The text may declare its size, and its goal after a
// label such as "Goal:". The notes name the lines that gave no tiles.
//
// The board has the given shape. If both are 0 it has the shape of the text,
// and a flat list is a square.
func Read(text string, rows, columns int) (p *Puzzle, notes []string, err error) {
	f, err := input.ReadPosition(text, "rows of tiles such as 1 2 0", parseRows, input.IsProse)
	if err != nil {
		return nil, nil, err
	}
	if first, rest := tilesOf(f.Start[:1]), tilesOf(f.Start[1:]); len(first) == 1 || isPosition(rest) && slices.Min(first) < len(rest) {
		f.CutSize()
	}
	p, err = position(f, f.Start, rows, columns)
	if err == nil && f.Goal != nil {
		var goal *Puzzle
		goal, err = position(f, f.Goal, p.rows, p.columns)
		if err == nil {
			p.goal = goal.start
		}
	}
	if err == nil {
		err = f.CheckSize([2]int{p.rows, p.columns}, p.rows, p.Size(), len(p.start))
	}
	if err != nil {
		return nil, nil, err
	}
	return p, f.List(), nil
}

// lines holds the rows of tiles that each line gives.
type lines = []input.Row[[][]int]

func tilesOf(from lines) (tiles []int) {
	for _, line := range from {
		tiles = append(tiles, slices.Concat(line.Value...)...)
	}
	return tiles
}

func isPosition(tiles []int) bool { return len(tiles) > 0 && slices.Max(tiles) == len(tiles)-1 }

// position returns the puzzle that starts from the tiles of some lines.
func position(f *input.Position[[][]int], from lines, rows, columns int) (*Puzzle, error) {
	height, width := 0, len(from[0].Value[0])
	for i, line := range from {
		for _, row := range line.Value {
			height++
			if len(row) != width {
				return nil, f.Blame(from[i:i+1], fmt.Errorf("row %d has %d tiles and row 1 has %d, on line %d; want as many in each, with 0 for the blank", height, len(row), width, from[0].Number))
			}
		}
	}
	switch side := int(math.Sqrt(float64(width))); {
	case rows != 0 || columns != 0:
	case height > 1:
		rows, columns = height, width
	case len(f.Size) == 2 && f.Size[0]*f.Size[1] == width:
		rows, columns = f.Size[0], f.Size[1]
	case side*side == width:
		rows, columns = side, side
	default:
		return nil, f.Blame(from, fmt.Errorf("%d tiles make no square; give the shape too, or a line for each row, with 0 for the blank", width))
	}
	if height > 1 && height != rows {
		return nil, f.Blame(from[:1], fmt.Errorf("the position has %d rows, want %d", height, rows))
	}
	p, err := New(rows, columns, tilesOf(from))
	if err != nil {
		return nil, f.Blame(from, err)
	}
	return p, nil
}

var (
	rowEnd = regexp.MustCompile(`/|\]\s*,?\s*\[|\)\s*,?\s*\(`)
	blanks = []string{"_", "__", ".", "-", "*", "x", "X"}
)

func parseRows(line string) (rows [][]int, err error) {
	for _, text := range rowEnd.Split(line, maxCells+1) {
		// No board has rows of one tile, so 120 or 12_ alone is a digit for each.
		fields := input.Fields(text)
		if len(fields) == 1 && len(fields[0]) <= 10 && strings.Trim(fields[0], "0123456789_.") == "" {
			fields = strings.Split(fields[0], "")
		}
		var row []int
		for _, field := range fields {
			tile, ok := input.Whole(field)
			if !ok && !slices.Contains(blanks, field) {
				return nil, fmt.Errorf("%.40q is not a tile; want a number, with 0 for the blank", field)
			}
			row = append(row, tile)
		}
		if len(row) > maxCells {
			return nil, fmt.Errorf("more tiles than the limit of %d cells", maxCells)
		}
		if row != nil {
			rows = append(rows, row)
		}
	}
	if rows == nil {
		return nil, fmt.Errorf("%.40q holds no tile", line)
	}
	return rows, nil
}
