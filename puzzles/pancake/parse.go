package pancake

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// Read reads a stack from the top down, on any number of lines. The pancakes are
// numbered from 0 or from 1. A size or a goal that the text declares is checked.
// The notes name the lines that gave no pancakes.
func Read(text string) (p *Puzzle, notes []string, err error) {
	f, err := input.ReadPosition(text, "a stack such as 2 0 1, from the top", parsePancakes, input.IsProse)
	if err == nil {
		err = cutSize(f)
	}
	if err != nil {
		return nil, nil, err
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
	return p, f.List(), nil
}

// cutSize takes a number that is alone on the first line for the size. In a column it could
// also be the top pancake, if it is the largest and the others count from 0.
func cutSize(f *input.Position[[]int]) error {
	if f.Size != nil || len(f.Start) < 2 || len(f.Start[0].Value) != 1 {
		return nil
	}
	first, rest := f.Start[0].Value[0], pancakesOf(f.Start[1:])
	counts := first == len(rest)
	switch {
	case len(f.Start[1].Value) > 1, counts && slices.Contains(rest, first):
		f.CutSize()
	case counts && slices.Contains(rest, 0) && !f.Labelled:
		return f.Start[0].Errorf("%d may be the count of the pancakes, or the top one; "+
			"write size: %[1]d for a count, or put the line Start: above the top pancake", first)
	}
	return nil
}

func pancakesOf(rows []input.Row[[]int]) (stack []int) {
	for _, row := range rows {
		stack = append(stack, row.Value...)
	}
	return stack
}

func stackOf(f *input.Position[[]int], rows []input.Row[[]int]) (*Puzzle, error) {
	stack := pancakesOf(rows)
	p, err := New(len(stack), stack)
	if err == nil {
		return p, nil
	}
	for i, row := range rows {
		if len(row.Value) != len(rows[0].Value) { // it may be no part of the stack
			err = fmt.Errorf("this goes on with the stack that begins on line %d, and then %w", rows[0].Number, err)
			return nil, f.Blame(rows[i:i+1], err)
		}
	}
	return nil, f.Blame(rows, err)
}

func parsePancakes(line string) (pancakes []int, err error) {
	for _, field := range input.Fields(line) {
		pancake, ok := input.Whole(field)
		if !ok {
			return nil, fmt.Errorf("%.40q is not a pancake; want a whole number with no sign, and # before a comment", field)
		}
		pancakes = append(pancakes, pancake)
	}
	return pancakes, nil
}

// ReadMoves reads a list of flips. The notes name its titles, remarks and header.
func (p *Puzzle) ReadMoves(text string) (moves, notes []string, err error) {
	form := input.MoveForm{
		Want: "the numbers of pancakes that are flipped, such as 3 2 4",
		Item: input.Number(0), Words: []string{"flip"}, Columns: [][]string{{"flip"}, {"flips"}}, Check: p.Check,
	}
	return form.Read(text)
}
