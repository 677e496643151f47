package peg

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// The marks of a drawn board, in lower case.
const (
	pegMarks    = "x*1p●•⚫@"
	holeMarks   = ".0h_-○◯⚪·"
	eitherMark  = 'o' // the opposite of the marks beside it
	rowSpacers  = `,;|"'[({` + "“”‘’`"
	rowBreakers = "/])}"
)

var (
	// afterBoard matches a move, and what solve prints below its drawing.
	afterBoard = regexp.MustCompile(`\b[a-z]+\d+-[a-z]+\d+\b|^outcome:|^step\s+action`)
	// boardLabel is what stands before a board on one line: board = [[1],[0,1]].
	boardLabel = regexp.MustCompile(`^[^:=/\[]*[:=]([^:=]*[/\[][^:=]*)$`)
	ruler      = regexp.MustCompile(`^\s*---+\s*$`)
	truthMarks = strings.NewReplacer("true", "1", "false", "0")
)

// ParseBoard reads a drawn position, and returns its board and its pegs.
//
// A row is a line, or ends at a slash or a closing bracket; a whole board may
// also be one row. A peg is one of x * 1 P ●, and an empty hole one of
// . 0 H _ - ○; an o is whichever of the two has no other mark. Spaces, commas,
// semicolons, titles and # comments are skipped, and so is everything from the
// first move of a solution on.
func ParseBoard(text string) (Board, []bool, error) {
	d := new(drawing)
	if err := d.scan(text); err != nil {
		return Board{}, nil, err
	}
	b, err := d.board()
	if err != nil {
		return Board{}, nil, err
	}
	pegs, err := d.pegs()
	if err == nil && count(pegs) == 0 && strings.Contains(text, "#") {
		err = lineErrorf(d.rows[0].line, "the board has no peg; draw one as x, and note that # begins a comment")
	}
	return b, pegs, err
}

// maxDrawingMiB is twice what the largest triangle takes as a nested list of booleans.
const maxDrawingMiB = 8

type drawing struct {
	rows []drawnRow
	// suspect is the fault of the last line that was taken for a title, but
	// could be a row with an unknown mark.
	suspect error
}

type drawnRow struct {
	line  int
	marks []rune
}

func lineErrorf(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", line, fmt.Errorf(format, args...))
}

func isMark(r rune) bool {
	return r == eitherMark || strings.ContainsRune(pegMarks+holeMarks, r)
}

// isBlank also covers the invisible characters that pasted text brings.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

func (d *drawing) scan(text string) error {
	number, size := 0, 0
	for line := range strings.Lines(text) {
		// Only what is read counts: a long solution may follow the board.
		number, size = number+1, size+len(line)
		if err := notation.CheckSize("the drawing", size, maxDrawingMiB); err != nil {
			return lineErrorf(number, "%w", err)
		}
		begun := d.rows != nil
		if begun && drawnWithHashes(line, len(d.rows)+1) {
			return lineErrorf(number, "# begins a comment; draw a peg as x, and an empty hole as a dot")
		}
		line = strings.TrimSpace(plain(line))
		if !begun {
			if ruler.MatchString(line) {
				continue
			}
			line = boardLabel.ReplaceAllString(line, "$1")
		}
		line = truthMarks.Replace(line)
		rows, unknown := splitRows(line, number)
		if unknown == 0 {
			if d.rows = append(d.rows, rows...); len(d.rows) > MaxSide {
				return lineErrorf(number, "the board has more than the limit of %d rows", MaxSide)
			}
			continue
		}
		if begun && afterBoard.MatchString(line) {
			break
		}
		brokenCell := notation.HasCellError(line)
		if !brokenCell && isProse(line) && (!begun || !hidesRow(line, len(d.rows[len(d.rows)-1].marks)+1)) {
			continue
		}
		d.suspect = lineErrorf(number, "unknown mark %q; want x, *, 1, P or ● for a peg, and ., 0, H or ○ for an empty hole", unknown)
		if begun || brokenCell {
			return d.suspect
		}
	}
	return nil
}

// drawnWithHashes reports whether a line is a row of n holes that has # as a mark.
// To take that for a comment would make a smaller board of the rest.
func drawnWithHashes(line string, n int) bool {
	if !strings.Contains(line, "#") || ruler.MatchString(strings.Replace(line, "#", "", 1)) {
		return false
	}
	rows, unknown := splitRows(strings.ReplaceAll(strings.ToLower(line), "#", "x"), 0)
	return unknown == 0 && len(rows) == 1 && len(rows[0].marks) == n
}

// splitRows returns the rows of a line, up to its first unknown mark.
func splitRows(line string, number int) (rows []drawnRow, unknown rune) {
	open := false
	for _, r := range line {
		switch {
		case r == ' ' || strings.ContainsRune(rowSpacers, r):
		case isMark(r):
			if !open {
				rows, open = append(rows, drawnRow{line: number}), true
			}
			rows[len(rows)-1].marks = append(rows[len(rows)-1].marks, r)
		case strings.ContainsRune(rowBreakers, r):
			open = false
		case !isBlank(r):
			return rows, max(r, 1)
		}
		if len(rows) > MaxSide {
			break
		}
	}
	return rows, 0
}

// isProse reports whether a line has a word with two different letters that are
// not marks.
func isProse(line string) bool {
	var first rune
	for _, r := range line {
		switch {
		case !unicode.IsLetter(r):
			first = 0
		case isMark(r):
		case first == 0:
			first = r
		case r != first:
			return true
		}
	}
	return false
}

// hidesRow reports whether a line of prose could be a row of n holes, mistyped
// or with a remark beside it. To skip it would make a smaller board of the rest.
func hidesRow(line string, n int) bool {
	marks := func(field string) (count int) {
		for _, r := range field {
			if isMark(r) {
				count++
			}
		}
		return count
	}
	together := 0
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return isBlank(r) || strings.ContainsRune(rowSpacers, r) }) {
		length := utf8.RuneCountInString(field)
		if field == strings.TrimSpace(line) && length == n && 2*marks(field) >= n {
			return true
		}
		if together += length; marks(field) < length {
			together = 0
		}
		if together >= max(2, n-1) {
			return true
		}
	}
	return false
}

// board returns the board that the rows' lengths describe.
func (d *drawing) board() (Board, error) {
	if d.rows == nil {
		if d.suspect != nil {
			return Board{}, d.suspect
		}
		return Board{}, errors.New("there is no board; draw one a row to a line, with x for a peg and . for an empty hole (# begins a comment)")
	}
	cross, first := English(), d.rows[0]
	if len(d.rows) == 1 {
		side := 1
		for side < MaxSide && side*(side+1)/2 < len(first.marks) {
			side++
		}
		switch len(first.marks) {
		case side * (side + 1) / 2:
			return Triangle(side)
		case cross.Holes():
			return cross, nil
		}
		return Board{}, lineErrorf(first.line, "%d holes make no board; want %d for side %d, %d for side %d, or %d for the cross",
			len(first.marks), side*(side-1)/2, side-1, side*(side+1)/2, side, cross.Holes())
	}

	b := cross
	if len(d.rows) != cross.Side() || len(first.marks) == 1 || len(d.rows[1].marks) == 2 {
		b, _ = Triangle(len(d.rows)) // scan keeps to the limit
	}
	want := make([]int, b.Side())
	for _, p := range b.geometry.Points {
		want[p.Y]++
	}
	for i, row := range d.rows {
		if len(row.marks) == want[i] {
			continue
		}
		if i == 0 && d.suspect != nil && len(row.marks) == 2 {
			return Board{}, d.suspect
		}
		holes := "holes"
		if len(row.marks) == 1 {
			holes = "hole"
		}
		return Board{}, lineErrorf(row.line, "row %d has %d %s, want %d", i+1, len(row.marks), holes, want[i])
	}
	return b, nil
}

// pegs decides what each mark means.
func (d *drawing) pegs() ([]bool, error) {
	var full, empty []rune // the different marks of each kind
	lines := map[rune]int{}
	for _, row := range d.rows {
		for _, r := range row.marks {
			if lines[r] != 0 {
				continue
			}
			lines[r] = row.line
			if strings.ContainsRune(pegMarks, r) {
				full = append(full, r)
			} else if r != eitherMark {
				empty = append(empty, r)
			}
		}
	}
	const remedy = "use x for a peg and . for an empty hole"
	switch line := lines[eitherMark]; {
	case line != 0 && (full == nil) == (empty == nil):
		return nil, lineErrorf(line, "o could be a peg or an empty hole here; %s", remedy)
	case line == 0 && len(full) > 1 && empty == nil:
		return nil, lineErrorf(lines[full[1]], "%c and %c both mean a peg, which leaves no hole empty; %s", full[0], full[1], remedy)
	case line == 0 && len(empty) > 1 && full == nil:
		return nil, lineErrorf(lines[empty[1]], "%c and %c both mean an empty hole, which leaves no peg; %s", empty[0], empty[1], remedy)
	}
	var pegs []bool
	for _, row := range d.rows {
		for _, r := range row.marks {
			pegs = append(pegs, strings.ContainsRune(pegMarks, r) || r == eitherMark && full == nil)
		}
	}
	return pegs, nil
}
