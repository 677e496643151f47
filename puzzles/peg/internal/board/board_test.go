package board

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func drawn(triangular bool, drawing string) *Board {
	rows := strings.Split(drawing, "/")
	width := len(slices.MaxFunc(rows, func(a, b string) int { return len(a) - len(b) }))
	return Shape(triangular, width, len(rows), func(p Point) bool { return p.X < len(rows[p.Y]) && rows[p.Y][p.X] == 'o' })
}

var samples = []struct {
	name              string
	board             *Board
	holes, symmetries int
}{
	{"triangle", Triangle(5), 15, 6},
	{"hexagon", Hexagon(4), 37, 12},
	{"rhombus", Rhombus(6), 36, 4},
	{"rectangle", Rectangle(4, 6), 24, 4},
	{"square", Rectangle(6, 6), 36, 8},
	{"diamond", Diamond(5), 41, 8},
	{"English", English(), 33, 8},
	{"French", French(), 37, 8},
	{"Wiegleb", Wiegleb(), 45, 8},
	{"line", Rectangle(1, 7), 7, 2},
	{"slanting line", drawn(true, "o/-o/--o"), 3, 2},
	{"one hole", Rectangle(1, 1), 1, 1},
	{"ragged", drawn(false, "ooo/o"), 4, 1},
	{"half turn only", drawn(false, "oo/-oo"), 4, 2},
	{"pinwheel", drawn(false, "-o/-ooo/ooo/--o"), 8, 4},
	{"two pieces", drawn(false, "ooo--ooo"), 6, 2},
	{"triangle on its point", drawn(true, "ooo/-oo/--o"), 6, 6},
	{"triangle on the square lattice", drawn(false, "o/oo/ooo"), 6, 2},
}

func TestShapesHaveTheirHolesAndSymmetries(t *testing.T) {
	for _, c := range samples {
		if holes, symmetries := c.board.Holes(), len(c.board.Symmetries()); holes != c.holes || symmetries != c.symmetries {
			t.Errorf("%s: %d holes and %d symmetries, want %d and %d", c.name, holes, symmetries, c.holes, c.symmetries)
		}
		if got := c.board.IsTriangle(); got != (c.name == "triangle") {
			t.Errorf("%s: IsTriangle is %t", c.name, got)
		}
	}
}

func TestSymmetriesTakeJumpsToJumps(t *testing.T) {
	for _, c := range samples {
		jumps, symmetries := c.board.Jumps(), c.board.Symmetries()
		if !slices.IsSorted(symmetries[0]) {
			t.Errorf("%s: the first symmetry is %v, not the identity", c.name, symmetries[0])
		}
		for _, images := range symmetries {
			for _, j := range jumps {
				if !slices.Contains(jumps, Jump{images[j.From], images[j.Over], images[j.To]}) {
					t.Errorf("%s: %v takes %v to no jump", c.name, images, j)
				}
			}
		}
	}
}

func TestNoJumpChangesTheClass(t *testing.T) {
	for _, c := range samples {
		for _, j := range c.board.Jumps() {
			if b := c.board; b.Class(j.From)^b.Class(j.Over) != b.Class(j.To) {
				t.Errorf("%s: %v changes the class", c.name, j)
			}
		}
	}
}

// The order decides which image a search meets first, and so its released counts.
func TestSymmetriesKeepTheirOrder(t *testing.T) {
	for _, c := range []struct {
		board        *Board
		turns        int
		turn, mirror func(Point) Point
	}{
		{Triangle(5), 3, func(p Point) Point { return Point{p.Y - p.X, 4 - p.X} }, func(p Point) Point { return Point{p.Y - p.X, p.Y} }},
		{English(), 4, func(p Point) Point { return Point{6 - p.Y, p.X} }, func(p Point) Point { return Point{6 - p.X, p.Y} }},
	} {
		want := make([][]int, 2*c.turns)
		for _, p := range c.board.Points {
			for i := range c.turns {
				turned, _ := c.board.At(p)
				mirrored, _ := c.board.At(c.mirror(p))
				want[2*i] = append(want[2*i], turned)
				want[2*i+1] = append(want[2*i+1], mirrored)
				p = c.turn(p)
			}
		}
		if diff := cmp.Diff(want, c.board.Symmetries()); diff != "" {
			t.Errorf("%d holes (-want +got):\n%s", c.board.Holes(), diff)
		}
	}
}
