package shuttle

import (
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Construct writes a shortest solution of a classic puzzle from its pattern,
// without search: w×b + w + b moves for w white and b black marbles, under
// either rules. With Forward rules and equal sides it is the numerically first.
//
// The hole sweeps to and fro. A sweep is a slide and then a run of jumps, in
// which the i-th white marble from the right and the j-th black one from the
// left pass each other, for all i and j of one sum.
func (p *Puzzle) Construct() ([]string, error) {
	if !p.Classic() {
		return nil, algos.Unsupported("the pattern needs the classic start: all white, the hole, all black")
	}
	w, b := p.whites, p.blacks
	names := make([]string, len(p.row))
	for place := range names {
		names[place] = strconv.Itoa(place + 1)
	}
	moves := make([]string, 0, w*b+w+b)
	for sum := range w + b - 1 {
		first, last := max(0, sum-(b-1)), min(sum, w-1) // the range of i
		left, right := w+sum-2*last-1, w+sum-2*first+1  // where the sweep ends
		place, step := left, 2
		if sum%2 == 1 {
			place, step = right, -2
		}
		for ; left <= place && place <= right; place += step {
			moves = append(moves, names[place])
		}
	}
	return append(moves, names[b]), nil
}
