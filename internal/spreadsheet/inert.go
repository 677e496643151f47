// Package spreadsheet keeps the text in a CSV file from being run as a formula.
package spreadsheet

import "strings"

// Inert puts an apostrophe before text that a spreadsheet would take for a formula.
func Inert(text string) string {
	if strings.IndexAny(text, "\t\r\n") == 0 || strings.IndexAny(strings.TrimSpace(text), "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
