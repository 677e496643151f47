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

// figure matches the label of a number that is no move.
var figure = regexp.MustCompile(`(?i)total|cost|length|count|number|moves|steps|jumps|path|time|date|size|score|id`)

// ambiguity says how else the list could have been meant, or returns nil.
func (r *moveReader) ambiguity() error {
	for _, line := range r.table.Skipped {
		_, items, numbers, _ := r.survey(line.Text)
		isLabelled := strings.Contains(line.Text, ":") && !figure.MatchString(line.Text)
		if items > numbers || items > 0 && isLabelled || items > 1 && r.Joins && !aside.MatchString(line.Text) {
			return line.Errorf("this may hold moves; write them as the others, or put # before a title or remark")
		}
	}
	s := r.shape
	if s.several[ByBrackets]+s.several[ByLinks] > 1 {
		return fmt.Errorf("brackets or links join several moves, which may mean something else; want %s", r.Want)
	}
	if len(r.moves) < 2 || r.table.Header != nil && len(r.table.Header.Headings) > 1 {
		return nil
	}
	others := len(r.moves) - 1
	first, _ := Whole(r.moves[0])
	_, isFirstAlone := Whole(strings.TrimFunc(withoutLabel(s.first.Text), IsSeparator))
	last, isLastAlone := Whole(strings.TrimFunc(withoutLabel(s.last.Text), IsSeparator))
	switch {
	case isFirstAlone && s.widest > 1, (first == others || r.moves[0] == "0") && r.solves(r.moves[1:]):
		return s.first.Errorf(mayCount, first)
	case isLastAlone && (s.widest > 1 || last == others) && r.solves(r.moves[:others]):
		return s.last.Errorf(mayCount, last)
	case s.lines > 1 && s.several[ByLine] == s.lines && s.widest <= 3 && len(r.moves) == s.lines*s.widest:
		return s.first.Errorf("the list has columns, and not all of them may be moves; "+
			"put a header such as %s above it, or write the moves on one line", r.table.form.Headings)
	}
	return nil
}

func (f *MoveForm) solves(moves []string) bool {
	_, err := f.Check(f.withoutStart(moves))
	return err == nil
}

const mayCount = "%d may be a move, or the number of moves; leave a count out, or put # before its line"
