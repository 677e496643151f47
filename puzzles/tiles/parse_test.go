package tiles

import (
	"fmt"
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
		"3\n1 2 5\n3 4 0\n6 7 8", "3 3\n1 2 5 3 4 0 6 7 8", "N = 8\n125340678", "Puzzle 3\nStart:\n125\n340\n678\nGoal:\n123\n456\n780",
		"My puzzle\na,b,c\n# a comment\n\n1 2 5 # top\n3 4 0\n6 7 8",
		"+---+---+---+\n| 1 | 2 | 5 |\n+---+---+---+\n| 3 | 4 | - |\n| 6 | 7 | 8 |\n+---+---+---+",
	} {
		if p, _, err := Read(text, 0, 0); err != nil || p.String() != "1+2+5+3+4+0+6+7+8" || p.rows != 3 {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	}
}

func TestParseTakesTheShapeFromTheTextOrTheCaller(t *testing.T) {
	drawn, _, drawnErr := Read("1 0 2\n3 4 5", 0, 0)
	flat, _, flatErr := Read("1 0 2 3 4 5", 2, 3)
	if drawnErr != nil || flatErr != nil || !reflect.DeepEqual(drawn, flat) {
		t.Errorf("drawn: %v, %v; flat: %v, %v", drawn, drawnErr, flat, flatErr)
	}
	if _, _, err := Read("1 0 2\n3 4 5", 3, 2); err == nil {
		t.Error("two rows pass for three")
	}
}

func TestParseSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"#DIV/0!,2,5\n3,4,0\n6,7,8":         `line 1: "#DIV" is not a tile`,
		"":                                  "no start is given",
		"The 8 puzzle\n1 2 0\n3 4 5\n6 7 8": "# marks a title",
		"1 0\n2 3\nGoal: last":              `line 3: "last" is not a tile`,
		"hello":                             `"hello" is not a tile`,
		"1 2 o\n3 4 5\n6 7 8":               `line 1: "o" is not a tile`,
		"1 2 0\n3 4\n6 7 8":                 "line 2: row 2 has 2 tiles and row 1 has 3",
		"1 2 3\n4 5 6\n7 8 9":               "no tile 9",
		"1 1\n2 0":                          "tile 1 appears twice",
		"1 -2\n3 0":                         `"-2" is not a tile`,
		"4\n1 0\n2 3\n4 5":                  `line 1: "4" is not the size`,
		"1 0\n2 3\nGoal: 1 2 3 4 5 0":       "line 3: a board of 2x2 needs 4 numbers",
		"Goal: 1 2 3 O\n1 0\n2 3":           `line 1: "O" is not a tile`,
		"Goal: 1 2 3 0":                     "no start is given",
		"1 0 2 3 4 5":                       "6 tiles make no square",
		strings.Repeat("1 ", 36):            "limit of 25 cells",
	} {
		if _, _, err := Read(text, 0, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"1 0\n2 3", "title\n[[1,2,5],[3,4,0]]", "125340678", "2\nGoal: 1230\n1 0\n2 3", "0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15"} {
		f.Add(seed)
	}
	for _, shape := range [][2]int{{5, 5}, {4, 6}, {12, 2}} {
		p := mustNew(f, shape[0], shape[1], nil).Shuffled(1)
		f.Add(p.draw(p.start))
		f.Add(fmt.Sprintf("%dx%d\n%s\nGoal: %s", p.rows, p.columns, p, p.oneLine(p.target())))
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, _, err := Read(text, 0, 0)
		if err != nil {
			return
		}
		if !slices.Equal(slices.Sorted(slices.Values(p.start)), goalTiles(p.rows*p.columns)) {
			t.Fatalf("%q reads as %v, which is no position", text, p)
		}
		for _, again := range []string{p.draw(p.start), p.LargeShow(p.LargeProblem().Start), "# note\n" + text + "\n\n"} {
			if q, _, err := Read(again, 0, 0); err != nil || p.draw(p.start) != q.draw(q.start) {
				t.Fatalf("%q reads as %v, but %q as %v, %v", text, p, again, q, err)
			}
		}
	})
}

func TestDirectionsAreReadAsTheTilesThatTheyMove(t *testing.T) {
	p := mustNew(t, 2, 3, []int{3, 1, 2, 4, 5, 0})
	for text, ofTile := range map[string]bool{
		"LLU": false, "l, l, u": false, "Left left UP": false, "1. left\n2. left\n3. up": false, "←←↑": false, "Left -> Left -> Up": false,
		"Solution: LLU": false, "step,direction\n1,L\n2,L\n3,U": false, "['Left', 'Left', 'Up']": false, "RRD": true, "5 4 3": true,
	} {
		if got, _, err := p.ReadMoves(text, ofTile); err != nil || !slices.Equal(got, []string{"5", "4", "3"}) {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"LLL": "move 3 (left) is illegal: no tile can slide", "UR": "move 2 (right) is illegal", "D": "move 1 (down) is illegal",
		"L\nL\nsideways": `line 3: "sideways" is not a move`, "L\n4": "line 2: the list has both numbers and directions",
	} {
		moves, _, err := p.ReadMoves(text, false)
		if err == nil {
			_, err = p.Check(moves)
		}
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParseMoves(f *testing.F) {
	for _, seed := range []string{"LLU", "5 4 3", "step,direction\n1,left\n2,↑"} {
		f.Add(seed, false)
	}
	p := mustNew(f, 2, 3, []int{3, 1, 2, 4, 5, 0})
	f.Fuzz(func(t *testing.T, text string, ofTile bool) {
		moves, _, err := p.ReadMoves(text, ofTile)
		if err != nil {
			return
		}
		if cost, err := p.Check(moves); err == nil && (cost < 3 || cost%2 == 0) {
			t.Fatalf("%q passes as a solution in %d moves", text, cost)
		}
	})
}
