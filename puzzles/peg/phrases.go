package peg

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

var (
	sentence   = regexp.MustCompile(`\b(peg|marble|jump|move)\b.*\d.*\b(to|over)\b.*\d`)
	holePhrase = regexp.MustCompile(`\b(the )?(peg|marble|hole|position)( (at|in|on|from))?\b`)
	overLast   = regexp.MustCompile(`\b(to\s+[a-z]*\d+)[\s,]+(?:jumping )?(over\s+[a-z]*\d+)`)

	coordinates     = regexp.MustCompile(`[(\[]\s*(\d{1,9})\s*,\s*(\d{1,9})\s*[)\]]`)
	coordinatesLink = regexp.MustCompile(`[)\]]\s*(-+>?|=>|→|to|over)\s*[(\[]`)
)

// withoutPhrases turns "move peg 7 to hole 2 over 4" into "move 7 over 4 to 2".
func withoutPhrases(line string) string {
	if !strings.Contains(line, "to") {
		return line
	}
	if sentence.MatchString(line) {
		line = holePhrase.ReplaceAllString(line, "")
	}
	return overLast.ReplaceAllString(line, "$2 $1")
}

// withoutCoordinates names the holes of a line such as (4, 1) -> (2, 1). Without
// the link, such a pair is a jump between two numbered holes.
func (r *moveReader) withoutCoordinates(line string) (named string, err error) {
	if !strings.ContainsAny(line, "([") || !coordinatesLink.MatchString(line) {
		return line, nil
	}
	named = coordinates.ReplaceAllStringFunc(line, func(pair string) string {
		r.Notef("coordinates are read as the row and the column, counted from %d", r.base)
		m := coordinates.FindStringSubmatch(pair)
		row, _ := notation.Whole(m[1])
		place, _ := notation.Whole(m[2])
		hole, ok := r.geometry.At(board.Point{X: place - r.base, Y: row - r.base})
		if !ok {
			err = fmt.Errorf("the coordinates %s are no hole; want the row and then the column, counted from %d", pair, r.base)
			return pair
		}
		return " " + r.Name(hole) + " "
	})
	return named, err
}
