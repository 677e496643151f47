package pancake

import (
	"fmt"
	"slices"
	"strconv"
)

// play makes a flip and returns its size, or says why it cannot. It works on a
// list and shares nothing with the search's packed states, so that it can judge them.
func play(stack []int, move string) (flipped int, err error) {
	flipped, err = strconv.Atoi(move)
	if err != nil || flipped < 2 || flipped > len(stack) {
		return 0, fmt.Errorf("a flip turns over 2 to %d pancakes", len(stack))
	}
	slices.Reverse(stack[:flipped])
	return flipped, nil
}

// Check replays moves from the start, and returns their number if they sort the
// stack. Otherwise its error names the first illegal move and says why, or says
// that the puzzle is unfinished.
func (p *Puzzle) Check(moves []string) (cost int, err error) {
	stack := slices.Clone(p.start)
	for i, move := range moves {
		if _, err := play(stack, move); err != nil {
			return 0, fmt.Errorf("move %d (%.20s) is illegal: %w", i+1, move, err)
		}
	}
	if !slices.IsSorted(stack) {
		return 0, fmt.Errorf("unfinished: the moves end at %s, and the goal is %s", join(stack, " "), join(sorted(len(stack)), " "))
	}
	return len(moves), nil
}
