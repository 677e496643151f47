package peg

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

var (
	// boardName is what stands before a board on one line: mine = [[1],[0,1]].
	boardName = regexp.MustCompile(`^[^:=/\[]*[:=]([^:=]*[/\[][^:=]*)$`)
	// spelledMarks has the -1 of a program's corners, which come in pairs.
	spelledMarks = strings.NewReplacer("true", "1", "false", "0", "1.0", "1", "0.0", "0",
		"-1,-1", "--", "-1, -1", "--", "-1 -1", "--", "-1;-1", "--", "-1\t-1", "--", "]", "/", ")", "/", "}", "/")
)

// boardRows returns the rows of a drawing in which spaces mean nothing.
func boardRows(lines []input.Line) (rows []drawnRow, err error) {
	for _, line := range lines {
		for text := range strings.SplitSeq(spelledMarks.Replace(boardName.ReplaceAllString(plain(line.Text), "$1")), "/") {
			marks := slices.DeleteFunc([]rune(text), isSpacer)
			if i := slices.IndexFunc(withoutCorners(marks), isNoMark); i >= 0 {
				return nil, line.Errorf("%w", unknownMark(withoutCorners(marks)[i]))
			}
			if len(marks) > 0 {
				rows = append(rows, drawnRow{line, marks})
			}
			if len(rows) > MaxSide {
				return nil, line.Errorf("the board has more than the limit of %d rows", MaxSide)
			}
		}
	}
	if rows == nil {
		return nil, lines[0].Errorf("the board has no hole")
	}
	return rows, nil
}

// withoutCorners returns the three holes of a row of the cross that is padded to
// seven with one mark. Any other row stays whole.
func withoutCorners(row []rune) []rune {
	if len(row) == 7 && row[0] == row[1] && row[0] == row[5] && row[0] == row[6] {
		return row[2:5]
	}
	return row
}

// triangleOrCross is the layout of [ReadBoard].
func (r *drawingReader) triangleOrCross(lines []input.Line) (Board, []drawnRow, error) {
	rows, err := boardRows(lines)
	if err != nil {
		return Board{}, nil, err
	}
	b, err := r.boardOf(rows)
	if err != nil {
		err = fmt.Errorf("%w; for any other board, add lattice=square or lattice=triangular", err)
	}
	return b, rows, err
}

// boardOf returns the board that the rows' lengths describe. If they are padded to
// a square, it cuts the padding from them.
func (r *drawingReader) boardOf(rows []drawnRow) (Board, error) {
	cross, first := English(), rows[0]
	if len(rows) == 1 {
		return boardOfHoles(first)
	}
	b, _ := Triangle(len(rows)) // boardRows keeps to the limit
	uneven := slices.IndexFunc(rows, func(row drawnRow) bool { return len(row.marks) != len(rows) })
	isSquare := uneven < 0
	switch padding := first.marks[len(first.marks)-1]; {
	case isSquare:
		isCross := len(rows) == cross.Side() && isPadded(cross, rows, padding)
		if isCross == isPadded(b, rows, padding) || r.isPeg(padding) {
			return Board{}, first.Errorf("the rows make a square, whose padding shows neither the cross nor a triangle " +
				"with its apex at the top left, or is the mark of a peg; leave the padding out")
		}
		if isCross {
			b = cross
		}
		r.Notef("the %c that pads the board to a square is read as no hole", padding)
	case len(first.marks) == len(rows) && len(rows[len(rows)-1].marks) == 1:
		return Board{}, first.Errorf("the triangle is drawn point down; begin with the row of one hole")
	case uneven > 0:
		return Board{}, rows[uneven].Errorf("line %d is padded to a square; pad every row, or none", first.Number)
	case len(rows) == cross.Side() && len(first.marks) != 1:
		b = cross
	}
	columns := make([][]int, len(rows))
	for _, p := range b.geometry.Points {
		columns[p.Y] = append(columns[p.Y], p.X)
	}
	for i, row := range rows {
		if isSquare {
			rows[i].marks = row.marks[columns[i][0]:][:len(columns[i])]
		} else if len(row.marks) != len(columns[i]) {
			return Board{}, row.Errorf("row %d should have %d holes, and has %d", i+1, len(columns[i]), len(row.marks))
		}
	}
	return b, nil
}

func boardOfHoles(row drawnRow) (Board, error) {
	side, holes := 1, len(row.marks)
	for side < MaxSide && side*(side+1)/2 < holes {
		side++
	}
	switch holes {
	case side * (side + 1) / 2:
		return Triangle(side)
	case English().Holes():
		return English(), nil
	}
	return Board{}, row.Errorf("%d holes make no board; want %d for side %d, %d for side %d, or %d for the cross",
		holes, side*(side-1)/2, side-1, side*(side+1)/2, side, English().Holes())
}

// isPadded reports whether a square has one mark wherever a board has no hole.
func isPadded(b Board, square []drawnRow, padding rune) bool {
	for y, row := range square {
		for x, mark := range row.marks {
			if _, isHole := b.geometry.At(board.Point{X: x, Y: y}); !isHole && mark != padding {
				return false
			}
		}
	}
	return true
}
