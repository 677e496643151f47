package shuttle

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

const wantForms = "a size such as 3 or 3x5, or a row such as WW_BB"

// Read reads a size (3), two sizes (3x5, white first) or a row (WW_BB). A size or
// a goal that the text declares beside a row is checked. The notes name the titles.
//
// White is W, > or ○, and black is B, < or ●, in either case. The hole is _, .
// or -, and then spaces and commas between the marks mean nothing. In a row
// without such a mark the hole is a space, which may come first or last.
func Read(text string, rules Rules) (p *Puzzle, notes []string, err error) {
	isProse := func(line string, _ bool) bool { return otherLetters.MatchString(line) }
	f, err := input.PositionForm{Want: wantForms, IsProse: isProse}.Read(text)
	if err != nil {
		return nil, nil, err
	}
	f.CutSize(func([]int) bool { return false })
	if p, err = parseLine(f.Start[0].Text, rules); err != nil {
		return nil, nil, f.Blame(f.Start[:1], err)
	}
	if len(f.Start) > 1 {
		return nil, nil, f.Start[1].Errorf("a second row or size; want only one, or the label Goal: before a goal")
	}
	for _, line := range f.Goal {
		if goal, _ := parseRow(line.Text); goal != p.goalRow() {
			return nil, nil, line.Errorf("the only goal is %.60s, for the start on line %d", p.goalRow(), f.Start[0].Number)
		}
	}
	err = f.CheckSize([2]int{p.whites, p.blacks}, p.Size(), len(p.row)-1, len(p.row))
	return p, f.List(), err
}

// otherLetters matches two letters that are no marks, which tell a title from a row with a slip in it.
var otherLetters = regexp.MustCompile(`[^\PLwWbB].*[^\PLwWbB]`)

func parseLine(line string, rules Rules) (*Puzzle, error) {
	if size := input.Size(line); size != nil {
		return New(size[0], size[len(size)-1], rules)
	}
	if strings.ContainsAny(line, "0123456789") {
		return nil, fmt.Errorf("%.40q is not a shuttle; want 1 to %d marbles a side, as in 3 or 3x5, "+
			"or a row such as WW_BB", strings.TrimSpace(line), maxSide)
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
		case !input.IsSeparator(mark):
			return "", fmt.Errorf("unknown mark %q in %.40q; want %s", mark, line, wantForms)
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
