// Package board is the geometry of peg solitaire. A board is a lattice and a
// set of holes; its jumps, symmetries and position classes follow from those.
package board

import "slices"

// A Point is a place on a lattice: X is the letter of a hole's name (a is 0)
// and Y its row less 1.
type Point struct{ X, Y int }

// Plus returns p moved by n times d.
func (p Point) Plus(d Point, n int) Point { return Point{p.X + n*d.X, p.Y + n*d.Y} }

// Type is from 0 to 3: the parities of the coordinates, which no jump changes.
func (p Point) Type() int { return p.X%2 + 2*(p.Y%2) }

// A Board numbers its holes from 0 in reading order.
type Board struct {
	// Width and Height count the columns and rows, and Side is the greater.
	Width, Height, Side int
	// Triangular tells the triangular lattice from the square one.
	Triangular bool
	// Points gives each hole's place.
	Points []Point

	// cells has each place's hole plus 1, or 0, row by row.
	cells []int32
}

// Shape returns the board that has a hole wherever isHole says, within so many
// columns and rows.
func Shape(triangular bool, width, height int, isHole func(Point) bool) *Board {
	b := &Board{Width: width, Height: height, Side: max(width, height), Triangular: triangular}
	b.cells = make([]int32, width*height)
	for y := range height {
		for x := range width {
			if p := (Point{x, y}); isHole(p) {
				b.Points = append(b.Points, p)
				b.cells[y*width+x] = int32(len(b.Points))
			}
		}
	}
	return b
}

// Holes returns the number of holes.
func (b *Board) Holes() int { return len(b.Points) }

// IsTriangle reports whether the board is [Triangle] of its side.
func (b *Board) IsTriangle() bool {
	beyondEdge := func(p Point) bool { return p.X > p.Y }
	return b.Triangular && b.Holes() == b.Side*(b.Side+1)/2 && !slices.ContainsFunc(b.Points, beyondEdge)
}

// At returns the hole at p, if there is one.
func (b *Board) At(p Point) (hole int, ok bool) {
	if p.X < 0 || p.X >= b.Width || p.Y < 0 || p.Y >= b.Height {
		return 0, false
	}
	cell := int(b.cells[p.Y*b.Width+p.X])
	return max(0, cell-1), cell > 0
}

// Directions returns the steps to a hole's neighbours, in reading order.
func (b *Board) Directions() []Point {
	if b.Triangular {
		return []Point{{-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}}
	}
	return []Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}
}

// A Jump takes the peg on From to the empty hole To, and removes that on Over.
type Jump struct{ From, Over, To int }

// Mask has a bit for each of the jump's holes, which must be below 64.
func (j Jump) Mask() uint64 { return 1<<j.From | 1<<j.Over | 1<<j.To }

// Jumps lists every jump, ordered by From and then by To.
func (b *Board) Jumps() []Jump {
	var jumps []Jump
	directions := b.Directions()
	for from, p := range b.Points {
		for _, d := range directions {
			over, overOK := b.At(p.Plus(d, 1))
			to, toOK := b.At(p.Plus(d, 2))
			if overOK && toOK {
				jumps = append(jumps, Jump{from, over, to})
			}
		}
	}
	return jumps
}

// A Class is a position class, which no jump changes. The class of a set of
// pegs is the XOR of the classes of their holes.
//
// Colour the holes by (X+Y) mod 3. The three holes of a jump have the three
// colours, and the values 1, 2 and 3 XOR to 0. The square lattice has a second
// such colouring, (X−Y) mod 3, which gives two more bits.
type Class uint8

// Class returns the class of a lone peg on the hole.
func (b *Board) Class(hole int) Class {
	p := b.Points[hole]
	class := Class(1 + (p.X+p.Y)%3)
	if !b.Triangular {
		class |= Class(1+(p.X+2*p.Y)%3) << 2
	}
	return class
}

// ClassOf returns the class of a position, given as a peg or none for each hole.
func (b *Board) ClassOf(pegs []bool) Class {
	var class Class
	for hole, peg := range pegs {
		if peg {
			class ^= b.Class(hole)
		}
	}
	return class
}

// AnyHole is the Finish of a game that may end anywhere.
const AnyHole = -1

// A Game asks to leave one peg, on the hole Finish.
type Game struct {
	*Board
	Pegs   []bool // the start
	Finish int    // a hole, or AnyHole
}
