package grid_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/grid"
)

const smallMap = "type octile\nheight 2\nwidth 3\nmap\n..T\nS..\n"

func wantError(t *testing.T, text string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.80q: %v, want %q", text, err, want)
	}
}

func TestAMapIsReadHoweverItWasSaved(t *testing.T) {
	for _, text := range []string{
		smallMap,
		strings.TrimSpace(smallMap),
		strings.ReplaceAll(smallMap, "\n", " \t\r\n") + "\n\n",
		"# a room\nTYPE  Octile\nWidth\t3\nHeight 2\n\nMAP\n..T\nS..",
	} {
		m, err := grid.ReadMap(text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if got := slices.Collect(must(grid.New(m, at(0, 0), at(2, 1), grid.Sqrt2)).Boards(nil))[0]; got != "A.T\nS.B" {
			t.Errorf("%q is read as %q", text, got)
		}
	}
}

func TestAFaultyMapIsRefusedByItsLine(t *testing.T) {
	with := func(old, new string) string { return strings.Replace(smallMap, old, new, 1) }
	for text, want := range map[string]string{
		"":                            "there is no map here",
		"..T\nS..\n":                  `line 1: "..T" is no line of a header`,
		with("octile", "hex"):         `line 1: the type is "hex"`,
		with("height 2", "height 0"):  "line 2: the height",
		with("width 3", "width 4097"): "line 3: the width is \"4097\"; want a whole number from 1 to 4096",
		with("width", "height"):       "line 3: the height is given twice",
		with("width 3\n", ""):         "line 3: the height or the width is missing",
		with("S..", "S."):             "line 6: this row has 2 cells, and the map's width is 3",
		with("..T", "..T."):           "line 5: this row has 4 cells",
		with("..T", ".é."):            "line 5: 'é' at x=1 is no terrain",
		with("..T", "#.."):            "line 5: '#' at x=0 is no terrain",
		with("S..\n", ""):             "line 5: the map ends after 1 of the 2 rows",
		smallMap + "...\n":            "line 7: the map has more rows",
	} {
		_, err := grid.ReadMap(text)
		wantError(t, text, err, want)
	}
}

func TestEachVersionOfAScenarioIsRead(t *testing.T) {
	sized := grid.Query{Bucket: 4, Map: "a.map", Width: 3, Height: 2, Start: at(0, 1), Goal: at(2, 0), Optimal: 2.41421}
	unsized, spaced := sized, sized
	unsized.Width, unsized.Height, spaced.Map = 0, 0, "room #2.map"
	for text, want := range map[string]grid.Query{
		"version 1\n4\tmaps/dao/a.map\t3\t2\t0\t1\t2\t0\t2.41421\n":     sized,
		"version 1.0\r\n4 C:\\maps\\a.map 3 2 0 1 2 0 2.41421 \r\n\r\n": sized,
		"\n4 a.map 3 2 0 1 2 0 2.41421":                                 sized,
		"# old\n4 a.map 0 1 2 0 2.41421\n":                              unsized,
		"version 0\n4 a.map 0 1 2 0 2.41421\n":                          unsized,
		"version 1\n4\tmy maps/room #2.map\t3\t2\t0\t1\t2\t0\t2.41421":  spaced,
	} {
		lines, err := grid.SplitScenario(text)
		if err != nil || len(lines) != 1 || lines[0].Number != 2 {
			t.Fatalf("%q: %v, %v", text, lines, err)
		}
		if got := must(grid.ReadQuery(lines[0].Text)); got != want {
			t.Errorf("%q: %+v", text, got)
		}
	}
	if lines, err := grid.SplitScenario(smallMap); lines != nil || err != nil {
		t.Error("a map is taken for a scenario:", lines, err)
	}
}

func TestAFaultyScenarioIsRefusedByItsLine(t *testing.T) {
	const query = "4 a.map 3 2 0 1 2 0 2.4\n"
	for text, want := range map[string]string{
		"version 1\n":                         "no queries",
		"version 2\n" + query:                 `line 1: the version is "2"`,
		"version 1\n4 a.map 3 2 0 1 2 0\n":    "line 2: \"4 a.map 3 2 0 1 2 0\" is no query",
		"version 1\n4 a.map 3 2 0 1 2\n":      "line 2: two numbers are missing",
		query + "4 a.map 3 2 0 1 2\n":         "line 2: two numbers are missing",
		query + "4 a.map 3 2 0 1 2 0 2.4 7\n": "line 2: ",
		query + "4 a.map 3 2 -1 1 2 0 2.4\n":  `line 2: "-1" is no whole number`,
		query + "4 a.map 3 2 0.5 1 2 0 2.4\n": `line 2: "0.5" is no whole number`,
		query + "4 a.map 0 0 0 1 2 0 2.4\n":   "line 2: the map's width or height is 0",
		query + "4 maps/ 3 2 0 1 2 0 2.4\n":   "line 2: \"maps/\" names no file",
		query + "the end\n":                   "line 2: ",
		"0 0 1\n0 1 0\n":                      "if this is no scenario, a map begins",
	} {
		_, err := grid.SplitScenario(text)
		wantError(t, text, err, want)
	}
}

func TestAQueryMustAgreeWithItsMap(t *testing.T) {
	m := must(grid.ReadMap(smallMap))
	for line, want := range map[string]string{
		"0 a.map 2 2 0 0 1 1 1": "for a map 2 wide and 2 high, but a.map is 3 wide and 2 high",
		"0 a.map 3 3 0 0 1 1 1": "for a map 3 wide and 3 high",
		"0 a.map 3 2 2 0 1 1 1": "the start 2/0 is blocked, by 'T'",
		"0 a.map 0 0 1 2 1":     "the goal 1/2 is outside the map",
	} {
		_, err := must(grid.ReadQuery(line)).On(m, grid.Sqrt2)
		wantError(t, line, err, want)
	}
}

func TestMovesAreReadAsPeopleWriteThem(t *testing.T) {
	p := must(grid.New(must(grid.ReadMap(smallMap)), at(0, 0), at(2, 1), grid.Sqrt2))
	for _, text := range []string{
		"1/1 2/1", "1+1,2+1", "0/0 -> 1/1 -> 2/1", "Path: [(0, 0), (1, 1), (2, 1)]", "x,y\n1,1\n2,1\n", "row,col\n1,1\n1,2",
		"1. 1/1\n2. 2/1\n", "1 1\r\n2 1\r\n", "[[1.0, 1.0], [2.0, 1.0]] # by numpy", "My solution\n01/01; 2/1",
	} {
		if moves, _, err := p.ReadMoves(text); err != nil || !slices.Equal(moves, []string{"1/1", "2/1"}) {
			t.Errorf("%q: %q, %v", text, moves, err)
		}
	}
	for text, want := range map[string]string{
		"1/1\n2\n1":      `line 2: "2" is not a move`,
		"1/1 2/1/0":      `line 1: "/" is not a move`,
		"1/1\n-2/1":      "line 2: ",
		"1/1\nthen\n2/1": "line 2: ",
		"r,c\n1,1":       "line 1: \"r,c\" has as many fields",
	} {
		_, _, err := p.ReadMoves(text)
		wantError(t, text, err, want)
	}
}

func FuzzReadMap(f *testing.F) {
	f.Add(smallMap)
	f.Add(mapText("WW.S", "W.@g", "...."))
	f.Fuzz(func(t *testing.T, text string) {
		m, err := grid.ReadMap(text)
		if err != nil {
			return
		}
		p, err := grid.New(m, at(0, 0), at(m.Picture().Width-1, m.Picture().Height-1), grid.Sqrt2)
		if err != nil {
			return
		}
		result := must(algos.AStar(t.Context(), p.Problem(), algos.Options{Limits: algos.Limits{Memory: 1 << 30}}))
		if cost, err := p.Check(puzzles.FindingOf(result, p.Move).Moves); result.Found && (err != nil || cost != result.Cost) {
			t.Errorf("the search's path costs %d, and the checker says %d, %v", result.Cost, cost, err)
		}
	})
}

func FuzzSplitScenario(f *testing.F) {
	f.Add("version 1\n4\tmaps/a.map\t3\t2\t0\t1\t2\t1\t2\n")
	f.Add("0 a b.map 0 0 1 1 1.41\n# end")
	m := must(grid.ReadMap(smallMap))
	f.Fuzz(func(t *testing.T, text string) {
		lines, _ := grid.SplitScenario(text)
		for _, line := range lines {
			q, err := grid.ReadQuery(line.Text)
			written := strings.Split(text, "\n")[line.Number-1]
			kept := strings.TrimSuffix(line.Text, "0") // which may stand for a coarse length
			if err != nil || strings.ContainsAny(q.Map, `/\`) || !strings.Contains(written, kept) {
				t.Fatalf("%+v is read as %+v, %v", line, q, err)
			}
			if p, err := q.On(m, grid.None); err == nil && grid.Cell(p.Problem().Start) != q.Start {
				t.Errorf("%+v has another start", q)
			}
		}
	})
}

func FuzzReadMoves(f *testing.F) {
	f.Add("0/0 -> 1/1 -> 2/1")
	f.Add("x,y\n1. (1, 1)\n2. (2, 1)")
	p := must(grid.New(must(grid.ReadMap(smallMap)), at(0, 0), at(2, 1), grid.None))
	f.Fuzz(func(t *testing.T, text string) {
		moves, _, _ := p.ReadMoves(text)
		for _, move := range moves {
			must(grid.ParseCell(move))
		}
		boards := slices.Collect(p.Boards(moves))
		if cost, err := p.Check(moves); err == nil && (cost < 3 || len(boards) != cost+1) {
			t.Errorf("%q costs %d, in %d boards", moves, cost, len(boards))
		}
	})
}
