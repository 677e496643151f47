package notation

import (
	"slices"
	"strings"
	"testing"
)

var holes = Numbers{Want: "holes", Pairs: true}

func TestNumbersReadsListsAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"1 3 2", "1\n3\n2\n", "1,3,2", "1, 3; 2.", "[1, 3, 2]", `["1","3","2"]`, "01\t03\t02",
		"1. 1\n2. 3\n3. 2\n", "1) 1 2) 3 3) 2", "1: 1\n2: 3\n3: 2",
		"My moves\n\n1 3 # the jump\n,,\n2\n", "```\n1 3 2\n```\n",
		"Move 1: 1\nMove 2: 3\nstep 3) 2", "Solution: 1 3 2", "moves = [1, 3, 2]", "Moves: 3\n1 3 2", "1.0\n3.0\n2.0",
		"Shuttle of size 1\nsaved 2026-01-03\n1 3\n2", "step,move\n1,1\n2,3\n3,2", ",move\n0,1\n1,3\n2,2",
		"move,from\n1,1\n2,3\n3,2", "Move,Tile moved\n1,1\n2,3\n3,2", "Move,,\n1,3,2", "move,step\n1,1\n3,2\n2,3", "W_B\n-----\n答案\n1 3 2",
		"Hole;Move;Remark\n1;1;first\n3;2\n2;3;", "| step | move |\n|---|--:|\n| 1 | 1 |\n| 2 | 3 |\n| 3 | 2 |",
	} {
		if got, _, err := holes.Read(text); !slices.Equal(got, []string{"1", "3", "2"}) || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestNumbersNamesTheLineOfAnythingElse(t *testing.T) {
	for text, want := range map[string]string{
		"hello":                          `line 1: "hello" is not a move; want holes`,
		"l\n3 2":                         `line 1: "l"`,
		"1 three\n2":                     `line 1: "three"`,
		"first 1 3 2\n2":                 `line 1: "first"`,
		"step,move\n1,1\n2,\n3,2":        `line 3: column 2 holds ""`,
		"1\n#N/A\n2":                     `line 2: "#N/A"`,
		"#REF!\n3\n2":                    `line 1: "#REF!"`,
		"Move 1: 3 (slide)\nMove 2: 1":   `line 1: "slide"`,
		"Solution: 1\n3\n2":              "line 1:",
		"move,1,3,2":                     `line 1: "move"`,
		"move,what\n1,3\n2,1":            "line 1: the first column could be",
		"| move | what |\n| 1 | 3 |":     "line 1: the first column could be",
		"1\n#ERROR!\n2":                  "line 2:",
		"1\n#BEZUG!\n2":                  "line 2:",
		"From the book, page one\n1,3,2": "line 2: the row has more cells",
		"1-3-2":                          `line 1: "1-3-2"`,
		"\n1 1\n2 3\n3 2":                "line 2: the first column could be",
		"1 x 2\n3":                       `line 1: "x"`,
		"1\nx\n2":                        `line 2: "x"`,
		"1\n\n-3":                        `line 3: "-3"`,
		"1.5":                            `line 1: "1.5"`,
		"99999999999999999999":           "line 1:",
	} {
		if _, _, err := holes.Read(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestPairsAreReadOnlyWhereTheyAreMoves(t *testing.T) {
	const text = "0-1, 2 -> 0\n1 to 2"
	if got, _, err := (Numbers{Offset: 1, Pairs: true}).Read(text); !slices.Equal(got, []string{"1-2", "3-1", "2-3"}) || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if got, _, err := (Numbers{}).Read(text); err == nil {
		t.Errorf("got %q", got)
	}
}

func FuzzNumbers(f *testing.F) {
	f.Add("title\n1. 3\n2. 5 # note\n[6, 4]")
	f.Add("step,move\n1,2-3\n2,4 to 2\nMove 3: 5")
	f.Fuzz(func(t *testing.T, text string) {
		numbers, _, err := holes.Read(text)
		if err != nil {
			return
		}
		for _, again := range []string{strings.Join(numbers, ", "), "# note\n\n" + text + "\n"} {
			if got, _, err := holes.Read(again); !slices.Equal(got, numbers) || err != nil {
				t.Fatalf("%q reads as %q, but %q as %q, %v", text, numbers, again, got, err)
			}
		}
	})
}
