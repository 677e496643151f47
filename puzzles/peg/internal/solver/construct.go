package solver

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// The construction follows the idea of G. I. Bell, Solving Triangular Peg
// Solitaire (Journal of Integer Sequences 11, 2008, article 08.4.8).
//
// Bands of three rows are peeled off the triangle until a core of side 6, 7 or
// 8 is left, on which every pair that the position class allows can be solved.
// A band is cut into blocks, and each block is cleared in one of three ways:
//
//   - The block that holds the vacancy is cleared before the inner triangle is
//     played, by jumps that carry the vacancy into that triangle.
//   - The block that holds the finish is cleared after it. Swapping pegs and
//     holes turns a game backward, so the same jumps serve in reverse order.
//   - Any other block waits until its catalyst, the holes just above it, is
//     neither full nor empty. That must happen, as they go from full to empty
//     and no jump empties three holes. A purge then clears the block and leaves
//     the catalyst as it was, so the inner game goes on unaware.

const (
	bandRows    = 3
	largestCore = 8
)

// Construct solves a game of one vacancy on a triangle, in time linear in the
// holes. core plays the triangle that is left in the middle.
func (s *Solver) Construct(g board.Game, core func(board.Game) ([]board.Jump, error)) ([]board.Jump, error) {
	if g.Side <= largestCore {
		return core(g)
	}
	c := &construction{
		Solver: s, Game: g, pegs: slices.Clone(g.Pegs),
		jumps:   make([]board.Jump, 0, g.Holes()),
		waiting: make([]watchers, g.Holes()),
		found:   map[task][]board.Jump{},
	}
	inner := triangle{board: g.Board, side: g.Side, across: board.Point{X: 1}, down: board.Point{Y: 1}}
	vacancy, finish := slices.Index(g.Pegs, false), g.Finish
	var opening, closing []passage
	for depth := 0; inner.side > largestCore; depth++ {
		// No hole is near all three edges.
		for inner.inBand(vacancy) && inner.inBand(finish) {
			inner = inner.turned()
		}
		for _, b := range inner.blocks(depth) {
			var p passage
			var err error
			switch {
			case b.holds(vacancy):
				p, vacancy, err = c.carry(b, vacancy)
				opening = append(opening, p)
			case b.holds(finish):
				p, finish, err = c.carry(b, finish)
				slices.Reverse(p.jumps)
				closing = append(closing, p)
			default:
				for _, hole := range b.catalyst() {
					c.waiting[hole] = append(c.waiting[hole], b)
				}
			}
			if err != nil {
				return nil, err
			}
		}
		inner.side -= bandRows
	}

	middle, err := inner.play(vacancy, finish, core)
	if errors.Is(err, Unsolvable) {
		err = errors.New("the core of the construction has no solution") // which proves nothing of the whole
	}
	if err != nil {
		return nil, err
	}
	slices.Reverse(closing)
	for _, p := range slices.Concat(opening, []passage{{middle, g.Side}}, closing) {
		if err := c.play(p); err != nil {
			return nil, err
		}
	}
	s.Method, s.Store = fmt.Sprintf("construction around a core of side %d", inner.side), ""
	return c.jumps, nil
}

type construction struct {
	*Solver
	board.Game
	pegs  []bool
	jumps []board.Jump
	// waiting lists for each hole the blocks that have it in their catalyst.
	waiting []watchers
	found   map[task][]board.Jump
}

type watchers []*block

// A passage is a run of jumps that belongs to the band at some depth from the
// outside. It sets off purges only in the bands outside that one.
type passage struct {
	jumps []board.Jump
	depth int
}

func (c *construction) play(p passage) error {
	for _, j := range p.jumps {
		c.pegs[j.From], c.pegs[j.Over], c.pegs[j.To] = false, false, true
		c.jumps = append(c.jumps, j)
		for _, hole := range [...]int{j.From, j.Over, j.To} {
			for _, b := range c.waiting[hole] {
				if b.purged || b.depth >= p.depth {
					continue
				}
				if err := c.purge(b); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// A triangle is a part of the board with coordinates of its own, in which it
// stands on its base.
type triangle struct {
	board *board.Board
	side  int
	// apex is its a1; across leads from a2 to b2, and down from a1 to a2.
	apex, across, down board.Point
}

func (t triangle) point(p board.Point) board.Point {
	return t.apex.Plus(t.across, p.X).Plus(t.down, p.Y)
}

func (t triangle) hole(p board.Point) int {
	hole, _ := t.board.At(t.point(p))
	return hole
}

// local is the inverse of hole. The two axes span a cell of area 1.
func (t triangle) local(hole int) board.Point {
	p := t.board.Points[hole].Plus(t.apex, -1)
	return board.Point{X: p.X*t.down.Y - p.Y*t.down.X, Y: p.Y*t.across.X - p.X*t.across.Y}
}

// turned returns the same holes with the next edge as the base.
func (t triangle) turned() triangle {
	t.apex = t.point(board.Point{Y: t.side - 1})
	t.across, t.down = board.Point{}.Plus(t.across, -1).Plus(t.down, -1), t.across
	return t
}

func (t triangle) inBand(hole int) bool {
	return hole != board.AnyHole && t.local(hole).Y >= t.side-bandRows
}

// play solves the triangle as a board of its own.
func (t triangle) play(vacancy, finish int, solve func(board.Game) ([]board.Jump, error)) ([]board.Jump, error) {
	g := board.Game{Board: board.Triangle(t.side), Finish: board.AnyHole}
	holes := make([]int, g.Holes())
	for i, p := range g.Points {
		holes[i] = t.hole(p)
		g.Pegs = append(g.Pegs, holes[i] != vacancy)
		if holes[i] == finish {
			g.Finish = i
		}
	}
	jumps, err := solve(g)
	return renumber(jumps, holes), err
}

func renumber(jumps []board.Jump, holes []int) []board.Jump {
	moved := make([]board.Jump, len(jumps))
	for i, j := range jumps {
		moved[i] = board.Jump{From: holes[j.From], Over: holes[j.Over], To: holes[j.To]}
	}
	return moved
}
