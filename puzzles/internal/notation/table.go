package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var cellBreak = regexp.MustCompile(`[,;|\t]`)

// Cells splits a row of a table of moves, and trims each cell of spaces and quotes.
func Cells(line string) []string {
	row := cellBreak.Split(line, -1)
	for i, cell := range row {
		row[i] = strings.Trim(cell, ` "'`)
	}
	return row
}

// A Header finds a table's columns by their headings, and keeps track of those
// that are used, so that a note can name the others.
type Header struct {
	Line     Line
	Headings []string
	// uses says what each column gives, and is empty for one that is not used.
	uses []string
	// unheaded lists the columns that hold something below an empty heading.
	unheaded []int
	// twice is a heading that is used, and that two columns have.
	twice string
}

// NewHeader returns the header that a line with the given cells would be.
func NewHeader(line Line, headings []string) *Header {
	return &Header{Line: line, Headings: headings, uses: make([]string, len(headings))}
}

// Where returns the unused columns that pass a test.
func (h *Header) Where(test func(column int, heading string) bool) (columns []int) {
	for column, heading := range h.Headings {
		if h.uses[column] == "" && test(column, strings.ToLower(heading)) {
			columns = append(columns, column)
		}
	}
	return columns
}

// Named returns the unused columns that have one of the names, which are in lower
// case. A unit may follow in brackets, as in "Cost (km)".
func (h *Header) Named(names ...string) []int {
	return h.Where(func(_ int, heading string) bool {
		return slices.Contains(names, heading) || slices.Contains(names, strings.TrimSpace(before(heading, "([")))
	})
}

// Like returns the unused columns whose first word is one of the names, as in
// "from_node".
func (h *Header) Like(names ...string) []int {
	return h.Where(func(_ int, heading string) bool { return slices.Contains(names, before(heading, " _-([:")) })
}

func before(text, marks string) string {
	if end := strings.IndexAny(text, marks); end >= 0 {
		return text[:end]
	}
	return text
}

// Find returns the unused column that the earliest of the names heads, alone or
// else as the first word, or -1.
func (h *Header) Find(names ...string) int {
	for _, name := range names {
		if columns := append(h.Named(name), h.Like(name)...); columns != nil {
			return columns[0]
		}
	}
	return -1
}

// Use records what a column gives, and returns the column.
func (h *Header) Use(column int, gives string) int {
	h.uses[column] = gives
	if h.Where(func(_ int, heading string) bool { return strings.EqualFold(heading, h.Headings[column]) }) != nil {
		h.twice = cmp.Or(h.twice, h.Headings[column])
	}
	return column
}

// Row returns a row with a cell for each heading, and refuses one that has more.
func (h *Header) Row(cells []string) ([]string, error) {
	if h.twice != "" {
		return nil, fmt.Errorf("the header on line %d has two columns called %.40q; rename one", h.Line.Number, h.twice)
	}
	for len(cells) < len(h.Headings) {
		cells = append(cells, "")
	}
	for column, cell := range cells {
		switch {
		case cell == "":
		case column >= len(h.Headings):
			return nil, fmt.Errorf("the row has more cells than the %d of the header on line %d; quote a cell that holds the separator, and begin a title with #", len(h.Headings), h.Line.Number)
		case h.Headings[column] == "" && !slices.Contains(h.unheaded, column):
			h.unheaded = append(h.unheaded, column)
		}
	}
	return cells, nil
}

// Quote lists the headings of columns, and the places of those that have none.
func (h *Header) Quote(columns ...int) string {
	const most = 12
	var names []string
	for _, column := range columns[:min(most, len(columns))] {
		name := fmt.Sprintf("%.40q", h.Headings[column])
		if h.Headings[column] == "" {
			name = fmt.Sprint("column ", column+1)
		}
		names = append(names, name)
	}
	if len(columns) > most {
		names = append(names, fmt.Sprint(len(columns)-most, " more"))
	}
	return And(names)
}

// Note says how the columns were understood. Call it once the rows are read.
func (h *Header) Note() string {
	var used []string
	for column, gives := range h.uses {
		if gives != "" {
			used = append(used, h.Quote(column)+" gives "+gives)
		}
	}
	note := fmt.Sprintf("line %d is a header, in which %s", h.Line.Number, And(used))
	switch unused := h.Where(func(column int, heading string) bool { return heading != "" || slices.Contains(h.unheaded, column) }); len(unused) {
	case 0:
		return note
	case 1:
		return note + "; " + h.Quote(unused...) + " is not used"
	default:
		return note + "; " + h.Quote(unused...) + " are not used"
	}
}
