package peg

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// A Drawing is what the text of a board gives.
type Drawing struct {
	Board Board
	Pegs  []bool
	// Finish is the hole that the text declares as its goal, or else AnyHole.
	Finish int
	// Notes name the lines that gave no holes, and say how doubtful marks were read.
	Notes []string
}

// ReadBoard reads a position that is drawn on a triangle or the cross, which it
// tells by the lengths of the rows. [ReadShape] reads any other board.
//
// A row is a line, or ends at a slash or a closing bracket; a whole board may
// also be one row, or be padded to a square. A peg is one of x * 1 P ●, and an
// empty hole one of . 0 H _ - ○; an o is whichever of the two has no other mark.
// If pegMark is not empty, it alone is a peg. Nothing is read from the first move
// of a solution on.
func ReadBoard(text, pegMark string) (Drawing, error) {
	r := &boardReader{pegMark: strings.ToLower(pegMark)}
	return r.read(text, r)
}

// A layout is a way to set out the marks of a board.
type layout interface {
	// rows, kind and cutComment are those of a notation.Form.
	rows(line string) (marks, error)
	kind(line string) notation.Kind
	cutComment(line string) string
	// position returns the board that some rows draw, and its pegs.
	position(rows []drawnRow, isStart bool) (Board, []bool, error)
}

func (r *boardReader) read(text string, l layout) (Drawing, error) {
	// A goal may be the name of a hole, which comes back as one row.
	goal := func(text string) (marks, error) {
		if m := holeName.FindStringSubmatch(plain(text)); m != nil {
			return marks{[]rune(m[1])}, nil
		}
		return l.rows(text)
	}
	var err error
	r.File, err = notation.Form[marks]{Row: l.rows, Goal: goal, Kind: l.kind, Cut: l.cutComment}.Read(text)
	if err != nil {
		return Drawing{}, err
	}
	if r.Start == nil {
		return Drawing{}, errors.New("there is no board; draw one a row to a line, with x for a peg and . for an empty hole (# begins a comment)")
	}
	d := Drawing{Finish: AnyHole}
	d.Board, d.Pegs, err = l.position(rowsOf(r.Start), true)
	if err == nil && count(d.Pegs) == 0 && strings.Contains(text, "#") {
		err = r.Start[0].Errorf("the board has no peg; draw one as x, and note that # begins a comment")
	}
	if err == nil && r.Goal != nil {
		d.Finish, err = r.finish(d.Board, l)
	}
	if err == nil {
		err = r.CheckSize([2]int{d.Board.geometry.Height, d.Board.geometry.Width}, d.Board.Side(), d.Board.Holes(), count(d.Pegs))
	}
	if err != nil {
		return Drawing{}, err
	}
	d.Notes = r.Notes()
	return d, nil
}

// marks holds the rows that one line gives.
type marks = [][]rune

// A boardReader holds what all layouts share, and is the layout of [ReadBoard].
type boardReader struct {
	*notation.File[marks]
	pegMark string
	// height counts the rows so far, bytes their text, and width the marks of the last.
	height, bytes, width int
}

const (
	rowSpacers  = `,;|"'[({` + "“”‘’`"
	rowBreakers = "/])}"
	// maxDrawingMiB is twice what the largest triangle takes as a nested list of booleans.
	maxDrawingMiB = 8
)

var (
	// afterBoard matches a move, and what solve prints below its drawing.
	afterBoard = regexp.MustCompile(`\b[a-z]+\d+-[a-z]+\d+\b|^outcome:|^step\s+action`)
	// boardName is what stands before a board on one line: mine = [[1],[0,1]].
	boardName = regexp.MustCompile(`^[^:=/\[]*[:=]([^:=]*[/\[][^:=]*)$`)
	holeName  = regexp.MustCompile(`^\W*([a-z]{1,3}\d+)\W*$`)
	// spelledMarks has the -1 of a program's corners, which come in pairs.
	spelledMarks = strings.NewReplacer("true", "1", "false", "0", "-1,-1", "--", "-1, -1", "--", "-1 -1", "--", "-1;-1", "--", "-1\t-1", "--")
)

func isSpacer(r rune) bool { return r == ' ' || strings.ContainsRune(rowSpacers, r) || isBlank(r) }

// isBlank also covers the invisible characters that pasted text brings.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// split returns the characters of each row of a line, whether or not they are marks.
func split(line string) (rows marks) {
	for text := range strings.FieldsFuncSeq(spelledMarks.Replace(line), func(r rune) bool { return strings.ContainsRune(rowBreakers, r) }) {
		if row := slices.DeleteFunc([]rune(text), isSpacer); len(row) > 0 && len(rows) <= MaxSide {
			rows = append(rows, row)
		}
	}
	return rows
}

func (r *boardReader) rows(line string) (marks, error) {
	r.bytes += len(line)
	if err := notation.CheckSize("the drawing", r.bytes, maxDrawingMiB); err != nil {
		return nil, err
	}
	if r.height == 0 && strings.Trim(line, "- \t") == "" && strings.Contains(line, "---") {
		return nil, errors.New("a rule is no row")
	}
	rows := split(boardName.ReplaceAllString(plain(line), "$1"))
	for _, row := range rows {
		if i := slices.IndexFunc(withoutCorners(row), isNoMark); i >= 0 {
			return nil, unknownMark(withoutCorners(row)[i])
		}
	}
	for _, row := range rows {
		r.height, r.width = r.height+1, len(row)
	}
	if r.height > MaxSide {
		return nil, fmt.Errorf("the board has more than the limit of %d rows", MaxSide)
	}
	return rows, nil
}

// kind takes a line below a row for a faulty row, unless it is mostly words.
func (r *boardReader) kind(line string) notation.Kind {
	line = strings.TrimSpace(plain(line))
	switch {
	case r.bytes > maxDrawingMiB<<20 || r.height > MaxSide:
		return notation.Data
	case r.height == 0:
		return notation.Title
	case afterBoard.MatchString(line):
		return notation.End
	}
	inRow, letters := 0, 0
	fields := strings.FieldsFunc(line, isSpacer)
	for _, field := range fields {
		if !strings.ContainsFunc(field, isNoMark) {
			inRow += len([]rune(field))
		}
		letters += len(slices.DeleteFunc([]rune(field), func(c rune) bool { return !unicode.IsLetter(c) || !isNoMark(c) }))
	}
	fitsNextRow := len(fields) == r.width+1 && 2*inRow > len(fields) || len(fields) == 1 && len(line) == r.width+1 && 2*letters <= len(line)
	if letters < 2 || inRow >= max(2, r.width) || fitsNextRow {
		return notation.Data
	}
	return notation.Aside
}

// cutComment leaves whole a row that has # as a mark. To take that for a comment
// would make a smaller board of the rest.
func (r *boardReader) cutComment(line string) string {
	short := notation.CutComment(line)
	if short == line || len(line) > notation.MaxLine || strings.Contains(line, "---") {
		return short
	}
	rows := split(plain(line))
	if len(rows) != 1 || slices.ContainsFunc(rows[0], func(c rune) bool { return c != '#' && isNoMark(c) }) {
		return short
	}
	if !slices.Contains(withoutCorners(rows[0]), '#') || r.height > 0 && len(rows[0]) == r.height+1 {
		return line
	}
	return short
}

// finish returns the hole that the goal names, or on which it has its one peg.
func (r *boardReader) finish(b Board, l layout) (int, error) {
	if name := string(slices.Concat(r.Goal[0].Value...)); len(r.Goal) == 1 && holeName.MatchString(name) && len(name) < b.Holes() {
		hole, err := b.Hole(name)
		if err != nil {
			return 0, r.Blame(r.Goal, err)
		}
		return hole, nil
	}
	drawn, pegs, err := l.position(rowsOf(r.Goal), false)
	if err == nil && (!b.is(drawn.geometry) || count(pegs) != 1) {
		err = r.Blame(r.Goal[:1], errors.New("a goal is the name of a hole, or the same board with one peg"))
	}
	return slices.Index(pegs, true), err
}
