package pancake

import (
	"slices"
	"strings"
	"testing"
)

func TestAStackIsReadInItsUsualForms(t *testing.T) {
	for _, text := range []string{"2 0 1", "3 1 2\n", "2+0+1", "My stack\n3\n2 0 1", "Start: 3 1 2\nGoal: 1 2 3", "[3, 1, 2]", "# top first\r\nStart:\r\n2\r\n0 # small\r\n1\r\n", "2.0,0.0,1.0"} {
		if p, _, err := Read(text); err != nil || p.String() != "2+0+1" {
			t.Errorf("%q reads as %v, %v", text, p, err)
		}
	}
}

func TestAStackMayTakeSeveralLines(t *testing.T) {
	for text, note := range map[string]string{
		"[2 0\n 1]":        "",
		"3\n2, 0,\n1":      "gives the size",
		"3\n3\n1\n2":       "gives the size",
		"size: 3\n2\n0\n1": "gives the size",
		"Start:\n2\n0\n1":  "",
		"3\n1\n2":          "",
	} {
		p, notes, err := Read(text)
		said := strings.Join(notes, "; ")
		if err != nil || p.String() != "2+0+1" || !strings.Contains(said, note) || note == "" && said != "" {
			t.Errorf("%q reads as %v, %q, %v; want the note %q", text, p, notes, err, note)
		}
	}
}

func TestAFaultyStackIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "no start is given",
		"0":                       "want 2 to 128",
		"2 0 2":                   "pancake 2 appears twice",
		"0 1 3":                   "no pancake 3; want each of 0 to 2",
		"2 -1 3":                  `"-1" is not a pancake`,
		"1 -0":                    `"-0" is not a pancake`,
		"My 2 0 1\n":              `line 1: "My" is not`,
		"4\n2 0 1":                `line 1: "4" is not the size`,
		"2 0 1\nGoal: 2 1 0":      "line 2: the only goal is the sorted stack",
		"0 1\n1":                  "line 2: this goes on with the stack of line 1, and then pancake 1 appears",
		strings.Repeat("1 ", 129): "want 2 to 128",
	} {
		if p, _, err := Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q reads as %v, %v; want %q", text, p, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2 0 1", "[3, 1, 2] # a", "2\n0\n1\n", "2+0+1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, _, err := Read(text)
		if err != nil {
			return
		}
		if !slices.Equal(slices.Sorted(slices.Values(p.start)), sorted(p.Size())) {
			t.Fatalf("%q reads as %v, which is no stack", text, p)
		}
		for _, again := range []string{p.String(), p.LargeShow(largeProblemOf(t, p, 0).Start), "# note\n" + text + "\n\n"} {
			if q, _, err := Read(again); err != nil || !slices.Equal(p.start, q.start) {
				t.Fatalf("%q reads as %v, but %q as %v, %v", text, p, again, q, err)
			}
		}
	})
}

func FuzzParseMoves(f *testing.F) {
	for _, seed := range []string{"3 2", "1. 3\n2. 2\n", "step,move\n1,3\n2,2"} {
		f.Add(seed)
	}
	p := shuffled(f, 4, 1)
	f.Fuzz(func(t *testing.T, text string) {
		moves, _, err := p.ReadMoves(text)
		if err != nil {
			return
		}
		if again, _, err := p.ReadMoves(strings.Join(moves, " ")); err != nil || !slices.Equal(again, moves) {
			t.Fatalf("%q reads as %q, and that as %q, %v", text, moves, again, err)
		}
		boards := slices.Collect(p.Boards(moves))
		solved := len(boards) == len(moves)+1 && boards[len(moves)] == "0 1 2 3"
		if _, err := p.Check(moves); solved != (err == nil) {
			t.Fatalf("%q leads through %q, and the checker says %v", moves, boards, err)
		}
	})
}
