package peg

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// ReadShape reads a position that is drawn on any board of up to 120 holes.
//
// Each character is a cell: one of the marks of [ReadBoard], or a space where
// there is no hole. A row is a line or ends at a slash, and an empty line is a row
// without holes. The triangular lattice is drawn as a left-aligned triangle is.
//
// It also reads the drawings of [Puzzle.Boards], in which a space follows each
// cell and a triangle is centred. With other marks than theirs, that form is taken
// only if it gives a [Named] board of at least three rows and columns.
func ReadShape(text, pegMark string, lattice Lattice) (Drawing, error) {
	if err := lattice.validate(); err != nil {
		return Drawing{}, err
	}
	r := &shapeReader{lattice: lattice, text: text}
	r.pegMark = strings.ToLower(pegMark)
	return r.read(text, r)
}

// A shapeReader is the layout of [ReadShape]. Its rows keep their spaces.
type shapeReader struct {
	boardReader
	lattice Lattice
	// text is the file, whose empty lines are rows too.
	text string
}

// maxShapeRows leaves room for a start and a goal.
const maxShapeRows = 4 * maxExtent

var errSeparator = errors.New("with a lattice each character is a cell, and a space is no hole; " +
	"remove the tabs, commas, quotes and brackets, or leave lattice out for a triangle or the cross")

// cells returns a line with a plain space for each cell that has no hole.
func cells(line string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case unicode.IsSpace(c) && c != '\t':
			return ' '
		case isBlank(c) && c != '\t': // it takes no room
			return -1
		}
		return c
	}, plain(line))
}

func isNoCell(c rune) bool { return c != ' ' && c != '/' && isNoMark(c) }

func (r *shapeReader) rows(line string) (marks, error) {
	line = strings.TrimSuffix(cells(line), "/")
	for _, c := range line {
		switch {
		case !isNoCell(c):
		case isSpacer(c):
			return nil, errSeparator
		default:
			return nil, fmt.Errorf("%w, and a space where there is no hole", unknownMark(c))
		}
	}
	if r.height += strings.Count(line, "/") + 1; r.height > maxShapeRows {
		return nil, fmt.Errorf("the board has more than the limit of %d rows", maxExtent)
	}
	var rows marks
	for row := range strings.SplitSeq(line, "/") {
		rows = append(rows, []rune(row))
	}
	return rows, nil
}

func (r *shapeReader) position(rows []drawnRow, isStart bool) (Board, []bool, error) {
	holes, checked := 0, 0
	marked := slices.Clone(rows) // without the spaces
	for i, row := range rows {
		// A label takes the spaces after it, which may have been cells.
		if row.Number != checked && strings.ContainsFunc(cells(row.Text), isNoCell) {
			return Board{}, nil, row.Errorf("the label hides where the row begins; put it on a line of its own")
		}
		checked = row.Number
		marked[i].Value = slices.DeleteFunc(slices.Clone(row.Value), unicode.IsSpace)
		holes += len(marked[i].Value)
	}
	if holes == 0 {
		return Board{}, nil, rows[0].Errorf("the board has no hole; draw a peg as x, and an empty hole as a dot")
	}
	if err := checkHoles(holes); err != nil {
		return Board{}, nil, r.Blame(nil, err)
	}
	isPeg, err := r.pegMarks(marked, isStart)
	if err != nil {
		return Board{}, nil, err
	}
	if err := checkOneMarkEach(marked, isPeg); err != nil {
		return Board{}, nil, err
	}
	b, err := r.board(rows)
	if err != nil {
		return Board{}, nil, r.Blame(nil, err)
	}
	return b, pegsOf(marked, isPeg), nil
}

// checkOneMarkEach refuses a third mark, which is likely to be meant as padding.
func checkOneMarkEach(rows []drawnRow, isPeg map[rune]bool) error {
	meaning := map[bool]string{true: "a peg", false: "an empty hole"}
	first := map[bool]rune{}
	for _, row := range rows {
		for _, mark := range row.Value {
			peg := isPeg[mark]
			if first[peg] == 0 {
				first[peg] = mark
			}
			if first[peg] != mark {
				return row.Errorf("%c and %c both mean %s; use one of them, and a space where there is no hole", first[peg], mark, meaning[peg])
			}
		}
	}
	return nil
}

// board returns the board whose holes stand where the rows have marks.
func (r *shapeReader) board(rows []drawnRow) (Board, error) {
	var points []board.Point
	round := true // the marks are those of Puzzle.Boards
	empty := r.emptyLinesAbove()
	for i, row := range rows {
		y := i + empty[row.Number] - empty[rows[0].Number]
		if points != nil && y > points[len(points)-1].Y+1 && len(row.Value) > 0 {
			r.Notef("what is empty above %v is read as rows without holes", row.Line)
		}
		for x, c := range row.Value {
			if c != ' ' {
				points = append(points, board.Point{X: x, Y: y})
				round = round && (c == drawnPeg || c == drawnHole)
			}
		}
	}
	if closer, ok := r.unspaced(points); ok {
		b, err := boardAt(r.lattice, closer)
		if round {
			return b, err
		}
		if err == nil && min(b.geometry.Width, b.geometry.Height) >= 3 && b.knownAs() != "" {
			r.Notef("the spaces are read as the room between neighbouring holes")
			return b, nil
		}
		if slices.ContainsFunc(points, func(p board.Point) bool { return slices.Contains(points, board.Point{X: p.X + 2, Y: p.Y}) }) {
			r.Notef("each space is read as no hole, so no two holes of a row are neighbours; if they should be, remove the spaces between them")
		}
	}
	if !slices.ContainsFunc(points, func(p board.Point) bool { return p.X == 0 }) {
		r.Notef("every row is indented; column a is that of the leftmost hole")
	}
	return boardAt(r.lattice, points)
}

// emptyLinesAbove counts the empty lines above each line that is not empty, by its number.
func (r *shapeReader) emptyLinesAbove() map[int]int {
	above, count := map[int]int{}, 0
	for line := range input.AllLines(r.text) {
		if plain(line.Text) == "" {
			count++
		} else {
			above[line.Number] = count
		}
	}
	return above
}

// unspaced returns the holes that Board.draw would put at the given places, if
// there are such.
func (r *shapeReader) unspaced(places []board.Point) (points []board.Point, ok bool) {
	for _, place := range places {
		step := place.Plus(places[0], -1)
		if r.lattice == Triangular { // each row stands half a cell left of the one above
			step.X += step.Y
		}
		if step.X%2 != 0 {
			return nil, false
		}
		points = append(points, board.Point{X: step.X / 2, Y: step.Y})
	}
	return points, true
}
