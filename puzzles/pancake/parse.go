package pancake

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// Read reads a stack from the top down, on any number of lines. The pancakes are
// numbered from 0 or from 1. A size or a goal that the text declares is checked.
// The notes name the lines that gave no pancakes.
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
	cutSize(f)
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

// cutSize takes a number that is alone on the first line for the size, unless it may be
// the top of a stack that has a line for each pancake.
func cutSize(f *notation.File[[]int]) {
	if f.Size != nil || len(f.Start) < 2 || len(f.Start[0].Value) != 1 {
		return
	}
	first, rest := f.Start[0].Value[0], pancakesOf(f.Start[1:])
	counts := first == len(rest)
	switch {
	case len(f.Start[1].Value) > 1, counts && slices.Contains(rest, first):
		f.CutSize()
	case counts && slices.Contains(rest, 0):
		f.Notef("%v is read as the top pancake; if it is the size, write size: %d", f.Start[0].Line, first)
	}
}

func pancakesOf(rows []notation.Row[[]int]) (stack []int) {
	for _, row := range rows {
		stack = append(stack, row.Value...)
	}
	return stack
}

func stackOf(f *notation.File[[]int], rows []notation.Row[[]int]) (*Puzzle, error) {
	stack := pancakesOf(rows)
	p, err := New(len(stack), stack)
	if err == nil {
		return p, nil
	}
	for i := 1; i < len(rows); i++ {
		// These are no column, so the fault may be that they are not one stack.
		if len(rows[0].Value) > 1 || len(rows[i].Value) > 1 {
			err = fmt.Errorf("this goes on with the stack that begins on line %d, and then %w", rows[0].Number, err)
			return nil, f.Blame(rows[i:i+1], err)
		}
	}
	return nil, f.Blame(rows, err)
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
