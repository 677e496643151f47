// Package words shapes the text of captions, tables and files.
package words

import (
	"strings"
	"unicode"
)

// List joins names as "a, b and c".
func List(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

// Printable turns control characters into spaces: a line break would end a
// row, and an escape would drive the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
