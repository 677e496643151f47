package peg

import (
	"strings"
	"testing"
)

func TestABoardHasOneNameHoweverItIsMade(t *testing.T) {
	for _, c := range []struct {
		name    string
		lattice Lattice
		want    string
		vacancy string
	}{
		{"French", "", "french", "c1"},
		{"wiegleb", Square, "wiegleb", "d1"},
		{"english", "", "english", "d4"},
		{"diamond05", "", "diamond5", "e1"},
		{"4X6", "", "4x6", "a1"},
		{"3x3", "", "3x3", "a1"},
		{"hexagon4", Triangular, "hexagon4", "b1"},
		{"rhombus6", "", "rhombus6", "a1"},
		{"7", "", "7", "a2"},
		{"hexagon1", "", "1", "a1"},
		{"diamond1", "", "1x1", "a1"},
		{"o/oo/ooo", Triangular, "3", "a1"},
		{"o/oo/ooo", Square, "o/oo/ooo", "b2"},
		{"oo/ooo/-oo", Triangular, "hexagon2", "a1"},
		{"ooo/ooo", Triangular, "ooo/ooo", "a1"},
		{"/--O-/-ooo/--o/", Square, "diamond2", "b1"},
		{"ooo//-o--o", Square, "ooo//-o--o", "a1"},
	} {
		b, err := Named(c.name, c.lattice)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
			continue
		}
		if vacancy := b.Name(b.DefaultVacancy()); b.String() != c.want || vacancy != c.vacancy {
			t.Errorf("%s is %s with the vacancy %s, want %s and %s", c.name, b, vacancy, c.want, c.vacancy)
		}
	}
}

func TestNamedRefusesWhatIsNoBoard(t *testing.T) {
	for _, c := range []struct {
		name    string
		lattice Lattice
		want    string
	}{
		{"", "", "unknown peg board"},
		{"hexagon", "", "hexagon4"},
		{"star5", "", "unknown peg board"},
		{"---", Square, "unknown peg board"},
		{"0x5", "", "want a board of 1 to 120 holes"},
		{"diamond99999999999999999999", "", "want a board of 1 to 120 holes"},
		{"11x11", "", "121 holes; want at most 120"},
		{"hexagon7", "", "127 holes; want at most 120"},
		{strings.Repeat("o", 121), Square, "121 holes"},
		{"o" + strings.Repeat("-", 249) + "o", Square, "251 columns"},
		{"ooo/oo", "", "add lattice=square or lattice=triangular"},
		{"french", Triangular, "is on the square lattice"},
		{"french", "round", "unknown lattice"},
	} {
		_, err := Named(c.name, c.lattice)
		wantError(t, c.name, err, c.want)
	}
}
