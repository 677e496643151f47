package grid

import (
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// ParseCell reads a cell as X/Y or X+Y.
func ParseCell(text string) (puzzles.Point, error) {
	if i := strings.IndexAny(text, "/+"); i >= 0 {
		x, isX := input.Whole(text[:i])
		y, isY := input.Whole(text[i+1:])
		if isX && isY {
			return puzzles.Point{X: x, Y: y}, nil
		}
	}
	return puzzles.Point{}, fmt.Errorf("%.40q is no cell; want its column and its row from 0, as in 3+0 or 3/0", text)
}

// ReadMoves reads the cells entered, each as X/Y, X+Y, or two numbers on one line, as in
// (3, 0). The start may come first. The notes name the list's titles, remarks and header.
func (p *Puzzle) ReadMoves(text string) (moves, notes []string, err error) {
	form := input.MoveForm{
		Want: "the cells entered, each as its column and its row from 0, such as 3/0 or (3, 0)",
		Item: cellAt, Columns: [][]string{{"x", "y"}, {"column", "row"}, {"col", "row"}, {"cell"}},
		Start: cellName(p.start), Check: p.Check,
	}
	return form.Read(text)
}

// cellAt returns the cell that text begins with, and its size.
func cellAt(text string) (string, int) {
	column := input.Word(text)
	rest := strings.TrimLeft(text[len(column):], "/+,; \t")
	rest = strings.TrimPrefix(rest, "- ") // which joins the cells of a table's row
	row := input.Word(rest)
	x, isX := input.Whole(column)
	y, isY := input.Whole(row)
	if !isX || !isY {
		return "", 0
	}
	return cellName(puzzles.Point{X: x, Y: y}), len(text) - len(rest) + len(row)
}
