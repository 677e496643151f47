package cli

import (
	"encoding/binary"
	"os"
	"strings"
	"testing"
	"unicode/utf16"
)

// savings returns a text as people, Windows and editors save it.
func savings(text string) map[string]string {
	windows := "\ufeff" + strings.ReplaceAll(text+"\n", "\n", "\r\n")
	var little, big []byte
	for _, unit := range utf16.Encode([]rune(windows)) {
		little, big = binary.LittleEndian.AppendUint16(little, unit), binary.BigEndian.AppendUint16(big, unit)
	}
	return map[string]string{
		"plain":        text,
		"BOM and CRLF": windows,
		"UTF-16LE":     string(little),
		"UTF-16BE":     string(big),
		"annotated":    "My very first game at home\n\n# from the box\n" + strings.ReplaceAll(text, "\n", "  \n\n") + "\n",
	}
}

// expectEverySaving gives each text, saved in each way, to a command line as FILE,
// both on disk and on standard input.
func expectEverySaving(t *testing.T, line, want string, texts ...string) {
	t.Helper()
	inFolder(t, nil)
	for _, text := range texts {
		for how, saved := range savings(text) {
			if err := os.WriteFile("saved.txt", []byte(saved), 0o666); err != nil {
				t.Fatal(err)
			}
			for _, path := range []string{"saved.txt", "-"} {
				if _, stdout, stderr := call(saved, strings.Fields(strings.Replace(line, "FILE", path, 1))...); !strings.Contains(stdout+stderr, want) {
					t.Errorf("%s from %s, %s: %q gives\n%s%swant %q", line, path, how, text, stdout, stderr, want)
				}
			}
		}
	}
}

func TestBoardsAreReadAsPeopleTypeThem(t *testing.T) {
	_, printed, _ := call("", "solve", "peg:5,vacancy=a2", "--boards")
	boards := []string{printed, "    x\n   . x\n  x x x\n x x x x\nx x x x x", "101111111111111", "[[1],[0,1],[1,1,1],[1,1,1,1],[1,1,1,1,1]]"}
	for _, marks := range []string{"x.", "*.", "PH", "ph", "10", "●○", "xo", "o."} {
		for _, between := range []string{"", " ", "\t", ",", ";"} {
			peg, hole, _ := strings.Cut(strings.Join(strings.Split(marks, ""), " "), " ")
			var rows, cells []string
			for _, row := range strings.Fields("+ -+ +++ ++++ +++++") {
				drawn := strings.NewReplacer("+", peg, "-", hole).Replace(strings.Join(strings.Split(row, ""), between))
				rows, cells = append(rows, drawn), append(cells, drawn+strings.Repeat(between, 5-len(row)))
			}
			boards = append(boards, strings.Join(rows, " / "), strings.Join(cells, "\n"))
		}
	}
	// verify draws the board too, and has no search to run.
	const understood = "peg:5,vacancy=a2,finish=any,cost=jumps,prune=none\n\n      ●\n     ○ ●\n    ● ● ●\n   ● ● ● ●\n  ● ● ● ● ●\n"
	expectEverySaving(t, "verify peg:@FILE "+os.DevNull, understood, boards...)
}

func TestAnAmbiguousBoardIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"o\no o\no o o": "line 1: o could be", "x\n. x\nx x": "line 3: row 3 should have 3 holes", "x\n. q\nx x x": "line 2: unknown mark 'q'",
	} {
		if exit, _, stderr := call(text, "solve", "peg:@-"); exit != failed || !strings.Contains(stderr, want) {
			t.Errorf("%q: status %d, %s; want %s", text, exit, stderr, want)
		}
	}
}

func TestShuttleRowsAreReadAsPeopleTypeThem(t *testing.T) {
	expectEverySaving(t, "solve shuttle:@FILE", "\n  WW_BB\n", "WW_BB", "ww_bb", "WW BB", "W W . B B", ">>_<<", "2")
	expectEverySaving(t, "solve shuttle:@FILE", "\n  _WWBB\n", " WWBB")
	expectEverySaving(t, "solve shuttle:@FILE", "\n  WWBB_\n", "WWBB ")
}

func TestPegMovesAreReadAsPeopleTypeThem(t *testing.T) {
	var lists []string
	for _, moves := range [][]string{
		{"a5-a3", "a3-c3"}, {"A5-A3", "A3-C3"}, {"11-4", "4-6"}, {"11->4", "4->6"}, {"11 to 4", "4 to 6"}, {"(11, 7, 4)", "(4, 5, 6)"},
	} {
		lists = append(lists, strings.Join(moves, "\n"), strings.Join(moves, ", "), "1. "+strings.Join(moves, "\n2. "))
	}
	const game = "verify peg:5,pegs=a5+a4+b3 FILE"
	expectEverySaving(t, game, "valid, cost 2", append(lists, "a5-a3-c3")...)
	expectEverySaving(t, game, "try --base 0", "10-3, 3-5")
	expectEverySaving(t, game+" --base 0", "valid, cost 2", "10-3, 3-5")
}

func TestEdgeListsAreReadAsPeopleSaveThem(t *testing.T) {
	expectEverySaving(t, "solve graph:@FILE", "solved, cost 2, proved optimal",
		"S G 10\nS A 1\nA G 1", "s g 10\ns a 1\na g 1", "From,To,Cost\nS,G,10\nS,A,1\nA,G,1", "FROM;TO;COST\nS;G;10\nS;A;1,0\nA;G;1,0")
}
