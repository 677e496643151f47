package peg

import (
	"slices"
	"strings"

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
	r := &drawingReader{pegMark: strings.ToLower(pegMark), lattice: lattice}
	isTitle := func(line string, _ bool) bool { return isProse(line) }
	return r.read(text, isTitle, func(lines []input.Line) (Board, []drawnRow, error) {
		return r.shape(text, lines[0].Number, lines[len(lines)-1].Number)
	})
}

// shape reads the lines of a file from first to last as they are, since an empty one is a
// row, and a label would hide where a row begins.
func (r *drawingReader) shape(text string, first, last int) (Board, []drawnRow, error) {
	var rows []drawnRow
	var points []board.Point
	for line := range input.AllLines(text) {
		cells := plain(cutComment(line.Text))
		if line.Number < first || line.Number > last || cells == "" && strings.Contains(line.Text, "#") {
			continue
		}
		if cells == "" {
			r.Notef("an empty line within the drawing is read as a row without holes")
		}
		for cells := range strings.SplitSeq(strings.TrimSuffix(cells, "/"), "/") {
			row := drawnRow{Line: line}
			for x, c := range []rune(cells) {
				if c != ' ' && c != '\u00a0' {
					row.marks, points = append(row.marks, c), append(points, board.Point{X: x, Y: len(rows)})
				}
			}
			if i := slices.IndexFunc(row.marks, isNoMark); i >= 0 {
				return Board{}, nil, line.Errorf("%w; with a lattice each character is a cell, and a space is no hole, "+
					"so a row has no label, tab, comma, quote or bracket", unknownMark(row.marks[i]))
			}
			if rows = append(rows, row); len(rows) > maxExtent {
				return Board{}, nil, line.Errorf("the board has more than the limit of %d rows", maxExtent)
			}
		}
	}
	if points == nil {
		return Board{}, nil, rows[0].Errorf("the board has no hole")
	}
	b, err := r.shapeAt(points, strings.ContainsAny(text, string(drawnPeg)+string(drawnHole)))
	return b, rows, err
}

// shapeAt returns the board that has marks at the points. isPrinted says that they are
// those of [Puzzle.Boards].
func (r *drawingReader) shapeAt(points []board.Point, isPrinted bool) (Board, error) {
	if closer, ok := r.unspaced(points); ok && len(points) > 1 {
		b, err := boardAt(r.lattice, closer)
		switch {
		case isPrinted:
			return b, err
		case err == nil && min(b.geometry.Width, b.geometry.Height) >= 3 && b.knownAs() != "":
			r.Notef("the spaces are read as the room between neighbouring holes")
			return b, nil
		}
		r.Notef("each space is read as no hole; if the holes of a row are neighbours, remove the spaces between them")
	}
	if !slices.ContainsFunc(points, func(p board.Point) bool { return p.X == 0 }) {
		r.Notef("every row is indented; column a is that of the leftmost hole")
	}
	return boardAt(r.lattice, points)
}

// unspaced returns the holes that Board.draw would put at the given places, if
// there are such.
func (r *drawingReader) unspaced(places []board.Point) (points []board.Point, ok bool) {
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
