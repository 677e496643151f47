package pancake

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// Read reads a stack from the top down: on one line, or with a line for each
// pancake. They are numbered from 0 or from 1. A size or a goal that the text
// declares is checked. The notes name the lines that gave no pancakes.
func Read(text string) (p *Puzzle, notes []string, err error) {
	if err := notation.CheckSize("the stack's text", len(text), 1); err != nil {
		return nil, nil, err
	}
	f, err := notation.Form[[]int]{Row: parsePancakes, Kind: notation.TitleOrNumbers}.Read(text)
	if err != nil {
		return nil, nil, err
	}
	if f.Start == nil {
		return nil, nil, errors.New("no pancakes are given; want a stack such as 2 0 1, from the top")
	}
	if len(f.Start) == 2 && len(f.Start[0].Value) == 1 && len(f.Start[1].Value) > 1 {
		f.CutSize()
	}
	p, err = stackOf(f, f.Start)
	if err != nil {
		return nil, nil, err
	}
	if f.Goal != nil {
		if goal, err := stackOf(f, f.Goal); err != nil || !slices.Equal(goal.start, sorted(p.Size())) {
			return nil, nil, f.Blame(f.Goal[:1], errors.New("the only goal is the sorted stack, with the smallest pancake on top"))
		}
	}
	if err := f.CheckSize([2]int{p.Size(), 1}, p.Size()); err != nil {
		return nil, nil, err
	}
	return p, f.Notes(), nil
}

func stackOf(f *notation.File[[]int], rows []notation.Row[[]int]) (*Puzzle, error) {
	var stack []int
	for i, row := range rows {
		stack = append(stack, row.Value...)
		if i > 0 && len(stack) != i+1 {
			return nil, f.Blame(rows[i:i+1], fmt.Errorf("a stack stands on one line, or has a line for each pancake, and this one begins on line %d", rows[0].Number))
		}
	}
	p, err := New(len(stack), stack)
	if err != nil {
		return nil, f.Blame(rows, err)
	}
	return p, nil
}

func parsePancakes(line string) (pancakes []int, err error) {
	for _, field := range notation.Fields(line) {
		pancake, ok := notation.Whole(field)
		if !ok {
			return nil, fmt.Errorf("%.40q is not a pancake; want a whole number with no sign, and # before a comment", field)
		}
		pancakes = append(pancakes, pancake)
	}
	return pancakes, nil
}

// ReadMoves reads a list of flips. They may be separated by spaces, commas or
// lines, and be a numbered list or a table. The notes name titles and headers.
func (*Puzzle) ReadMoves(text string) (moves, notes []string, err error) {
	return notation.Numbers{Want: "the numbers of pancakes that are flipped, such as 3 2 4", Column: "flip"}.Read(text)
}
