package grid

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// ParseCell reads a cell as X/Y or X+Y.
func ParseCell(text string) (puzzles.Point, error) {
	if i := strings.IndexAny(text, "/+"); i >= 0 {
		x, isX := notation.Whole(text[:i])
		y, isY := notation.Whole(text[i+1:])
		if isX && isY {
			return puzzles.Point{X: x, Y: y}, nil
		}
	}
	return puzzles.Point{}, fmt.Errorf("%.40q is no cell; want its column and its row from 0, as in 3+0 or 3/0", text)
}

var (
	pathLabel = regexp.MustCompile(`(?i)^\s*(path|route|solution|moves|answer)\s*[:=]`)
	arrows    = strings.NewReplacer("-->", " ", "->", " ", "=>", " ", "→", " ")
	// rowFirst is the heading of columns that would be read the wrong way round.
	rowFirst = regexp.MustCompile(`(?i)^\W*(y\W+x|r\W+c|row\W+col(umn)?)\W*$`)
)

// ReadMoves reads the cells entered, each as X/Y, X+Y, or two numbers on one line, as in
// (3, 0). The start may come first. The notes name the titles.
func (p *Puzzle) ReadMoves(text string) (moves, notes []string, err error) {
	var s notation.Scanner
	err = s.Scan(text, func(line notation.Line) (notation.Kind, error) {
		switch {
		case len(line.Text) > notation.MaxLine:
			return notation.Data, notation.ErrLongLine
		case notation.IsRule(line.Text):
			return notation.Frame, nil
		case moves == nil && rowFirst.MatchString(line.Text):
			return notation.Data, errors.New("the row comes first here; want the column, x, and then the row, y")
		}
		cells, err := cellsIn(line.Text)
		if err != nil {
			return notation.TitleOrNumbers(line.Text), err
		}
		moves = append(moves, cells...)
		return notation.Data, nil
	})
	if err != nil {
		return nil, nil, err
	}
	if len(moves) > 0 && moves[0] == cellName(p.start) {
		moves = moves[1:]
	}
	return moves, s.Notes(), nil
}

func cellsIn(line string) (cells []string, err error) {
	line = arrows.Replace(notation.StripLabels(pathLabel.ReplaceAllString(line, "")))
	fields := strings.FieldsFunc(line, notation.IsSeparator)
	for i := 0; i < len(fields); i++ {
		field := fields[i]
		if notation.IsWhole(field) && i+1 < len(fields) && notation.IsWhole(fields[i+1]) {
			i++
			field += "/" + fields[i]
		}
		cell, err := ParseCell(field)
		if err != nil {
			return nil, err
		}
		cells = append(cells, cellName(cell))
	}
	return cells, nil
}
