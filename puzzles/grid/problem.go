package grid

import (
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// costs are those of the two kinds of step, in whole units.
type costs struct{ straight, diagonal int }

// The costs for √2 are a convergent of it. No fraction with a smaller denominator lies
// between the two, so paths of fewer than 93 million steps compare just as their true
// lengths do. A path through every cell of the largest map costs less than 2^53.
//
// Without diagonal steps, a diagonal takes two straight ones, and the octile
// distance is the Manhattan distance.
var costsOf = map[Diagonal]costs{Sqrt2: {93222358, 131836323}, OneAndHalf: {2, 3}, None: {1, 2}}

// octile returns the cost between two cells of an empty map.
func (c costs) octile(a, b uint64) int {
	dx, dy := gaps(a, b)
	return c.straight*max(dx, dy) + (c.diagonal-c.straight)*min(dx, dy)
}

// gaps returns how many columns and rows two states are apart.
func gaps(a, b uint64) (dx, dy int) {
	dx, dy = int(a&0xffff)-int(b&0xffff), int(a>>16)-int(b>>16)
	return max(dx, -dx), max(dy, -dy)
}

// offsets has what a step in each direction adds to a state.
var offsets = [8]int{-1 << 16, 1, 1 << 16, -1, -1<<16 + 1, 1<<16 + 1, 1<<16 - 1, -1<<16 - 1}

// A stepper makes the steps of one direction of search.
type stepper struct {
	open    []directions
	width   int
	allowed directions
}

func (m *stepper) from(s uint64) uint8 {
	return uint8(m.open[int(s>>16)*m.width+int(s&0xffff)] & m.allowed)
}

func (m *stepper) neighbours(s uint64, buf []uint64) []uint64 {
	for left := m.from(s); left != 0; left &= left - 1 {
		buf = append(buf, s+uint64(offsets[bits.TrailingZeros8(left)]))
	}
	return buf
}

// Problem returns the state space. A cell's successors lie to the north, east, south and
// west, and then to the north-east, south-east, south-west and north-west. The heuristics
// are the octile distances to the goal and from the start.
func (p *Puzzle) Problem() algos.Problem[uint64] {
	start, goal, c := State(p.start), State(p.goal), costsOf[p.diagonal]
	forward := &stepper{p.m.exits, p.m.width, ^directions(0)}
	inSteps := costs{1, 1}
	if p.diagonal == None {
		forward.allowed, inSteps = straights, c
	}
	successors := forward.neighbours
	predecessors := successors
	if p.m.entries != nil {
		predecessors = (&stepper{p.m.entries, p.m.width, forward.allowed}).neighbours
	}
	index := p.m.index()
	problem := algos.Problem[uint64]{
		Start:      start,
		IsGoal:     func(s uint64) bool { return s == goal },
		Successors: successors,
		Heuristic:  c.heuristic(goal),
		Distance:   func(s uint64) int { return inSteps.octile(s, goal) },
		Reverse: &algos.Reverse[uint64]{
			Goals: []uint64{goal}, Predecessors: predecessors, Heuristic: c.heuristic(start), Index: index,
		},
		Index: index,
	}
	if p.diagonal != None {
		problem.Cost, problem.CostScale = c.octile, c.straight
		problem = problem.WithLeastCost(c.straight)
	}
	return problem.WithShortcuts(algos.Shortcuts[uint64]{Steps: forward.fused(c, goal), Stencil: forward.stencil(c)})
}

// stencil is not inlined for the same reason as fused.
//
//go:noinline
func (m *stepper) stencil(c costs) *algos.Stencil[uint64] {
	w := m.width
	return &algos.Stencil[uint64]{
		Offsets: []int{-w, 1, w, -1, -w + 1, w + 1, w - 1, -w - 1},
		Costs:   []int{c.straight, c.straight, c.straight, c.straight, c.diagonal, c.diagonal, c.diagonal, c.diagonal},
		From: func(s uint64) (rank, legal uint64) {
			rank = s>>16*uint64(w) + s&0xffff
			return rank, uint64(m.open[rank] & m.allowed)
		},
		Make: func(s uint64, d int) uint64 { return s + uint64(offsets[d]) },
	}
}

func (c costs) heuristic(target uint64) *algos.Heuristic[uint64] {
	estimate := func(s uint64) int { return c.octile(s, target) }
	return &algos.Heuristic[uint64]{Estimate: estimate, Admissible: true, Consistent: true}
}

type step = algos.Step[uint64]

// fused is not inlined, because nothing would then be inlined into its closure.
//
//go:noinline
func (m *stepper) fused(c costs, goal uint64) func(uint64, int, []step) []step {
	byKind := [2]int{c.straight, c.diagonal} // the first four directions are straight
	at := Cell(goal)
	return func(s uint64, h int, buf []step) []step {
		open := m.from(s)
		perX, perY, even := c.slope(int(s&0xffff)-at.X, int(s>>16)-at.Y)
		n := len(buf)
		if !even || cap(buf)-n < 8 {
			for ; open != 0; open &= open - 1 {
				d := bits.TrailingZeros8(open)
				to := s + uint64(offsets[d])
				buf = append(buf, step{To: to, Cost: byKind[d/4], Estimate: c.octile(to, goal)})
			}
			return buf
		}
		const row = 1 << 16
		all := (*[8]step)(buf[n : n+8])
		all[0] = step{To: s - row, Cost: c.straight, Estimate: h - perY}
		all[1] = step{To: s + 1, Cost: c.straight, Estimate: h + perX}
		all[2] = step{To: s + row, Cost: c.straight, Estimate: h + perY}
		all[3] = step{To: s - 1, Cost: c.straight, Estimate: h - perX}
		all[4] = step{To: s - row + 1, Cost: c.diagonal, Estimate: h - perY + perX}
		all[5] = step{To: s + row + 1, Cost: c.diagonal, Estimate: h + perY + perX}
		all[6] = step{To: s + row - 1, Cost: c.diagonal, Estimate: h + perY - perX}
		all[7] = step{To: s - row - 1, Cost: c.diagonal, Estimate: h - perY - perX}
		if open == 0xff {
			return buf[:n+8]
		}
		kept := uint(0)
		for d := range all {
			all[kept%8] = step{To: all[d].To, Cost: all[d].Cost, Estimate: all[d].Estimate}
			kept += uint(open & 1)
			open >>= 1
		}
		return buf[:n+int(kept)]
	}
}

// slope returns what a column and a row add to the octile distance of a cell that lies so
// far from the target. even says that this holds for all the cells around it.
func (c costs) slope(dx, dy int) (perX, perY int, even bool) {
	perX, perY = c.straight, c.diagonal-c.straight
	lead := max(dx, -dx) - max(dy, -dy)
	if lead < 0 {
		perX, perY = perY, perX
	}
	return perX * (dx>>63 | 1), perY * (dy>>63 | 1), dx*dy != 0 && lead*lead > 1
}

// index numbers the cells row by row, the blocked ones too.
func (m *Map) index() *algos.Index[uint64] {
	width := uint64(m.width)
	return &algos.Index[uint64]{
		Size: width * uint64(m.height),
		Rank: func(states, ranks []uint64) {
			ranks = ranks[:len(states)]
			for i, s := range states {
				ranks[i] = s>>16*width + s&0xffff
			}
		},
		Unrank: func(ranks, states []uint64) {
			for i, rank := range ranks {
				states[i] = State(puzzles.Point{X: int(rank % width), Y: int(rank / width)})
			}
		},
	}
}
