package pancake

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Problem returns the puzzle's state space. Successors flip 2, 3 … pancakes, in
// that order. Both heuristics are GAP-k, which ignores the gaps beside the k
// pancakes at the top of its target; k is 0 for the full gap heuristic.
//
// For a stack of more than 16, the error matches errors.ErrUnsupported.
func (p *Puzzle) Problem(k int) (algos.Problem[uint64], error) {
	n := p.Size()
	if p.IsLarge() {
		return algos.Problem[uint64]{}, algos.Unsupported("%d pancakes do not fit in a uint64; use LargeProblem", n)
	}
	if err := checkIgnored(k, n); err != nil {
		return algos.Problem[uint64]{}, err
	}
	goal := encode(sorted(n))
	toGoal, toStart := newGaps(sorted(n), k), newGaps(p.start, k)
	neighbours := flips(n) // one value for both directions, as a flip undoes itself
	index := newIndex(n)
	problem := algos.Problem[uint64]{
		Start:      encode(p.start),
		IsGoal:     func(s uint64) bool { return s == goal },
		Successors: neighbours,
		Heuristic:  toGoal.heuristic(),
		Index:      index,
		Reverse: &algos.Reverse[uint64]{
			Goals:        []uint64{goal},
			Predecessors: neighbours,
			Heuristic:    toStart.heuristic(),
			Index:        index,
		},
	}
	return problem.WithShortcuts(algos.Shortcuts[uint64]{Steps: toGoal.steps}), nil
}

func checkIgnored(k, n int) error {
	if k < 0 || k > n {
		return fmt.Errorf("GAP-%d is out of range; want to ignore 0 to %d pancakes", k, n)
	}
	return nil
}

// encode packs a stack: the pancake at place i from the top is the four bits from 4i.
func encode(stack []int) (s uint64) {
	for place, pancake := range stack {
		s |= uint64(pancake) << (4 * place)
	}
	return s
}

func pancakeAt(s uint64, place int) uint64 { return s >> (4 * place & 63) & 15 }

// upsideDown reverses all sixteen places of a state.
func upsideDown(s uint64) uint64 {
	const low = 0x0f0f0f0f0f0f0f0f
	return bits.ReverseBytes64(s&low<<4 | s>>4&low)
}

// flip turns over the top count pancakes. reversed is upsideDown(s), which all
// the flips of s share.
func flip(s, reversed uint64, count int) uint64 {
	rest := (64 - 4*count) & 63
	return s&^(^uint64(0)>>rest) | reversed>>rest
}

// flips returns the Successors of n pancakes. If it were inlined, Go would inline
// nothing into the closure.
//
//go:noinline
func flips(n int) func(uint64, []uint64) []uint64 {
	return func(s uint64, buf []uint64) []uint64 {
		first := len(buf)
		buf = slices.Grow(buf, n-1)[:first+n-1]
		out, reversed := buf[first:], upsideDown(s)
		for i := range out {
			out[i] = flip(s, reversed, i+2)
		}
		return buf
	}
}

// Show writes a state of Problem on one line.
func (p *Puzzle) Show(s uint64) string {
	stack := make([]int, p.Size())
	for place := range stack {
		stack[place] = int(pancakeAt(s, place))
	}
	return join(stack, " ")
}

// Move writes the step between two states of Problem: the lowest place in which
// they differ is the last one flipped.
func (*Puzzle) Move(from, to uint64) string { return strconv.Itoa((bits.Len64(from^to) + 3) / 4) }
