package peg

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// The marks of a drawn board, in lower case.
const (
	pegMarks   = "x*1p●•⚫@"
	holeMarks  = ".0h_-○◯⚪·"
	eitherMark = 'o' // the opposite of the marks beside it
)

func isNoMark(r rune) bool { return r != eitherMark && !strings.ContainsRune(pegMarks+holeMarks, r) }

func unknownMark(r rune) error {
	if r == '#' {
		return errors.New("# begins a comment, and is no mark; draw a peg as x, and an empty hole as a dot")
	}
	return fmt.Errorf("unknown mark %q; want x, *, 1, P or ● for a peg, and ., 0, H or ○ for an empty hole", r)
}

// withoutCorners returns the three holes of a row of the cross that is padded to
// seven with one mark. Any other row stays whole.
func withoutCorners(row []rune) []rune {
	if len(row) == 7 && row[0] == row[1] && row[0] == row[5] && row[0] == row[6] {
		return row[2:5]
	}
	return row
}

type drawnRow = input.Row[[]rune]

func rowsOf(lines []input.Row[marks]) (rows []drawnRow) {
	for _, line := range lines {
		for _, row := range line.Value {
			rows = append(rows, drawnRow{Line: line.Line, Value: row})
		}
	}
	return rows
}

// otherShapes is the remedy for a drawing that is neither a triangle nor the cross.
const otherShapes = "for a board other than a triangle or the cross, add lattice=square or lattice=triangular"

func (r *boardReader) position(rows []drawnRow, isStart bool) (Board, []bool, error) {
	b, padding, err := shapeOf(rows)
	if err != nil {
		return Board{}, nil, r.Blame(nil, fmt.Errorf("%w; %s", err, otherShapes))
	}
	isPeg, err := r.pegMarks(rows, isStart)
	if err != nil {
		return Board{}, nil, err
	}
	if isPeg[padding] {
		return Board{}, nil, rows[0].Errorf("the square's padding, %c, is also the mark of a peg; leave the padding out; %s", padding, otherShapes)
	}
	if padding != 0 {
		r.Notef("the %c that pads the board to a square is read as no hole", padding)
	}
	return b, pegsOf(rows, isPeg), nil
}

func pegsOf(rows []drawnRow, isPeg map[rune]bool) (pegs []bool) {
	for _, row := range rows {
		for _, mark := range row.Value {
			pegs = append(pegs, isPeg[mark])
		}
	}
	return pegs
}

// shapeOf returns the board that the rows' lengths describe. If they are padded to
// a square, it cuts the padding from them and returns its mark.
func shapeOf(rows []drawnRow) (b Board, padding rune, err error) {
	if len(rows) == 0 {
		return Board{}, 0, errors.New("there is no board")
	}
	cross, first := English(), rows[0]
	if len(rows) == 1 {
		b, err = boardOfHoles(len(first.Value))
		if err != nil {
			err = first.Errorf("%w", err)
		}
		return b, 0, err
	}
	b, _ = Triangle(len(rows)) // the reader keeps to the limit
	uneven := slices.IndexFunc(rows, func(row drawnRow) bool { return len(row.Value) != len(rows) })
	isSquare := uneven < 0
	switch {
	case isSquare:
		padding = first.Value[len(rows)-1]
		isTriangle, isCross := isPadded(b, rows, padding), len(rows) == cross.Side() && isPadded(cross, rows, padding)
		if isTriangle == isCross {
			return Board{}, 0, first.Errorf("the rows make a square, whose padding shows neither the cross nor a triangle with its apex at the top left; leave the padding out")
		}
		if isCross {
			b = cross
		}
	case len(first.Value) == len(rows) && len(rows[len(rows)-1].Value) == 1:
		return Board{}, 0, first.Errorf("the triangle is drawn point down; begin with the row of one hole")
	case uneven > 0 && len(rows) > 2:
		return Board{}, 0, rows[uneven].Errorf("row %d has %s, and line %d has %d; pad every row to a square, or none", uneven+1, holesOf(rows[uneven]), first.Number, len(rows))
	case len(rows) == cross.Side() && len(first.Value) != 1 && len(rows[2].Value) != 3:
		b = cross
	}
	columns := make([][]int, len(rows))
	for _, p := range b.geometry.Points {
		columns[p.Y] = append(columns[p.Y], p.X)
	}
	for i, row := range rows {
		if isSquare {
			rows[i].Value = row.Value[columns[i][0]:][:len(columns[i])]
		} else if len(row.Value) != len(columns[i]) {
			return Board{}, 0, row.Errorf("row %d has %s, want %d; pad every row to a square, or none", i+1, holesOf(row), len(columns[i]))
		}
	}
	return b, padding, nil
}

func holesOf(row drawnRow) string {
	if len(row.Value) == 1 {
		return "1 hole"
	}
	return fmt.Sprint(len(row.Value), " holes")
}

func boardOfHoles(holes int) (Board, error) {
	side := 1
	for side < MaxSide && side*(side+1)/2 < holes {
		side++
	}
	switch holes {
	case side * (side + 1) / 2:
		return Triangle(side)
	case English().Holes():
		return English(), nil
	}
	return Board{}, fmt.Errorf("%d holes make no board; want %d for side %d, %d for side %d, or %d for the cross",
		holes, side*(side-1)/2, side-1, side*(side+1)/2, side, English().Holes())
}

// isPadded reports whether a square has one mark wherever a board has no hole.
func isPadded(b Board, square []drawnRow, padding rune) bool {
	for y, row := range square {
		for x, mark := range row.Value {
			if _, isHole := b.geometry.At(board.Point{X: x, Y: y}); !isHole && mark != padding {
				return false
			}
		}
	}
	return true
}

// pegMarks decides which marks are pegs. A start with few pegs may be inside out.
func (r *boardReader) pegMarks(rows []drawnRow, isStart bool) (isPeg map[rune]bool, err error) {
	var full, empty []rune // the different marks of each kind
	first, counts := map[rune]input.Line{}, map[rune]int{}
	for _, row := range rows {
		for _, mark := range row.Value {
			counts[mark]++
			if counts[mark] > 1 {
				continue
			}
			first[mark] = row.Line
			switch {
			case isNoMark(mark):
				return nil, row.Errorf("%w", unknownMark(mark))
			case r.pegMark == string(mark), r.pegMark == "" && strings.ContainsRune(pegMarks, mark):
				full = append(full, mark)
			case r.pegMark != "" || mark != eitherMark:
				empty = append(empty, mark)
			}
		}
	}
	const remedy = "use x for a peg and . for an empty hole, or name the pegs' mark with mark="
	line, hasEither := first[eitherMark]
	switch {
	case r.pegMark != "" && full == nil:
		return nil, fmt.Errorf("mark is %.20q, which no hole of the drawing has", r.pegMark)
	case r.pegMark != "":
	case hasEither && (full == nil) == (empty == nil):
		return nil, line.Errorf("o could be a peg or an empty hole here; %s", remedy)
	case hasEither && full == nil:
		full = []rune{eitherMark}
	case hasEither:
		empty = []rune{eitherMark}
	case len(full) > 1 && empty == nil:
		return nil, first[full[1]].Errorf("%c and %c both mean a peg, which leaves no hole empty; %s", full[0], full[1], remedy)
	case len(empty) > 1 && full == nil:
		return nil, first[empty[1]].Errorf("%c and %c both mean an empty hole, which leaves no peg; %s", empty[0], empty[1], remedy)
	}
	if isStart && r.pegMark == "" && len(full) == 1 && len(empty) == 1 && (hasEither || counts[full[0]] < counts[empty[0]]) {
		if hasEither && counts[full[0]] == 1 && counts[empty[0]] > 1 {
			return nil, first[full[0]].Errorf("%c would be the only peg, and %c the empty holes; say which marks a peg, with mark=%[2]c or mark=%[1]c", full[0], empty[0])
		}
		r.Notef("%c is read as a peg and %c as an empty hole; for the opposite, add mark=%[2]c", full[0], empty[0])
	}
	isPeg = map[rune]bool{}
	for _, mark := range full {
		isPeg[mark] = true
	}
	return isPeg, nil
}
