package input

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// delimiters has the space, which stands for any run of spaces and tabs, last: it
// loses a tie, as a cell may hold spaces.
const delimiters = ";\t,| "

// MaxRowBytes bounds a line that is split into cells.
const MaxRowBytes = 1 << 16

// A splitter splits lines into cells. A cell does not go on over a line's end.
type splitter struct {
	line strings.Reader
	csv  *csv.Reader
}

func newSplitter(delimiter rune) *splitter {
	s := new(splitter)
	s.csv = csv.NewReader(&s.line)
	s.csv.Comma = delimiter
	s.csv.TrimLeadingSpace = delimiter != '\t'
	s.csv.FieldsPerRecord = -1
	s.csv.ReuseRecord = true
	return s
}

// split returns the trimmed cells of a line, without the empty ones at its end.
// They are valid until the next call.
func (s *splitter) split(line string) ([]string, error) {
	if len(line) > MaxRowBytes {
		return nil, fmt.Errorf("longer than the limit of %d bytes", MaxRowBytes)
	}
	if s.csv.Comma == ' ' {
		line = strings.ReplaceAll(line, "\t", " ")
	}
	s.line.Reset(strings.TrimRight(line, " "))
	cells, err := s.csv.Read()
	if err != nil {
		return nil, errors.New("a quote is not closed, or stands within a cell; " +
			"quote the whole cell, and write a quote in it twice")
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells, nil
}

// width counts the cells of a line, and is 0 if it cannot be split.
func (s *splitter) width(line string) int {
	cells, _ := s.split(line)
	return len(cells)
}

// survey returns the commonest number of cells in some rows, and scores how well the
// delimiter suits them: a point for each line of that many cells, if they are
// several, and another if the line also has a number in a cell of its own.
func survey(rows [][]string) (width, score int) {
	counts, scores := map[int]int{}, map[int]int{}
	for _, cells := range rows {
		n := len(cells)
		counts[n]++
		// Titles come first, so a tie goes to the later, unless that is one word such as END.
		if counts[n] > counts[width] || counts[n] == counts[width] && n > 1 {
			width = n
		}
		if n > 1 {
			scores[n]++
		}
		if n > 2 && slices.ContainsFunc(cells[1:], isNumber) {
			scores[n]++
		}
	}
	return width, scores[width]
}

func isNumber(cell string) bool {
	return strings.ContainsAny(cell, "0123456789") && strings.Trim(cell, "0123456789.,eE+-") == ""
}
