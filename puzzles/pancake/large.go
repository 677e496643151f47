package pancake

import (
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// IsLarge reports whether the stack has more than 16 pancakes, and so needs
// [Puzzle.LargeProblem].
func (p *Puzzle) IsLarge() bool { return p.Size() > maxSmall }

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

// largeGaps is [gaps] for large states. It has a row for each pancake and then one for
// the plate, with a 1 for each pancake that makes a gap on top of that.
type largeGaps []puzzles.Bytes128

func newLargeGaps(target []int, k int) largeGaps {
	n := len(target)
	g := make(largeGaps, n+1)
	for i, a := range target {
		g[n][a] = byte(gapOnPlate(i, n))
		for j, b := range target {
			g[b][a] = byte(gapBetween(i, j, k))
		}
	}
	return g
}

func (g largeGaps) heuristic() *algos.Heuristic[puzzles.Bytes128] {
	return &algos.Heuristic[puzzles.Bytes128]{Estimate: g.count, Admissible: true, Consistent: true}
}

func (g largeGaps) count(s puzzles.Bytes128) (count int) {
	n := len(g) - 1
	for place := 1; place < n; place++ {
		count += int(g[s[place]][s[place-1]])
	}
	return count + int(g[n][s[n-1]])
}

type largeStep = algos.Step[puzzles.Bytes128]

// steps appends the flips of s, whose count is h. Each puts the top pancake in the
// place of the last one flipped.
func (g largeGaps) steps(s puzzles.Bytes128, h int, buf []largeStep) []largeStep {
	first, n := len(buf), len(g)-1
	buf = slices.Grow(buf, n-1)[:first+n-1]
	out, reversed, top := buf[first:], s, s[0]
	for i := range out {
		below := &g[n]
		if i+2 < n {
			below = &g[s[i+2]]
		}
		step := &out[i]
		step.To, step.Cost, step.Estimate = s, 1, h+int(below[top])-int(below[s[i+1]])
	}
	// The calls of copy have a loop of their own, as they would spill the registers of that one.
	slices.Reverse(reversed[:n])
	for i := range out {
		copy(out[i].To[:], reversed[n-(i+2):n])
	}
	return buf
}

// LargeShow writes a state of LargeProblem on one line.
func (p *Puzzle) LargeShow(s puzzles.Bytes128) string {
	stack := make([]int, p.Size())
	for place := range stack {
		stack[place] = int(s[place])
	}
	return join(stack, " ")
}

// LargeMove writes the step between two states of LargeProblem.
func (p *Puzzle) LargeMove(from, to puzzles.Bytes128) string {
	count := p.Size()
	for count > 0 && from[count-1] == to[count-1] {
		count--
	}
	return strconv.Itoa(count)
}
