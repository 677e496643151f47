package peg

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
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
// If pegMark is not empty, it alone is a peg.
func ReadBoard(text, pegMark string) (Drawing, error) {
	r := &boardReader{pegMark: strings.ToLower(pegMark)}
	return r.read(text, r)
}

// A layout is a way to set out the marks of a board.
type layout interface {
	// rows returns the marks of a line.
	rows(line string) (marks, error)
	// position returns the board that some rows draw, and its pegs.
	position(rows []drawnRow, isStart bool) (Board, []bool, error)
}

const wantBoard = "a board drawn a row to a line, with x for a peg and . for an empty hole (# begins a comment)"

func (r *boardReader) read(text string, l layout) (Drawing, error) {
	if len(text) > maxDrawingMiB<<20 {
		return Drawing{}, fmt.Errorf("the drawing is larger than the limit of %d MiB", maxDrawingMiB)
	}
	_, err := input.Expect(text, wantBoard)
	if err == nil {
		err = r.readLines(text, l)
	}
	if err != nil {
		return Drawing{}, err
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
	d.Notes = r.List()
	return d, nil
}

// readLines reads the rows, and skips the titles above them and the remarks below.
func (r *boardReader) readLines(text string, l layout) error {
	var remark error // why the first remark is no row
	for line := range input.Lines(text, cutComment) {
		isGoal := input.IsGoalLine(line.Text)
		err := r.Add(line, func(text string) (marks, error) {
			if name := holeName.FindStringSubmatch(plain(text)); isGoal && name != nil {
				return marks{[]rune(name[1])}, nil
			}
			return l.rows(text)
		})
		isBegun := r.Start != nil || r.Goal != nil
		// The lengths of a triangle's rows would show that its first was skipped.
		isTitle := !isBegun && l == layout(r) && input.HasWord(line.Text)
		switch {
		case err == nil && remark != nil:
			return remark
		case err == nil:
			continue
		case isGoal || !isTitle && !isProse(line.Text) || r.height > MaxSide:
			return line.Errorf("%w", err)
		case isBegun && remark == nil:
			remark = line.Errorf("%w", err)
		}
		if err := r.Skip(line); err != nil {
			return err
		}
	}
	return r.End(wantBoard)
}

// marks holds the rows that one line gives.
type marks = [][]rune

// A boardReader holds what all layouts share, and is the layout of [ReadBoard].
type boardReader struct {
	input.Position[marks]
	pegMark string
	// height counts the rows so far.
	height int
}

const (
	rowSpacers  = `,;|"'[({` + "“”‘’`"
	rowBreakers = "/])}"
	// maxDrawingMiB is twice what the largest triangle takes as a nested list of booleans.
	maxDrawingMiB = 8
)

var (
	// boardName is what stands before a board on one line: mine = [[1],[0,1]].
	boardName = regexp.MustCompile(`^[^:=/\[]*[:=]([^:=]*[/\[][^:=]*)$`)
	holeName  = regexp.MustCompile(`^\W*([a-z]{1,3}\d+)\W*$`)
	// spelledMarks has the -1 of a program's corners, which come in pairs.
	spelledMarks = strings.NewReplacer("true", "1", "false", "0", "1.0", "1", "0.0", "0",
		"-1,-1", "--", "-1, -1", "--", "-1 -1", "--", "-1;-1", "--", "-1\t-1", "--")
	// lastComment matches a line whose only # stands apart, after the marks.
	lastComment = regexp.MustCompile(`^[^#]*[^#\s]\s+#(\s[^#]*)?$`)
)

// plain returns a line in lower case, without the spaces at its end.
func plain(line string) string { return strings.TrimRightFunc(strings.ToLower(line), isBlank) }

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
	if r.height == 0 && strings.Trim(line, "- \t") == "" && strings.Contains(line, "---") {
		return nil, errors.New("a rule is no row")
	}
	rows := split(boardName.ReplaceAllString(plain(line), "$1"))
	for _, row := range rows {
		if i := slices.IndexFunc(withoutCorners(row), isNoMark); i >= 0 {
			return nil, unknownMark(withoutCorners(row)[i])
		}
	}
	if r.height += len(rows); r.height > MaxSide {
		return nil, fmt.Errorf("the board has more than the limit of %d rows", MaxSide)
	}
	return rows, nil
}

// isProse tells a title or a remark from a row with a slip in it. To skip a last row
// would leave a smaller board, so prose has no two marks that stand apart from its words.
func isProse(line string) bool {
	apart, inWords, others := 0, 0, 0
	for field := range strings.FieldsFuncSeq(plain(line), isSpacer) {
		if !strings.ContainsFunc(field, isNoMark) {
			apart += utf8.RuneCountInString(field)
			continue
		}
		for _, c := range field {
			if unicode.IsLetter(c) && isNoMark(c) {
				others++
			} else if !unicode.IsLetter(c) && !isNoMark(c) || c == 'x' {
				inWords++
			}
		}
	}
	return input.IsRule(line) || others > max(inWords, 1) && (apart < 2 || others > 2*apart)
}

// cutComment leaves whole a row that has # as a mark. To take that for a comment
// would make a smaller board of the rest.
func cutComment(line string) string {
	short := input.CutComment(line)
	if short == line || lastComment.MatchString(line) {
		return short
	}
	rest := slices.DeleteFunc([]rune(plain(line)), func(c rune) bool { return c == '#' || c == '-' || isSpacer(c) })
	if len(rest) == 0 || slices.ContainsFunc(rest, isNoMark) {
		return short
	}
	return line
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
