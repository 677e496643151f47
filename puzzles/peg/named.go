package peg

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// The boards that have a name of their own, and those that are named with a side.
var (
	singleBoards = map[string]func() *board.Board{"english": board.English, "french": board.French, "wiegleb": board.Wiegleb}
	sidedBoards  = map[string]func(side int) *board.Board{"diamond": board.Diamond, "hexagon": board.Hexagon, "rhombus": board.Rhombus}
)

// The characters of an outline.
const (
	outlineHole  = 'o'
	outlineGap   = '-'
	outlineBreak = '/'
)

var (
	sidedName     = regexp.MustCompile(`^([a-z]+)(\d+)$`)
	rectangleName = regexp.MustCompile(`^(\d+)[x×](\d+)$`)
	outlineName   = regexp.MustCompile(`^[-/]*o[-/o]*$`)
)

// Named returns the board that has a name, in either case:
//
//	5                         a triangle, by its side
//	english, french, wiegleb  the boards of 33, 37 and 45 holes
//	diamond5, 4x6             by the side, and by rows and columns
//	hexagon4, rhombus6        on the triangular lattice, by the side
//	-oo/ooo/o-o               an outline: the rows, with o for a hole and - for none
//
// An outline needs the lattice, which may otherwise be empty. Any board but a
// triangle may have up to 120 holes.
func Named(name string, lattice Lattice) (Board, error) {
	if lattice != "" {
		if err := lattice.validate(); err != nil {
			return Board{}, err
		}
	}
	if lower := strings.ToLower(name); outlineName.MatchString(lower) {
		return outlined(lower, lattice)
	}
	b, err := byName(name)
	if err == nil && lattice != "" && lattice != b.Lattice() {
		return Board{}, fmt.Errorf("the board %s is on the %s lattice; leave lattice out", b, b.Lattice())
	}
	return b, err
}

func byName(name string) (Board, error) {
	if side, err := strconv.Atoi(name); err == nil {
		return Triangle(side)
	}
	lower := strings.ToLower(name)
	if single := singleBoards[lower]; single != nil {
		return Board{single()}, nil
	}
	if m := sidedName.FindStringSubmatch(lower); m != nil && sidedBoards[m[1]] != nil {
		side, err := parseSide(m[2])
		if err != nil {
			return Board{}, err
		}
		return limited(sidedBoards[m[1]](side))
	}
	if m := rectangleName.FindStringSubmatch(lower); m != nil {
		rows, err := parseSide(m[1])
		if err != nil {
			return Board{}, err
		}
		columns, err := parseSide(m[2])
		if err != nil {
			return Board{}, err
		}
		return limited(board.Rectangle(rows, columns))
	}
	return Board{}, fmt.Errorf("unknown peg board %.40q; want a side from 1 to %d, english or @FILE, or another name: french, wiegleb, diamond5, 4x6, hexagon4 or rhombus6", name, MaxSide)
}

func parseSide(digits string) (int, error) {
	side, err := strconv.Atoi(digits)
	if err != nil || side < 1 || side > maxHoles {
		return 0, fmt.Errorf("a side is %.20s; want a board of 1 to %d holes", digits, maxHoles)
	}
	return side, nil
}

func limited(geometry *board.Board) (Board, error) {
	if err := checkHoles(geometry.Holes()); err != nil {
		return Board{}, err
	}
	return Board{geometry}, nil
}

func outlined(outline string, lattice Lattice) (Board, error) {
	if lattice == "" {
		return Board{}, fmt.Errorf("the outline %.40q does not say which holes are neighbours; add lattice=%s or lattice=%s", outline, Square, Triangular)
	}
	var points []board.Point
	for y, row := range strings.Split(outline, string(outlineBreak)) {
		for x, c := range row {
			if c == outlineHole {
				points = append(points, board.Point{X: x, Y: y})
			}
		}
	}
	return boardAt(lattice, points)
}

// String returns the text from which [Named] makes the board, given its lattice:
// its name, however it was made, or else its outline.
func (b Board) String() string {
	if name := b.knownAs(); name != "" {
		return name
	}
	var outline []byte
	var next board.Point
	for _, p := range b.geometry.Points {
		for next.Y < p.Y {
			outline = append(outline, outlineBreak)
			next = board.Point{Y: next.Y + 1}
		}
		for ; next.X < p.X; next.X++ {
			outline = append(outline, outlineGap)
		}
		outline = append(outline, outlineHole)
		next.X++
	}
	return string(outline)
}

// knownAs returns the board's name, or "" if it has none.
func (b Board) knownAs() string {
	g := b.geometry
	switch {
	case g.IsTriangle():
		return strconv.Itoa(g.Side)
	case b.is(board.Rectangle(g.Height, g.Width)):
		return fmt.Sprintf("%dx%d", g.Height, g.Width)
	}
	// The two cases above take the single hole, and no other board has two names.
	for name, single := range singleBoards {
		if b.is(single()) {
			return name
		}
	}
	for name, sided := range sidedBoards {
		for _, side := range []int{g.Side, (g.Side + 1) / 2} {
			if b.is(sided(side)) {
				return name + strconv.Itoa(side)
			}
		}
	}
	return ""
}

// is reports whether the board has the same holes as another, on the same lattice.
func (b Board) is(other *board.Board) bool {
	return b.geometry.Triangular == other.Triangular && slices.Equal(b.geometry.Points, other.Points)
}
