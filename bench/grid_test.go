package bench_test

import (
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

const roomMap = "type octile\nheight 3\nwidth 4\nmap\n..T.\n..T.\n....\n"

func gridFiles(texts map[string]string) bench.Files {
	return func(path string) (string, error) {
		if text, ok := texts[path]; ok {
			return text, nil
		}
		return "", fmt.Errorf("cannot open %q: %w", path, fs.ErrNotExist)
	}
}

func TestGridsAreNamedSoThatLikeIsAveragedWithLike(t *testing.T) {
	files := gridFiles(map[string]string{"d/room.map": roomMap, "./d/s.scen": "version 1\n0 x/room.map 4 3 0 0 3 1 5.4\n"})
	for text, want := range map[string][3]string{
		"grid:8": {"grid:8x8,seed=1,blocked=20,diagonal=sqrt2", "grid:8x8,seed=1,blocked=20", "grid:blocked=20"},
		"grid:8x4,blocked=0,to=1/1,seed=02,diagonal=NONE": {
			"grid:8x4,to=1+1,seed=2,blocked=0,diagonal=none", "grid:8x4,to=1+1,seed=2,blocked=0,diagonal=none",
			"grid:blocked=0,diagonal=none",
		},
		"grid:@./d/s.scen,diagonal=1.5": {
			"grid:@d/room.map,from=0+0,to=3+1,diagonal=1.5", "grid:@./d/s.scen,diagonal=1.5,instance=1", "grid:diagonal=1.5",
		},
		"grid:@d/room.map,from=0+0,to=3+1": {
			"grid:@d/room.map,from=0+0,to=3+1,diagonal=sqrt2", "grid:@d/room.map,from=0+0,to=3+1", "grid",
		},
	} {
		in, err := bench.Builtin().Open(text, files)
		if err != nil {
			t.Fatal(err)
		}
		if got := [3]string{in.Spec, in.Label, in.Variant}; got != want {
			t.Errorf("%s: %q", text, got)
		}
	}
}

func TestAFaultyGridIsRefusedWithItsFileAndLine(t *testing.T) {
	files := gridFiles(map[string]string{
		"d/room.map": roomMap, "d/ragged.map": strings.Replace(roomMap, "....", "...", 1),
		"d/s.scen": "version 1\n\n0 room.map 4 3 2 0 0 0 1\n0 room.map 3 4 0 0 1 1 1\n" +
			"0 a/gone.map 4 3 0 0 1 1 1\n0 ragged.map 4 3 0 0 1 1 1\n0 a,b.map 4 3 0 0 1 1 1\n",
		"short.scen": "version 1\n0 room.map 4 3 0 0 1 1\n",
	})
	for text, want := range map[string]string{
		"grid:@d/s.scen,instance=1":          "d/s.scen:3: the start 2/0 is blocked",
		"grid:@d/s.scen,instance=2":          "d/s.scen:4: the query is for a map 3 wide and 4 high",
		"grid:@d/s.scen,instance=3":          `d/s.scen:5: cannot open "d/gone.map"`,
		"grid:@d/s.scen,instance=4":          "d/s.scen:6: d/ragged.map:7: this row has 3 cells",
		"grid:@d/s.scen,instance=5":          "d/s.scen:7: the map's name",
		"grid:@d/s.scen":                     "a set of 5 instances",
		"grid:@d/s.scen,instance=1,to=1+1":   "a scenario gives the start and the goal",
		"grid:@short.scen":                   "short.scen:2: ",
		"grid:@d/room.map,from=0+0":          "a map needs a start and a goal",
		"grid:@d/room.map,from=0+0,to=2+1":   "d/room.map: the goal 2/1 is blocked",
		"grid:@d/room.map,from=0,to=1+1":     `from: "0" is no cell`,
		"grid:@d/room.map,instance=1":        "instance picks from a set",
		"grid:@d/room.map,seed=1":            "leave them out with a file",
		"grid:4097x2":                        "want sides from 1 to 4096",
		"grid:8x8,blocked=91":                "from 0 to 90",
		"grid:room.map":                      "or @FILE",
		"grid:8x8,blocked=0,from=0+0,to=8+0": "outside the map",
	} {
		if _, err := bench.Builtin().Open(text, files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

func TestQueriesShareTheirMapUntilItsFileChanges(t *testing.T) {
	const side = 600
	large := fmt.Sprintf("height %d\nwidth %[1]d\nmap\n", side) + strings.Repeat(strings.Repeat(".", side)+"\n", side)
	texts := map[string]string{"a.map": large, "b.map": large, "s.scen": "0 a.map 0 0 1 1 1\n0 b.map 0 0 1 1 1\n"}
	catalogue, files := bench.Builtin(), gridFiles(texts)
	allocated := func() uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for _, text := range []string{"grid:@s.scen,instance=1", "grid:@s.scen,instance=2"} {
			if _, err := catalogue.Open(text, files); err != nil {
				t.Fatal(err)
			}
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if first, again := allocated(), allocated(); again > side*side {
		t.Errorf("opening took %d bytes at first, and then %d", first, again)
	}
	texts["a.map"] = strings.Replace(large, ".", "@", 1)
	if _, err := catalogue.Open("grid:@s.scen,instance=1", files); err == nil {
		t.Error("the start is blocked now, and the old map was used")
	}
}

// ladderFamily is a user's puzzle with a format of its own for sets, and with a map.
func ladderFamily() bench.Family {
	return bench.Family{
		Name: "ladder",
		Sets: bench.NewSplitSets(func(text string) (lines []puzzles.SetLine, err error) {
			for i, word := range strings.Split(text, "\n") {
				if top, ok := strings.CutPrefix(word, "top "); ok {
					lines = append(lines, puzzles.SetLine{Number: i + 1, Text: top})
				}
			}
			return lines, nil
		}),
		Open: func(args *bench.Args) (*bench.Instance, error) {
			top, err := bench.ParseWord(args, func(text string) (n int8, err error) {
				_, err = fmt.Sscan(text, &n)
				return n, err
			})
			problem := algos.Problem[int8]{
				IsGoal:     func(s int8) bool { return s == top },
				Successors: func(s int8, buf []int8) []int8 { return append(buf, min(s+1, top)) },
			}
			show := func(s int8) string { return fmt.Sprint(s) }
			return &bench.Instance{
				Space: bench.NewSpace(problem, func(_, to int8) string { return show(to) }, show),
				Check: func(moves []string) (int, error) { return len(moves), nil },
				Map:   bench.NewMap(puzzles.Map{Width: 1, Height: 9}, func(s int8) puzzles.Point { return puzzles.Point{Y: int(s)} }),
			}, err
		},
	}
}

func TestAUsersPuzzleCanHaveItsOwnSetsAndAMap(t *testing.T) {
	catalogue := bench.Builtin()
	catalogue.Families = append(catalogue.Families, ladderFamily())
	files := gridFiles(map[string]string{"set": "ladders\ntop 2\n\ntop x\n"})
	specs, err := catalogue.Expand("ladder:@set", files)
	if err != nil || len(specs) != 2 {
		t.Fatal(specs, err)
	}
	if _, err := catalogue.Open(specs[1], files); err == nil || !strings.HasPrefix(err.Error(), "set:4: ") {
		t.Error(err)
	}
	in, err := catalogue.Open(specs[0], files)
	if err != nil {
		t.Fatal(err)
	}
	view, err := in.OnMap([]string{"1", "2"})
	if want := []puzzles.Point{{}, {Y: 1}, {Y: 2}}; err != nil || !slices.Equal(view.Path, want) || !slices.Equal(view.Goals, want[2:]) {
		t.Error(view, err)
	}
	if _, err := in.OnMap([]string{"2"}); err == nil {
		t.Error("a move that is no step is drawn")
	}
}

func TestAnExplorationOfAMapHasEachExpansionInOrderWithItsSide(t *testing.T) {
	catalogue := bench.Builtin()
	in, err := catalogue.Open("grid:90x90", nil) // more states than a space without a map may have
	if err != nil {
		t.Fatal(err)
	}
	for search, sides := range map[string]int{"astar": 1, "astar:direction=backward": 1, "bfs": 1, "nbs": 2, "bidir": 2} {
		algorithm, _ := catalogue.Algorithm(search)
		e, err := bench.Job{Instance: in, Algorithm: algorithm}.Explore(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		view := e.Map
		first := map[bool]puzzles.Point{}
		for _, expansion := range slices.Backward(view.Expanded) {
			first[expansion.Backward] = expansion.Point
		}
		ends := map[bool]puzzles.Point{false: view.Start, true: view.Goals[0]}
		for backward, at := range first {
			if at != ends[backward] {
				t.Errorf("%s begins at %v, not at %v", search, at, ends[backward])
			}
		}
		if len(first) != sides || int64(len(view.Expanded)) != e.Record.Expanded || view.Path[len(view.Path)-1] != ends[true] {
			t.Errorf("%s: %d of %d expansions, from %d sides", search, len(view.Expanded), e.Record.Expanded, len(first))
		}
	}
}
