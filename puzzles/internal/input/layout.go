package input

import (
	"regexp"
	"slices"
	"strings"
)

// sampleRows is how many of the first lines decide the layout of a file.
const sampleRows = 100

var (
	hashName     = regexp.MustCompile(`^#\S+[,;|\t]`)
	usualHeading = regexp.MustCompile(`^(|id|index|n|no\.?|step|move|disk|size|cost|length|optimum)$`)
)

// layOut takes the delimiter under which a header is understood, or else the one
// that suits the first lines best.
func (f Form) layOut(text string) (best *Table, err error) {
	var sample []Line
	for line := range (&Table{form: f, text: text}).lines() {
		if sample = append(sample, line); len(sample) == sampleRows {
			break
		}
	}
	if f.Names && len(sample) == 1 { // a header, if every row begins with a name such as #go
		for line := range AllLines(text) {
			if line.Number > sample[0].Number && len(sample) < sampleRows && hashName.MatchString(line.Text) {
				sample = append(sample, line)
			}
		}
	}
	most := 0
	for _, delimiter := range delimiters {
		if delimiter != ' ' && !strings.ContainsRune(text, delimiter) {
			continue
		}
		t := &Table{form: f, text: text, splitter: newSplitter(delimiter)}
		var rows [][]string
		for _, line := range sample {
			cells, _ := t.splitter.split(line.Text)
			rows = append(rows, slices.Clone(cells))
		}
		var score int
		t.Width, score = survey(rows)
		if err := t.findHeader(sample, rows); err != nil || t.Header != nil {
			return t, err
		}
		if score > most || best == nil && delimiter == ' ' {
			best, most = t, score
		}
	}
	return best, nil
}

// findHeader looks for headings that are understood, as far down as the first data.
// Between spaces they must be as many as the cells below, and all be known, or they are a
// title's words. A graph's may be unknown, or one too few, which Cells then refuses.
func (t *Table) findHeader(sample []Line, rows [][]string) error {
	isGraph := t.form.Names && !t.form.FreeText
	isUnknown := func(heading string) bool { return !usualHeading.MatchString(heading) }
	for i, line := range sample[:max(len(sample)-1, 0)] {
		h := &Header{Line: line, Headings: rows[i], uses: make([]string, len(rows[i])), below: rows[i+1:]}
		below, kind := len(rows[i+1]), t.kind(line)
		fits := len(h.Headings) > 1 && (t.Width > 1 || strings.ContainsRune(sample[i+1].Text, t.Delimiter()))
		if t.Delimiter() == ' ' {
			fits = len(h.Headings) == below || isGraph && kind == Prose && len(h.Headings) == below-1
		}
		if fits && t.form.Columns != nil && (kind == Prose || kind == Data && !t.form.FreeText) {
			columns, err := t.form.Columns(h)
			if err == nil && columns != nil {
				err = h.checkTwins()
			}
			if err != nil {
				return line.Errorf("%w", err)
			}
			if columns != nil && (t.Delimiter() != ' ' || isGraph || h.Where(isUnknown) == nil) {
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
	cells, _ := t.splitter.split(t.firstRow.Text)
	width, bySpaces := len(cells), t.Delimiter() == ' '
	isText := func(cell string) bool { return cell != Word(cell) }
	if width == 0 || bySpaces && t.form.FreeText && slices.ContainsFunc(cells, isText) {
		return nil
	}
	for _, title := range t.Skipped {
		isLabel := bySpaces && strings.ContainsAny(title.Text, ":=")
		if !isLabel && t.splitter.width(title.Text) == width {
			return title.Errorf("%.40q has as many fields as the rows, so it is a header, but its headings are not "+
				"understood; want headings such as %s; # marks a title", strings.TrimSpace(title.Text), t.form.Headings)
		}
	}
	return nil
}
