package peg

import (
	"slices"
	"strings"
	"testing"
)

func triangle(t testing.TB, side int) Board {
	t.Helper()
	b, err := Triangle(side)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// drawnGame returns the game on a drawn board. finish is a hole's name, or "any".
func drawnGame(t testing.TB, drawing, finish string, cost Cost) *Puzzle {
	t.Helper()
	d, err := ReadBoard(drawing, "")
	if err != nil {
		t.Fatal(err)
	}
	b, pegs := d.Board, d.Pegs
	hole := AnyHole
	if finish != "any" {
		if hole, err = b.Hole(finish); err != nil {
			t.Fatal(err)
		}
	}
	return &Puzzle{b, pegs, hole, cost}
}

func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%q: error %v, want one with %q", input, err, want)
	}
}

func TestHolesHaveNamesAndNumbers(t *testing.T) {
	b := triangle(t, MaxSide)
	for name, want := range map[string]int{
		"a1": 0, "B2": 2, "7": 6, "z26": 350, "aa27": 377, "ab28": 405, "zz702": 246752, "aaa703": 247455, "all1000": 500499,
	} {
		if hole, err := b.Hole(name); hole != want || err != nil {
			t.Errorf("Hole(%q) = %d, %v; want %d", name, hole, err, want)
		}
	}
	for _, b := range []Board{triangle(t, 60), English()} {
		for hole := range b.Holes() {
			if back, err := b.Hole(b.Name(hole)); back != hole || err != nil {
				t.Fatalf("hole %d is named %s, which is hole %d, %v", hole, b.Name(hole), back, err)
			}
		}
	}
	for _, name := range []string{"", "a", "b1", "a0", "a6", "0", "16", "-1", "+1", "1a", "a1b", "é1", "aaaaaaaaaaaaaaaaaaaa1", "a99999999999999999999"} {
		_, err := triangle(t, 5).Hole(name)
		wantError(t, name, err, "want a1 to e5")
	}
	_, err := English().Hole("a1")
	wantError(t, "a1 of the cross", err, "want c1 to e7")
}

// The counts are from Bell (2008).
func TestFeasiblePairsUpToSymmetry(t *testing.T) {
	for i, want := range []int{3, 17, 29, 27, 80, 125, 108, 260, 356} {
		b, pairs := triangle(t, 4+i), 0
		for _, vacancy := range b.Vacancies() {
			pairs += len(b.Finishes(vacancy))
		}
		if pairs != want {
			t.Errorf("side %s has %d pairs, want %d", b, pairs, want)
		}
	}
}

func TestNewGameRefusesWhatIsNotOnTheBoard(t *testing.T) {
	b := triangle(t, 3)
	for want, g := range map[string]Puzzle{
		"zero Board":   {Board{}, nil, AnyHole, Jumps},
		"has 1 holes":  {b, []bool{true}, AnyHole, Jumps},
		"want 0 to 5":  {b, b.AllBut(0), 6, Jumps},
		"unknown cost": {b, b.AllBut(0), 0, ""},
	} {
		_, err := New(g.board, g.start, g.finish, g.cost)
		wantError(t, want, err, want)
	}
}

// Saved results name a position by its seed, so these must never change.
func TestSeedsKeepTheirPositions(t *testing.T) {
	for _, c := range []struct {
		board  Board
		seed   uint64
		finish int
		want   string
	}{
		{triangle(t, 5), 1, AnyHole, "x/xx/xx./xx.x/.x.x."},
		{triangle(t, 7), 2, 4, "./xx/x.x/x.xx/.xxxx/x.xxx./xx.x..."},
		{English(), 0, AnyHole, ".../.xx/xx..xxx/xxxx..x/xx.xxxx/xxx/.x."},
	} {
		pegs, err := c.board.Random(c.seed, c.finish)
		if err != nil {
			t.Fatal(err)
		}
		if want, _ := ReadBoard(c.want, ""); !slices.Equal(pegs, want.Pegs) {
			t.Errorf("seed %d gives\n%s\nwant %s", c.seed, c.board.draw(pegs), c.want)
		}
	}
}
