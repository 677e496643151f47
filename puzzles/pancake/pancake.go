// Package pancake is the pancake puzzle: sort a stack of up to 128 pancakes, by
// turning over the top few at a time.
//
// A stack lists its pancakes from the top, with 0 for the smallest, and the goal
// is 0 1 2 …. A move is the number of pancakes that are flipped.
package pancake

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/internal/seeded"
)

const (
	// maxSmall is how many pancakes of four bits fit in a state of [Puzzle.Problem].
	maxSmall = 16
	// maxPancakes is how many fit in one of [Puzzle.LargeProblem].
	maxPancakes = len(puzzles.Bytes128{})
)

// A Puzzle is a starting stack.
type Puzzle struct{ start []int }

// New returns the puzzle of n pancakes, from 2 to 128, that starts from the given
// stack, or sorted if that is nil. The stack may number them from 0 or from 1.
func New(n int, start []int) (*Puzzle, error) {
	if n < 2 || n > maxPancakes {
		return nil, fmt.Errorf("a stack of %d is out of range; want 2 to %d pancakes", n, maxPancakes)
	}
	if start == nil {
		return &Puzzle{sorted(n)}, nil
	}
	if len(start) != n {
		return nil, fmt.Errorf("the stack has %d pancakes, want %d", len(start), n)
	}
	first := 1
	if slices.Contains(start, 0) {
		first = 0
	}
	stack := make([]int, n)
	for i, pancake := range start {
		if pancake < first || pancake >= first+n {
			return nil, fmt.Errorf("a stack of %d has no pancake %d; want each of %d to %d once", n, pancake, first, first+n-1)
		}
		if slices.Contains(start[:i], pancake) {
			return nil, fmt.Errorf("pancake %d appears twice; want each of %d to %d once", pancake, first, first+n-1)
		}
		stack[i] = pancake - first
	}
	return &Puzzle{stack}, nil
}

func sorted(n int) []int {
	stack := make([]int, n)
	for i := range stack {
		stack[i] = i
	}
	return stack
}

// Shuffled returns a uniformly random stack of as many pancakes. It depends on
// the seed and their number alone, in every release.
func (p *Puzzle) Shuffled(seed uint64) *Puzzle {
	stack := sorted(p.Size())
	seeded.Shuffle(stack, seed)
	return &Puzzle{stack}
}

// Size is the number of pancakes.
func (p *Puzzle) Size() int { return len(p.start) }

// String lists the starting stack as 2+0+1.
func (p *Puzzle) String() string { return join(p.start, "+") }

func join(stack []int, separator string) string {
	names := make([]string, len(stack))
	for i, pancake := range stack {
		names[i] = strconv.Itoa(pancake)
	}
	return strings.Join(names, separator)
}
