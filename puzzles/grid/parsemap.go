package grid

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

const wantHeader = `a map begins with the lines "type octile", "height H", "width W" and "map"`

// ReadMap reads a map in MovingAI's format. An error about one line begins with its number.
func ReadMap(text string) (*Map, error) {
	if _, err := input.Expect(text, "a map in MovingAI's format", input.Map); err != nil {
		return nil, err
	}
	var r mapReader
	var line input.Line
	for line = range input.AllLines(text) {
		line.Text = strings.TrimSpace(line.Text)
		var err error
		switch {
		case line.Text == "":
		case r.begun:
			err = r.row(line.Text)
		case !input.IsComment(line.Text):
			err = r.header(line.Text)
		}
		if err != nil {
			return nil, line.Errorf("%w", err)
		}
	}
	switch {
	case !r.begun:
		return nil, errors.New("there is no map here; " + wantHeader)
	case len(r.rows) < r.height:
		return nil, line.Errorf("the map ends after %d of the %d rows that its height gives", len(r.rows), r.height)
	}
	return newMap(r.rows), nil
}

type mapReader struct {
	width, height int
	// begun says that the header is over.
	begun bool
	rows  []string
}

func (r *mapReader) header(line string) error {
	fields := strings.Fields(strings.ToLower(line[:min(len(line), 100)]))
	switch key := fields[0]; {
	case key == "map" && len(fields) == 1:
		if r.width == 0 || r.height == 0 {
			return errors.New("the height or the width is missing; " + wantHeader)
		}
		r.begun = true
		return nil
	case len(fields) != 2:
	case key == "type" && fields[1] != "octile":
		return fmt.Errorf("the type is %.40q; want octile", fields[1])
	case key == "type":
		return nil
	case key == "width":
		return readSide(&r.width, key, fields[1])
	case key == "height":
		return readSide(&r.height, key, fields[1])
	}
	return fmt.Errorf("%.40q is no line of a header; %s", line, wantHeader)
}

func readSide(side *int, key, value string) error {
	if *side != 0 {
		return fmt.Errorf("the %s is given twice; keep one", key)
	}
	n, ok := input.Whole(value)
	if !ok || n < 1 || n > MaxSide {
		return fmt.Errorf("the %s is %.40q; want a whole number from 1 to %d", key, value, MaxSide)
	}
	*side = n
	return nil
}

func (r *mapReader) row(row string) error {
	if len(r.rows) == r.height {
		return fmt.Errorf("the map has more rows than its height of %d", r.height)
	}
	for x := range len(row) {
		if terrains[row[x]] == unknown {
			letter, _ := utf8.DecodeRuneInString(row[x:])
			return fmt.Errorf("%q at x=%d is no terrain; want . or G for ground, @, O or T for a blocked cell, "+
				"S for swamp or W for water", letter, x)
		}
	}
	if len(row) != r.width {
		return fmt.Errorf("this row has %d cells, and the map's width is %d", len(row), r.width)
	}
	r.rows = append(r.rows, row)
	return nil
}
