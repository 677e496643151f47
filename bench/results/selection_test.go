package results_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// solvedRuns returns a solved record, with its true names, for each search on each puzzle.
func solvedRuns(t *testing.T, c *bench.Catalogue, puzzles string, searches ...string) (records []bench.Record) {
	t.Helper()
	specs, err := c.Expand(puzzles, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, spec := range specs {
		in, err := c.Open(spec, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, search := range searches {
			a, err := c.Algorithm(search)
			if err != nil {
				t.Fatal(err)
			}
			r := bench.Job{Instance: in, Algorithm: a}.Record(bench.Answer{})
			r.Outcome, r.Repeat = algos.Solved, 1
			records = append(records, r)
		}
	}
	return records
}

func mustSelect(t *testing.T, records []bench.Record, q bench.Query) *bench.Selection {
	t.Helper()
	s, err := bench.Select(records, q)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func mixedRuns(t *testing.T) []bench.Record {
	c := bench.Builtin()
	return slices.Concat(
		solvedRuns(t, c, "shuttle:2..3,rules=free", "astar", "astar:weight=10", "astar:weight=2,direction=backward", "bfs:sym"),
		solvedRuns(t, c, "shuttle:2,rules=free,h=inversions", "astar", "bae"),
		solvedRuns(t, c, "shuttle:2", "bfs"),
		solvedRuns(t, c, "tiles:korf100,instance=9..10", "idastar"))
}

func TestANameGivesADefaultThatDiffersBetweenPuzzles(t *testing.T) {
	c := bench.Builtin()
	pancakes := solvedRuns(t, c, "pancake:5,gap=0..1", "astar")
	shuttles := slices.Concat(solvedRuns(t, c, "shuttle:2", "astar"), solvedRuns(t, c, "shuttle:2,rules=free", "astar"),
		solvedRuns(t, c, "shuttle:2,rules=free,h=inversions", "astar"))
	for want, records := range map[string][]bench.Record{
		"A* GAP":                  pancakes,
		"A* (GAP on pancake)":     slices.Concat(pancakes, solvedRuns(t, c, "peg:4", "astar")),
		"A* (h=jams or h=sweeps)": shuttles,
		"A* (default aids)":       slices.Concat(pancakes, shuttles),
	} {
		s := mustSelect(t, records, bench.Query{Labels: map[string]string{"astar": "A*", "gap=0": "GAP"}})
		if got := s.Names()["astar"]; got != want {
			t.Errorf("the name is %q, want %q", got, want)
		}
	}
}

func TestADimensionGivesDefaultsByTheirValues(t *testing.T) {
	s := mustSelect(t, mixedRuns(t), bench.Query{Labels: map[string]string{"astar": "A*", "h=inversions": "Inv"}})
	for keys, want := range map[string]string{
		"weight":            "1=1 2=2 10=10 ",
		"direction":         " forward backward",
		"rules":             "forward free ",
		"sym":               "off on",
		"size":              "2=2 3=3",
		"instance":          "tiles:korf100,instance=9=9 tiles:korf100,instance=10=10",
		"search weight":     "bfs bfs:sym A* A* (direction=backward) idastar bae",
		"search sym":        "bfs A* (w=1) A* (w=2, direction=backward) A* (w=10) idastar bae",
		"aids":              "h=jams h=sweeps Inv ",
		"puzzle.rules aids": "forward free ",
	} {
		dimensions, err := s.Dimensions(strings.Fields(keys)...)
		if err != nil {
			t.Fatal(err)
		}
		var values []string
		for _, v := range dimensions[0].Values {
			if v.Numeric {
				v.Label += fmt.Sprint("=", v.Number)
			}
			values = append(values, v.Label)
		}
		if got := strings.Join(values, " "); !strings.Contains(got, want) {
			t.Errorf("%s has the values %q, want %q", keys, got, want)
		}
	}
}

func TestAFilterKeepsWhatItNames(t *testing.T) {
	records := mixedRuns(t)
	list := func(names ...string) []string { return names }
	for _, c := range []struct {
		q    bench.Query
		want int
	}{
		{bench.Query{Puzzles: list("shuttle")}, 1},
		{bench.Query{Puzzles: list("Shuttle:rules=forward")}, 1},
		{bench.Query{Puzzles: list("shuttle:2,rules=free")}, 6},
		{bench.Query{Puzzles: list("shuttle:2x2,h=sweeps,rules=free")}, 4},
		{bench.Query{Puzzles: list("shuttle:rules=free,h=INVERSIONS")}, 2},
		{bench.Query{Puzzles: list("tiles:korf100")}, 2},
		{bench.Query{Where: list("instance=1..9")}, 1},
		{bench.Query{Where: list("direction=forward")}, 5},
		{bench.Query{Where: list("weight=2.0+1e+1", "size=3")}, 2},
		{bench.Query{Where: list("h=jams", "h=inversions")}, 3},
		{bench.Query{Where: list("aids=h=sweeps")}, 8},
		{bench.Query{Searches: list("astar")}, 3},
		{bench.Query{Searches: list("astar"), DefaultAids: true}, 2},
		{bench.Query{Searches: list("astar"), DefaultAids: true, Where: list("h=sweeps+inversions")}, 3},
		{bench.Query{Searches: list("astar h=sweeps")}, 2},
		{bench.Query{Searches: list("astar:weight=1+10 h=sweeps")}, 4},
		{bench.Query{Searches: list("astar:weight=5..20")}, 2},
	} {
		if got := len(mustSelect(t, records, c.q).Cells); got != c.want {
			t.Errorf("%+v keeps %d results, want %d", c.q, got, c.want)
		}
	}
	for want, q := range map[string]bench.Query{
		"want one of: h=sweeps":         {Puzzles: list("shuttle:3,rules=free,h=inversions")},
		"shuttle:3,rules=free, tiles":   {Puzzles: list("shuttle:3")},
		"1, 2, 10":                      {Where: list("weight=1+3")},
		`did you mean "weight"`:         {Where: list("wieght=1")},
		"is not KEY=VALUE":              {Where: list("weight")},
		`search "astar:weight=3"`:       {Searches: list("astar:weight=1+3")},
		"want one of: bfs":              {Puzzles: list("shuttle"), Searches: list("astar")},
		`unknown search "bae h=sweeps"`: {Searches: list("bae h=sweeps")},
	} {
		if _, err := bench.Select(records, q); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: error %v, want %q", q, err, want)
		}
	}
}

func TestAUsersOptionsAreDimensionsToo(t *testing.T) {
	c := bench.Builtin()
	c.Searches = append(c.Searches, bench.Search{Name: "nbs", Options: []bench.Option{
		{Key: "seed", Default: "7", OmitDefault: true}, {Key: "plan", Default: "1+2"},
	}})
	records := solvedRuns(t, c, "shuttle:2,seed=1", "nbs", "nbs:plan=1", "nbs:plan=2,seed=1")
	for condition, want := range map[string]int{"search.seed=7": 2, "puzzle.seed=1": 3, "plan=1+2": 1} {
		if got := len(mustSelect(t, records, bench.Query{Where: []string{condition}, Catalogue: c}).Cells); got != want {
			t.Errorf("%s keeps %d results, want %d", condition, got, want)
		}
	}
	if _, err := bench.Select(records, bench.Query{Where: []string{"seed=1"}, Catalogue: c}); err == nil || !strings.Contains(err.Error(), "puzzle.seed or search.seed") {
		t.Errorf("an option of both gives the error %v", err)
	}
	if _, err := bench.Select(records, bench.Query{Where: []string{"store=auto"}}); err == nil {
		t.Error("the user's nbs has been given an option of ours")
	}
}

func TestAnswersAreGradedBeforeTheirProofsAreFilteredOut(t *testing.T) {
	records := solvedRuns(t, bench.Builtin(), "peg:4", "bfs", "bfs")
	records[0].Outcome = algos.Unsolvable
	solver := &records[1]
	solver.Search, solver.SolverDigest, solver.Outcome, solver.Claim = "mine", "1", algos.GaveUp, results.ClaimUnsolvable
	if s := mustSelect(t, records, bench.Query{Searches: []string{"mine"}}); len(s.Cells) != 1 || !s.Cells[0].Solved() {
		t.Error("the claim is not confirmed")
	}
}

func TestOrdersArePooledApartFromRepeats(t *testing.T) {
	records := solvedRuns(t, bench.Builtin(), "peg:4", "dfs", "dfs", "dfs", "dfs", "dfs:order=1", "dfs:order=2")
	for i, expanded := range []int64{5, 5, 5, 5, 70, 900} {
		records[i].Expanded, records[i].Seconds = expanded, float64(i)
	}
	pooled := bench.Query{PoolOrders: true, Searches: []string{"dfs"}}
	s := mustSelect(t, records, pooled)
	if got, _ := s.Cell("peg:4", "dfs").Estimate(bench.MetricExpanded); got != (bench.Estimate{Median: 70, Low: 5, High: 900, N: 3}) {
		t.Errorf("the estimate is %+v", got)
	}
	if warnings := s.Warnings(); warnings != nil {
		t.Errorf("pooled orders raise %q", warnings)
	}
	if s := mustSelect(t, records, bench.Query{PoolOrders: true, Searches: []string{"dfs:order=0"}}); len(s.Cells[0].Repeats) != 4 {
		t.Error("a filter that names one order keeps others")
	}
	records[1].Expanded++
	if warnings := mustSelect(t, records, pooled).Warnings(); len(warnings) != 1 || !strings.Contains(warnings[0], "repeats disagree") {
		t.Errorf("repeats of one order that disagree raise %q", warnings)
	}
	records[5].Outcome = algos.TimeLimit
	if _, ok := mustSelect(t, records, pooled).Cells[0].Estimate(bench.MetricExpanded); ok {
		t.Error("the orders that finished stand for all")
	}
}

func TestSixOrdersNeedNoRepeats(t *testing.T) {
	orders, _ := bench.Builtin().Sweep("dfs:order=0..5")
	records := solvedRuns(t, bench.Builtin(), "peg:4", orders...)
	remarks := func(records []bench.Record) string {
		return strings.Join(results.Remarks(bench.Summarize(records).Cells, bench.MetricTime), " ")
	}
	if got := remarks(records); strings.Contains(got, "fewer than 6 repeats") {
		t.Errorf("six orders give %q", got)
	}
	if got := remarks(records[1:]); !strings.Contains(got, "fewer than 6 repeats") {
		t.Errorf("five orders that are not pooled give %q", got)
	}
}

func TestAFilterOpensNoPuzzleThatIsSpelledAsItsRecordsAre(t *testing.T) {
	c := bench.Builtin()
	opened := 0
	ours := c.Families[0].Open
	c.Families[0].Open = func(args *bench.Args) (*bench.Instance, error) {
		opened++
		return ours(args)
	}
	records := solvedRuns(t, c, "shuttle:2..4,rules=free,seed=1..2", "bfs")
	opened = 0
	for filter, want := range map[string]int{
		"shuttle:rules=free": 6, "shuttle:3..9,seed=2,rules=free": 2, "shuttle:2,rules=free,seed=1..2,h=sweeps": 2,
	} {
		if got := len(mustSelect(t, records, bench.Query{Puzzles: []string{filter}, Catalogue: c}).Cells); got != want {
			t.Errorf("%s keeps %d results, want %d", filter, got, want)
		}
	}
	if opened > 0 {
		t.Errorf("%d puzzles were opened", opened)
	}
}
