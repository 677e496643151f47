package input

import (
	"cmp"
	"fmt"
	"iter"
	"regexp"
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
	Columns func(h *Header) ([]int, error)
	// Names says that the cells hold names, which may have a # in them.
	Names bool
	// Spaced says that only spaces and tabs separate the cells.
	Spaced bool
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
	// firstRow is the number of the first line of data, or 0 if there is none.
	firstRow int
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
	for line := range t.lines() {
		kind := Data
		if t.Header == nil || line.Number < t.Header.Number {
			kind = f.Kind(t, line)
		}
		if kind == Data {
			t.firstRow = line.Number
			break
		}
		if kind == Prose {
			if err := t.Skip(line); err != nil {
				return nil, err
			}
		}
	}
	if t.Header != nil {
		t.Notef("%s", t.Header.note())
		return t, nil
	}
	return t, t.checkTitles()
}

var hashName = regexp.MustCompile(`^#\S+[,;|\t]`)

// layOut takes the delimiter under which a header is understood, or else the one
// that suits the first lines best.
func (f Form) layOut(text string) (best *Table, err error) {
	const sampleLines = 100
	var sample []Line
	for line := range (&Table{form: f, text: text}).lines() {
		if sample = append(sample, line); len(sample) == sampleLines {
			break
		}
	}
	if f.Names && len(sample) == 1 { // a header, if every row begins with a name such as #go
		for line := range AllLines(text) {
			if line.Number > sample[0].Number && len(sample) < sampleLines && hashName.MatchString(line.Text) {
				sample = append(sample, line)
			}
		}
	}
	most := 0
	for _, delimiter := range delimiters {
		if delimiter != ' ' && (f.Spaced || !strings.ContainsRune(text, delimiter)) {
			continue
		}
		t := &Table{form: f, text: text, splitter: newSplitter(delimiter)}
		var score int
		t.Width, score = t.splitter.survey(sample)
		if err := t.findHeader(sample); err != nil || t.Header != nil {
			return t, err
		}
		if score > most || best == nil && delimiter == ' ' {
			best, most = t, score
		}
	}
	return best, nil
}

// findHeader looks for headings that are understood, as far down as the first data.
// Between spaces they must be as many as the cells below, or they are a title's words.
func (t *Table) findHeader(sample []Line) error {
	for i, line := range sample[:max(len(sample)-1, 0)] {
		below := t.splitter.width(sample[i+1].Text)
		headings, _ := t.splitter.split(line.Text)
		h := newHeader(line, headings)
		h.below, h.splitter = sample[i+1:], t.splitter
		kind := t.form.Kind(t, line)
		fits := min(len(h.Headings), max(below, t.Width)) > 1
		if t.Delimiter() == ' ' {
			fits = len(h.Headings) == below
		}
		if fits && kind != Declaration {
			columns, err := t.form.Columns(h)
			if err = cmp.Or(err, h.checkTwins()); err != nil {
				return line.Errorf("%w", err)
			}
			if columns != nil {
				t.Header, t.columns = h, columns
				return nil
			}
		}
		if kind == Data {
			break
		}
	}
	return nil
}

// checkTitles refuses a title that has as many fields as the first row, which makes
// it a header. A line such as "Name: Ada" is a label instead.
func (t *Table) checkTitles() error {
	for row := range t.lines() {
		if row.Number != t.firstRow {
			continue
		}
		for _, title := range t.Skipped {
			isLabel := t.Delimiter() == ' ' && strings.ContainsAny(title.Text, ":=")
			if width := t.splitter.width(title.Text); !isLabel && width > 0 && width == t.splitter.width(row.Text) {
				return title.Errorf("%.40q has as many fields as the rows, so it is a header, but its headings are not "+
					"understood; want such as %s; # marks a title", strings.TrimSpace(title.Text), t.form.Headings)
			}
		}
		break
	}
	return nil
}

// lines yields all lines but comments, rules and the header, which joined files repeat.
func (t *Table) lines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for line := range Lines(t.text, t.cutComment) {
			isHeader := t.Header != nil && line.Text == t.Header.Text
			if !isHeader && !IsRule(line.Text) && !yield(line) {
				return
			}
		}
	}
}

// cutComment keeps the # of a name. Among names, a comment is a whole line, or follows a
// space. Below a header that has names first, a line such as #go,A,1 is a row.
func (t *Table) cutComment(line string) string {
	if !t.form.Names || !strings.Contains(line, "#") {
		return CutComment(line)
	}
	if text := strings.TrimSpace(line); IsComment(text) {
		namesFirst := t.Header != nil && slices.Contains(t.columns, 0) && !strings.HasPrefix(text, "# ")
		if !namesFirst || t.splitter.width(line) != len(t.Header.Headings) {
			return ""
		}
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
		if line.Number <= t.firstRow || strings.Contains(line.Text, "#") || t.form.Kind(t, line) != Prose {
			return remark
		}
		if err := t.Skip(line); err != nil {
			return err
		}
	}
	if t.firstRow == 0 && t.Skipped != nil && t.Header == nil { // there are only titles, so the first was meant as data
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
	if line.Number != t.firstRow || t.Header != nil || t.Delimiter() == ' ' {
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
