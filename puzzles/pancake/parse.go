package pancake

import (
	"errors"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// Read reads a stack from the top down, on any number of lines. The pancakes are
// numbered from 0 or from 1. A size or a goal that the text declares is checked.
// The notes name the lines that gave no pancakes.
func Read(text string) (p *Puzzle, notes []string, err error) {
	f, err := input.PositionForm{Want: "a stack such as 2 0 1, from the top"}.Read(text)
	if err != nil {
		return nil, nil, err
	}
	// A lone number above a column is its top, unless it comes again and so counts the others.
	f.CutSize(func(size []int) bool {
		isColumn := len(input.Fields(f.Start[1].Text)) == 1
		return len(size) > 1 || isColumn && (size[0] != len(f.Start)-1 || !holds(f.Start[1:], size[0]))
	})
	if top, rest := f.Start[:1], f.Start[1:]; f.Size == nil && !f.Labelled && holds(top, len(rest)) && holds(rest, 0) {
		return nil, nil, top[0].Errorf("%d may be the count of the pancakes, or the top one; "+
			"write size: %[1]d for a count, or put the line Start: above the top pancake", len(rest))
	}
	if p, err = stackOf(f, f.Start); err != nil {
		return nil, nil, err
	}
	if f.Goal != nil {
		if goal, err := stackOf(f, f.Goal); err != nil || !slices.Equal(goal.start, sorted(p.Size())) {
			return nil, nil, f.Blame(f.Goal[:1], errors.New("the only goal is the sorted stack, with the smallest on top"))
		}
	}
	err = f.CheckSize([2]int{p.Size(), 1}, p.Size())
	return p, f.List(), err
}

// holds reports whether one of the lines is just that number.
func holds(lines []input.Line, number int) bool {
	return slices.ContainsFunc(lines, func(line input.Line) bool {
		return slices.Equal(input.Size(line.Text), []int{number})
	})
}

func stackOf(f *input.Position, lines []input.Line) (*Puzzle, error) {
	var stack []int
	for _, line := range lines {
		for _, field := range input.Fields(line.Text) {
			pancake, ok := input.Whole(field)
			if !ok {
				return nil, line.Errorf("%.40q is not a pancake; want a whole number, and # before a comment", field)
			}
			stack = append(stack, pancake)
		}
	}
	p, err := New(len(stack), stack)
	if err == nil {
		return p, nil
	}
	for _, line := range lines {
		if len(input.Fields(line.Text)) != len(input.Fields(lines[0].Text)) {
			return nil, line.Errorf("this goes on with the stack of line %d, and then %w", lines[0].Number, err)
		}
	}
	return nil, f.Blame(lines, err)
}

// ReadMoves reads a list of flips. The notes name its titles, remarks and header.
func (p *Puzzle) ReadMoves(text string) (moves, notes []string, err error) {
	form := input.MoveForm{
		Want: "the numbers of pancakes that are flipped, such as 3 2 4",
		Item: input.Number(0), Words: []string{"flip"}, Columns: [][]string{{"flip"}, {"flips"}}, Check: p.Check,
	}
	return form.Read(text)
}
