package peg

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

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
	r := &drawingReader{pegMark: strings.ToLower(pegMark)}
	// The lengths of the rows would show that the first was taken for a title.
	isTitle := func(line string, isAbove bool) bool {
		_, err := boardRows([]input.Line{{Text: line}})
		return isAbove && (input.IsRule(line) || err != nil && input.HasWord(line)) || isProse(line)
	}
	return r.read(text, isTitle, r.triangleOrCross)
}

// A drawingReader holds what [ReadBoard] and [ReadShape] share.
type drawingReader struct {
	*input.Position
	pegMark string
	// lattice is empty for a triangle or the cross.
	lattice Lattice
}

// A drawnRow holds the marks of one row, of which a line may have several.
type drawnRow struct {
	input.Line
	marks []rune
}

// A layout returns the board that some lines draw, and their marks, one for each hole.
type layout func(lines []input.Line) (Board, []drawnRow, error)

func (r *drawingReader) read(text string, isProse func(string, bool) bool, layOut layout) (d Drawing, err error) {
	r.Position, err = input.PositionForm{
		Want:    "a board drawn a row to a line, with x for a peg and . for an empty hole",
		IsProse: isProse, Cut: cutComment,
		MaxMiB: 8, // twice what the largest triangle takes as a nested list of booleans
	}.Read(text)
	if err != nil {
		return Drawing{}, err
	}
	r.CutSize(func([]int) bool { return !strings.ContainsFunc(r.Start[0].Text, isOtherDigit) })
	b, rows, err := layOut(r.Start)
	if err != nil {
		return Drawing{}, r.Blame(nil, err)
	}
	d = Drawing{Board: b, Finish: AnyHole}
	d.Pegs, err = r.pegsOf(rows, true)
	if err == nil && count(d.Pegs) == 0 && strings.Contains(text, "#") {
		err = r.Start[0].Errorf("the board has no peg; draw one as x, and note that # begins a comment")
	}
	if err == nil && r.Goal != nil {
		d.Finish, err = r.finish(b, layOut)
	}
	err = cmp.Or(err, r.CheckSize([2]int{b.geometry.Height, b.geometry.Width}, b.Side(), b.Holes(), count(d.Pegs)))
	d.Notes = r.List()
	return d, err
}

func isOtherDigit(c rune) bool { return '2' <= c && c <= '9' }

var holeName = regexp.MustCompile(`^\W*([a-z]{1,3}\d{1,4})\W*$`)

// finish returns the hole that the goal names, or on which it has its one peg.
func (r *drawingReader) finish(b Board, layOut layout) (int, error) {
	if name := holeName.FindStringSubmatch(plain(r.Goal[0].Text)); name != nil && len(r.Goal) == 1 {
		hole, err := b.Hole(name[1])
		if err != nil {
			return 0, r.Blame(r.Goal, err)
		}
		return hole, nil
	}
	drawn, rows, layoutErr := layOut(r.Goal)
	pegs, err := r.pegsOf(rows, false)
	if layoutErr != nil || err != nil || !b.is(drawn.geometry) || count(pegs) != 1 {
		return 0, r.Goal[0].Errorf("a goal is the name of a hole, or the same board with one peg")
	}
	return slices.Index(pegs, true), nil
}

// plain returns a line in lower case, without the spaces at its end.
func plain(line string) string { return strings.TrimRightFunc(strings.ToLower(line), unicode.IsSpace) }

// isSpacer also covers the invisible characters that pasted text brings.
func isSpacer(c rune) bool {
	return input.IsSeparator(c) || unicode.In(c, unicode.Cf, unicode.Variation_Selector, unicode.Pi, unicode.Pf)
}

// isProse tells a title or a remark from a row with a slip in it. To skip a last row
// would leave a smaller board, so prose begins with no marks, and has few.
func isProse(line string) bool {
	marks, others := 0, 0
	for _, c := range spelledMarks.Replace(plain(line)) {
		switch {
		case unicode.IsLetter(c) && isNoMark(c):
			others++
		case !isNoMark(c) && !strings.ContainsRune("hop", c): // which words have too
			marks++
		}
		if marks == 2 && others == 0 {
			return false
		}
	}
	return others > max(2*marks, 1)
}

// lastComment matches a line whose only # stands apart, after the marks.
var lastComment = regexp.MustCompile(`^[^#]*[^#\s]\s+#(\s[^#]*)?$`)

// cutComment leaves whole a row that has # as a mark. To take that for a comment
// would make a smaller board of the rest. It drops the lines of a drawn grid.
func cutComment(line string) string {
	short := input.CutComment(line)
	if input.IsRule(line) && strings.ContainsAny(line, "+=") { // and so no row of empty holes
		return ""
	}
	if short == line || lastComment.MatchString(line) {
		return short
	}
	rest := slices.DeleteFunc([]rune(plain(line)), func(c rune) bool { return c == '#' || c == '-' || isSpacer(c) })
	if len(rest) == 0 || slices.ContainsFunc(rest, isNoMark) {
		return short
	}
	return line
}
