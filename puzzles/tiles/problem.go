package tiles

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Problem returns the puzzle's state space. Successors move the blank up, left,
// right and down, in that order, which gives Korf's node counts. Both
// heuristics are the Manhattan distance, or a dead end by the parity test, unless
// [Puzzle.WithPatterns] has replaced the one toward the goal.
func (p *Puzzle) Problem() algos.Problem[uint64] {
	start, goal := encode(p.start), encode(p.target())
	slides := p.newSlideTable(p.distancesTo(goal, p.cost))
	neighbours := slides.successors // one value for both directions, as every move can be undone
	problem := algos.Problem[uint64]{
		Start:      start,
		IsGoal:     func(s uint64) bool { return s == goal },
		Successors: neighbours,
		Heuristic:  &algos.Heuristic[uint64]{Estimate: p.estimate(goal), Admissible: true, Consistent: true, Symmetric: true},
		Index:      p.index(),
		Reverse: &algos.Reverse[uint64]{
			Goals:        []uint64{goal},
			Predecessors: neighbours,
			Heuristic:    &algos.Heuristic[uint64]{Estimate: p.estimate(start), Admissible: true, Consistent: true},
		},
	}
	if image := p.reflection(); image != nil {
		problem.Symmetry = &algos.Symmetry[uint64]{
			Canonical: func(s uint64) uint64 { return min(s, image(s)) },
			Images:    func(s uint64, buf []uint64) []uint64 { return append(buf, s, image(s)) },
		}
	}
	if p.cost != Unit {
		weights := p.weights(p.cost)
		problem.Cost = func(from, to uint64) int { return weights[tileAt(from, blankOf(to))] }
		problem.CostScale, problem.Distance = p.CostScale(), p.distancesTo(goal, Unit).manhattan
		problem = problem.WithLeastCost(slices.Min(weights[1:]))
	}
	if !p.Solvable() {
		return problem
	}
	if p.cost != Unit {
		return problem.WithShortcuts(algos.Shortcuts[uint64]{Steps: withCosts(slides.steps())})
	}
	if p.patterns != nil {
		problem.Heuristic = p.patternHeuristic()
		return problem
	}
	return problem.WithShortcuts(algos.Shortcuts[uint64]{Steps: slides.steps(), ManySteps: slides.manySteps})
}

// encode packs a position: the tile on cell i is the four bits from 4i.
func encode(tiles []int) (s uint64) {
	for cell, tile := range tiles {
		s |= uint64(tile) << (4 * cell)
	}
	return s
}

func tileAt(s uint64, cell int) int { return int(s >> (4 * cell & 63) & 15) }

// blankOf returns the lowest cell that holds 0: the first at which subtracting
// 1 from every cell borrows. Unused cells hold 0 too, but come after it. The
// top bit only spares the test for a zero argument.
func blankOf(s uint64) int {
	return bits.TrailingZeros64((s-0x1111111111111111)&^s&0x8888888888888888|1<<63) >> 2
}

// Show writes a state of Problem on one line.
func (p *Puzzle) Show(s uint64) string {
	tiles := make([]int, len(p.start))
	for cell := range tiles {
		tiles[cell] = tileAt(s, cell)
	}
	return p.oneLine(tiles)
}

// Move writes the step between two states of Problem.
func (*Puzzle) Move(from, to uint64) string { return strconv.Itoa(tileAt(from, blankOf(to))) }

func (p *Puzzle) apart(a, b int) int {
	down, across := a/p.columns-b/p.columns, a%p.columns-b%p.columns
	return max(down, -down) + max(across, -across)
}

// parity is what no move changes: each swaps two cells, and so flips the
// parity of the permutation, and takes the blank one step further or nearer.
// Positions of one parity all lead to each other.
func (p *Puzzle) parity(s uint64) int {
	sum, seen := p.apart(blankOf(s), 0), uint(0)
	for cell := range p.start {
		sum += bits.OnesCount(seen >> tileAt(s, cell)) // the inversions with earlier cells
		seen |= 1 << tileAt(s, cell)
	}
	return sum & 1
}

// distances holds, by cell and tile, how far that cell is from the tile's place
// in a target. The blank counts for nothing.
type distances [maxCells][maxCells]int

func (p *Puzzle) distancesTo(target uint64, cost Cost) *distances {
	d, weights := new(distances), p.weights(cost)
	for place := range p.start {
		if tile := tileAt(target, place); tile != 0 {
			for cell := range p.start {
				d[cell][tile] = p.apart(cell, place) * weights[tile]
			}
		}
	}
	return d
}

func (d *distances) manhattan(s uint64) (sum int) {
	for cell := range d {
		sum += d[cell][s&15]
		s >>= 4
	}
	return sum
}

// estimate tests the parity only where a search can meet both kinds.
func (p *Puzzle) estimate(target uint64) func(uint64) int {
	d, parity := p.distancesTo(target, p.cost), p.parity(target)
	if p.Solvable() {
		return d.manhattan
	}
	return func(s uint64) int {
		if p.parity(s) != parity {
			return algos.DeadEnd
		}
		return d.manhattan(s)
	}
}

// slides holds the ways to fill a blank on one cell. There is room for four, so
// that all can be computed without a branch and the spare ones then cut off.
type slides struct {
	effects [maxCells][4]effect // by tile and slide
	shift   [4]uint8            // of the tile's four bits
	count   int
}

// An effect is what a slide adds to the state and to its Manhattan distance.
type effect struct {
	state    uint64
	distance int
}

// A slideTable holds the slides by the blank's cell.
type slideTable [maxCells]slides

func (p *Puzzle) newSlideTable(toGoal *distances) *slideTable {
	table := new(slideTable)
	for blank := range p.start {
		m := &table[blank]
		for cell := range p.start { // in reading order: up, left, right, down
			if p.apart(blank, cell) != 1 {
				continue
			}
			m.shift[m.count] = uint8(4 * cell)
			for tile := range uint64(maxCells) {
				m.effects[tile][m.count] = effect{tile<<(4*blank) - tile<<(4*cell), toGoal[blank][tile] - toGoal[cell][tile]}
			}
			m.count++
		}
	}
	return table
}

func (m *slides) step(slide int, s uint64, h int) algos.Step[uint64] {
	e := m.effects[s>>(m.shift[slide]&63)&15][slide]
	return algos.Step[uint64]{To: s + e.state, Cost: 1, Estimate: h + e.distance}
}

func (t *slideTable) successors(s uint64, buf []uint64) []uint64 {
	m, n := &t[blankOf(s)], len(buf)
	buf = append(buf, m.step(0, s, 0).To, m.step(1, s, 0).To, m.step(2, s, 0).To, m.step(3, s, 0).To)
	return buf[:n+m.count]
}

// steps returns a closure, as a method value would cost IDA* a second call for
// each node. If steps were inlined, Go would inline nothing into the closure.
//
//go:noinline
func (t *slideTable) steps() func(uint64, int, []algos.Step[uint64]) []algos.Step[uint64] {
	return func(s uint64, h int, buf []algos.Step[uint64]) []algos.Step[uint64] {
		n := len(buf)
		if n+4 > cap(buf) {
			buf = slices.Grow(buf, 4)
		}
		m, out := &t[blankOf(s)], buf[n:n+4]
		out[0] = m.step(0, s, h)
		out[1] = m.step(1, s, h)
		out[2] = m.step(2, s, h)
		out[3] = m.step(3, s, h)
		return buf[:n+m.count]
	}
}

func (t *slideTable) manySteps(states []uint64, estimates, ends []int, buf []algos.Step[uint64]) []algos.Step[uint64] {
	n := len(buf)
	buf = slices.Grow(buf, 4*len(states))
	estimates, ends = estimates[:len(states)], ends[:len(states)]
	for i, s := range states {
		m, h, out := &t[blankOf(s)], estimates[i], (*[4]algos.Step[uint64])(buf[n:n+4])
		out[0] = m.step(0, s, h)
		out[1] = m.step(1, s, h)
		out[2] = m.step(2, s, h)
		out[3] = m.step(3, s, h)
		n += m.count
		ends[i] = n
	}
	return buf[:n]
}
