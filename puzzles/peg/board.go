package peg

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// MaxSide is the side of the largest triangle. A search takes sides up to 15.
const MaxSide = 1000

// The limits of any board but a triangle: its holes, which are those of the
// largest triangle that a search takes, and its columns and rows.
const (
	maxHoles  = maxSearchSide * (maxSearchSide + 1) / 2
	maxExtent = 250
)

// A Lattice says which holes are neighbours.
type Lattice string

// The lattices.
const (
	Square     Lattice = "square"     // left, right, up and down
	Triangular Lattice = "triangular" // also up-left and down-right
)

func (l Lattice) validate() error {
	if l != Square && l != Triangular {
		return fmt.Errorf("unknown lattice %.20q; want %s or %s", l, Square, Triangular)
	}
	return nil
}

// A Board is a set of holes on a lattice. Make one with [Triangle], [English],
// [Named] or [ReadShape].
type Board struct{ geometry *board.Board }

// Triangle returns the triangle with side holes along each edge.
func Triangle(side int) (Board, error) {
	if side < 1 || side > MaxSide {
		return Board{}, fmt.Errorf("the side is %d; want 1 to %d", side, MaxSide)
	}
	return Board{board.Triangle(side)}, nil
}

// English returns the 33-hole cross. Its top row is c1 d1 e1, and its centre d4.
func English() Board { return Board{board.English()} }

// boardAt returns the board that has a hole on each of the points, moved to the
// top left. There must be at least one.
func boardAt(lattice Lattice, points []board.Point) (Board, error) {
	if err := checkHoles(len(points)); err != nil {
		return Board{}, err
	}
	least, most := points[0], points[0]
	for _, p := range points {
		least = board.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}
		most = board.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	width, height := most.X-least.X+1, most.Y-least.Y+1
	if max(width, height) > maxExtent {
		return Board{}, fmt.Errorf("the board spans %d rows and %d columns, and the limit is %d of each; move its pieces closer together", height, width, maxExtent)
	}
	isHole := func(p board.Point) bool { return slices.Contains(points, p.Plus(least, 1)) }
	return Board{board.Shape(lattice == Triangular, width, height, isHole)}, nil
}

func checkHoles(holes int) error {
	if holes > maxHoles {
		return fmt.Errorf("the board has %d holes; want at most %d, or a triangle given by its side", holes, maxHoles)
	}
	return nil
}

// Lattice returns the lattice that the holes stand on.
func (b Board) Lattice() Lattice {
	if b.geometry.Triangular {
		return Triangular
	}
	return Square
}

// Side returns the number of columns or of rows, whichever is greater: a
// triangle's side, or the cross's width.
func (b Board) Side() int { return b.geometry.Side }

// Holes returns the number of holes.
func (b Board) Holes() int { return b.geometry.Holes() }

// Name returns a hole's name. The letters after z are aa, ab and so on.
func (b Board) Name(hole int) string { return string(b.geometry.AppendName(nil, hole)) }

// Hole returns the hole that has a name, in either case, or a number counted
// from 1 in reading order.
func (b Board) Hole(name string) (int, error) { return b.hole(name, 1) }

func (b Board) hole(name string, base int) (int, error) {
	const mostLetters = 4 // keeps the column from overflowing
	lower := strings.ToLower(strings.TrimSpace(name))
	letters, column := 0, 0
	for ; letters < min(len(lower), mostLetters) && 'a' <= lower[letters] && lower[letters] <= 'z'; letters++ {
		column = 26*column + int(lower[letters]-'a') + 1
	}
	if n, err := strconv.ParseUint(lower[letters:], 10, 30); err == nil {
		hole, ok := b.geometry.At(board.Point{X: column - 1, Y: int(n) - 1})
		if letters == 0 {
			hole = int(n) - base
			ok = 0 <= hole && hole < b.Holes()
		}
		if ok {
			return hole, nil
		}
	}
	last := b.Holes() - 1
	return 0, fmt.Errorf("there is no hole %.20q on this board; want %s to %s (the letter is the column, the number is the row), or a number from %d to %d",
		name, b.Name(0), b.Name(last), base, last+base)
}

// Vacancies returns the first hole of each set that the board's symmetries
// map to each other.
func (b Board) Vacancies() []int {
	symmetries := b.geometry.Symmetries()
	var holes []int
	for hole := range b.Holes() {
		if !slices.ContainsFunc(symmetries, func(image []int) bool { return image[hole] < hole }) {
			holes = append(holes, hole)
		}
	}
	return holes
}

// Finishes returns the holes that the position class allows a game from one
// vacancy to end on. Of those that are the same up to symmetry it gives the first.
func (b Board) Finishes(vacancy int) []int {
	symmetries := b.geometry.Symmetries()
	return slices.DeleteFunc(b.inClass(b.geometry.ClassOf(b.AllBut(vacancy))), func(hole int) bool {
		return slices.ContainsFunc(symmetries, func(image []int) bool { return image[vacancy] == vacancy && image[hole] < hole })
	})
}

// inClass returns the holes on which a lone peg has the given class.
func (b Board) inClass(class board.Class) []int {
	var holes []int
	for hole := range b.Holes() {
		if b.geometry.Class(hole) == class {
			holes = append(holes, hole)
		}
	}
	return holes
}

// AllBut returns the position with a peg on every hole but one.
func (b Board) AllBut(vacancy int) []bool {
	pegs := make([]bool, b.Holes())
	for hole := range pegs {
		pegs[hole] = hole != vacancy
	}
	return pegs
}
