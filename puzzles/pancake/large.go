package pancake

import (
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// LargeProblem is [Puzzle.Problem] for a stack of any size. Byte i of a state is the
// pancake at place i from the top. It has no index.
func (p *Puzzle) LargeProblem(k int) (algos.Problem[puzzles.Bytes128], error) {
	n := p.Size()
	if err := checkIgnored(k, n); err != nil {
		return algos.Problem[puzzles.Bytes128]{}, err
	}
	goal := encodeLarge(sorted(n))
	toGoal, toStart := newLargeGaps(sorted(n), k), newLargeGaps(p.start, k)
	neighbours := largeFlips(n)
	problem := algos.Problem[puzzles.Bytes128]{
		Start:      encodeLarge(p.start),
		IsGoal:     func(s puzzles.Bytes128) bool { return s == goal },
		Successors: neighbours,
		Heuristic:  toGoal.heuristic(),
		Reverse: &algos.Reverse[puzzles.Bytes128]{
			Goals:        []puzzles.Bytes128{goal},
			Predecessors: neighbours,
			Heuristic:    toStart.heuristic(),
		},
	}
	return problem.WithShortcuts(algos.Shortcuts[puzzles.Bytes128]{Steps: toGoal.steps}), nil
}

func encodeLarge(stack []int) (s puzzles.Bytes128) {
	for place, pancake := range stack {
		s[place] = byte(pancake)
	}
	return s
}

// largeFlips returns the Successors of n pancakes. Every flip begins with an end of
// the stack turned upside down, so that is turned only once.
func largeFlips(n int) func(puzzles.Bytes128, []puzzles.Bytes128) []puzzles.Bytes128 {
	return func(s puzzles.Bytes128, buf []puzzles.Bytes128) []puzzles.Bytes128 {
		first := len(buf)
		buf = slices.Grow(buf, n-1)[:first+n-1]
		out, reversed := buf[first:], s
		slices.Reverse(reversed[:n])
		for i := range out {
			out[i] = s
			copy(out[i][:], reversed[n-(i+2):n])
		}
		return buf
	}
}

// largeGaps is [gaps] for large states, whose table of pairs would be 64 times the size.
type largeGaps struct {
	n, k int
	// place is each pancake's in the target.
	place [256]uint8
}

func newLargeGaps(target []int, k int) *largeGaps {
	g := &largeGaps{n: len(target), k: k}
	for place, pancake := range target {
		g.place[pancake] = uint8(place)
	}
	return g
}

func (g *largeGaps) heuristic() *algos.Heuristic[puzzles.Bytes128] {
	return &algos.Heuristic[puzzles.Bytes128]{Estimate: g.count, Admissible: true, Consistent: true}
}

func (g *largeGaps) between(a, b byte) int { return gapBetween(int(g.place[a]), int(g.place[b]), g.k) }

func (g *largeGaps) onPlate(a byte) int { return gapOnPlate(int(g.place[a]), g.n) }

func (g *largeGaps) count(s puzzles.Bytes128) (count int) {
	for place := 1; place < g.n; place++ {
		count += g.between(s[place-1], s[place])
	}
	return count + g.onPlate(s[g.n-1])
}

// steps appends the flips of s, whose count is h. Each puts the top pancake in the
// place of the last one flipped.
func (g *largeGaps) steps(s puzzles.Bytes128, h int, buf []algos.Step[puzzles.Bytes128]) []algos.Step[puzzles.Bytes128] {
	first, n := len(buf), g.n
	buf = slices.Grow(buf, n-1)[:first+n-1]
	out, reversed, top := buf[first:], s, s[0]
	slices.Reverse(reversed[:n])
	for i := range out {
		step, count, last := &out[i], i+2, s[i+1]
		step.To, step.Cost = s, 1
		copy(step.To[:], reversed[n-count:n])
		if count < n {
			step.Estimate = h + g.between(top, s[count]) - g.between(last, s[count])
		} else {
			step.Estimate = h + g.onPlate(top) - g.onPlate(last)
		}
	}
	return buf
}

// ShowLarge writes a state of LargeProblem on one line.
func (p *Puzzle) ShowLarge(s puzzles.Bytes128) string {
	stack := make([]int, p.Size())
	for place := range stack {
		stack[place] = int(s[place])
	}
	return join(stack, " ")
}

// MoveLarge writes the step between two states of LargeProblem.
func (p *Puzzle) MoveLarge(from, to puzzles.Bytes128) string {
	count := p.Size()
	for count > 0 && from[count-1] == to[count-1] {
		count--
	}
	return strconv.Itoa(count)
}
