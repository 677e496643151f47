package peg

import (
	"slices"
	"strings"
	"testing"
)

// boardForms are all the side-5 triangle with vacancy a2.
var boardForms = []string{
	"x / . x / x x x / x x x x / x x x x x",
	"    x\n   . x\n  x x x\n x x x x\nx x x x x\n",
	"*\n.*\n***\n****\n*****",
	"P\nH P\nP P P\nP P P P\nP P P P P",
	"p/hp/ppp/PPPP/ppppp",
	"1\n0,1\n1,1,1\n1,1,1,1\n1,1,1,1,1",
	"1\n0\t1\n1\t1\t1\n1\t1\t1\t1\n1\t1\t1\t1\t1",
	"sep=;\n1;;;;\n0;1;;;\n1;1;1;;\n1;1;1;1;\n1;1;1;1;1\n;;;;",
	`"1","",""` + "\n" + `"0","1",""` + "\n1,1,1\n1,1,1,1\n1,1,1,1,1",
	"[[1],[0,1],[1,1,1],[1,1,1,1],[1,1,1,1,1]]",
	"board = [\n  [True],\n  [False, True],\n  [1,1,1], [1,1,1,1],\n  [1,1,1,1,1],\n]",
	"board = [['x'], ['.','x'], ['x','x','x'], ['x','x','x','x'], ['x','x','x','x','x']]",
	"((1,), (0,1), (1,1,1), (1,1,1,1), (1,1,1,1,1))",
	"101111111111111",
	"1 0 0 0 0\n0 1 0 0 0\n1 1 1 0 0\n1 1 1 1 0\n1 1 1 1 1",
	"Start\nx\n.x\nxxx\nxxxx\nxxxxx\nGoal\nx\n..\n...\n....\n.....",
	"x\n.x\nxxx\nxxxx\nxxxxx\n# -----",
	"1.0\n0.0,1.0\n1.0,1.0,1.0\n1,1,1,1\n1,1,1,1,1",
	"[1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]",
	"● / ○ ● / ● ● ● / ● ● ● ● / ● ● ● ● ●",
	"⚫\ufe0f\n⚪\ufe0f⚫\ufe0f\n⚫⚫⚫\n⚫⚫⚫⚫\n⚫⚫⚫⚫⚫",
	"x / o x / x x x / x x x x / x x x x x",
	"o / . o / o o o / o o o o / o o o o o",
	"O/_O/OOO/OOOO/OOOOO",
	"My board, 1/10/2026\n--------\n\n# side 5\nx  \n. x # here\n\nx\u00a0x x\nx x x x\nx x x x x\n\nThe end\n",
	"+-----+\n|x|\n|.x|\n|xxx|\n|xxxx|\n|xxxxx|\n+-----+",
	"Ex. 1\nx\n.x\nxxx\nxxxx\nxxxxx",
	"5\nx\n.x\nxxx\nxxxx\nxxxxx",
	"Start: x/.x/xxx/xxxx/xxxxx",
	"```\nx\n.x\nxxx\nxxxx\nxxxxx\n```",
}

func TestReadBoardTakesEveryForm(t *testing.T) {
	for _, text := range boardForms {
		d, err := ReadBoard(text, "")
		b, pegs := d.Board, d.Pegs
		if err != nil || b.String() != "5" || !slices.Equal(pegs, b.AllBut(1)) {
			t.Errorf("%q: pegs %v, %v", text, pegs, err)
		}
	}
	for _, text := range []string{"  xxx\n  xxx\nxxxxxxx\nxxx.xxx\nxxxxxxx\n  xxx\n  xxx", strings.Repeat("1", 16) + "0" + strings.Repeat("1", 16)} {
		d, err := ReadBoard(text, "")
		b, pegs := d.Board, d.Pegs
		if err != nil || b.String() != "english" || !slices.Equal(pegs, b.AllBut(16)) {
			t.Errorf("%q: pegs %v, %v", text, pegs, err)
		}
	}
}

func TestReadBoardRefusesWhatItWouldHaveToGuess(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "no start is given",
		"Only a title":                 "is no part of a position",
		"title\no\no o\no o o":         "line 2: o could be a peg or an empty hole",
		"x\n. o\nx x x":                "line 2: o could be",
		"x\n* x\nx x x":                "line 2: x and * mean the same",
		".\n. .\n. 0 .":                "line 3: . and 0 mean the same",
		"x\n. x\nx x x\nx x x":         "line 4: row 4 should have 4 holes",
		"x x x\n. x\nx":                "line 1: the triangle is drawn point down",
		"x\n.x\n\nx\n.x":               "line 4: row 3 should have 3 holes, and has 1",
		"x\n. x\nx q x":                "line 3: unknown mark 'q'",
		"x\n.x\nxxx\nxqxx":             "line 4: unknown mark 'q'",
		"x\n.x\nxxx\nxqwx":             "line 4: unknown mark 'q'",
		"x\n. x\nx x x  last row":      "line 3: unknown mark 'l'",
		"x\n. x\nrow three: x x x":     "line 3: unknown mark 'r'",
		"1\n0,1\n#REF!,1,1":            "line 3: # begins",
		"q\n. x\nx x x":                "line 1: unknown mark 'q'",
		"x / . x / x 2 x":              "unknown mark '2'",
		" .\n# #\n# # #":               "# begins a comment",
		"x\nxx\n#xx":                   "line 3: # begins a comment",
		"#\n. #\n# # #":                "line 2: the board has no peg",
		"1\n0,1\n1,1,1\n1,1,#VALUE!,1": "line 4: # begins",
		"x\n.x\nxxx\nx x x x is the very last row": "line 4: unknown mark",
		"x\n.x\nxxx\nxxx elephant":                 "line 4: unknown mark",
		"x x x\nx . x\nx x x":                      "or is the mark of a peg",
		"0 0 1\n0 1 0\n1 1 1":                      "padding shows neither",
		".\no .\n. . .":                            "line 2: o would be the only peg",
		"4\nx\n.x\nxxx":                            `line 1: "4" is not the size`,
		"x\n.x\nxxx\nGoal: d9":                     "line 4: there is no hole",
		"x\n.x\nxxx\nGoal:\nx\n.x\n...":            "line 5: a goal is the name of a hole",
		"10111111111111":                           "line 1: 14 holes make no board; want 10 for side 4, 15 for side 5",
		"xxx/xxx/xxxxxxx/xxx.xx/x/xxx/xxx":         "row 4 should have 7 holes",
		strings.Repeat("x\n", 2*MaxSide):           "line 1001: the board has more than the limit",
		strings.Repeat("x", MaxSide*MaxSide):       "make no board",
	} {
		_, err := ReadBoard(text, "")
		wantError(t, text[:min(len(text), 40)], err, want)
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, text := range boardForms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := ReadBoard(text, "")
		b, pegs := d.Board, d.Pegs
		if err != nil {
			return
		}
		if len(pegs) != b.Holes() {
			t.Fatalf("%d holes on a board of %d", len(pegs), b.Holes())
		}
		if count(pegs) == 0 {
			return // a comment could then be its pegs
		}
		for _, same := range []string{b.draw(pegs), "A title\n\n" + text + "\n# a comment\n", strings.ReplaceAll(text, "\n", " \n\n")} {
			again, err := ReadBoard(same, "")
			if err != nil || again.Board.String() != b.String() || !slices.Equal(again.Pegs, pegs) {
				t.Fatalf("%q reads as %v, %v; want %v", same, again.Pegs, err, pegs)
			}
		}
	})
}
