package plots

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// Values in a row of runs that are not measurements.
const (
	timeout = -1
	notRun  = -2
)

var byNodes = Options{Metric: bench.MetricExpanded}

// runs returns a search's records on peg:1, peg:2 and so on.
func runs(search string, values ...int64) (records []bench.Record) {
	for i, v := range values {
		r := bench.Record{Family: "peg", Variant: "peg", Instance: fmt.Sprint("peg:", i+1), Size: i + 1, Search: search}
		r.Outcome, r.Expanded, r.Seconds = algos.Solved, v, float64(v)/1e6
		if v == timeout {
			r.Outcome, r.Expanded, r.Seconds = algos.TimeLimit, 3, 3e-6 // which would win, if it counted
		}
		if v != notRun {
			records = append(records, r)
		}
	}
	return records
}

func mustChoose(t *testing.T, opt Options, records ...[]bench.Record) *subject {
	t.Helper()
	s, err := choose(opt.load(slices.Concat(records...)))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func keysOf(s *subject) (keys []string) {
	for _, series := range s.Series {
		keys = append(keys, series.Key)
	}
	return keys
}

func styleOf(s *subject, key string) chart.Style {
	return s.styles[s.Series[slices.Index(keysOf(s), key)]]
}

func readingOf(s *subject, instance, key string) (results.Estimate, bool) {
	return s.Of(s.set.Cell(instance, key))
}

func stylesOf(searches ...string) map[string]chart.Style {
	var records []bench.Record
	for _, search := range searches {
		records = append(records, runs(search, 1)...)
	}
	return styles(bench.Summarize(records).AllSeries())
}

func checkPoints(t *testing.T, series []chart.Series, want ...[][2]float64) {
	t.Helper()
	got := make([][][2]float64, len(series))
	for i, s := range series {
		for _, p := range s.Points {
			got[i] = append(got[i], [2]float64{p.X, p.Y})
		}
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(1e-12, 0)); diff != "" {
		t.Error(diff)
	}
}

func TestCactusCountsInstancesWithinEachBudget(t *testing.T) {
	s := mustChoose(t, byNodes,
		runs("a", 8, 2, timeout, 8),
		runs("b", 6, 16, 500, notRun),
		runs("c", timeout, timeout))
	steps := s.cactusOf(s.everything())
	checkPoints(t, steps.Series, [][2]float64{{2, 1}, {8, 3}}, [][2]float64{{6, 1}, {16, 2}, {500, 3}}, nil)
	if steps.Top != 4 {
		t.Errorf("the axis reaches %v, want the 4 instances", steps.Top)
	}
}

func TestProfileIsTheShareWithinEachFactorOfTheBest(t *testing.T) {
	// The best are 2, 4, 500, none and 1 (for 0). The sixth instance is left out.
	s := mustChoose(t, byNodes,
		runs("a", 2, 12, timeout, timeout, 0, 7),
		runs("b", 4, 4, 500, timeout, 1, notRun))
	checkPoints(t, s.profileOf(scope{s.Common(s.set.Instances, s.Series), s.Series}).Series,
		[][2]float64{{1, 40}, {3, 60}},
		[][2]float64{{1, 60}, {2, 80}})
}

func TestScalingTakesGeometricMeansAndNeverAveragesALimit(t *testing.T) {
	records := slices.Concat(
		runs("a", 2, 8, 1000, 5, timeout, 0, 0),
		runs("b", 4, 16, notRun, 3, 27, 0, 9))
	for i := range records {
		records[i].Size = []int{10, 10, 10, 20, 20, 30, 30}[records[i].Size-1]
	}
	s := mustChoose(t, byNodes, records)
	checkPoints(t, s.linesBySize(s.everything(), newMeans(s)), [][2]float64{{10, 4}, {20, 5}, {30, 0}}, [][2]float64{{10, 8}, {20, 3}, {30, 3}})
}

func TestASolverWithoutCountsIsNotDrawnAsZeroOrAsFailing(t *testing.T) {
	outside := runs("outside", 0, timeout)
	outside[0].Missing = []string{"expanded"}
	if s := mustChoose(t, byNodes, outside, runs("bfs", 1, 2)); !slices.Equal(keysOf(s), []string{"bfs"}) {
		t.Errorf("series = %q, want only bfs", keysOf(s))
	}
}

func TestScatterPutsTheSearchNamedFirstOnX(t *testing.T) {
	opt := byNodes
	opt.Searches = []string{"dfs", "bfs"}
	f, err := Scatter(slices.Concat(runs("bfs", 1, 5, 9), runs("dfs", 2, 5, timeout), runs("astar", 1)), opt)
	if err != nil {
		t.Fatal(err)
	}
	if want := "Below the diagonal bfs is better: 2 of 3."; !strings.Contains(f.Caption(), want) {
		t.Errorf("caption %q lacks %q", f.Caption(), want)
	}
}

func TestFiltersPreferTheExactName(t *testing.T) {
	free, aided := runs("bfs", 1), runs("astar", 1, 1)
	free[0].Variant, free[0].Instance, aided[1].Aids = "peg:cost=moves", "peg:1,cost=moves", "prune=class"
	records := slices.Concat(runs("bfs", 1, 2), runs("bfs:sym", 1), free, aided[1:])
	for _, c := range []struct {
		opt  Options
		want int
	}{
		{Options{Puzzles: []string{"peg"}}, 4},
		{Options{Puzzles: []string{"peg:cost=moves", "peg:2"}}, 3},
		{Options{Searches: []string{"bfs"}}, 3},
		{Options{Searches: []string{"astar"}}, 1},
	} {
		if kept := mustChoose(t, c.opt, records).set.Cells; len(kept) != c.want {
			t.Errorf("%+v keeps %d records, want %d", c.opt, len(kept), c.want)
		}
	}
}

func TestASearchKeepsItsStyle(t *testing.T) {
	reserved := strings.Fields("bfs dfs astar bidir ucs idastar greedy mm bfida bae iddfs beam construct auto")
	crowd := stylesOf(append([]string{"mine", "astar:weight=2", "astar:sym,weight=2", "bfs:sym"}, reserved...)...)
	for i, name := range reserved {
		if crowd[name].Color != chart.Looks[i].Color {
			t.Errorf("%s has changed its colour", name)
		}
	}
	for _, name := range append([]string{"bfs:sym"}, reserved...) {
		if alone := stylesOf(name); !reflect.DeepEqual(alone[name], crowd[name]) {
			t.Errorf("the style of %s depends on its company", name)
		}
	}
	for base, twin := range map[string]string{"bfs": "bfs:sym", "astar:weight=2": "astar:sym,weight=2"} {
		a, b := crowd[base], crowd[twin]
		if a.Color != b.Color || !slices.Equal(a.Shape, b.Shape) || a.Hollow || !b.Hollow || slices.Equal(a.Dashes, b.Dashes) {
			t.Errorf("%s is not the hollow, dashed twin of %s", twin, base)
		}
	}
}

func TestSeriesDifferWithoutColour(t *testing.T) {
	var names []string
	for i := range 40 {
		names = append(names, fmt.Sprint("astar:weight=", i), fmt.Sprint("astar:sym,weight=", i))
	}
	seen := map[string]string{}
	for name, s := range stylesOf(names...) {
		grey := fmt.Sprint(s.Shape, s.Hollow, s.Dashes)
		if other, ok := seen[grey]; ok {
			t.Errorf("%s and %s differ only in colour", name, other)
		}
		seen[grey] = name
	}
}

func TestScatterKeepsThatOrderForSearchesWithAids(t *testing.T) {
	records := slices.Concat(runs("bfs", 1), runs("dfs", 2))
	records[0].Aids, records[1].Aids = "prune=class", "prune=class"
	f, err := Scatter(records, Options{Searches: []string{"dfs", "bfs"}})
	if err != nil {
		t.Fatal(err)
	}
	if want := "bfs prune=class against dfs prune=class"; !strings.Contains(f.Caption(), want) {
		t.Errorf("the caption is %q, want %q", f.Caption(), want)
	}
}

func TestAnOwnCounterIsDrawnForTheSearchesThatHaveIt(t *testing.T) {
	mine, stopped := runs("mine", 10), runs("dfs", 10)
	mine[0].OwnCounters = map[string]int64{"probes": 7}
	stopped[0].Outcome = algos.TimeLimit
	s := mustChoose(t, Options{Metric: "probes"}, runs("bfs", 10), stopped, mine)
	if e, _ := s.Of(s.set.Cell("peg:1", "mine")); e.Median != 7 || !slices.Equal(keysOf(s), []string{"mine"}) {
		t.Errorf("series %q, with %v for mine", keysOf(s), e.Median)
	}
}

func TestAFilterTellsAUsersSearchFromOursOfItsName(t *testing.T) {
	records := append(runs("nbs", 10), runs("nbs", 20)...)
	records[1].BuiltinSearch = true
	for name, want := range map[string]float64{"nbs": 10, "builtin.nbs": 20} {
		s := mustChoose(t, Options{Metric: bench.MetricExpanded, Searches: []string{name}}, records)
		if e, _ := s.Of(s.set.Cell("peg:1", name)); e.Median != want || len(keysOf(s)) != 1 {
			t.Errorf("%s: series %q, with %v; want %v", name, keysOf(s), e.Median, want)
		}
	}
}
