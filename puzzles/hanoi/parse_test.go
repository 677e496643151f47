package hanoi

import (
	"slices"
	"strings"
	"testing"
)

func TestAPositionIsReadInItsUsualForms(t *testing.T) {
	for text, want := range map[string]string{
		"(0) 4 1 (1) 3 (2) (3) 2":                 "4+1/3//2",
		"# mine\n(1) 4, 1\n(2) 3\n(3)\n(4) 2 # a": "4+1/3//2",
		"4 1 / 3 / / 2\r\n":                       "4+1/3//2",
		"[[4, 1], [3], [], [2]]":                  "4+1/3//2",
		"(0) (1) 2 1 (2) (3)":                     "/2+1//",
		"[[], [2, 1], []]":                        "/2+1/",
		"My tower\n2\n2 1 / /\nGoal: / / 2 1":     "2+1//",
		"(1)\n(2) 1\n(3)":                         "/1/",
		"2+1//":                                   "2+1//",
	} {
		if p, _, err := Read(text); err != nil || p.String() != want {
			t.Errorf("%q reads as %v, %v; want %s", text, p, err, want)
		}
	}
}

func TestAFaultyPositionIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "3 or 4 pegs",
		"3 2 1":                  "3 or 4 pegs",
		"//":                     "want 1 to 31 disks",
		"1 2 / 3 /":              "disk 2 lies on the smaller disk 1",
		"4 1 / 3 /":              "disk 2 is missing",
		"2 1 / 2 /":              "disk 2 appears twice",
		"1 0 / 2 /":              `"0" is not a disk`,
		"32 / /":                 `"32" is not a disk`,
		"1 / / / / 2":            "3 or 4 pegs",
		"(0) 1 (1) (2) (3) (4)":  "3 or 4 pegs",
		"(0) 1 (1) 2 (3) 3":      "the peg (3) is out of order",
		"(2) 1 (3) 2 (4) 3":      "the peg (2) is out of order",
		"7 (0) 1 (1) (2)":        "the peg (0) is out of order",
		"(1) 3\n2\n(2) 1\n(3)":   "line 2: a position stands on one line",
		"3 / 2\n(0) 1":           "line 1: a position stands on one line",
		"My 3 2 1 / / /\n":       `line 1: "My" is not a disk`,
		"4\n3 2 1 / /":           `line 1: "4" is not the size`,
		"2 1 / /\nGoal: / 2 1 /": "line 2: the only goal has every disk on the last peg",
	} {
		if p, _, err := Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q reads as %v, %v; want %q", text, p, err, want)
		}
	}
}

func TestMovesAreReadInTheirUsualForms(t *testing.T) {
	p, want := classic(t, 2, 3), []string{"1-2", "1-3", "2-3"}
	for text, base := range map[string]int{
		"A-B A-C B-C":                       1,
		"1 2 1 3 2 3":                       1,
		"1-2 1-3 2-3":                       1,
		"1. 1 -> 2\n2. 1 to 3\n3. 2 → 3":    1,
		"1 2\n1 3\n2 3\n":                   1,
		"disk,from,to\n1,1,2\n2,1,3\n1,2,3": 1,
		"[(0, 1), (0, 2), (1, 2)]":          0,
	} {
		if got, _, err := p.ReadMoves(text, base); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
	for _, text := range []string{"3\n1 2\n1 3\n2 3", "1-2 1 2-3", "1 1 2\n2 1 3\n1 2 3\n1 3 1", "1-2-3", "A-B A-E"} {
		if got, _, err := p.ReadMoves(text, 1); err == nil {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"(0) 4 1 (1) 3 (2) (3) 2", "(1) 2\n(2)\n(3) 1 # a", "2+1//", "[[4, 1], [3], [], [2]]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, _, err := Read(text)
		if err != nil {
			return
		}
		for _, again := range []string{p.String(), p.Show(p.Problem().Start), p.start.write("\n"), "# note\n" + text + "\n\n"} {
			if q, _, err := Read(again); err != nil || p.String() != q.String() {
				t.Fatalf("%q reads as %v, but %q as %v, %v", text, p, again, q, err)
			}
		}
	})
}

func FuzzParseMoves(f *testing.F) {
	for _, seed := range []string{"1-2 1-3 2-3", "1. 1 -> 2\n2. 1 to 3", "1 2\n1 3\n", "from,to\n1,2"} {
		f.Add(seed, true)
	}
	p := classic(f, 2, 3)
	f.Fuzz(func(t *testing.T, text string, fromOne bool) {
		base := 0
		if fromOne {
			base = 1
		}
		moves, _, err := p.ReadMoves(text, base)
		if err != nil {
			return
		}
		if again, _, err := p.ReadMoves(strings.Join(moves, " "), 1); err != nil || !slices.Equal(again, moves) {
			t.Fatalf("%q reads as %q, and that as %q, %v", text, moves, again, err)
		}
		boards := slices.Collect(p.Boards(moves))
		solved := len(boards) == len(moves)+1 && boards[len(moves)] == "(1)\n(2)\n(3) 2 1"
		if _, err := p.Check(moves); solved != (err == nil) {
			t.Fatalf("%q leads through %q, and the checker says %v", moves, boards, err)
		}
	})
}
