package solver

import (
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// clearAll does every task that a shape can set. With the games on the cores,
// that is all that the construction relies on, at any size.
func clearAll(t *testing.T, s shape) {
	var tasks []task
	for empty := uint64(1); empty < 1<<s.width-1; empty++ {
		tasks = append(tasks, task{s, false, empty})
	}
	for i, p := range s.window(carryRows) {
		if p.Y >= 0 {
			tasks = append(tasks, task{s, true, 1 << i})
		}
	}
	c := &construction{Solver: New(t.Context(), algos.Options{}), Game: board.Game{Board: board.Triangle(1)}, found: map[task][]board.Jump{}}
	for _, task := range tasks {
		jumps, err := c.clear(task)
		if want := len(s.window(0)); err != nil || len(jumps) != want {
			t.Errorf("%+v: %d jumps, %v; want %d", task, len(jumps), err, want)
		}
	}
}

func TestNarrowBlocksCanAlwaysBeCleared(t *testing.T) {
	clearAll(t, shape{parallelogramWidth, false})
	clearAll(t, shape{trapezoidWidth, true})
}

func TestBlocksTileTheirBandAlongEveryEdge(t *testing.T) {
	for side := largestCore + 1; side < 25; side++ {
		in := triangle{board: board.Triangle(side), side: side, across: board.Point{X: 1}, down: board.Point{Y: 1}}
		for range 3 {
			var tiled, band []int
			for _, b := range in.blocks(0) {
				tiled = append(tiled, b.holes(0)...)
				if slices.ContainsFunc(b.catalyst(), in.inBand) {
					t.Errorf("side %d: the catalyst of %+v is in the band", side, b)
				}
			}
			for hole := range in.board.Holes() {
				if in.inBand(hole) {
					band = append(band, hole)
				}
			}
			slices.Sort(tiled)
			if !slices.Equal(tiled, band) || len(band) != 3*side-3 {
				t.Errorf("side %d: the blocks hold %v, and the band %v", side, tiled, band)
			}
			in = in.turned()
		}
	}
}
