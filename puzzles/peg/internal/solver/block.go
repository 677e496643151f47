package solver

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// A block is a piece of the band along a triangle's base.
type block struct {
	shape
	in     triangle
	left   int // its first column
	depth  int // the number of bands outside its own
	purged bool
}

// A shape is a parallelogram of bandRows rows or, at the end of a band, a
// trapezoid that widens by a hole in each row. Width holes stand above either.
type shape struct {
	width     int
	trapezoid bool
}

// The narrowest shapes that can be cleared whatever their catalyst holds, and
// wherever in them the vacancy is.
const (
	parallelogramWidth = 4
	trapezoidWidth     = 3
)

// blocks cuts up the band. The trapezoid takes the columns that are left over.
func (t triangle) blocks(depth int) []*block {
	var blocks []*block
	left, columns := 0, t.side-bandRows
	for ; columns-left >= parallelogramWidth+trapezoidWidth; left += parallelogramWidth {
		blocks = append(blocks, &block{shape: shape{parallelogramWidth, false}, in: t, left: left, depth: depth})
	}
	return append(blocks, &block{shape: shape{columns - left, true}, in: t, left: left, depth: depth})
}

// window lists the places of some rows above a block, and then the block's own.
// Row 0 is the block's first.
func (s shape) window(above int) []board.Point {
	var points []board.Point
	for y := -above; y < bandRows; y++ {
		width := s.width
		if s.trapezoid {
			width += y + 1
		}
		for x := range width {
			points = append(points, board.Point{X: x, Y: y})
		}
	}
	return points
}

// holes returns the holes of the block's window.
func (b *block) holes(above int) []int {
	var holes []int
	for _, p := range b.window(above) {
		holes = append(holes, b.in.hole(board.Point{X: b.left + p.X, Y: b.in.side - bandRows + p.Y}))
	}
	return holes
}

func (b *block) catalyst() []int { return b.holes(1)[:b.width] }

func (b *block) holds(hole int) bool { return b.in.inBand(hole) && slices.Contains(b.holes(0), hole) }

// A task asks to clear a block. Bit i of empty says that place i of its window
// is empty at the start.
type task struct {
	shape
	carry bool
	empty uint64
}

// carryRows is the height of the window above a block that a carry may use.
const carryRows = 3

// carry returns jumps that clear a block whose vacancy is the only one, and the
// one vacancy that they leave above it.
func (c *construction) carry(b *block, vacancy int) (p passage, moved int, err error) {
	holes := b.holes(carryRows)
	t := task{b.shape, true, 1 << slices.Index(holes, vacancy)}
	jumps, err := c.clear(t)
	empty := t.empty
	for _, j := range jumps {
		empty ^= j.Mask()
	}
	return passage{renumber(jumps, holes), b.depth}, holes[bits.TrailingZeros64(empty)], err
}

// purge clears a block if its catalyst is ready.
func (c *construction) purge(b *block) error {
	holes, t := b.holes(1), task{shape: b.shape}
	for i, hole := range holes[:b.width] {
		if !c.pegs[hole] {
			t.empty |= 1 << i
		}
	}
	if t.empty == 0 || t.empty == 1<<b.width-1 {
		return nil
	}
	jumps, err := c.clear(t)
	if err != nil {
		return err
	}
	b.purged = true
	return c.play(passage{renumber(jumps, holes), b.depth})
}

// clear returns the jumps that do a task, between the places of its window. It
// searches once for each task, and there are only a few hundred.
func (c *construction) clear(t task) ([]board.Jump, error) {
	if jumps, ok := c.found[t]; ok {
		_, err := c.Remaining()
		return jumps, err
	}
	p, jumps := t.problem(c.Board)
	for width := 4; width <= 1<<14; width *= 4 {
		path, err := stage[uint64]{search: algos.Beam[uint64], width: width}.run(c.Solver, p)
		if err == nil {
			c.found[t] = jumpsAlong(jumps, path)
		}
		if !errors.Is(err, gaveUp) && !errors.Is(err, Unsolvable) {
			return c.found[t], err
		}
	}
	return nil, fmt.Errorf("the construction has no way to clear the block %+v", t)
}

// problem returns the task as a search problem, with the jumps of its window.
func (t task) problem(lattice *board.Board) (algos.Problem[uint64], []board.Jump) {
	points := t.window(1)
	if t.carry {
		points = t.window(carryRows)
	}
	var jumps []board.Jump
	for from, p := range points {
		for _, d := range lattice.Directions() {
			if over, to := slices.Index(points, p.Plus(d, 1)), slices.Index(points, p.Plus(d, 2)); over >= 0 && to >= 0 {
				jumps = append(jumps, board.Jump{From: from, Over: over, To: to})
			}
		}
	}
	above := uint64(1)<<slices.Index(points, board.Point{}) - 1
	start := (1<<len(points) - 1) &^ t.empty
	return algos.Problem[uint64]{
		Start:  start,
		Graded: true,
		IsGoal: func(pegs uint64) bool {
			if t.carry {
				return pegs&^above == 0 && bits.OnesCount64(above&^pegs) == 1
			}
			return pegs == start&above
		},
		Successors: func(pegs uint64, buf []uint64) []uint64 {
			for _, j := range jumps {
				if pegs&j.Mask() == j.Mask()^1<<j.To {
					buf = append(buf, pegs^j.Mask())
				}
			}
			return buf
		},
		Heuristic: &algos.Heuristic[uint64]{Estimate: t.ranking(lattice, points, above)},
	}, jumps
}

// ranking prefers positions in which the block's pegs stand together near the
// place where they will leave it, and few of the holes above it have changed.
func (t task) ranking(lattice *board.Board, points []board.Point, above uint64) func(pegs uint64) int {
	const change = 10
	exit := board.Point{X: t.width/2 - 1, Y: -2}
	if !t.carry {
		exit.X = bits.TrailingZeros64(t.empty ^ t.empty>>1) // where a peg is next to a gap
	}
	neighbours := neighbourhoods(lattice, points)
	return func(pegs uint64) int {
		rank := change * bits.OnesCount64((pegs^^t.empty)&above)
		for rest := pegs &^ above; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest)
			rank += square(lattice, points[i].Plus(exit, -1)) + loneliness[bits.OnesCount64(pegs&neighbours[i].Lo)]
		}
		return rank
	}
}
