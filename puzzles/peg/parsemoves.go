package peg

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// ReadMoves reads a move list as people type it, and returns it as [Puzzle.Check]
// takes it. Holes have names, or numbers or coordinates that count from base, which
// is 0 or 1.
//
// A move is a4-a2, a run such as a5-a3-c3, or 7->2, 7 to 2, 7 2 or (7, 4, 2).
// Moves stand a line each or between commas, and may be numbered. The notes name
// titles, headers and the drawings of [Puzzle.Boards]. Whether the moves are legal
// is left to Check.
func (p *Puzzle) ReadMoves(text string, base int) (moves, notes []string, err error) {
	if err := notation.CheckBase(base); err != nil {
		return nil, nil, err
	}
	if err := notation.CheckSize("the list", len(text), maxListMiB); err != nil {
		return nil, nil, err
	}
	r := &moveReader{Board: p.board, base: base}
	if err := r.Scan(text, r.read); err != nil {
		return nil, nil, err
	}
	if r.header != nil {
		r.Notef("%s", r.header.Note())
	}
	return r.moves, r.Notes(), nil
}

const (
	moveForms  = "want moves such as a4-a2, a5-a3-c3, 7-2 or (7, 4, 2), and # before a comment"
	maxListMiB = 16                // the largest board's solution takes 7
	maxMoves   = MaxSide * MaxSide // twice what the largest board allows
)

type moveReader struct {
	Board
	notation.Scanner
	base  int
	moves []string
	label int // the last number of a list
	// numbered says that the first column of a table counts its rows.
	numbered bool
	// columns gives the places of from, over if there is one, and to, below header.
	header  *notation.Header
	columns []int
}

func (r *moveReader) read(line notation.Line) (notation.Kind, error) {
	switch {
	case len(line.Text) > notation.MaxLine:
		return notation.Data, notation.ErrLongLine
	case len(r.moves) > maxMoves:
		return notation.Data, fmt.Errorf("the list has more than the limit of %d moves", maxMoves)
	}
	text, err := r.withoutCoordinates(withoutPhrases(plain(line.Text)))
	if err != nil {
		return notation.Data, err
	}
	tokens := tokenize(nil, text)
	hasHoles := hasKind(tokens, holeToken)
	notAMove := func() error { return fmt.Errorf("%.40q is not a move; %s", strings.TrimSpace(line.Text), moveForms) }
	switch {
	case !hasHoles && hasKind(tokens, drawingToken):
		r.Skip(line, "part of a drawing")
		return notation.Frame, nil
	case r.moves == nil && r.readHeader(line):
		return notation.Frame, nil
	case hasHoles && r.header != nil && len(notation.Cells(text)) > slices.Max(r.columns):
		return notation.Data, r.row(notation.Cells(text))
	case r.isProse(tokens) && slices.ContainsFunc(tokens, token.isNumber) && (!hasKind(tokens, linkToken) || tokens[0].isLongWord()):
		return notation.Remark, notAMove() // it gives a figure, as a total does
	case r.isProse(tokens):
		return notation.Title, notAMove()
	case !hasHoles && !hasKind(tokens, wordToken):
		if notation.HasWord(text) {
			r.Skip(line, "a title")
		}
		return notation.Frame, nil
	}
	return notation.Data, r.line(tokens)
}

// readHeader reports whether a line names the columns of a table.
func (r *moveReader) readHeader(line notation.Line) bool {
	h := notation.NewHeader(line, notation.Cells(line.Text))
	from, over, to := h.Named("from"), h.Named("over"), h.Named("to")
	if from == nil || to == nil {
		return false
	}
	r.header, r.columns = h, []int{h.Use(from[0], "where a jump begins"), h.Use(to[0], "where it ends")}
	if over != nil {
		r.columns = slices.Insert(r.columns, 1, h.Use(over[0], "the hole between"))
	}
	return true
}

func (r *moveReader) row(cells []string) error {
	cells, err := r.header.Row(cells)
	if err != nil {
		return err
	}
	var holes []token
	for _, column := range r.columns {
		cell := tokenize(nil, cells[column])
		if len(cell) != 1 || cell[0].kind != holeToken {
			return fmt.Errorf("column %d holds %.20q; want a hole, such as a4 or 7", column+1, cells[column])
		}
		holes = append(holes, cell[0])
	}
	return r.move(holes)
}

// isProse reports whether a line says something, but has no move on this board.
func (r *moveReader) isProse(tokens []token) bool {
	if !hasKind(tokens, wordToken) && (hasKind(tokens, holeToken) || !hasKind(tokens, strayToken)) {
		return false
	}
	if r.isMistyped(tokens) {
		return false
	}
	for i := 2; i < len(tokens); i++ {
		if tokens[i-1].kind == linkToken && r.isJump(tokens[i-2], tokens[i]) {
			return false
		}
	}
	return true
}

// isMistyped reports whether a line with words in it was meant as a move.
func (r *moveReader) isMistyped(tokens []token) bool {
	onBoard := func(t token) bool { _, err := r.hole(t.text, r.base); return err == nil }
	named := func(t token) bool { return t.kind == holeToken && !t.isNumber() }
	switch {
	case slices.ContainsFunc(tokens, func(t token) bool { return t.text == "#" }): // a spreadsheet's error
		return true
	case len(tokens) > 1 && named(tokens[0]) && tokens[1].kind == linkToken:
		return true
	case slices.ContainsFunc(tokens, token.isLongWord) || !slices.ContainsFunc(tokens, onBoard):
		return false
	}
	return onBoard(tokens[0]) || hasKind(tokens, linkToken) || slices.ContainsFunc(tokens, named) // unlike "n = 5"
}

func (r *moveReader) isJump(a, b token) bool {
	_, ok := r.over(a, b)
	return ok
}

// over returns the hole between two tokens that are holes a jump apart.
func (r *moveReader) over(a, b token) (int, bool) {
	from, fromErr := r.hole(a.text, r.base)
	to, toErr := r.hole(b.text, r.base)
	if fromErr != nil || toErr != nil {
		return 0, false
	}
	return r.between(from, to)
}

// line reads the moves of a line. Holes that are not linked make a move when a
// bracket or the end of the line closes them.
func (r *moveReader) line(tokens []token) error {
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.text == ":" || t.text == "=" }); i >= 0 && (i == 0 || r.isProse(tokens[:i])) {
		tokens = tokens[i+1:] // a label, as in "Solution: a3-a1"
	}
	for len(tokens) > 0 && tokens[0].kind == linkToken {
		tokens = tokens[1:] // a bullet
	}
	var loose []token // holes and commas
	opened := false
	for i := 0; i < len(tokens); i++ {
		if opened = opened || tokens[i].kind == openToken; tokens[i].text == ")" && !opened {
			tokens[i].kind = stopToken // as in "12) a4-a2"
		}
		var err error
		switch t := tokens[i]; t.kind {
		case holeToken:
			chain := []token{t}
			for ; i+2 < len(tokens) && tokens[i+1].kind == linkToken && tokens[i+2].kind == holeToken; i += 2 {
				chain = append(chain, tokens[i+2])
			}
			if len(chain) == 1 {
				loose = append(loose, t)
				continue
			}
			if err = r.loose(loose, true, false); err == nil {
				err = r.move(chain)
			}
		case commaToken:
			loose = append(loose, t)
			continue
		case stopToken:
			if n := len(loose); n > 0 && loose[n-1].isNumber() && i+1 < len(tokens) {
				loose = loose[:n-1]
			}
			err = r.loose(loose, false, false)
		case openToken, closeToken:
			err = r.loose(loose, t.kind == openToken || i+1 < len(tokens), t.kind == closeToken)
		case linkToken:
			if i+1 < len(tokens) && tokens[i+1].kind == wordToken {
				return fmt.Errorf("%.20q is not a hole; %s", tokens[i+1].text, moveForms)
			}
			return fmt.Errorf("%q must stand between two holes; %s", t.text, moveForms)
		default:
			return fmt.Errorf("unexpected %.20q; %s", t.text, moveForms)
		}
		if err != nil {
			return err
		}
		loose = loose[:0]
	}
	return r.loose(loose, false, false)
}

// loose reads holes that only spaces and commas separate. If more follows on
// the line, a lone number may be that of a list. bracketed says that a bracket
// closes them.
func (r *moveReader) loose(tokens []token, more, bracketed bool) error {
	var groups [][]token
	for i, t := range tokens {
		if t.kind == holeToken {
			if i == 0 || tokens[i-1].kind == commaToken {
				groups = append(groups, nil)
			}
			groups[len(groups)-1] = append(groups[len(groups)-1], t)
		}
	}
	if slices.ContainsFunc(groups, func(group []token) bool { return len(group) == 1 }) {
		groups = [][]token{slices.Concat(groups...)} // the commas are within one move
	}
	for _, holes := range groups {
		if len(holes) == 1 && more && r.takeLabel(holes[0]) {
			continue
		}
		if len(holes) > 2 && r.isNumbered(holes) {
			holes = holes[1:]
		}
		switch {
		case len(holes) == 1:
			return fmt.Errorf("%.20s alone is not a move; %s", holes[0].text, moveForms)
		case len(holes) > 3 && (!r.isMove(holes) || len(holes)%2 == 0 && !bracketed): // 4 1 6 4 is a run, or two jumps
			return fmt.Errorf("cannot tell where a move ends among %d holes; %s", len(holes), moveForms)
		}
		if err := r.move(holes); err != nil {
			return err
		}
	}
	return nil
}

// takeLabel reports whether a token is the next number of a list.
func (r *moveReader) takeLabel(t token) bool {
	n, err := strconv.Atoi(t.text)
	if err != nil || n != r.label+1 && n != len(r.moves)+1 && (n != 0 || r.moves != nil) {
		return false
	}
	r.label = n
	return true
}

// isNumbered reports whether a row of a table begins with its own number. Among
// numbered holes that is so if the first row reads in no other way.
func (r *moveReader) isNumbered(holes []token) bool {
	if !holes[0].isNumber() || !holes[1].isNumber() {
		return holes[0].isNumber()
	}
	if len(r.moves) == 0 {
		r.numbered = holes[0].text == "1" && !r.isMove(holes) && r.isMove(holes[1:])
	}
	return r.numbered && holes[0].text == strconv.Itoa(len(r.moves)+1)
}

// isMove reports whether holes are a run of jumps, or a jump with its middle.
func (r *moveReader) isMove(holes []token) bool {
	if r.namesMiddle(holes) {
		return true
	}
	for i := 1; i < len(holes); i++ {
		if !r.isJump(holes[i-1], holes[i]) {
			return false
		}
	}
	return true
}

func (r *moveReader) namesMiddle(holes []token) bool {
	if len(holes) != 3 {
		return false
	}
	over, ok := r.over(holes[0], holes[2])
	middle, err := r.hole(holes[1].text, r.base)
	return ok && err == nil && middle == over
}

func (r *moveReader) move(holes []token) error {
	if r.namesMiddle(holes) {
		holes = []token{holes[0], holes[2]}
	} else if len(holes) == 3 && r.isJump(holes[0], holes[2]) && !r.isJump(holes[0], holes[1]) {
		return fmt.Errorf("the jump from %s to %s does not pass over %.20s", holes[0].text, holes[2].text, holes[1].text)
	}
	names := make([]string, len(holes))
	for i, t := range holes {
		hole, err := r.hole(t.text, r.base)
		switch {
		case err == nil:
			names[i] = r.Name(hole)
		case t.isNumber() && r.base != 1: // Check would count it from 1
			return err
		default: // Check names it in its turn, after any earlier illegal move
			names[i] = t.text
		}
	}
	r.moves = append(r.moves, strings.Join(names, "-"))
	return nil
}
