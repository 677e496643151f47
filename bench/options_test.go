package bench_test

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func builtinSearch(t *testing.T, name string) bench.Search {
	t.Helper()
	searches := bench.Builtin().Searches
	i := slices.IndexFunc(searches, func(s bench.Search) bool { return s.Name == name })
	if i < 0 {
		t.Fatalf("there is no search %s", name)
	}
	return searches[i]
}

func userSearch(name string, search algos.Search[uint64], options ...bench.Option) bench.Search {
	return bench.Search{Name: name, Options: options, Runners: []bench.Runner{bench.For(search)}}
}

func catalogueWith(search bench.Search) *bench.Catalogue {
	c := bench.Builtin()
	c.Searches = append(c.Searches, search)
	return c
}

// userJob returns the job of a spec that names the given search.
func userJob(t *testing.T, puzzle string, search bench.Search, spec string) bench.Job {
	t.Helper()
	algorithm, err := catalogueWith(search).Algorithm(spec)
	if err != nil {
		t.Fatal(err)
	}
	return bench.Job{Instance: openEntry(t, puzzle), Algorithm: algorithm, Limits: algos.Limits{Memory: 1 << 30}}
}

func solveJob(t *testing.T, job bench.Job) bench.Answer {
	t.Helper()
	answer, err := job.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestSpecsKeepTheTextsThatAreStored(t *testing.T) {
	for _, row := range referenceRows(t, "stored-names.tsv") {
		r := entryJob(t, openEntry(t, row["puzzle_spec"]), row["search_spec"]).Record(bench.Answer{})
		got := referenceRow{
			"puzzle_spec": row["puzzle_spec"], "search_spec": row["search_spec"], "puzzle": r.Puzzle, "algorithm": r.Algorithm,
			"instance": r.Instance, "search": r.Search, "variant": r.Variant, "aids": cmp.Or(r.Aids, "-"),
		}
		if diff := gocmp.Diff(row, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestACopiedListOfOptionsKeepsValuesAsTheyAreWritten(t *testing.T) {
	for _, c := range []struct {
		copied, spec, want string
		params             map[string]string
	}{
		{"astar", "mine", "mine:weight=1,tie=deep,store=auto,order=0", map[string]string{"weight": "1", "tie": "deep", "store": "auto", "direction": "forward", "phi": "linear", "reopen": "yes"}},
		{"astar", "mine:weight=2.50,order=01", "mine:weight=2.50,tie=deep,store=auto,order=1", map[string]string{"weight": "2.50", "tie": "deep", "store": "auto", "direction": "forward", "phi": "linear", "reopen": "yes"}},
		{"mm", "mine:sym", "mine:sym,store=auto,order=0", map[string]string{"store": "auto", "epsilon": "auto"}},
	} {
		a := userJob(t, "shuttle:1", userSearch("mine", algos.AStar, builtinSearch(t, c.copied).Options...), c.spec).Algorithm
		if a.Spec != c.want || !maps.Equal(a.Options.Params, c.params) {
			t.Errorf("%s with the options of %s is %s with %v; want %s with %v", c.spec, c.copied, a.Spec, a.Options.Params, c.want, c.params)
		}
	}
}

func TestAnOptionThatOmitsItsDefaultAppearsOnlyWhereItChangesSomething(t *testing.T) {
	for _, c := range []struct {
		spec, want            string
		backward, zeroEpsilon bool
	}{
		{"astar:direction=forward", "astar:weight=1,tie=deep,store=auto,order=0", false, false},
		{"astar:direction=Backward", "astar:weight=1,tie=deep,store=auto,direction=backward,order=0", true, false},
		{"mm:epsilon=auto", "mm:store=auto,order=0", false, false},
		{"mm:epsilon=0", "mm:store=auto,epsilon=0,order=0", false, true},
	} {
		a := entryJob(t, nil, c.spec).Algorithm
		if a.Spec != c.want || a.Options.Backward != c.backward || a.Options.ZeroEpsilon != c.zeroEpsilon {
			t.Errorf("%s is %s, with %+v", c.spec, a.Spec, a.Options)
		}
	}
	if _, err := bench.Builtin().Algorithm("mm:epsilon=1"); err == nil || !strings.Contains(err.Error(), "auto, 0") {
		t.Errorf("epsilon=1: %v", err)
	}
	if help := builtinSearch(t, "mm").Help; !strings.HasPrefix(help, "MMe") {
		t.Errorf("mm is MMe by default, and its help is %q", help)
	}
}

func TestACopiedOptionIsAppliedCheckedAndRecorded(t *testing.T) {
	const puzzle = "tiles:3x3,seed=1"
	var params map[string]string
	wrapper := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		params = opt.Params
		return algos.AStar(ctx, p, opt)
	}
	mine := userSearch("mine", wrapper, builtinSearch(t, "astar").Options...)
	got := solveJob(t, userJob(t, puzzle, mine, "mine:weight=5"))
	want := solveEntry(t, openEntry(t, puzzle), "astar:weight=5")
	if got.Counters != want.Counters || got.Optimal || params["weight"] != "5" {
		t.Errorf("got %+v with %v; want %+v", got.Measurement, params, want.Measurement)
	}
	for _, spec := range []string{"mine:weight=banana", "mine:weight=0.5"} {
		if _, err := catalogueWith(mine).Algorithm(spec); err == nil || !strings.Contains(err.Error(), "weight") {
			t.Errorf("%s: %v", spec, err)
		}
	}
	threaded := userJob(t, puzzle, userSearch("mine", algos.BFS, builtinSearch(t, "bfs").Options...), "mine:threads=8")
	if r := threaded.Record(bench.Answer{}); r.Threads != 8 {
		t.Errorf("threads=8 is recorded as %d", r.Threads)
	}
}

func TestAUsersOptionWithOneOfOurKeysIsLeftAlone(t *testing.T) {
	options := append(builtinSearch(t, "mm").Options, bench.Option{Key: "epsilon", Default: "0.1"}, bench.Option{Key: "weight", Default: "5"})
	for _, options := range [][]bench.Option{options, {options[2], options[3], options[1]}} {
		a := userJob(t, "shuttle:1", userSearch("mine", algos.MM, options...), "mine:epsilon=0,weight=banana").Algorithm
		if o := a.Options; o.Weight != 0 || o.ZeroEpsilon || o.Params["weight"] != "banana" || o.Params["epsilon"] != "0" || strings.Count(a.Spec, "epsilon") != 1 {
			t.Errorf("%s has %+v", a.Spec, o)
		}
	}
}

func TestABuiltinSearchRunsUnderAnotherName(t *testing.T) {
	for _, s := range bench.Builtin().Searches {
		want := solveEntry(t, openEntry(t, "shuttle:3"), s.Name)
		s.Name = "copy"
		got := solveJob(t, userJob(t, "shuttle:3", s, "copy"))
		if got.Counters != want.Counters || !slices.Equal(got.Moves, want.Moves) {
			t.Errorf("a copy of %s gives %+v; want %+v", want.Algorithm, got.Measurement, want.Measurement)
		}
	}
}

func TestACopyWithItsOwnRunnersNeverRunsOurs(t *testing.T) {
	mine := builtinSearch(t, "astar")
	mine.Name = "mine"
	mine.Runners = []bench.Runner{bench.For(algos.DFS[string])}
	if _, err := userJob(t, "shuttle:2", mine, "mine").Solve(t.Context()); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("got %v; want that it has no runner", err)
	}
}

func TestBackwardBidirectionalAndAnytimeSearchesFindTheOptimum(t *testing.T) {
	for puzzle, least := range map[string]int{"shuttle:4,rules=free,h=inversions": 24, "peg:5,vacancy=a1,cost=moves": 10} {
		in := openEntry(t, puzzle)
		for _, search := range []string{"astar:direction=backward", "astar:sym,direction=backward", "nbs", "awastar", "awastar:sym,weight=5"} {
			expectOptimum(t, solveEntry(t, in, search), least)
		}
	}
	if a := entryJob(t, nil, "awastar").Algorithm; a.Options.Weight != 2 {
		t.Errorf("%s has the weight %g", a.Spec, a.Options.Weight)
	}
}
