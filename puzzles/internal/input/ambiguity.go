package input

import (
	"fmt"
	"regexp"
	"strings"
)

// A listShape records how a list of moves is set out, which may give it a second reading.
type listShape struct {
	// lines counts those with moves, of which first and last are two.
	lines       int
	first, last Line
	// widest is the most moves on a line.
	widest int
	// several counts the groups that give several moves, by their joint.
	several [ByLinks + 1]int
}

// figureLabel begins a line such as "Total cost: 3".
var figureLabel = regexp.MustCompile(`^\D*[:=]`)

// ambiguity says how else the list could have been meant, or returns nil.
func (r *moveReader) ambiguity() error {
	s := r.shape
	for _, line := range r.table.Skipped {
		items, _ := r.survey(line.Text)
		isFigure := items <= 1 && figureLabel.MatchString(line.Text)
		isEnd := strings.EqualFold(strings.TrimFunc(line.Text, IsSeparator), "end")
		if !isFigure && !isEnd && (items > 0 || line.Number > s.first.Number) {
			return line.Errorf("%w", r.notAMove(strings.TrimSpace(line.Text)))
		}
	}
	if s.several[ByBrackets]+s.several[ByLinks] > 1 {
		return fmt.Errorf("brackets or links join several moves into groups, which may mean something else; want %s", r.Want)
	}
	if s.lines < 2 || r.table.Header != nil && len(r.table.Header.Headings) > 1 {
		return nil
	}
	first, isLone := Whole(strings.TrimFunc(s.first.Text, IsSeparator))
	last, _ := Whole(strings.TrimFunc(s.last.Text, IsSeparator))
	switch {
	case isLone && (s.widest > 1 || first == len(r.moves)-1 && r.solves(r.moves[1:])):
		return s.first.Errorf(mayCount, first)
	case last == len(r.moves)-1 && r.solves(r.moves[:last]):
		return s.last.Errorf(mayCount, last)
	case s.several[ByLine] == s.lines && s.widest <= 3 && len(r.moves) == s.lines*s.widest:
		return s.first.Errorf("the list has columns, and not all of them may be moves; "+
			"put a header such as %s above it, or write the moves on one line", r.table.form.Headings)
	}
	return nil
}

func (f *MoveForm) solves(moves []string) bool {
	_, err := f.Check(moves)
	return err == nil
}

const mayCount = "%d may be a move, or the number of moves; put # before a count, or write the moves on one line"
