package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// moveColumns are the first words that may head a column of moves, the surest first.
var moveColumns = []string{"from", "hole", "tile", "position", "marble", "move"}

// firstWords returns the first word of each cell, in lower case.
func firstWords(line string) []string {
	words := Cells(strings.ToLower(line))
	for i, cell := range words {
		words[i], _, _ = strings.Cut(cell, " ")
	}
	return words
}

// isHeader reports whether a line heads a table that has moves among its columns.
func isHeader(line string) bool {
	if len(line) > MaxLine || strings.ContainsAny(line, "0123456789") {
		return false
	}
	names := firstWords(line)
	return slices.ContainsFunc(names[1:], func(name string) bool { return name != "" }) &&
		slices.ContainsFunc(names, func(name string) bool { return slices.Contains(moveColumns, name) })
}

// columns returns the places of a move in the rows below a header. It returns nil
// for a first column called move, which may only number them.
func (n Numbers) columns(header string) []int {
	names := firstWords(header)
	margin := 0
	if strings.HasPrefix(header, "|") { // as in Markdown
		margin = 1
	}
	if from, to := slices.Index(names, "from"), slices.Index(names, "to"); n.Pairs && from >= 0 && to >= 0 {
		return []int{from, to}
	}
	for _, name := range moveColumns {
		if i := slices.Index(names, name); i > margin || i == margin && (name != "move" || slices.Contains(names, "step")) {
			return []int{i}
		}
	}
	return nil
}

func (n Numbers) appendRow(moves []string, line string, columns []int, width int) ([]string, error) {
	if len(line) > MaxLine {
		return nil, ErrLongLine
	}
	if strings.Trim(line, "-|: ") == "" { // the rule below a header in Markdown
		return moves, nil
	}
	cells := append(Cells(line), make([]string, width)...)
	if slices.ContainsFunc(cells[width:], func(cell string) bool { return cell != "" }) {
		return nil, fmt.Errorf("the row has more cells than the %d of the header; if that is a title, begin it with #", width)
	}
	var picked []string
	for _, column := range columns {
		picked = append(picked, cells[column])
	}
	longer, err := n.appendLine(moves, strings.Join(picked, "-"))
	if err == nil && len(longer) != len(moves)+1 {
		err = fmt.Errorf("column %d holds %.20q; want one move", columns[0]+1, picked[0])
	}
	return longer, err
}

// countsRows reports whether the first of two columns counts up from 0 or 1.
func (n Numbers) countsRows(cells []string) bool {
	start, err := strconv.Atoi(cells[0])
	for row := range len(cells) / 2 {
		if cells[2*row] != strconv.Itoa(start+row) {
			return false
		}
	}
	return err == nil && start-n.Offset <= 1
}
