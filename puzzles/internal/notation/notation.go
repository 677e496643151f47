// Package notation reads the lines, titles, tables and lists that the puzzles'
// files have in common.
package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// cellError matches #REF!, #NAME? and #N/A, and their like in other languages.
var cellError = regexp.MustCompile(`^#([¡¿]?\p{Lu}{3,}(/0)?[!?]|N/[ABD]\b|NV\b)`)

// IsCellError reports whether text begins with what a spreadsheet writes for a
// broken formula. To take that for a comment would drop its row in silence.
func IsCellError(text string) bool {
	return strings.HasPrefix(text, "#") && cellError.MatchString(text)
}

// IsComment reports whether text begins with a # comment.
func IsComment(text string) bool { return strings.HasPrefix(text, "#") && !IsCellError(text) }

// HasCellError reports whether the first # of a line begins a spreadsheet's error.
func HasCellError(line string) bool {
	i := strings.IndexByte(line, '#')
	return i >= 0 && IsCellError(line[i:])
}

// CutComment returns a line without its comment. One with a spreadsheet's error
// stays whole.
func CutComment(line string) string {
	if i := strings.IndexByte(line, '#'); i >= 0 && IsComment(line[i:]) {
		return line[:i]
	}
	return line
}

// isFence reports whether a line opens or closes a block pasted from Markdown.
func isFence(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "```") }

// IsRule reports whether a line only draws a grid, or underlines a header.
func IsRule(line string) bool {
	return strings.TrimLeft(line, "-=+:|,; \t") == "" && (strings.Contains(line, "--") || strings.Contains(line, "=="))
}

// IsSeparator reports whether r only separates the items of a list, as people,
// programs and spreadsheets write one.
func IsSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`,;|[](){}"'`, r)
}

var word = regexp.MustCompile(`\pL\pL`)

// HasWord reports whether a line has two letters in a row.
func HasWord(line string) bool { return word.MatchString(line) }

// Fields splits a row of a position, whose items may also be joined by +.
func Fields(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return r == '+' || IsSeparator(r) })
}

func isBlank(text string) bool { return strings.TrimLeftFunc(text, IsSeparator) == "" }

// TitleOrData tells a title from data with a slip in it. A title has a word and no
// more items of the data than other fields. A line with no item is a remark.
func TitleOrData(line string, isItem func(field string) bool) Kind {
	items, others := 0, 0
	for _, field := range Fields(strings.ReplaceAll(line, "/", " ")) {
		if isItem(field) {
			items++
		} else {
			others++
		}
	}
	switch {
	case others > 0 && items == 0 && HasWord(line):
		return Remark
	case others > 0 && (items == 0 || items <= others && HasWord(line)):
		return Title
	}
	return Data
}

// TitleOrNumbers is TitleOrData for data that are whole numbers.
func TitleOrNumbers(line string) Kind { return TitleOrData(line, IsWhole) }

// Whole reads a whole number with no sign, also as a data frame writes it: 3.0.
func Whole(field string) (n int, ok bool) {
	value, err := strconv.ParseUint(strings.TrimSuffix(field, ".0"), 10, 30)
	if err != nil {
		return 0, false
	}
	return int(value), true
}

// IsWhole reports whether Whole reads a field.
func IsWhole(field string) bool {
	_, ok := Whole(field)
	return ok
}

// listLabel is the "1." or "1)" before an item of a numbered list.
var listLabel = regexp.MustCompile(`(^|[\s,;])\d+[.):]\s+`)

// StripLabels removes the numbering of a numbered list from a line.
func StripLabels(line string) string {
	line = strings.TrimSpace(line)
	if !strings.ContainsAny(line, ".):") || strings.Contains(line, "(") {
		return line
	}
	return listLabel.ReplaceAllString(line, "$1")
}

// CheckBase refuses a number for the first hole other than 0 and 1.
func CheckBase(base int) error {
	if base != 0 && base != 1 {
		return fmt.Errorf("holes are numbered from 0 or 1, not %d", base)
	}
	return nil
}

// And joins items as a sentence lists them.
func And(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}
