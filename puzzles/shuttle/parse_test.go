package shuttle

import (
	"strings"
	"testing"
)

func TestParseReadsRowsAsPeopleTypeThem(t *testing.T) {
	for want, texts := range map[string][]string{
		"WW_BB": {
			"WW_BB", "ww_bb", "WW BB", "W W . B B", ">>_<<", "WW-BB", "○ ○ · ● ●", "W,W,_,B,B,,", "W;W;_;B;B", "W\tW\t_\tB\tB",
			`["W", "W", "_", "B", "B"]`, `"WW BB"`, "  WW BB  \n", "  WW_BB  \n", "WW\u00a0BB",
			"2\nWW_BB", "Start: WW_BB\nGoal: BB_WW", "n = 2", "2", "2\n", " 02 \n\n", "2x2", "Shuttle of size 2\n\n# a comment\nWW_BB # the start\n",
		},
		"_WWBB":     {" WWBB", " WWBB\n", "_ W W B B"},
		"WWBB_":     {"WWBB ", "WWBB \n"},
		"WWW_BBBBB": {"3x5", "3X5", "3 × 5"},
		"W_":        {"W_"},
	} {
		for _, text := range texts {
			if p, _, err := Read(text, Forward); err != nil || p.row != want {
				t.Errorf("%q: got %v, %v; want %s", text, p, err, want)
			}
		}
	}
}

func TestParseSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "no start is given",
		"0":                             "1 to 2000 marbles a side",
		"-1":                            "1 to 2000 marbles a side",
		"2001":                          "1 to 2000 marbles a side",
		"3x0":                           "1 to 2000 marbles a side",
		"2.5":                           "1 to 2000 marbles a side",
		"99999999999999999999":          "1 to 2000 marbles a side",
		"WWBB":                          "no empty hole",
		"W__B":                          "2 empty holes",
		" WWBB ":                        "several spaces",
		"W W   B B":                     "several spaces",
		"WX_BB":                         "unknown mark 'X'",
		"ten":                           "unknown mark 't'",
		"_":                             "no marble",
		"\nWX_BB\nWW_BB\n":              "line 2: unknown mark",
		"3\nWW_BB\n":                    `line 1: "3" is not the size`,
		"Start: WW_BB\nBB_WW":           "line 2: a second row",
		"WW_BB\nGoal: BW_WB":            "line 2: the only goal is BB_WW",
		strings.Repeat("W", 2001) + "_": "the limit is 2000",
	} {
		if _, _, err := Read(text, Forward); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
	if _, _, err := Read("3", "sideways"); err == nil {
		t.Error("unknown rules pass")
	}
}

func TestReadMovesTakesFromAndTo(t *testing.T) {
	p, _, _ := Read("1", Forward)
	for text, want := range map[string]string{
		"1-2 3-1 2-3": "", "from,to\n1,2\n3,1\n2,3": "", "1 -> 3 -> 2": "", "(1, 2), (3, 1), (2, 3)": "", "1 3 2": "",
		"1-2 3-2": "move 2 (3-2) is illegal: a marble can move only into the empty hole, 1",
	} {
		moves, _, err := p.ReadMoves(text, 1)
		if err == nil {
			_, err = p.Check(moves)
		}
		if (err == nil) != (want == "") || err != nil && err.Error() != want {
			t.Errorf("%q: got %q, %v; want the error %q", text, moves, err, want)
		}
	}
	free, _, _ := Read("1", Free)
	if moves, _, err := free.ReadMoves("1 2 3 1", 1); err == nil {
		t.Errorf("what may be a move and its undoing reads as %q", moves)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"3", "3x5", " WWBB", "title\nW W . B B # c\n", ">>_<<"} {
		f.Add(seed)
	}
	f.Add("1 2 3 1 2 3")
	smallest, _ := New(1, 1, Forward)
	f.Fuzz(func(t *testing.T, text string) {
		moves, _, _ := smallest.ReadMoves(text, 1)
		if cost, err := smallest.Check(moves); err == nil && cost != 3 {
			t.Fatalf("%q passes as a solution in %d moves", text, cost)
		}
		p, _, err := Read(text, Free)
		if err != nil {
			return
		}
		if strings.Count(p.row, "_") != 1 || len(p.row) != p.whites+p.blacks+1 {
			t.Fatalf("%q reads as the row %q", text, p.row)
		}
		for _, again := range []string{p.String(), p.row, strings.ToLower(p.row), "# note\n" + text + "\n\n"} {
			if q, _, err := Read(again, Free); err != nil || *q != *p {
				t.Fatalf("%q reads as %v, but %q as %v, %v", text, p, again, q, err)
			}
		}
	})
}

func FuzzParseMoves(f *testing.F) {
	for _, seed := range []string{"1 3 2", "1-2 3-1 2-3", "(1, 2), (3, 1), (2, 3)", "from,to\n1,2\n3,1\n2,3"} {
		f.Add(seed)
	}
	p, _, _ := Read("1", Forward)
	f.Fuzz(func(t *testing.T, text string) {
		moves, _, err := p.ReadMoves(text, 1)
		if err != nil {
			return
		}
		if cost, err := p.Check(moves); err == nil && cost != 3 {
			t.Fatalf("%q solves the shuttle of size 1 in %d moves", text, cost)
		}
	})
}
