package graph

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

const (
	// delimiters has the space, which stands for any run of white space, last: it
	// loses a tie, as names may hold spaces.
	delimiters = ";\t,| "
	// sampleLines is how many lines decide a table's layout.
	sampleLines  = 100
	maxLineBytes = 1 << 16
)

var errLongLine = fmt.Errorf("longer than the limit of %d bytes", maxLineBytes)

// A table is the layout of one file of records.
type table struct {
	tableForm
	scanner   *notation.Scanner
	delimiter rune
	// header may be nil. below holds the first rows under it.
	header *notation.Header
	below  []row
	// nodeAt and amountAt are columns, and amountAt is -1 if there is none.
	nodeAt   []int
	amountAt int
	// width is the number of fields in a file without a header.
	width int
	begun bool
	prose []prose
}

// prose is a line that was passed over, and that must name no node.
type prose struct {
	notation.Line
	names []string
	fault error
}

// layOut finds the delimiter and the columns from the first lines. choice is the
// value of the option that names the column of the amounts.
func (f tableForm) layOut(s *notation.Scanner, text, choice string) (*table, error) {
	t := &table{tableForm: f, scanner: s}
	full, bare := ' ', ' ' // the best delimiters with and without amounts
	mostFull, mostBare := 0, 0
	for _, t.delimiter = range delimiters {
		rows := sample(s, text, t.delimiter)
		if found, err := t.findHeader(rows, choice); found {
			return t, err
		}
		if n := count(rows, func(cells []string) bool {
			return len(cells) > len(f.nodes) && slices.ContainsFunc(cells[1:], looksNumeric)
		}); n > mostFull {
			full, mostFull = t.delimiter, n
		}
		if n := count(rows, func(cells []string) bool { return len(withoutMargin(cells)) == len(f.nodes) }); n > mostBare {
			bare, mostBare = t.delimiter, n
		}
	}
	t.nodeAt = []int{0, 1}[:len(f.nodes)]
	t.delimiter, t.width, t.amountAt = full, len(f.nodes)+1, len(f.nodes)
	if f.optional && mostBare > 2*mostFull { // a title of two words is no reason
		t.delimiter, t.width, t.amountAt = bare, len(f.nodes), -1
	}
	switch {
	case f.optional && choice == noCosts:
		t.amountAt = -1
	case choice != "":
		return nil, fmt.Errorf("%s=%.40q names a column, but no line is a header such as %s", f.amount, choice, f.example)
	}
	return t, nil
}

// alignedByTabs matches a line whose tabs all follow commas, and so separate nothing.
var alignedByTabs = regexp.MustCompile(`^\t*([^\t]*,\t+)+[^\t]*$`)

// sample returns the first lines, as far as they can be split.
func sample(s *notation.Scanner, text string, delimiter rune) (rows []row) {
	n := 0
	for line := range s.Lines(text) {
		n++
		if n > sampleLines || len(line.Text) > maxLineBytes {
			break
		}
		if delimiter == '\t' && alignedByTabs.MatchString(line.Text) {
			continue
		}
		if cells, err := split(line.Text, delimiter); err == nil && !isEmpty(cells) {
			rows = append(rows, row{line, cells})
		}
	}
	return rows
}

// isEmpty reports whether cells hold nothing, or only underline a header.
func isEmpty(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.Trim(cell, "-=:+") != "" })
}

// withoutMargin serves a table that begins in a later column.
func withoutMargin(cells []string) []string {
	for len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
	return cells
}

// lookAlike holds the delimiters that people mix without seeing it.
var lookAlike = map[rune]rune{'\t': ' ', ' ': '\t'}

// read passes a line's cells to add, if it is a record.
func (t *table) read(line notation.Line, add func(cells []string, line notation.Line) error) (notation.Kind, error) {
	if len(line.Text) > maxLineBytes {
		return notation.Data, errLongLine
	}
	cells, err := split(line.Text, t.delimiter)
	if err == nil && isEmpty(cells) || t.header != nil && line.Number == t.header.Line.Number {
		return notation.Frame, nil
	}
	var record []string
	if err == nil {
		record, err = t.record(cells)
	}
	if err != nil && lookAlike[t.delimiter] != 0 {
		if again, _ := split(line.Text, lookAlike[t.delimiter]); len(again) == len(t.nodes)+1 && t.amountAt >= 0 || len(again) == t.width {
			record, err = t.record(again)
		}
	}
	switch {
	case t.header != nil && line.Number < t.header.Line.Number:
		return t.passOver(line, cells, err)
	case t.header != nil && t.repeatsHeader(cells, err == nil):
		t.scanner.Skip(line, "a repeat of the header")
		return notation.Frame, nil
	case err == nil:
		t.begun = true
		return notation.Data, add(record, line)
	case t.header != nil && !t.begun, t.amountAt >= 0 && len(cells) > len(t.nodes) && looksNumeric(cells[len(cells)-1]):
		return notation.Data, err
	}
	return t.passOver(line, cells, err)
}

// isRecord reports whether a line of a file without a header has the fields of a record.
func (t *table) isRecord(line notation.Line) bool {
	fits := func(delimiter rune) bool {
		cells, _ := split(line.Text, delimiter)
		_, err := t.record(cells)
		return err == nil
	}
	other, hasOther := lookAlike[t.delimiter]
	return fits(t.delimiter) || hasOther && fits(other)
}

// passOver keeps a title or a closing remark for finish to judge.
func (t *table) passOver(line notation.Line, cells []string, fault error) (notation.Kind, error) {
	names := slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	words := strings.FieldsFunc(line.Text, notation.IsSeparator)
	switch {
	case t.begun && slices.ContainsFunc(words, looksNumeric):
		return notation.Data, fault
	case t.begun:
		names = append(names, words...)
	case len(names) < 2:
		names = words[:min(len(words), len(t.nodes))]
	default:
		names = names[:len(t.nodes)]
	}
	t.prose = append(t.prose, prose{line, names, fault})
	return notation.Remark, fault
}

// record returns a line's cells so that nodeAt and amountAt index them.
func (t *table) record(cells []string) (record []string, err error) {
	if t.header != nil {
		record, err = t.header.Row(cells)
	} else {
		record = withoutMargin(cells)
	}
	isMissing := func(column int) bool { return column >= 0 && record[column] == "" }
	switch {
	case err != nil:
		return nil, err
	case t.header == nil && len(record) > t.width:
		return nil, fmt.Errorf("%d fields, want %d; quote a name that holds a space or a comma, write numbers without separators, and name further columns in a header", len(record), t.width)
	case t.header != nil && (slices.ContainsFunc(t.nodeAt, isMissing) || isMissing(t.amountAt) || t.delimiter == ' ' && t.amountAt < 0 && len(cells) < len(record)):
		return nil, fmt.Errorf("a field is missing; want one for each column of the header on line %d, separated alike", t.header.Line.Number)
	case len(record) < t.width || slices.ContainsFunc(record[:t.width], func(field string) bool { return field == "" }):
		return nil, fmt.Errorf("a field is missing; want %s, separated alike on every line", t.example)
	case t.header != nil && !slices.Contains(t.nodeAt, 0) && (strings.EqualFold(record[0], "total") || strings.EqualFold(record[0], "sum")):
		return nil, errors.New("this row holds totals; remove it, or begin it with #")
	case t.amountAt >= 0 && !looksNumeric(record[t.amountAt]):
		return nil, fmt.Errorf("the %s %.40q is not a number; want %s", t.amount, record[t.amountAt], t.example)
	case t.width == len(t.nodes) && strings.HasSuffix(record[0], ":"):
		return nil, fmt.Errorf("%.40q is a label, not a node; want a line %s for each edge", record[0], t.example)
	}
	return record, nil
}

// initial matches the "A." of a title such as "By A. Student", which is not node A.
var initial = regexp.MustCompile(`^\pL\.$`)

// finish refuses a title or a remark that names a node. The others change no
// answer, even if they were meant as records.
func (t *table) finish(g *graph) error {
	isNode := func(name string) bool {
		_, exact := g.nodes[name]
		return exact || g.has(name) && !initial.MatchString(name)
	}
	for _, p := range t.prose {
		i := slices.IndexFunc(p.names, isNode)
		switch {
		case i >= 0 && p.fault == nil:
			return p.Errorf("node %q stands above the header; move the line down, or begin it with #", p.names[i])
		case i >= 0:
			return p.Errorf("%w (if this is a title, begin it with #)", p.fault)
		}
	}
	if t.header != nil {
		t.scanner.Notef("%s", t.header.Note())
	}
	return nil
}
