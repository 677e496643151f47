// Package input reads the files that users give: it decides a file's format, and
// then reads it strictly as a table, a position or a list of moves. Nothing is
// dropped in silence: a line is data, a comment, or named in a note or an error.
package input

import (
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// A Line is a line of a file. Its number counts from 1.
type Line struct {
	Number int
	Text   string
}

// String names the line, and quotes its beginning.
func (l Line) String() string {
	const most = 40
	text := strings.TrimSpace(l.Text)
	if short := fmt.Sprintf("%.*s", most, text); short != text {
		text = short + "…"
	}
	return fmt.Sprintf("line %d (%q)", l.Number, text)
}

// Errorf returns an error that begins with the line's number, if it has one.
func (l Line) Errorf(format string, args ...any) error {
	if l.Number == 0 {
		return fmt.Errorf(format, args...)
	}
	return fmt.Errorf("line %d: %w", l.Number, fmt.Errorf(format, args...))
}

// AllLines yields every line as it is, without its end.
func AllLines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if !yield(Line{number, strings.TrimRight(line, "\r\n")}) {
				return
			}
		}
	}
}

// Lines yields the lines that hold something, each as cut leaves it. It passes over
// those that have only separators, and the fences of a block pasted from Markdown.
func Lines(text string, cut func(line string) string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for line, text := (Line{}), text; text != ""; {
			filled := strings.TrimLeft(text, "\n") // passes a long run of empty lines at once
			line.Number += len(text) - len(filled) + 1
			line.Text, text, _ = strings.Cut(filled, "\n")
			line.Text = cut(strings.TrimRight(line.Text, "\r"))
			rest := strings.TrimLeftFunc(line.Text, IsSeparator)
			if rest != "" && !strings.HasPrefix(rest, "```") && !yield(line) {
				return
			}
		}
	}
}

// cellError matches a spreadsheet's error, such as #REF! or #N/A, in any language.
var cellError = regexp.MustCompile(`^#([¡¿]?\p{Lu}{3,}(/0)?[!?]|N/[ABD]\b|NV\b)`)

// IsComment reports whether text begins with a # comment, and not with a spreadsheet's
// error or a heading that is #.
func IsComment(text string) bool {
	rest, ok := strings.CutPrefix(text, "#")
	isHeading := len(rest) > 1 && (rest[0] == ',' || rest[0] == ';') && unicode.IsLetter(rune(rest[1]))
	return ok && !isHeading && !cellError.MatchString(text)
}

// CutComment returns a line without its comment.
func CutComment(line string) string {
	if i := strings.IndexByte(line, '#'); i >= 0 && IsComment(line[i:]) {
		return line[:i]
	}
	return line
}

// IsRule reports whether a line only draws a grid, or underlines a header.
func IsRule(line string) bool {
	return strings.TrimLeft(line, "-=+:|,; \t") == "" && (strings.Contains(line, "--") || strings.Contains(line, "=="))
}

// IsSeparator reports whether r only separates the items of a list, as people,
// programs and spreadsheets write one.
func IsSeparator(r rune) bool {
	switch r {
	case ',', ';', '|', '[', ']', '(', ')', '{', '}', '"', '\'':
		return true
	}
	return unicode.IsSpace(r)
}

// Whole reads a whole number with no sign, also as a data frame writes it: 3.0.
func Whole(field string) (n int, ok bool) {
	if field == "" || field[0] < '0' || field[0] > '9' { // saves strconv's error
		return 0, false
	}
	value, err := strconv.ParseUint(strings.TrimSuffix(field, ".0"), 10, 30)
	return int(value), err == nil
}

// IsWhole reports whether Whole reads a field.
func IsWhole(field string) bool {
	_, ok := Whole(field)
	return ok
}

// HasWord reports whether text has two letters in a row.
func HasWord(text string) bool {
	afterLetter := false
	for _, r := range text {
		if unicode.IsLetter(r) && afterLetter {
			return true
		}
		afterLetter = unicode.IsLetter(r)
	}
	return false
}
