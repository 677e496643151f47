package tiles

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestParseReadsPositionsAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"1 2 5\n3 4 0\n6 7 8\n", "1 2 5 3 4 0 6 7 8", "1+2+5+3+4+0+6+7+8", "1 2 5 / 3 4 _ / 6 7 8", "125340678", "125\n34_\n678",
		"1,2,5,,\n3,4,0,,\n6,7,8,,\n,,,,\n", "1;2;5\n3;4;x\n6;7;8", "1\t2\t5\n3\t4\t.\n6\t7\t8", "1.0,2.0,5.0\n3.0,4.0,0.0\n6.0,7.0,8.0",
		"[[1,2,5],[3,4,0],[6,7,8]]", "[[1, 2, 5],\n [3, 4, 0],\n [6, 7, 8]]", "((1, 2, 5), (3, 4, 0), (6, 7, 8))",
		"The 8 puzzle\na,b,c\n# a comment\n\n1 2 5 # top\n3 4 0\n6 7 8",
		"+---+---+---+\n| 1 | 2 | 5 |\n+---+---+---+\n| 3 | 4 | - |\n| 6 | 7 | 8 |\n+---+---+---+",
	} {
		if p, err := Parse(text, 0, 0); err != nil || p.String() != "1+2+5+3+4+0+6+7+8" || p.rows != 3 {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	}
}

func TestParseTakesTheShapeFromTheTextOrTheCaller(t *testing.T) {
	drawn, drawnErr := Parse("1 0 2\n3 4 5", 0, 0)
	flat, flatErr := Parse("1 0 2 3 4 5", 2, 3)
	if drawnErr != nil || flatErr != nil || !reflect.DeepEqual(drawn, flat) {
		t.Errorf("drawn: %v, %v; flat: %v, %v", drawn, drawnErr, flat, flatErr)
	}
	if _, err := Parse("1 0 2\n3 4 5", 3, 2); err == nil {
		t.Error("two rows pass for three")
	}
}

func TestParseSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"#DIV/0!,2,5\n3,4,0\n6,7,8": `line 1: "#DIV" is not a tile`,
		"":                          "no tiles are given",
		"hello":                     `"hello" is not a tile`,
		"1 2 o\n3 4 5\n6 7 8":       `line 1: "o" is not a tile`,
		"1 2 0\n3 4\n6 7 8":         "line 2: row 2 has 2 tiles and row 1 has 3",
		"1 2 3\n4 5 6\n7 8 9":       "no tile 9",
		"1 1\n2 0":                  "tile 1 appears twice",
		"1 -2\n3 0":                 `"-2" is not a tile`,
		"1 0 2 3 4 5":               "6 tiles make no square",
		strings.Repeat("1 ", 25):    "limit of 16 cells",
	} {
		if _, err := Parse(text, 0, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"1 0\n2 3", "title\n[[1,2,5],[3,4,0]]", "125340678", "0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Parse(text, 0, 0)
		if err != nil {
			return
		}
		if !slices.Equal(slices.Sorted(slices.Values(p.start)), goalTiles(p.rows*p.columns)) {
			t.Fatalf("%q reads as %v, which is no position", text, p)
		}
		for _, again := range []string{p.draw(p.start), p.Show(p.Problem().Start), "# note\n" + text + "\n\n"} {
			if q, err := Parse(again, 0, 0); err != nil || !reflect.DeepEqual(p, q) {
				t.Fatalf("%q reads as %v, but %q as %v, %v", text, p, again, q, err)
			}
		}
	})
}
