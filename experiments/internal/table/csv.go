package table

import (
	"bytes"
	"encoding/csv"

	"github.com/puzzlebench/puzzlebench/internal/spreadsheet"
	"github.com/puzzlebench/puzzlebench/internal/words"
)

// csv returns one line of headings, and then the rows.
func (t *Table) csv() ([]byte, error) {
	lines := make([][]string, 1+len(t.Rows))
	for _, c := range t.Columns {
		lines[0] = append(lines[0], spreadsheet.Inert(words.Printable(c.Title)))
	}
	for i, row := range t.Rows {
		for _, c := range row {
			lines[1+i] = append(lines[1+i], spreadsheet.Inert(words.Printable(c.Text)))
		}
	}
	var b bytes.Buffer
	err := csv.NewWriter(&b).WriteAll(lines)
	return b.Bytes(), err
}
