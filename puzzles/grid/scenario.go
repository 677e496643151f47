package grid

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

const (
	// The numbers that follow a map's name: version 0 of the format lacks the width and the height.
	numbersOfVersion0, numbersOfVersion1 = 5, 7
	// maxQueryBytes leaves room for any path.
	maxQueryBytes = 8 << 10

	wantQuery = "want bucket, map, width, height, start x, start y, goal x, goal y and optimal length"
)

// A Query is a line of a scenario.
type Query struct {
	Bucket int
	// Map is the base name of the map's file. The rest of its path is that of the author's machine.
	Map string
	// Width and Height are the map's. They are 0 in version 0 of the format.
	Width, Height int
	Start, Goal   puzzles.Point
	// Optimal is the length that the scenario gives, which is rounded, and costs a
	// diagonal step at √2. No Puzzle knows it.
	Optimal float64
}

// SplitScenario returns the queries of a scenario in MovingAI's format, of version 0 or 1, for
// [ReadQuery]. It returns none for a text that does not begin as a scenario does, such as a map.
// A length that the file gives with too few decimals to compare costs with comes back as 0.
func SplitScenario(text string) (queries []puzzles.SetLine, err error) {
	if _, err := input.Expect(text, "a map or a scenario in MovingAI's format", input.Map, input.Scenario); err != nil {
		return nil, err
	}
	begun, sized := false, false
	for line := range input.Lines(text, withoutComment) {
		version, isVersion := strings.CutPrefix(strings.ToLower(line.Text), "version")
		if isVersion { // joined files have several
			n, ok := input.Whole(strings.TrimSpace(version))
			if !ok || n > 1 {
				return nil, line.Errorf("the version is %.40q; want 0 or 1", strings.TrimSpace(version))
			}
			begun, sized = true, n == 1
			continue
		}
		if !begun && !unicode.IsDigit(rune(line.Text[0])) {
			return nil, nil
		}
		q, err := ReadQuery(line.Text)
		switch {
		case err != nil && !begun:
			return nil, line.Errorf("%w; if this is no scenario, %s", err, wantHeader)
		case err != nil:
			return nil, line.Errorf("%w", err)
		case sized && q.Width == 0:
			return nil, line.Errorf("two numbers are missing; %s", wantQuery)
		case len(queries) == input.MaxSet:
			return nil, line.Errorf("more queries than the limit of %d; split the file", input.MaxSet)
		}
		begun, sized = true, q.Width > 0
		queries = append(queries, puzzles.SetLine{Number: line.Number, Text: line.Text})
	}
	if begun && queries == nil {
		return nil, errors.New("the scenario has no queries; on each line, " + wantQuery)
	}
	dropCoarseLengths(queries)
	return queries, nil
}

// withoutComment drops only a whole line, as a map's name may hold a #.
func withoutComment(line string) string {
	if line = strings.TrimSpace(line); !input.IsComment(line) {
		return line
	}
	return ""
}

// ReadQuery reads one line of a scenario. The map's name may hold spaces.
func ReadQuery(line string) (Query, error) {
	if len(line) > maxQueryBytes {
		return Query{}, fmt.Errorf("this is longer than the limit of %d bytes; %s", maxQueryBytes, wantQuery)
	}
	fields := strings.Fields(line)
	nameEnd := len(fields)
	for nameEnd > 2 && isNumber(fields[nameEnd-1]) {
		nameEnd--
	}
	numbers := fields[nameEnd:]
	if len(numbers) != numbersOfVersion0 && len(numbers) != numbersOfVersion1 {
		return Query{}, fmt.Errorf("%.80q is no query; %s, with tabs or spaces between", line, wantQuery)
	}
	last := len(numbers) - 1
	var whole []int
	for _, field := range append([]string{fields[0]}, numbers[:last]...) {
		n, ok := input.Whole(field)
		if !ok {
			return Query{}, fmt.Errorf("%.40q is no whole number from 0; %s", field, wantQuery)
		}
		whole = append(whole, n)
	}
	ends := whole[len(whole)-4:]
	name := strings.Join(fields[1:nameEnd], " ")
	q := Query{
		Bucket: whole[0], Map: name[strings.LastIndexAny(name, `/\`)+1:],
		Start: puzzles.Point{X: ends[0], Y: ends[1]}, Goal: puzzles.Point{X: ends[2], Y: ends[3]},
	}
	q.Optimal, _ = strconv.ParseFloat(numbers[last], 64)
	if len(numbers) == numbersOfVersion1 {
		q.Width, q.Height = whole[1], whole[2]
		if q.Width == 0 || q.Height == 0 {
			return Query{}, errors.New("the map's width or height is 0; " + wantQuery)
		}
	}
	if strings.Trim(q.Map, ".-") == "" {
		return Query{}, fmt.Errorf("%.40q names no file of a map", name)
	}
	return q, nil
}

func isNumber(field string) bool {
	v, err := strconv.ParseFloat(field, 64)
	return err == nil && !math.IsNaN(v) && !math.IsInf(v, 0)
}

// On returns the query's puzzle, unless the map is not the one that it describes.
func (q Query) On(m *Map, diagonal Diagonal) (*Puzzle, error) {
	if q.Width > 0 && (q.Width != m.width || q.Height != m.height) {
		return nil, fmt.Errorf("the query is for a map %d wide and %d high, but %s is %d wide and %d high; "+
			"use the map that the scenario was made for", q.Width, q.Height, q.Map, m.width, m.height)
	}
	return New(m, q.Start, q.Goal, diagonal)
}
