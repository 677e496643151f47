package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxMoves bounds a list of moves. The longest shuttle has about four million.
const maxMoves = 5_000_000

// Numbers describes a list of moves that are whole numbers, or words.
type Numbers struct {
	// Want ends an error, and says what a move is.
	Want string
	// Column is the puzzle's own heading for a column of moves, if it has one.
	Column string
	// Offset is added to each number.
	Offset int
	// Pairs also allows two numbers joined by a dash, an arrow or "to". They come
	// back as 2-3.
	Pairs bool
	// Words, if set, returns the moves that a field spells, or nil. Numbers are
	// then no moves.
	Words func(field string) []string
}

var (
	moveLabel = regexp.MustCompile(`(?i)\b(move|step)\s*\d+\s*[.):]`)
	// heading is no label before a lone number: "Moves: 15" is a total.
	heading  = regexp.MustCompile(`(?i)^\s*(solution|moves|answer|path)\s*[:=](\D*\d+\D+\d.*|\D+$)`)
	pairLink = regexp.MustCompile(`(?i)(\d)\s*(-+>?|–|→|=>|\bto\b)\s*(\d)`)
	// listing matches a line that sets out as moves do, and so is no title.
	listing = regexp.MustCompile(`(?i)^\PL*(\d|(move|step)\s*\d|(solution|answer|path)\s*[:=]\s*\d+\s*$)|\d[\s,;]+\d+[\s,;]+\d`)
)

// Read reads the list. It may have titles above it, be numbered, or be a table
// whose header names the column of the moves.
func (n Numbers) Read(text string) (moves, notes []string, err error) {
	r := &listReader{Numbers: n, twoEach: true}
	var s Scanner
	if err := s.Scan(text, r.read); err != nil {
		return nil, nil, err
	}
	if r.header != nil {
		s.Notef("%s", r.header.Note())
	}
	if r.twoEach && len(r.moves) > 4 && r.countsRows() {
		return nil, nil, WithNotes(r.first.Errorf("the first column could be moves or their numbering; put the header step,move above it, or write the moves on one line"), s.Notes())
	}
	return r.moves, s.Notes(), nil
}

type listReader struct {
	Numbers
	moves []string
	first Line
	// twoEach says that every line so far has given two moves.
	twoEach bool
	header  *Header
	columns []int
}

func (r *listReader) read(line Line) (Kind, error) {
	if IsRule(line.Text) && (r.moves == nil || r.header != nil) {
		return Frame, nil
	}
	if r.moves == nil && r.header == nil {
		if isHeader, err := r.readHeader(line); isHeader {
			return Frame, err
		}
	}
	add := r.appendLine
	if r.header != nil {
		add = r.appendRow
	}
	moves, err := add(line.Text)
	switch {
	case err != nil && r.header == nil && r.isTitle(line.Text):
		return Title, err
	case err != nil:
		return Data, err
	case len(moves) == len(r.moves):
		return Title, r.notAMove(line.Text)
	}
	r.twoEach = r.twoEach && len(moves) == len(r.moves)+2
	r.moves, r.first = moves, cmp.Or(r.first, line)
	return Data, nil
}

func (r *listReader) isTitle(line string) bool {
	if len(line) > MaxLine || listing.MatchString(line) || utf8.RuneCountInString(strings.TrimFunc(line, IsSeparator)) < 2 { // l may be a slip for 1
		return false
	}
	if r.Words != nil {
		return TitleOrData(line, func(field string) bool { return r.Words(field) != nil }) != Data
	}
	return HasWord(line) || !strings.ContainsAny(line, "0123456789")
}

// readHeader reports whether a line heads a table that has moves among its columns.
func (r *listReader) readHeader(line Line) (bool, error) {
	if len(line.Text) > MaxLine || strings.ContainsAny(line.Text, "0123456789") {
		return false, nil
	}
	h := NewHeader(line, Cells(line.Text))
	column := h.Find(cmp.Or(r.Column, "from"), "from", "hole", "tile", "position", "marble", "move")
	if column < 0 || !slices.ContainsFunc(h.Headings[1:], func(heading string) bool { return heading != "" }) {
		return false, nil
	}
	from, to := h.Find("from"), h.Find("to")
	leftmost := column == 0 || column == 1 && strings.HasPrefix(line.Text, "|")
	switch {
	case r.Pairs && from >= 0 && to >= 0:
		r.columns = []int{h.Use(from, "where a move begins"), h.Use(to, "where it ends")}
	case leftmost && column == h.Find("move") && h.Find("step") < 0 && r.Words == nil:
		return true, errors.New("the first column could be moves or their numbering; head the moves with " + cmp.Or(r.Column, "hole"))
	default:
		r.columns = []int{h.Use(column, "the moves")}
	}
	r.header = h
	return true, nil
}

func (r *listReader) appendRow(line string) ([]string, error) {
	if len(line) > MaxLine {
		return nil, ErrLongLine
	}
	cells, err := r.header.Row(Cells(line))
	if err != nil {
		return nil, err
	}
	var picked []string
	for _, column := range r.columns {
		if cells[column] == "" {
			return nil, fmt.Errorf(`column %d holds ""; want a move, as the header on line %d says`, column+1, r.header.Line.Number)
		}
		picked = append(picked, cells[column])
	}
	moves, err := r.appendLine(strings.Join(picked, "-"))
	if err == nil && len(moves) != len(r.moves)+1 {
		err = fmt.Errorf("column %d holds %.20q; want one move", r.columns[0]+1, picked[0])
	}
	return moves, err
}

func (r *listReader) appendLine(line string) ([]string, error) {
	if strings.Trim(line, "0123456789,;[]\"' \t") != "" { // a plain list needs no patterns, and may be long
		if len(line) > MaxLine {
			return nil, ErrLongLine
		}
		line = StripLabels(moveLabel.ReplaceAllString(heading.ReplaceAllString(line, "$2"), " "))
		line = pairLink.ReplaceAllString(line, "$1-$3")
		if r.Words != nil {
			line = strings.ReplaceAll(line, "->", " ")
		}
	}
	moves := r.moves
	for field := range strings.FieldsFuncSeq(line, IsSeparator) {
		before := len(moves)
		moves = r.appendField(moves, strings.TrimSuffix(field, "."))
		switch {
		case len(moves) == before:
			return nil, r.notAMove(field)
		case len(moves) > maxMoves:
			return nil, fmt.Errorf("more moves than the limit of %d", maxMoves)
		}
	}
	return moves, nil
}

// appendField appends nothing if the field is no move.
func (n Numbers) appendField(moves []string, field string) []string {
	if n.Words != nil {
		return append(moves, n.Words(field)...)
	}
	first, second, isPair := strings.Cut(field, "-")
	from, fromOK := Whole(first)
	if fromOK && !isPair {
		return append(moves, strconv.Itoa(from+n.Offset))
	}
	if to, toOK := Whole(second); fromOK && toOK && n.Pairs {
		return append(moves, strconv.Itoa(from+n.Offset)+"-"+strconv.Itoa(to+n.Offset))
	}
	return moves
}

func (n Numbers) notAMove(text string) error {
	return fmt.Errorf("%.40q is not a move; want %s, and # before a comment", text, n.Want)
}

// countsRows reports whether the first of two columns counts up from 0 or 1.
func (r *listReader) countsRows() bool {
	start, err := strconv.Atoi(r.moves[0])
	for row := range len(r.moves) / 2 {
		if r.moves[2*row] != strconv.Itoa(start+row) {
			return false
		}
	}
	return err == nil && start-r.Offset <= 1
}
