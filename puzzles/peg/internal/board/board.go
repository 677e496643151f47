// Package board is the geometry of peg solitaire. A board is a lattice and a
// set of holes; its jumps, symmetries and position classes follow from those.
package board

// A Point is a place on a lattice: X is the letter of a hole's name (a is 0)
// and Y its row less 1.
type Point struct{ X, Y int }

// Plus returns p moved by n times d.
func (p Point) Plus(d Point, n int) Point { return Point{p.X + n*d.X, p.Y + n*d.Y} }

// Type is from 0 to 3: the parities of the coordinates, which no jump changes.
func (p Point) Type() int { return p.X%2 + 2*(p.Y%2) }

// A Board numbers its holes from 0 in reading order.
type Board struct {
	// Side is a triangle's side, or the cross's width.
	Side int
	// Triangular tells the triangular lattice from the square one.
	Triangular bool
	// Points gives each hole's place.
	Points []Point

	rows []row
}

// A row's holes are consecutive, from first at X = left to X = right.
type row struct{ first, left, right int }

// Triangle returns the triangle of the given side.
func Triangle(side int) *Board {
	b := &Board{Side: side, Triangular: true, Points: make([]Point, 0, side*(side+1)/2)}
	for y := range side {
		b.addRow(0, y)
	}
	return b
}

// English returns the 33-hole cross.
func English() *Board {
	b := &Board{Side: 7}
	for _, margin := range []int{2, 2, 0, 0, 0, 2, 2} {
		b.addRow(margin, b.Side-1-margin)
	}
	return b
}

func (b *Board) addRow(left, right int) {
	y := len(b.rows)
	b.rows = append(b.rows, row{len(b.Points), left, right})
	for x := left; x <= right; x++ {
		b.Points = append(b.Points, Point{x, y})
	}
}

// Holes returns the number of holes.
func (b *Board) Holes() int { return len(b.Points) }

// At returns the hole at p, if there is one.
func (b *Board) At(p Point) (hole int, ok bool) {
	if p.Y < 0 || p.Y >= len(b.rows) {
		return 0, false
	}
	r := b.rows[p.Y]
	return r.first + p.X - r.left, r.left <= p.X && p.X <= r.right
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

// Symmetries returns the board's rotations and reflections, the identity
// first. Each gives the image of every hole.
func (b *Board) Symmetries() [][]int {
	last := b.Side - 1
	turns := 4
	turn := func(p Point) Point { return Point{last - p.Y, p.X} }
	mirror := func(p Point) Point { return Point{last - p.X, p.Y} }
	if b.Triangular {
		turns = 3
		turn = func(p Point) Point { return Point{p.Y - p.X, last - p.X} }
		mirror = func(p Point) Point { return Point{p.Y - p.X, p.Y} }
	}
	maps := make([][]int, 2*turns)
	for i := range maps {
		maps[i] = make([]int, b.Holes())
	}
	for hole, p := range b.Points {
		for i := range turns {
			maps[2*i][hole], _ = b.At(p)
			maps[2*i+1][hole], _ = b.At(mirror(p))
			p = turn(p)
		}
	}
	return maps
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
