package peg

import (
	"slices"
	"strings"
	"testing"
)

// shapeForms give the board, its pegs, and a part of the notes if there are any.
var shapeForms = []struct {
	text              string
	lattice           Lattice
	board, pegs, note string
}{
	{"xxx.\n xxx\n", Square, "oooo/-ooo", "xxx.xxx", ""},
	{"xxx./ xxx", Triangular, "oooo/-ooo", "xxx.xxx", ""},
	{"1110/\n\u00a0111  \t\r\n", Square, "oooo/-ooo", "xxx.xxx", ""},
	{"\n# mine\n\nXXX. # 1\n# between\n XXX\n\n", Square, "oooo/-ooo", "xxx.xxx", ""},
	{"My shop\nxxx.\n xxx\nThe end\n", Square, "oooo/-ooo", "xxx.xxx", "skipped as a title"},
	{"2x4\nxxx.\n xxx\n", Square, "oooo/-ooo", "xxx.xxx", "gives the size"},
	{"  xxx.\n   xxx\n", Square, "oooo/-ooo", "xxx.xxx", "indented"},
	{"ooo.\n ooo\n", Square, "oooo/-ooo", "xxx.xxx", "o is read as a peg"},
	{"Start:\nxxx.\n xxx\n\nGoal:\n\nx...\n ...\n", Square, "oooo/-ooo", "xxx.xxx", ""},
	{"---\nxxx\nxxx\n", Square, "3x3", "...xxxxxx", ""},
	{"xx.\n\n \nxx\n", Square, "ooo///oo", "xx.xx", "a row without holes"},
	{"xx.//xx", Square, "ooo//oo", "xx.xx", ""},
	{"xx.  x", Square, "ooo--o", "xx.x", ""},
	{"x", Triangular, "1", "x", ""},
	{"x\nx\n.", Triangular, "o/o/o", "xx.", ""},
	{"x x\nx x\n. x", Square, "o-o/o-o/o-o", "xxxx.x", "remove the spaces"},
	{"x x x\nx . x\nx x x", Square, "3x3", "xxxx.xxxx", "room between"},
	{"  x\n . x\nx x x", Triangular, "3", "x.xxxx", "room between"},
	{"  x\n .x\nxxx", Triangular, "--o/-oo/ooo", "x.xxxx", ""},
	{"● ●\n● ●\n○ ●", Square, "3x2", "xxxx.x", ""},
	{" ● ●\n● ○ ●\n ● ●", Triangular, "hexagon2", "xxx.xxx", ""},
}

func TestReadShapeTakesEveryForm(t *testing.T) {
	for _, c := range shapeForms {
		d, err := ReadShape(c.text, "", c.lattice)
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
			continue
		}
		samePegs := slices.EqualFunc(d.Pegs, []byte(c.pegs), func(peg bool, mark byte) bool { return peg == (mark == 'x') })
		if d.Board.String() != c.board || !samePegs {
			t.Errorf("%q is %s with the pegs %v, want %s and %s", c.text, d.Board, d.Pegs, c.board, c.pegs)
		}
		if notes := strings.Join(d.Notes, "; "); !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%q has the notes %q, want %q", c.text, notes, c.note)
		}
	}
}

func TestReadShapeTakesAGoal(t *testing.T) {
	for _, text := range []string{"xxx.\n xxx\nGoal: b2", "xxx.\n xxx\nGoal:\n....\n x.."} {
		if d, err := ReadShape(text, "", Square); err != nil || d.Finish != 4 {
			t.Errorf("%q: the finish is hole %d, %v; want 4", text, d.Finish, err)
		}
	}
}

func TestReadShapeRefusesWhatItWouldHaveToGuess(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "no start is given",
		"/":                                   "no hole",
		"xqx\nxx.":                            "line 1: unknown mark 'q'",
		"xx.\nxxqq":                           "line 2: unknown mark 'q'",
		"xx.\nthe middle\nxxx":                "line 2: \"the middle\"",
		"xx.\n\txx":                           "with a lattice each character is a cell",
		"1,1,0\n,1,1":                         "with a lattice each character is a cell",
		"-xx-\nxx.x":                          "a third mark, among [- . x]",
		"#xx#\nxx.x":                          "line 1: # begins a comment",
		"xx.x\nxx#x":                          "line 2: # begins a comment",
		"Start:  xx\nxx.":                     "a row has no label",
		"3x3\nxx.\nxxx":                       "is not the size",
		"xx.\nxx\nGoal:\nx..\n ..":            "the same board with one peg",
		"xx.\nxx\nGoal: c2":                   "there is no hole",
		strings.Repeat("xxxxxxxxxxx\n", 11):   "121 holes; want at most 120",
		"x" + strings.Repeat("\n", 250) + "x": "limit of 250 rows",
		strings.Repeat("/", 1<<20):            "limit of 250 rows",
	} {
		_, err := ReadShape(text, "", Square)
		wantError(t, text[:min(len(text), 40)], err, want)
	}
}

func TestADrawingOfAnotherShapeAsksForItsLattice(t *testing.T) {
	for _, text := range []string{"xxx.\n xxx", "xxxxx\nxx.xx", "x.x\nxxx\nxxx", "xxx.", "  xxx\n xxxxx\nxxxxxxx\nxxx.xxx\nxxxxxxx\n xxxxx\n  xxx"} {
		_, err := ReadBoard(text, "")
		wantError(t, text, err, "add lattice=square or lattice=triangular")
	}
}

func FuzzReadShape(f *testing.F) {
	for _, c := range shapeForms {
		f.Add(c.text, c.lattice == Triangular)
	}
	f.Fuzz(func(t *testing.T, text string, triangular bool) {
		lattice := Square
		if triangular {
			lattice = Triangular
		}
		d, err := ReadShape(text, "", lattice)
		if err != nil {
			return
		}
		if len(d.Pegs) != d.Board.Holes() {
			t.Fatalf("%d holes on a board of %d", len(d.Pegs), d.Board.Holes())
		}
		if named, err := Named(d.Board.String(), lattice); err != nil || !named.is(d.Board.geometry) {
			t.Fatalf("%s names another board: %v", d.Board, err)
		}
		drawing := d.Board.draw(d.Pegs)
		if again, err := ReadShape(drawing, "", lattice); err != nil || !again.Board.is(d.Board.geometry) || !slices.Equal(again.Pegs, d.Pegs) {
			t.Fatalf("%q reads as %v, %v; want %s with %v", drawing, again, err, d.Board, d.Pegs)
		}
	})
}
