package graph

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// A tableForm describes a file of records, whose last field is a number.
type tableForm struct {
	// columns lists the names that a header may give each field, the usual first.
	columns [][]string
	example string
}

// A title is a line above the first record that was not read as one.
type title struct {
	line   int
	fields []string
	// fault says why it is no record. It is nil if only its place, above the
	// header, speaks against that.
	fault error
}

const (
	// maxPreamble bounds the lines that are searched for a header.
	maxPreamble = 20
	// sampleLines is how many lines decide the delimiter.
	sampleLines  = 100
	maxLineBytes = 1 << 16
)

// lookAlike holds the delimiters that people mix without seeing it.
var lookAlike = map[rune]rune{'\t': ' ', ' ': '\t'}

// read passes each record to add, with its fields in the form's order. The
// caller must judge the titles that it returns.
func (f tableForm) read(text string, add func(fields []string, line int) error) (titles []title, err error) {
	delimiter := f.delimiter(text)
	h := f.header(text, delimiter)
	begun := false
	for number, line := range lines(text) {
		if len(line) > maxLineBytes {
			return nil, fmt.Errorf("line %d: longer than the limit of %d bytes", number, maxLineBytes)
		}
		cells, err := split(line, delimiter)
		if err == nil && (cells == nil || isRule(cells)) {
			continue
		}
		var fields []string
		if err == nil {
			fields, err = f.record(cells, h)
		}
		if other, ok := lookAlike[delimiter]; err != nil && ok {
			if again, _ := split(line, other); len(again) == len(f.columns) {
				fields, err = f.record(again, h)
			}
		}
		if err != nil && h != nil && slices.Equal(f.places(cells), h.places) {
			continue // the header, which joined files repeat
		}
		if h != nil && number < h.line || h == nil && err != nil && !begun && !f.resembles(cells) && len(titles) < maxPreamble {
			if cells = slices.DeleteFunc(cells, func(cell string) bool { return cell == "" }); len(cells) < 2 {
				cells = strings.FieldsFunc(line, notation.IsSeparator)
			}
			titles = append(titles, title{number, cells, err})
			continue
		}
		if begun = true; err == nil {
			err = add(fields, number)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	return titles, nil
}

// resembles reports whether cells are enough for a record, and end in a number.
func (f tableForm) resembles(cells []string) bool {
	return len(cells) >= len(f.columns) && looksNumeric(cells[len(cells)-1])
}

// lines yields the lines that are not blank, with their numbers from 1.
func lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if bare := strings.TrimSpace(line); bare != "" && !notation.IsComment(bare) && !notation.IsFence(bare) && !yield(number, strings.TrimRight(line, "\r\n")) {
				return
			}
		}
	}
}

// sample yields the fields of the first n lines, as far as they can be split.
func sample(text string, delimiter rune, n int) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		for number, line := range lines(text) {
			if n--; n < 0 || len(line) > maxLineBytes {
				return
			}
			if cells, err := split(line, delimiter); err == nil && !yield(number, cells) {
				return
			}
		}
	}
}

// delimiter returns the one under which most lines have enough fields. A space
// stands for any run of white space, and loses a tie: names may hold spaces.
func (f tableForm) delimiter(text string) (best rune) {
	best, most := ' ', 0
	for _, delimiter := range ";\t,| " {
		count := 0
		for _, cells := range sample(text, delimiter, sampleLines) {
			if len(cells) >= len(f.columns) && (slices.ContainsFunc(cells[1:], looksNumeric) || f.places(cells) != nil) {
				count++
			}
		}
		if count > most {
			best, most = delimiter, count
		}
	}
	return best
}

// A header is a line that names every column.
type header struct {
	line, width int
	places      []int
}

func (f tableForm) header(text string, delimiter rune) *header {
	for number, cells := range sample(text, delimiter, maxPreamble) {
		if places := f.places(cells); places != nil {
			return &header{number, len(cells), places}
		}
	}
	return nil
}

// places returns where a header has each column, or nil if cells is no header.
// The first word of a cell counts, as in "Cost (km)" and "from_node".
func (f tableForm) places(cells []string) []int {
	places := make([]int, len(f.columns))
	for i, names := range f.columns {
		places[i] = -1
		for _, name := range names {
			if places[i] < 0 {
				places[i] = slices.IndexFunc(cells, func(cell string) bool { return firstWord(cell) == name })
			}
		}
		if places[i] < 0 {
			return nil
		}
	}
	return places
}

func firstWord(cell string) string {
	if end := strings.IndexAny(cell, " _-([:"); end >= 0 {
		cell = cell[:end]
	}
	return strings.ToLower(cell)
}

// record picks a record's fields from a line's cells.
func (f tableForm) record(cells []string, h *header) ([]string, error) {
	fields, width := cells, len(f.columns)
	if h != nil {
		fields, width = make([]string, len(h.places)), h.width
		for i, place := range h.places {
			if place < len(cells) {
				fields[i] = cells[place]
			}
		}
	} else {
		for len(fields) > 0 && fields[0] == "" { // a table that begins in a later column
			fields = fields[1:]
		}
		cells = fields
	}
	last := len(f.columns) - 1
	switch {
	case len(cells) > width:
		return nil, fmt.Errorf("%d fields, want %d, as in %s; quote a name that holds a space or a comma, write numbers without separators, and begin a title with #", len(cells), width, f.example)
	case len(fields) <= last || slices.Contains(fields, ""):
		var names []string
		for _, column := range f.columns {
			names = append(names, column[0])
		}
		return nil, fmt.Errorf("a field is missing; want %q, as in %s, parted alike on every line", strings.Join(names, " "), f.example)
	case !looksNumeric(fields[last]):
		return nil, fmt.Errorf("the %s %.40q is not a number; want a whole number, as in %s", f.columns[last][0], fields[last], f.example)
	}
	return fields, nil
}
