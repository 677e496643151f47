package input

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// A Kind is what a line looks like, whether or not it has a fault.
type Kind uint8

// The kinds of line.
const (
	Data        Kind = iota
	Declaration      // a label, or a line that gives a size, a goal or the like
	Prose            // a title above the data, a remark below it, or else a header
)

// A Form describes one kind of table: of edges, estimates, positions or moves.
type Form struct {
	// Want says what the file should hold, and Headings gives a header that is understood.
	Want, Headings string
	// Kind must not change anything, as it is asked of a line under each delimiter.
	Kind func(t *Table, line Line) Kind
	// Columns returns the columns that a header gives the reader, in the reader's order
	// and with -1 for one that is absent, or nil if the headings are not understood.
	// A form that has no Columns understands no header.
	Columns func(h *Header) ([]int, error)
	// Names says that the cells hold names, which may have a # in them.
	Names bool
	// FreeText says that a row may be text rather than cells between spaces, as "1. a4-a2" is.
	// Only prose can then be a header.
	FreeText bool
	// Cut, if set, returns a line of a drawing without its comment. A drawing has no rules.
	Cut func(line string) string
	// MaxRows, unless it is 0, bounds the lines from the first row on.
	MaxRows int
}

// A Table is a file of rows. Above them may stand titles, declarations and a header,
// and below them remarks.
type Table struct {
	Notes
	// Header is nil if there is none.
	Header *Header
	// Width is the commonest number of cells in the first lines.
	Width int

	form     Form
	text     string
	splitter *splitter
	columns  []int
	picked   []string
	// firstRow is the first line of data, and has the number 0 if there is none.
	firstRow Line
}

// Open finds the delimiter, the titles and the header of a file that is plain text.
func (f Form) Open(text string) (*Table, error) {
	if _, err := Expect(text, f.Want); err != nil {
		return nil, err
	}
	t, err := f.layOut(text)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(t.findFirstRow(), t.checkRows()); err != nil {
		return nil, err
	}
	switch {
	case t.Header != nil:
		t.Notef("%s", t.Header.note())
	case f.Cut == nil:
		return t, t.checkTitles()
	}
	return t, nil
}

// findFirstRow skips the titles.
func (t *Table) findFirstRow() error {
	above := 0
	for line := range t.lines() {
		kind := Data
		if t.Header == nil || line.Number < t.Header.Number {
			kind = t.kind(line)
		}
		switch above++; {
		case kind == Data:
			t.firstRow = line
			return nil
		case above > maxSkipped:
			return line.Errorf("%w", errTooManySkipped)
		case kind == Prose:
			t.Skipped = append(t.Skipped, line)
		}
	}
	return nil
}

// checkRows counts the rows, which is much faster than reading them.
func (t *Table) checkRows() error {
	if t.form.MaxRows == 0 || strings.Count(t.text, "\n") < t.form.MaxRows {
		return nil
	}
	rows := 0
	for line := range t.lines() {
		if line.Number >= t.firstRow.Number {
			rows++
		}
		if rows > t.form.MaxRows {
			return line.Errorf("more rows than the limit of %d", t.form.MaxRows)
		}
	}
	return nil
}

// kind takes a line with a spreadsheet's error, which is no comment, for a faulty row.
func (t *Table) kind(line Line) Kind {
	if i := strings.IndexByte(line.Text, '#'); i >= 0 && cellError.MatchString(line.Text[i:]) {
		return Data
	}
	return t.form.Kind(t, line)
}

// lines yields all lines but comments, rules and the header, which joined files repeat.
func (t *Table) lines() iter.Seq[Line] {
	if t.form.Cut != nil {
		return Lines(t.text, t.form.Cut)
	}
	return func(yield func(Line) bool) {
		for line := range Lines(t.text, t.cutComment) {
			isHeader := t.Header != nil && line.Text == t.Header.Text
			if !isHeader && !IsRule(line.Text) && !yield(line) {
				return
			}
		}
	}
}

// cutComment keeps a line such as #go,A,1 that has the cells of the header. Among names,
// a comment is a whole line or follows a space.
func (t *Table) cutComment(line string) string {
	switch text := strings.TrimSpace(line); {
	case !strings.Contains(text, "#"), !IsComment(text) && !t.form.Names:
		return CutComment(line)
	case !IsComment(text):
	case t.Header == nil, strings.HasPrefix(text, "# "), t.splitter.width(line) != max(len(t.Header.Headings), 2):
		return ""
	}
	for i := 1; i < len(line); i++ {
		follows := line[i-1] == ' ' || line[i-1] == '\t' && strings.HasPrefix(line[i:], "# ")
		if follows && IsComment(line[i:]) && strings.Count(line[:i], `"`)%2 == 0 {
			return line[:i]
		}
	}
	return line
}

// Delimiter returns what separates the cells. A space stands for any run of spaces and tabs.
func (t *Table) Delimiter() rune { return t.splitter.csv.Comma }

// Each passes the declarations and the rows to read, which must keep nothing of a line
// that it refuses. Prose that it refuses is a remark, unless a row follows.
func (t *Table) Each(read func(Line) error) error {
	titles := t.Skipped
	var remark error // why the first remark is no row
	for line := range t.lines() {
		if len(titles) > 0 && titles[0].Number == line.Number {
			titles = titles[1:]
			continue
		}
		err := read(line)
		if err == nil && remark == nil {
			continue
		}
		if err == nil {
			return remark
		}
		remark = cmp.Or(remark, line.Errorf("%w", err))
		if line.Number <= t.firstRow.Number { // a title or the header may be to blame
			return t.Explain(remark)
		}
		if t.kind(line) != Prose {
			return remark
		}
		if t.Skipped = append(t.Skipped, line); len(t.Skipped) > maxSkipped {
			return line.Errorf("%w", errTooManySkipped)
		}
	}
	// If there are only titles, the first was meant as data.
	if t.firstRow.Number == 0 && t.Skipped != nil && t.Header == nil {
		if err := read(t.Skipped[0]); err != nil {
			return t.Skipped[0].Errorf("%w", err)
		}
	}
	return nil
}

// Cells returns the cells of a row: below a header those of the form's Columns, with ""
// for one that is absent, and otherwise all but the empty ones at either end. They are
// valid until the next call.
func (t *Table) Cells(line Line) ([]string, error) {
	cells, err := t.splitter.split(line.Text)
	switch {
	case err != nil:
		return nil, err
	case t.Header == nil:
		for len(cells) > 0 && cells[0] == "" {
			cells = cells[1:]
		}
		return cells, nil
	case IsComment(line.Text) && !slices.Contains(t.columns, 0):
		return nil, errors.New("this could be a comment or a row; put a space after the # of a comment, or quote the cell")
	case len(cells) > len(t.Header.Headings), len(cells) < len(t.Header.Headings) && t.Delimiter() == ' ':
		return nil, fmt.Errorf("the row has %d cells, and the header on line %d has %d; "+
			"quote a cell that holds the separator, and begin a title with #",
			len(cells), t.Header.Number, len(t.Header.Headings))
	}
	t.picked = t.picked[:0]
	for _, column := range t.columns {
		cell := ""
		if 0 <= column && column < len(cells) {
			cell = cells[column]
		}
		t.picked = append(t.picked, cell)
	}
	return t.picked, nil
}

// MayNumberColumns reports whether a line is the first row and could also be the header
// of a data frame whose columns have no names: 0,1,2 and so on.
func (t *Table) MayNumberColumns(line Line) bool {
	if line != t.firstRow || t.Header != nil || t.Delimiter() == ' ' {
		return false
	}
	cells, _ := t.Cells(line)
	for i, cell := range cells {
		if cell != strconv.Itoa(i) {
			return false
		}
	}
	return len(cells) > 1
}
