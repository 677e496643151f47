package input

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// MaxSet is the most positions that a set may have.
const MaxSet = 100_000

const setHeadings = "id,position or t0,t1,t2"

var (
	// markedNumber is "12:", "12." or "12)", which can only number its line.
	markedNumber = regexp.MustCompile(`^\s*\d+(\s*:|[.)]\s)`)
	// bareNumber may number its line, or be the first item of the position.
	bareNumber = regexp.MustCompile(`^[\s|"]*(\d+)"?\s*[\s,;|]\s*`)
	// numberedHeading heads one item of a position, as t0 and V1 do.
	numberedHeading = regexp.MustCompile(`^[\pL_ ]*\d+$`)
)

// SplitSet returns the text of each position in a file, and notes on its other lines.
// check says what is wrong with the text of one position, if anything. A file that
// it accepts is one position.
func SplitSet(text string, check func(position string) error) (positions, notes []string, err error) {
	wholeErr := check(text)
	if wholeErr == nil {
		return []string{text}, nil, nil
	}
	if formatOf(text) != Plain {
		return nil, nil, wholeErr
	}
	s := &set{check: check}
	s.Table, err = Form{Headings: setHeadings, Kind: s.kind, Columns: setColumns, MaxRows: MaxSet}.Open(text)
	if err == nil {
		err = s.Each(s.read)
	}
	switch {
	case s.Table != nil && len(s.rows) == 0 && s.Header == nil, err == nil && len(s.rows) == 0:
		return nil, nil, wholeErr
	case err != nil:
		return nil, nil, err
	}
	best, err := s.choose(wholeErr)
	if err != nil {
		return nil, nil, err
	}
	if s.count.Number != 0 && Size(s.count.Text)[0] != len(best) {
		return nil, nil, s.count.Errorf("this is no position, nor their number, which is %d; # marks a title", len(best))
	}
	for _, lines := range best {
		positions = append(positions, s.text(lines))
	}
	return positions, s.List(), nil
}

// A set is a table of positions.
type set struct {
	*Table
	check func(position string) error
	// count gives the number of positions, and shared the goal and the shape of them all.
	count  Line
	shared []Line
	// rows has the lines of each row, without a marked number. marked says that one had such.
	rows   reading
	marked bool
}

// A reading holds the lines of each position.
type reading [][]Line

func (s *set) kind(t *Table, line Line) Kind {
	if len(line.Text) > MaxRowBytes {
		return Data
	}
	isSize := len(Size(line.Text)) == 1 || Size(line.Text) != nil && strings.ContainsAny(line.Text, "xX×")
	switch label, rest := cutLabel(line.Text); {
	case label == goalLabel && (!isBlank(rest) || t.firstRow.Number == 0), isSize && s.check(line.Text) != nil:
		return Declaration
	case isProse(line.Text, t.firstRow.Number == 0) && s.check(line.Text) != nil:
		return Prose
	}
	return Data
}

// setColumns returns the column of the goals, and then those of the starts: one that has
// such a name, or else several whose headings are numbered.
func setColumns(h *Header) ([]int, error) {
	goal := append(h.Where(isGoalLabel), h.Find("goal"))[0]
	columns := []int{h.Use(goal, "the goal")}
	for _, name := range []string{"start", "initial", "position", "permutation", "state", "tiles", "stack", "board"} {
		named := h.Where(func(heading string) bool { return heading == name || heading == name+"_state" })
		if named != nil {
			return append(columns, h.Use(named[0], "the position")), nil
		}
	}
	const mostItems = 1000
	numbered := h.Where(numberedHeading.MatchString)
	if len(numbered) < 2 || len(numbered) > mostItems {
		return nil, nil
	}
	prefix := strings.TrimRight(h.Headings[numbered[0]], "0123456789")
	from := 1
	if slices.Contains(h.Headings, prefix+"0") {
		from = 0
	}
	for i := range numbered {
		column := slices.Index(h.Headings, prefix+strconv.Itoa(from+i))
		if column < 0 {
			return nil, nil
		}
		columns = append(columns, h.Use(column, "the position"))
	}
	// Bare numbers are a position, unless they are in order and a heading such as "id" stands beside them.
	if prefix == "" && (!slices.IsSorted(columns[1:]) || h.Where(isWord) == nil) {
		return nil, nil
	}
	return columns, nil
}

func isGoalLabel(text string) bool {
	label, rest := cutLabel(text)
	return label == goalLabel && isBlank(rest)
}

func isWord(heading string) bool { return HasWord(heading) && heading == Word(heading) }

func (s *set) read(line Line) error {
	if s.Header != nil && line.Number > s.Header.Number || len(line.Text) > MaxRowBytes { // which Cells refuses
		return s.readCells(line)
	}
	switch isAbove := s.rows == nil && s.kind(s.Table, line) == Declaration; {
	case isGoalLabel(line.Text):
		return errors.New("the goal of a set stands on one line with its label, as in Goal: 1 2 3 0")
	case isAbove && len(Size(line.Text)) == 1 && s.count.Number == 0:
		s.count = line
		s.Notef("%v gives the number of positions", line)
	case isAbove:
		s.shared = append(s.shared, line)
		s.Notef("%v holds for every position", line)
	case HasWord(line.Text) && s.kind(s.Table, line) == Prose:
		return s.check(line.Text)
	default:
		mark := markedNumber.FindString(line.Text)
		s.marked = s.marked || mark != ""
		s.rows = append(s.rows, []Line{{line.Number, line.Text[len(mark):]}})
	}
	return nil
}

func (s *set) readCells(line Line) error {
	cells, err := s.Cells(line)
	if err != nil {
		return err
	}
	lines := []Line{{line.Number, strings.Join(cells[1:], " ")}}
	if cells[0] != "" {
		lines = append(lines, Line{line.Number, "Goal: " + cells[0]})
	}
	s.rows, s.marked = append(s.rows, lines), true
	return nil
}

// choose finds out whether each row is a position, each row without its first number,
// or each block of rows. wholeErr says why the whole file is none.
func (s *set) choose(wholeErr error) (reading, error) {
	best, first := s.rows, s.rows[0][0]
	if !s.marked {
		for _, other := range []reading{withoutNumbers(s.rows), blocks(s.rows)} {
			if s.countValid(other) > s.countValid(best) {
				best = other
			}
		}
	}
	valid := s.countValid(best)
	switch {
	case s.marked, valid == 0:
	case len(best) == len(s.rows) && s.MayNumberColumns(first):
		return nil, first.Errorf("this may be a position, or the header of a data frame; " +
			"put # before a header, and 1: before a position")
	case len(best) == 1 && s.mayBeItem(first):
		return nil, fmt.Errorf("%w; if the first number only numbers the line, put a colon after it", wholeErr)
	case valid == min(len(best), sampleRows) && s.mayBeNumbered(best[:valid]):
		return nil, first.Errorf("a number that begins each line could be part of its position, or not; "+
			"put 1: before each line whose numbers are all a position, or a header such as %s above them", setHeadings)
	}
	switch err := s.fault(best); {
	case err == nil:
		return best, nil
	case s.marked || 2*valid >= min(len(best), sampleRows):
		return nil, s.Explain(err)
	case len(best) > 1 && !strings.HasPrefix(wholeErr.Error(), "line "):
		return nil, fmt.Errorf("%w; nor is the file a set, with a position on each line or a header such as %s: %w",
			wholeErr, setHeadings, err)
	}
	return nil, wholeErr
}

// text returns a position as check takes it.
func (s *set) text(lines []Line) string {
	var texts []string
	for _, line := range slices.Concat(s.shared, lines) {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts, "\n")
}

// fault returns that of the first position that has one, with the file's number for its line.
func (s *set) fault(r reading) error {
	for _, lines := range r {
		err := s.check(s.text(lines))
		if err == nil {
			continue
		}
		var n int
		if _, scanErr := fmt.Sscanf(err.Error(), "line %d:", &n); scanErr != nil {
			return lines[0].Errorf("%w", err)
		}
		all := slices.Concat(s.shared, lines)
		_, cause, _ := strings.Cut(err.Error(), ": ")
		return all[min(max(n, 1), len(all))-1].Errorf("%s", cause)
	}
	return nil
}

// countValid counts the positions among the first of a reading.
func (s *set) countValid(r reading) (count int) {
	for _, lines := range r[:min(len(r), sampleRows)] {
		if s.check(s.text(lines)) == nil {
			count++
		}
	}
	return count
}

// withoutNumbers cuts a bare number from each row. Nothing is left of one that has none.
func withoutNumbers(r reading) (cut reading) {
	for _, lines := range r {
		row := Line{Number: lines[0].Number}
		if number := bareNumber.FindString(lines[0].Text); number != "" && len(lines) == 1 {
			row.Text = lines[0].Text[len(number):]
		}
		cut = append(cut, []Line{row})
	}
	return cut
}

// blocks joins the rows that no empty line, rule or comment parts. It returns nil for one block.
func blocks(rows reading) (joined reading) {
	for i, lines := range rows {
		if i == 0 || lines[0].Number > rows[i-1][0].Number+1 {
			joined = append(joined, nil)
		}
		joined[len(joined)-1] = append(joined[len(joined)-1], lines[0])
	}
	if len(joined) == 1 {
		return nil
	}
	return joined
}

// mayBeNumbered reports whether the rows are positions without their first numbers too, and
// those could number the rows, as they all differ, or could each count the items that follow.
func (s *set) mayBeNumbered(r reading) bool {
	cut := withoutNumbers(r)
	if len(cut) < 2 || s.fault(cut) != nil {
		return false
	}
	seen, counts := map[string]bool{}, true
	for i, lines := range r {
		number := Fields(lines[0].Text)[0]
		seen[number] = true
		counts = counts && number == strconv.Itoa(len(Fields(cut[i][0].Text)))
	}
	return counts || len(seen) == len(r)
}

// mayBeItem reports whether the number before a lone position could belong to it. It may be
// the greatest item, as in the ten tiles 9 0 1 … 8, or a slip, as in the stack 1 1 2 3.
func (s *set) mayBeItem(line Line) bool {
	fields := Fields(line.Text)
	for n := range len(fields) + 1 {
		if s.check(strconv.Itoa(n)+" "+strings.Join(fields[1:], " ")) == nil {
			return true
		}
	}
	return fields[0] == strconv.Itoa(len(fields)-1)
}
