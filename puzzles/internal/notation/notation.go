// Package notation reads the lines and lists that the puzzles' files have in
// common.
package notation

import (
	"fmt"
	"iter"
	"regexp"
	"strings"
	"unicode"
)

// Lines yields each line that holds more than separators and a # comment,
// with its number from 1. It drops the comment and trims nothing else.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			line = CutComment(strings.TrimRight(line, "\r\n"))
			if strings.TrimFunc(line, IsSeparator) != "" && !IsFence(line) && !yield(number, line) {
				return
			}
		}
	}
}

// cellError matches #REF!, #NAME? and #N/A, and their like in other languages.
var cellError = regexp.MustCompile(`^#([¡¿]?\p{Lu}{3,}(/0)?[!?]|N/[ABD]\b|NV\b)`)

// IsCellError reports whether text begins with what a spreadsheet writes for a
// broken formula. To take that for a comment would drop its row in silence.
func IsCellError(text string) bool {
	return strings.HasPrefix(text, "#") && cellError.MatchString(text)
}

// IsComment reports whether text begins with a # comment.
func IsComment(text string) bool { return strings.HasPrefix(text, "#") && !IsCellError(text) }

// HasCellError reports whether a line whose comment is already cut off holds a
// spreadsheet's error: no other # outlasts the cut.
func HasCellError(line string) bool { return strings.Contains(line, "#") }

// CutComment returns a line without its comment. One with a spreadsheet's error
// stays whole.
func CutComment(line string) string {
	if i := strings.IndexByte(line, '#'); i >= 0 && IsComment(line[i:]) {
		return line[:i]
	}
	return line
}

// IsFence reports whether a line opens or closes a block pasted from Markdown.
func IsFence(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "```") }

// IsSeparator reports whether r only parts the items of a list, as people,
// programs and spreadsheets write one.
func IsSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`,;|[](){}"'`, r)
}

var cellBreak = regexp.MustCompile(`[,;|\t]`)

// Cells splits a row of a table, and trims each cell of spaces and quotes.
func Cells(line string) []string {
	row := cellBreak.Split(line, -1)
	for i, cell := range row {
		row[i] = strings.Trim(cell, ` "'`)
	}
	return row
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
