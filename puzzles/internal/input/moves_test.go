package input

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

// holes is a puzzle whose moves are numbers, and whose only solution is 1 3 2.
var holes = MoveForm{
	Want: "holes", Item: Number(0), Columns: [][]string{{"hole"}},
	Check: func(moves []string) (int, error) {
		if !slices.Equal(moves, []string{"1", "3", "2"}) {
			return 0, errors.New("no solution")
		}
		return 3, nil
	},
}

var solutionForms = []string{
	"1 3 2", "1\n3\n2\n", "1,3,2", "1, 3; 2.", "[1, 3, 2]", `["1","3","2"]`, "01\t03\t02", "1 -> 3 -> 2",
	"1. 1\n2. 3\n3. 2\n", "1) 1 2) 3 3) 2", "1: 1\n2: 3\n3: 2", "- 1\n- 3\n- 2", "(1, 3, 2)", "[\n 1,\n 3,\n 2\n]",
	"My own moves\n\n1 3 # the jump\n,,\n2\n", "```\n1 3 2\n```\n", "Solution\n1\n3 2", "Solution:\n1 3 2",
	"Move 1: 1\nMove 2: 3\nstep 3) 2", "Solution: 1 3 2", "moves = [1, 3, 2]", "Moves: 3\n1 3 2", "1.0\n3.0\n2.0",
	"Shuttle of size 1\nlast saved on 2026-01-03\n1 3\n2", "1 3 2\nTotal cost: 3\nSolved in 3 moves", "1\n3 2",
	"[1. 3.\n 2.]", "[1] 1 3\n[3] 2",
	"step,move\n1,1\n2,3\n3,2", ",move\n0,1\n1,3\n2,2", "move,hole\n1,1\n2,3\n3,2", "Move,,\n1,3,2",
	"move,step\n1,1\n3,2\n2,3", "step move\n1 1\n2 3\n3 2", "Hole;Move;Remark\n1;1;first\n3;2\n2;3;",
	"| step | move |\n|---|--:|\n| 1 | 1 |\n| 2 | 3 |\n| 3 | 2 |", "step,move\n1,1\nstep,move\n2,3\n3,2",
}

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	for _, text := range solutionForms {
		if got, _, err := holes.Read(text); !slices.Equal(got, []string{"1", "3", "2"}) || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestAListThatIsNotUnderstoodIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"hello":                        `line 1: "hello" is not a move; want holes`,
		"l\n3 2":                       `line 1: "l"`,
		"1 three\n2 4 5":               `line 1: "three"`,
		"first 1 3 2\n2":               `line 1: "first"`,
		"1 3\ntwo":                     `line 2: "two"`,
		"step,move\n1,1\n2,\n3,2":      "line 3: a move is missing",
		"step,move\n1,\n2,":            "line 2: a move is missing",
		"1\n#N/A\n2":                   `line 2: "#N/A"`,
		"#REF!\n3\n2":                  `line 1: "#REF!"`,
		"1\n3\n2\n#BEZUG!":             `line 4: "#BEZUG!"`,
		"Move 1: 3 (slide)\nMove 2: 1": "line 1: ",
		"move,what\n1,3\n2,1":          `line 1: "move,what" has as many fields as the rows`,
		"| move | what |\n| 1 | 3 |":   `line 1: "| move | what |" has as many fields as the rows`,
		"hole,hole\n1,3":               `line 1: two columns are called "hole"`,
		"\n1 1\n2 3\n3 2":              "line 2: the list has columns",
		"0 1 9\n1 3 9\n2 2 9":          "line 1: the list has columns",
		"1 2\n3 1\n2 3":                "line 1: the list has columns",
		"3\n1 3 2":                     "line 1: 3 may be a move, or the number of moves",
		"3\n1\n3\n2":                   "line 1: 3 may be a move, or the number of moves",
		"1 3 2\n3":                     "line 2: 3 may be a move, or the number of moves",
		"[(1, 1), (2, 3), (3, 2)]":     "brackets or links join several moves",
		"1 3 2\nthen 4 again":          `line 2: "again"`,
		"1\n3\n2\nfour":                `line 4: "four"`,
		"3 1 3 2":                      "line 1: 3 may be a move",
		"0\n1\n3\n2":                   "line 1: 0 may be a move",
		"Solution: 3\n1 3 2":           "line 1: 3 may be a move",
		"1 x 2\n3":                     `line 1: "x"`,
		"1\n\n-3":                      `line 3: "-" joins nothing`,
		"1.5":                          `line 1: "."`,
		"99999999999999999999":         "line 1:",
		"*Vertices 3\n1 2":             "this is a graph in Pajek's format",
	} {
		if got, _, err := holes.Read(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %q, %v; want %s", text, got, err, want)
		}
	}
}

// The checker then calls them invalid.
func TestAWrongListThatIsClearIsRead(t *testing.T) {
	for _, text := range []string{
		"1 2 3", "1\n2\n3", "1:1 2:2 3:3", "Homework 3\nDate: 2027-01-02\n1 2 3\nPath found!",
		"[1, 2, 3]", "My solution\n1 2 3\nTotal: 3\nEND", "step,hole\n1,1\n2,2\n3,3", "1. 1\n2. 2\n3. 3",
	} {
		if got, _, err := holes.Read(text); !slices.Equal(got, []string{"1", "2", "3"}) || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestTooManyMovesAreRefused(t *testing.T) {
	_, _, err := holes.Read(strings.Repeat("1 ", maxMoves+1))
	if err == nil || err.Error() != "line 1: more moves than the limit of 5000000" {
		t.Errorf("got %v", err)
	}
}

func FuzzMoves(f *testing.F) {
	for _, text := range solutionForms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		moves, _, err := holes.Read(text)
		if err != nil {
			return
		}
		for _, again := range []string{strings.Join(moves, ", "), "# note\n\n" + text + "\n"} {
			if got, _, err := holes.Read(again); !slices.Equal(got, moves) || err != nil {
				t.Fatalf("%q reads as %q, but %q as %q, %v", text, moves, again, got, err)
			}
		}
	})
}
