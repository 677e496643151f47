package shuttle

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

const wantForms = "want a size such as 3 or 3x5, or a row such as WW_BB"

// Read reads a size (3), two sizes (3x5, white first) or a row (WW_BB). A size or
// a goal that the text declares beside a row is checked. The notes name the titles.
//
// White is W, > or ○, and black is B, < or ●, in either case. The hole is _, .
// or -, and then spaces and commas between the marks mean nothing. In a row
// without such a mark the hole is a space, which may come first or last.
func Read(text string, rules Rules) (p *Puzzle, notes []string, err error) {
	if err := notation.CheckSize("the row's text", len(text), 1); err != nil {
		return nil, nil, err
	}
	row := func(line string) (*Puzzle, error) { return parseLine(line, rules) }
	f, err := notation.Form[*Puzzle]{Row: row, Kind: titleOrRow}.Read(text)
	if err != nil {
		return nil, nil, err
	}
	f.CutSize()
	switch {
	case f.Start == nil && f.Size != nil: // New has refused it
		p, err = New(f.Size[0], f.Size[len(f.Size)-1], rules)
		return p, nil, err
	case f.Start == nil:
		return nil, nil, errors.New("no shuttle is given; " + wantForms)
	case len(f.Start) > 1:
		return nil, nil, f.Start[1].Errorf("a second row or size; want only one, or the label Goal: before a goal")
	}
	p = f.Start[0].Value
	for _, goal := range f.Goal {
		if goal.Value.row != p.goalRow() {
			return nil, nil, goal.Errorf("the only goal is %.60s, for the start on line %d", p.goalRow(), f.Start[0].Number)
		}
	}
	if err := f.CheckSize([2]int{p.whites, p.blacks}, p.Size(), len(p.row)-1, len(p.row)); err != nil {
		return nil, nil, err
	}
	return p, f.Notes(), nil
}

// otherLetters matches two letters that are no marks.
var otherLetters = regexp.MustCompile(`[^\PLwWbB].*[^\PLwWbB]`)

// titleOrRow tells a title from a row with a slip in it.
func titleOrRow(line string) notation.Kind {
	if otherLetters.MatchString(line) {
		return notation.Title
	}
	return notation.Data
}

func parseLine(line string, rules Rules) (*Puzzle, error) {
	if size := notation.Size(line); size != nil {
		return New(size[0], size[len(size)-1], rules)
	}
	if strings.ContainsAny(line, "0123456789") {
		return nil, fmt.Errorf("%.40q is not a shuttle; want 1 to %d marbles a side, as in 3 or 3x5, or a row such as WW_BB", strings.TrimSpace(line), maxSide)
	}
	row, err := parseRow(line)
	if err != nil {
		return nil, err
	}
	return fromRow(row, rules)
}

// cellOf returns the cell that a mark stands for, or 0.
func cellOf(mark rune) byte {
	switch mark {
	case 'W', 'w', '>', '○', '⚪':
		return white
	case 'B', 'b', '<', '●', '⚫':
		return black
	case '_', '.', '-', '·', '–', '—':
		return empty
	}
	return 0
}

func parseRow(line string) (string, error) {
	var cells []byte
	for _, mark := range line {
		switch cell := cellOf(mark); {
		case cell != 0:
			cells = append(cells, cell)
		case mark == ' ' || mark == '\u00a0':
			cells = append(cells, ' ')
		case !notation.IsSeparator(mark):
			return "", fmt.Errorf("unknown mark %q in %.40q; %s", mark, line, wantForms)
		}
	}
	row := string(cells)
	switch holes := strings.Count(row, string(empty)); {
	case holes == 1:
		return strings.ReplaceAll(row, " ", ""), nil
	case holes > 1:
		return "", fmt.Errorf("the row %.40q has %d empty holes; want one, as in WW_BB", line, holes)
	}
	if inner := strings.TrimSpace(row); strings.Contains(inner, " ") {
		row = inner // the hole is inside, so the spaces around are only margins
	}
	switch strings.Count(row, " ") {
	case 0:
		return "", fmt.Errorf("the row %.40q has no empty hole; mark it with _, as in WW_BB", line)
	case 1:
		return strings.Replace(row, " ", string(empty), 1), nil
	}
	return "", fmt.Errorf("several spaces in %.40q could be the empty hole; mark it with _, as in WW_BB", line)
}

// ReadMoves reads a list of moves whose holes are numbered from base, 0 or 1,
// and returns it as Check takes it. Moves may be separated by spaces, commas or
// lines, be a numbered list or a table, and also give the hole entered, as in 2-3.
// The notes name titles and headers.
func (p *Puzzle) ReadMoves(text string, base int) (moves, notes []string, err error) {
	if err := notation.CheckBase(base); err != nil {
		return nil, nil, err
	}
	want := "the hole that each marble leaves, such as 2 4 5, or from and to, such as 2-3 4-2"
	moves, notes, err = notation.Numbers{Want: want, Offset: 1 - base, Pairs: true}.Read(text)
	// As single moves, such pairs would begin with a move and its undoing.
	switch pairs := p.asPairs(moves); {
	case pairs == nil:
		return moves, notes, err
	case p.rules == Free:
		return nil, nil, errors.New("the numbers could be moves, or pairs of from and to; join each pair with a dash, as in 2-3")
	default:
		return pairs, append(notes, "the numbers are read as pairs of from and to"), nil
	}
}

// asPairs joins the numbers two by two, if there are several pairs and each ends
// on the hole that is then empty. Otherwise it returns nil.
func (p *Puzzle) asPairs(numbers []string) (pairs []string) {
	if len(numbers) < 4 || len(numbers)%2 != 0 {
		return nil
	}
	hole := strconv.Itoa(strings.IndexByte(p.row, empty) + 1)
	for pair := range slices.Chunk(numbers, 2) {
		if pair[1] != hole {
			return nil
		}
		pairs, hole = append(pairs, pair[0]+"-"+hole), pair[0]
	}
	return pairs
}
