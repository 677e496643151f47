package shuttle

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

const wantForms = "want a size such as 3 or 3x5, or a row such as WW_BB"

var sizePattern = regexp.MustCompile(`^(\d+)(?:\s*[xX×]\s*(\d+))?$`)

// Parse reads a size (3), two sizes (3x5, white first) or a row (WW_BB), which
// may stand among blank lines, # comments and a title.
//
// White is W, > or ○, and black is B, < or ●, in either case. The hole is _, .
// or -, and then spaces and commas between the marks mean nothing. In a row
// without such a mark the hole is a space, which may come first or last.
func Parse(text string, rules Rules) (*Puzzle, error) {
	if err := notation.CheckSize("the row's text", len(text), 1); err != nil {
		return nil, err
	}
	var (
		found    *Puzzle
		titleErr error // the first line is a title only if a row follows
	)
	for number, line := range notation.Lines(text) {
		p, err := parseLine(line, rules)
		if err == nil && found != nil {
			err = errors.New("a second row or size; want only one")
		}
		if err == nil {
			found = p
			continue
		}
		if strings.Contains(text, "\n") {
			err = fmt.Errorf("line %d: %w", number, err)
		}
		if found != nil || titleErr != nil || !hasWord(line) || notation.HasCellError(line) {
			return nil, err
		}
		titleErr = err
	}
	switch {
	case found != nil:
		return found, nil
	case titleErr != nil:
		return nil, titleErr
	}
	return nil, errors.New("no shuttle is given; " + wantForms)
}

// hasWord tells a title from a row with a slip in it.
func hasWord(line string) bool {
	letters := 0
	for _, r := range line {
		if unicode.IsLetter(r) && cellOf(r) == 0 {
			letters++
		}
	}
	return letters >= 2
}

func parseLine(line string, rules Rules) (*Puzzle, error) {
	bare := strings.TrimFunc(line, notation.IsSeparator)
	m := sizePattern.FindStringSubmatch(bare)
	if m == nil {
		if strings.ContainsAny(bare, "0123456789") {
			return nil, fmt.Errorf("%.40q is not a shuttle; want 1 to %d marbles a side, as in 3 or 3x5, or a row such as WW_BB", bare, maxSide)
		}
		row, err := parseRow(line)
		if err != nil {
			return nil, err
		}
		return fromRow(row, rules)
	}
	if m[2] == "" {
		m[2] = m[1]
	}
	whites, whiteErr := strconv.Atoi(m[1])
	blacks, blackErr := strconv.Atoi(m[2])
	if whiteErr != nil || blackErr != nil {
		return nil, fmt.Errorf("a shuttle of size %.40s is out of range; want 1 to %d marbles a side", bare, maxSide)
	}
	return New(whites, blacks, rules)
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

// ParseMoves reads a list of moves whose holes are numbered from base, 0 or 1,
// and returns it as Check takes it. Moves may be parted by spaces, commas or
// lines, be a numbered list, and also give the hole entered, as in 2-3.
func (p *Puzzle) ParseMoves(text string, base int) ([]string, error) {
	if err := notation.CheckBase(base); err != nil {
		return nil, err
	}
	want := "the hole that each marble leaves, such as 2 4 5, or from and to, such as 2-3 4-2"
	moves, err := notation.Numbers{Want: want, Offset: 1 - base, Pairs: true}.Parse(text)
	if err != nil {
		return nil, err
	}
	// As single moves, such pairs would begin with a move and its undoing.
	switch pairs := p.asPairs(moves); {
	case pairs == nil:
		return moves, nil
	case p.rules == Free:
		return nil, errors.New("the numbers could be moves, or pairs of from and to; join each pair with a dash, as in 2-3")
	default:
		return pairs, nil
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
