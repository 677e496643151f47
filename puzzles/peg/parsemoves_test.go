package peg

import (
	"slices"
	"strings"
	"testing"
)

// moveListForms are all a4-a2 and then c4-a4.
var moveListForms = []string{
	"a4-a2\nc4-a4\n",
	"A4-A2, C4-A4",
	"a4-a2 c4-a4",
	"a4 - a2; c4 – a4.",
	"a4a2 , c4a4",
	"7-2,9-7",
	"a4a2 c4a4",
	"a4xa2 c4xa4",
	"7 jumps 4 to 2\n9 jumps over 8 to 7",
	"7->2\n9 --> 7",
	"7 → 2 9=>7",
	"7 to 2, 9 to 7",
	"Jump from 7 over 4 to 2, then 9 over 8 to 7",
	"7 to 2 over 4\nc4 to a4 over b4",
	"Move peg 7 to hole 2\nJump the peg at c4 over b4 to a4",
	"(4, 1) -> (2, 1)\n(4, 3) to (4, 1)",
	"7-4-2\n9-8-7",
	"(7, 4, 2), (9, 8, 7)",
	"(7, 4, 2)\n(9, 8, 7)",
	"[(7,2),(9,7)]",
	"[\n [7, 4, 2],\n [9, 8, 7]\n]",
	`["a4-a2", "c4-a4"]`,
	"7 2\n9 7",
	"7 4 2, 9 8 7",
	"from,over,to\n7,4,2\n9,8,7\n,,",
	"step;from;to\n1;a4;a2\n2;c4;a4",
	"To,From,Over,Remark\n2,7,4,first\n7,9,8,",
	"| from | to |\n|---|---|\n| a4 | a2 |\n| c4 | a4 |",
	"7.0,2.0\n9,7",
	"n,move\n1,a4-a2\n2,c4-a4",
	"1. a4-a2\n2. c4-a4",
	"1. 7-2 2. 9-7",
	"1.a4-a2\n2)9-7",
	"1) 7 to 2\n2) 9 to 7",
	"1. (7, 4, 2)\n2. (9, 8, 7)",
	"1: 7 2\n2: 9 7",
	"Move 1: a4-a2\nMove 2: c4-a4\nTotal: 2 moves",
	"- a4-a2\n* c4-a4",
	"Solution: a4-a2, c4-a4",
	"moves = [(7, 4, 2), (9, 8, 7)]",
	"My game\n=====\n\n# from a2\na4-a2  # first\n\n  c4-a4  \n",
}

func TestReadMovesTakesEveryForm(t *testing.T) {
	g := drawnGame(t, fromA1, "any", Jumps)
	check := func(text string, base int, want string) {
		t.Helper()
		if moves, _, err := g.ReadMoves(text, base); err != nil || strings.Join(moves, " ") != want {
			t.Errorf("%q from %d: %q, %v; want %s", text, base, moves, err, want)
		}
	}
	for _, text := range moveListForms {
		check(text, 1, "a4-a2 c4-a4")
	}
	for _, run := range []string{"a5-a3-c3", "11->4->6", "11 to 4 to 6", "(11, 4, 6)", "a5 a3 c3", "a5a3c3"} {
		check(run, 1, "a5-a3-c3")
	}
	check("(11, 4, 6, 13)", 1, "a5-a3-c3-c5")
	check("7-9", 1, "a4-c4")
	check("7-9", 0, "b4-d4")
	check("(3, 1, 0), a4-a2", 0, "a3-a1 a4-a2")
	check("# nothing\n\n", 1, "")
	// These are well formed, and for Check to refuse.
	check("a1-a2, z9-a1, 3-0", 1, "a1-a2 z9-a1 3-0")
}

func TestReadMovesRefusesWhatItWouldHaveToGuess(t *testing.T) {
	g := drawnGame(t, fromA1, "any", Jumps)
	for text, want := range map[string]string{
		"hello world":          `line 1: "hello" is not a move`,
		"a4-a2\nbanana":        "line 2:",
		"a4-a2\nundo 1\nc4-a4": "line 2:",
		"a4-a2\nc4-a":          "line 2:",
		"a4-a2\nc4-":           `line 2: "-" joins nothing`,
		"a4-a2\n-a4":           `line 2: "-" joins nothing`,
		"a4-a2 c4":             "c4 alone is not a move",
		"a4-a2 or c4-a4":       `"or" is not a move`,
		"a4-a2?":               `"?" is not a move`,
		"7":                    "7 alone",
		"from,to\n#N/A,2\n9,7": `line 2: "#N/A" is not a move`,
		"a4-q\nc4-a4":          "line 1:",
		"4-l\n6-4":             `line 1: "l" is not a move`,
		"al-a3\n6-4":           "line 1: ",
		"4 l\n6-4":             "line 1:",
		"#REF!,2\n9,7":         "line 1:",
		"4 1 6 4":              "cannot tell what 4 holes",
		"7 2 13 4":             "cannot tell what 4 holes",
		"1,7,2\n2,9,7\n3,1,4":  "most groups of numbers are no jumps",
		"(3, 0) -> (1, 0)":     "the coordinates (3, 0) are no hole",
		"from,to\n7,2,9":       "line 2: the row has 3 cells",
		"(7, 5, 2)":            "most groups of numbers are no jumps",
	} {
		_, _, err := g.ReadMoves(text, 1)
		wantError(t, text, err, want)
	}
	_, _, err := g.ReadMoves("13-15", 0)
	wantError(t, "13-15 from 0", err, "a number from 0 to 14")
}

func FuzzParseMoves(f *testing.F) {
	for _, text := range append(moveListForms, bellSolution) {
		f.Add(text, false)
		f.Add(text, true)
	}
	g := drawnGame(f, fromA1, "any", Jumps)
	f.Fuzz(func(t *testing.T, text string, fromZero bool) {
		base := 1
		if fromZero {
			base = 0
		}
		moves, _, err := g.ReadMoves(text, base)
		if err != nil {
			return
		}
		for _, same := range []string{strings.Join(moves, "\n"), "Name: Ada\n" + strings.ReplaceAll(text, "\n", " # a comment\n\n")} {
			if again, _, err := g.ReadMoves(same, base); len(moves) > 0 && (err != nil || !slices.Equal(again, moves)) {
				t.Fatalf("%q reads as %q, %v; want %q", same, again, err, moves)
			}
		}
		if cost, err := g.Check(moves); err == nil && cost != 13 {
			t.Fatalf("%q removes 13 pegs in %d jumps", moves, cost)
		}
	})
}
