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
	f, err := input.PositionForm{Want: "rows of tiles such as 1 2 0"}.Read(text)
	if err != nil {
		return nil, nil, err
	}
	// Numbers such as 1 0 and 125 are a row, unless the other lines are a position of that size.
	f.CutSize(func(size []int) bool {
		if len(size) == 1 {
			_, err := position(f, f.Start[1:], 0, 0)
			return size[0] > maxCells || size[0] > 9 && err != nil
		}
		_, err := position(f, f.Start[1:], size[0], size[1])
		return err != nil
	})
	p, err = position(f, f.Start, rows, columns)
	if err == nil && f.Goal != nil {
		var goal *Puzzle
		if goal, err = position(f, f.Goal, p.rows, p.columns); err == nil {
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

// position returns the puzzle that starts from the tiles of some lines.
func position(f *input.Position, lines []input.Line, rows, columns int) (*Puzzle, error) {
	var grid [][]int
	for i, line := range lines {
		more, err := parseRows(line.Text)
		for _, row := range more {
			if grid = append(grid, row); len(row) != len(grid[0]) && err == nil {
				err = fmt.Errorf("row %d has %d tiles and row 1 has %d, on line %d; want as many in each, "+
					"with 0 for the blank", len(grid), len(row), len(grid[0]), lines[0].Number)
			}
		}
		if err != nil {
			return nil, f.Blame(lines[i:i+1], err)
		}
	}
	height, width := len(grid), len(grid[0])
	switch side := int(math.Sqrt(float64(width))); {
	case height > 1 && rows != 0 && height != rows:
		return nil, f.Blame(lines[:1], fmt.Errorf("the position has %d rows, want %d", height, rows))
	case rows != 0 || columns != 0:
	case height > 1:
		rows, columns = height, width
	case len(f.Size) == 2 && f.Size[0]*f.Size[1] == width:
		rows, columns = f.Size[0], f.Size[1]
	case side*side == width:
		rows, columns = side, side
	default:
		return nil, f.Blame(lines, fmt.Errorf("%d tiles make no square; give the shape too, "+
			"or a line for each row, with 0 for the blank", width))
	}
	p, err := New(rows, columns, slices.Concat(grid...))
	if err != nil {
		return nil, f.Blame(lines, err)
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
