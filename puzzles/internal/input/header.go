package input

import (
	"fmt"
	"strings"
)

// A Header finds a table's columns by their headings, and keeps track of those
// that are used, so that a note can name the others.
type Header struct {
	Line
	Headings []string
	// uses says what each column gives, and is empty for one that is not used.
	uses []string
	// below holds the cells of the first lines under the header.
	below [][]string
}

// Where returns the unused columns whose headings, in lower case, pass a test.
func (h *Header) Where(test func(heading string) bool) (columns []int) {
	for column, heading := range h.Headings {
		if h.uses[column] == "" && test(strings.ToLower(heading)) {
			columns = append(columns, column)
		}
	}
	return columns
}

// Find returns the unused column that the earliest of the names heads, or -1. The name
// is the whole heading, or else its first word, as in "Cost (km)" and "from_node".
func (h *Header) Find(names ...string) int {
	for _, name := range names {
		columns := h.Where(func(heading string) bool { return heading == name })
		if columns == nil {
			columns = h.Where(func(heading string) bool { return firstWord(heading) == name })
		}
		if columns != nil {
			return columns[0]
		}
	}
	return -1
}

func firstWord(heading string) string {
	if end := strings.IndexAny(heading, " _-([:"); end >= 0 {
		return heading[:end]
	}
	return heading
}

// Cell returns the first cell of a column that passes a test, or "" if its first rows have none.
func (h *Header) Cell(column int, test func(cell string) bool) string {
	for _, cells := range h.below {
		if column < len(cells) && test(cells[column]) {
			return cells[column]
		}
	}
	return ""
}

// Use records what a column gives, and returns the column, which may be -1.
func (h *Header) Use(column int, gives string) int {
	if column >= 0 {
		h.uses[column] = gives
	}
	return column
}

// Quote lists the headings of columns, and the places of those that have none.
func (h *Header) Quote(columns ...int) string {
	var names []string
	for _, column := range columns {
		name := fmt.Sprintf("%.40q", h.Headings[column])
		if h.Headings[column] == "" {
			name = fmt.Sprint("column ", column+1)
		}
		names = append(names, name)
	}
	return and(names)
}

// checkTwins refuses a heading that is used, if another column has it too.
func (h *Header) checkTwins() error {
	for column, name := range h.Headings {
		isTwin := func(heading string) bool { return strings.EqualFold(heading, name) }
		if h.uses[column] != "" && h.Where(isTwin) != nil {
			return fmt.Errorf("two columns are called %.40q; rename one", name)
		}
	}
	return nil
}

// note says how the columns were understood.
func (h *Header) note() string {
	var purposes, used []string
	columns := map[string][]int{}
	for column, gives := range h.uses {
		if gives != "" && columns[gives] == nil {
			purposes = append(purposes, gives)
		}
		columns[gives] = append(columns[gives], column)
	}
	for _, gives := range purposes {
		used = append(used, h.Quote(columns[gives]...)+verb(columns[gives], " gives ", " give ")+gives)
	}
	note := fmt.Sprintf("line %d is a header, in which %s", h.Number, and(used))
	unused := columns[""]
	if strings.HasPrefix(h.Text, "|") { // the edge of a table in Markdown
		unused = unused[1:]
	}
	if len(unused) == 0 {
		return note
	}
	return note + "; " + h.Quote(unused...) + verb(unused, " is", " are") + " not used"
}

func verb(columns []int, one, several string) string {
	if len(columns) == 1 {
		return one
	}
	return several
}
