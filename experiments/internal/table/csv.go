package table

import (
	"bytes"
	"encoding/csv"
	"strings"
)

// csv returns one line of headings, and then the rows.
func (t *Table) csv() ([]byte, error) {
	lines := make([][]string, 1+len(t.Rows))
	for _, c := range t.Columns {
		lines[0] = append(lines[0], Inert(printable(c.Title)))
	}
	for i, row := range t.Rows {
		for _, c := range row {
			lines[1+i] = append(lines[1+i], Inert(printable(c.Text)))
		}
	}
	var b bytes.Buffer
	err := csv.NewWriter(&b).WriteAll(lines)
	return b.Bytes(), err
}

// Inert puts an apostrophe before text that a spreadsheet would take for a formula.
func Inert(text string) string {
	if strings.IndexAny(text, "\t\r\n") == 0 || strings.IndexAny(strings.TrimSpace(text), "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
