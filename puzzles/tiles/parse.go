package tiles

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

var (
	rowEnd = regexp.MustCompile(`/|\]\s*,?\s*\[|\)\s*,?\s*\(`)
	// rule is a line of a drawn grid, or of a Markdown table.
	rule = regexp.MustCompile(`^[\s+|:]*([-=]{2,}[\s+|:]*)+$`)
	word = regexp.MustCompile(`\pL\pL`)
)

// Parse reads a position. Its rows stand on lines of their own, or are parted
// by slashes or the brackets of a nested list; one flat list will also do. The
// blank is 0, _, ., -, * or x. A title and # comments are skipped.
//
// The board has the given shape. If both are 0 it has the shape of the text,
// and a flat list is a square.
func Parse(text string, rows, columns int) (*Puzzle, error) {
	if err := notation.CheckSize("the position's text", len(text), 1); err != nil {
		return nil, err
	}
	grid, err := parseGrid(text)
	if err != nil {
		return nil, err
	}
	var start []int
	for _, row := range grid {
		start = append(start, row...)
	}
	switch side := int(math.Sqrt(float64(len(start)))); {
	case rows != 0 || columns != 0:
		if len(grid) > 1 && len(grid) != rows {
			return nil, fmt.Errorf("the position has %d rows, want %d", len(grid), rows)
		}
	case len(grid) > 1:
		rows, columns = len(grid), len(grid[0])
	case side*side == len(start):
		rows, columns = side, side
	default:
		return nil, fmt.Errorf("%d tiles make no square; give the shape too, or a line for each row, with 0 for the blank", len(start))
	}
	return New(rows, columns, start)
}

func parseGrid(text string) (grid [][]int, err error) {
	var titleErr error // a line is a title only if rows follow
	for number, line := range notation.Lines(text) {
		located := func(err error) error {
			if !strings.Contains(text, "\n") {
				return err
			}
			return fmt.Errorf("line %d: %w", number, err)
		}
		if rule.MatchString(line) {
			continue
		}
		if grid == nil && isTitle(line) {
			if _, err := parseRow(line); err != nil {
				titleErr = located(err)
				continue
			}
		}
		for _, part := range rowEnd.Split(line, maxCells+1) {
			row, err := parseRow(part)
			switch {
			case err != nil:
				return nil, located(err)
			case row == nil:
			case len(grid) == maxCells:
				return nil, located(errTooMany)
			case grid != nil && len(row) != len(grid[0]):
				return nil, located(fmt.Errorf("row %d has %d tiles and row 1 has %d; want as many in each, with 0 for the blank", len(grid)+1, len(row), len(grid[0])))
			default:
				grid = append(grid, row)
			}
		}
	}
	if grid == nil && titleErr == nil {
		titleErr = errors.New("no tiles are given; want rows such as 1 2 0")
	}
	if grid == nil {
		return nil, titleErr
	}
	return grid, nil
}

var errTooMany = fmt.Errorf("more tiles than the limit of %d cells", maxCells)

// isTitle tells a title or a header from a row with a slip in it.
func isTitle(line string) bool {
	tiles, others := 0, 0
	for field := range strings.FieldsFuncSeq(line, isSeparator) {
		if _, ok := parseTile(field); ok {
			tiles++
		} else {
			others++
		}
	}
	return others > 0 && !notation.HasCellError(line) && (tiles == 0 || others >= tiles && word.MatchString(line))
}

func isSeparator(r rune) bool { return r == '+' || r == '/' || notation.IsSeparator(r) }

func parseRow(text string) (row []int, err error) {
	// No board has rows of one tile, so 120 or 12_ alone is a digit for each.
	if bare := strings.TrimFunc(text, isSeparator); len(bare) <= 10 && strings.Trim(bare, "0123456789_.") == "" {
		text = strings.Join(strings.Split(bare, ""), " ")
	}
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		tile, ok := parseTile(field)
		if !ok {
			return nil, fmt.Errorf("%.40q is not a tile; want a number, with 0 for the blank", field)
		}
		if row = append(row, tile); len(row) > maxCells {
			return nil, errTooMany
		}
	}
	return row, nil
}

func parseTile(field string) (tile int, ok bool) {
	switch field {
	case "_", "__", ".", "-", "*", "x", "X":
		return 0, true
	}
	field = strings.TrimSuffix(field, ".0") // as a data frame writes whole numbers
	if len(field) <= 10 && strings.Trim(field, "0123456789") == "" {
		tile, err := strconv.Atoi(field)
		return tile, err == nil
	}
	return 0, false
}

// ParseMoves reads a list of tiles. They may be parted by spaces, commas or
// lines, and be a numbered list.
func (*Puzzle) ParseMoves(text string) ([]string, error) {
	return notation.Numbers{Want: "the numbers of the tiles that slide, such as 3 5 6"}.Parse(text)
}
