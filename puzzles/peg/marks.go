package peg

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// The marks of a drawn board, in lower case.
const (
	pegMarks   = "x*1p●•⚫@"
	holeMarks  = ".0h_-○◯⚪·"
	eitherMark = 'o' // the opposite of the marks beside it
)

func isNoMark(r rune) bool { return r != eitherMark && !strings.ContainsRune(pegMarks+holeMarks, r) }

func unknownMark(r rune) error {
	if r == '#' {
		return errors.New("# begins a comment, and is no mark; draw a peg as x, and an empty hole as a dot")
	}
	return fmt.Errorf("unknown mark %q; want x, *, 1, P or ● for a peg, and ., 0, H or ○ for an empty hole, "+
		"and # before a comment", r)
}

// isPeg reports whether a mark is surely that of a peg.
func (r *drawingReader) isPeg(mark rune) bool {
	return r.pegMark == string(mark) || r.pegMark == "" && strings.ContainsRune(pegMarks, mark)
}

// pegsOf decides which marks are pegs. A start with few pegs may be inside out.
func (r *drawingReader) pegsOf(rows []drawnRow, isStart bool) (pegs []bool, err error) {
	var all, full, empty []rune // full and empty hold the different marks of each kind
	first, counts := map[rune]input.Line{}, map[rune]int{}
	for _, row := range rows {
		all = append(all, row.marks...)
		for _, mark := range row.marks {
			if counts[mark]++; counts[mark] > 1 {
				continue
			}
			switch first[mark] = row.Line; {
			case isNoMark(mark):
				return nil, row.Errorf("%w", unknownMark(mark))
			case r.isPeg(mark):
				full = append(full, mark)
			case r.pegMark != "" || mark != eitherMark:
				empty = append(empty, mark)
			}
		}
	}
	const remedy = "use x for a peg and . for an empty hole, or name the pegs' mark with mark="
	line, hasEither := first[eitherMark]
	switch {
	case r.pegMark != "" && full == nil:
		return nil, fmt.Errorf("mark is %.20q, which no hole of the drawing has", r.pegMark)
	case r.lattice != "" && len(first) > 2:
		marks := slices.Sorted(maps.Keys(first))
		return nil, fmt.Errorf("the drawing has a third mark, among %c; use one for a peg, one for an empty hole, "+
			"and a space where there is no hole", marks)
	case r.pegMark != "":
	case hasEither && (full == nil) == (empty == nil):
		return nil, line.Errorf("o could be a peg or an empty hole here; %s", remedy)
	case hasEither && full == nil:
		full = []rune{eitherMark}
	case hasEither:
		empty = []rune{eitherMark}
	case len(first) > 1 && (full == nil || empty == nil):
		same := slices.Concat(full, empty)
		return nil, first[same[1]].Errorf("%c and %c mean the same here; %s", same[0], same[1], remedy)
	}
	if isStart && r.pegMark == "" && len(full) == 1 && len(empty) == 1 {
		peg, hole := full[0], empty[0]
		if hasEither && counts[peg] == 1 && counts[hole] > 1 {
			return nil, first[peg].Errorf("%c would be the only peg, and %c the empty holes; "+
				"say which marks a peg, with mark=%[2]c or mark=%[1]c", peg, hole)
		}
		if hasEither || counts[peg] < counts[hole] {
			r.Notef("%c is read as a peg and %c as an empty hole; for the opposite, add mark=%[2]c", peg, hole)
		}
	}
	for _, mark := range all {
		pegs = append(pegs, slices.Contains(full, mark))
	}
	return pegs, nil
}
