package plots

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

const (
	trialStacks    = 8
	trialNodeLimit = 1000
)

// A trial has random runs of two sweeps and of greedy on stacks of two sizes. Some
// optima are proved by bfs, which no figure shows, some are the set's, and some are unknown.
type trial struct {
	records []bench.Record
	// shown has the runs of each search that is drawn, in order of instance.
	shown  map[string][]bench.Record
	optima []float64
}

var trialSearches = []string{"astar:weight=2", "astar:weight=3", "focal:weight=1.5", "focal:weight=3", "greedy"}

func newTrial(seed uint64) *trial {
	random := rand.New(rand.NewPCG(seed, 24))
	tr := &trial{shown: map[string][]bench.Record{}}
	hopeless := random.IntN(2 * len(trialSearches))
	for i := range trialStacks {
		optimum := math.Inf(1)
		add := func(search string) *bench.Record {
			r := stacks(search, 0, 1)[0]
			r.Size = 9 + 2*i/trialStacks
			r.Instance = fmt.Sprintf("pancake:%d,seed=%d", r.Size, i+1)
			r.Puzzle, r.Optimal, r.NodeLimit = r.Instance, false, trialNodeLimit
			if i%3 == 1 {
				r.SetOptimum, optimum = new(19.0), 19
			}
			tr.records = append(tr.records, r)
			return &tr.records[len(tr.records)-1]
		}
		if i%3 == 0 {
			r := add("bfs")
			r.Cost, r.Optimal, optimum = new(20), true, 20
		}
		for k, search := range trialSearches {
			r := add(search)
			r.Expanded, r.Cost = max(random.Int64N(900)-200, 0), new(20+random.IntN(8))
			// The first stack of each size is common to all that solve any.
			if k == hopeless || i%(trialStacks/2) > 0 && random.IntN(6) == 0 {
				r.Outcome, r.Expanded = algos.NodeLimit, trialNodeLimit-1
				if k == hopeless || random.IntN(2) == 0 {
					r.Cost = nil
				}
			}
			if r.Cost != nil {
				optimum = min(optimum, float64(*r.Cost))
			}
			tr.shown[search] = append(tr.shown[search], *r)
		}
		tr.optima = append(tr.optima, optimum)
	}
	return tr
}

// value returns what a run counts with, if it counts.
func (tr *trial) value(search string, i int, metric string, unsolved results.Unsolved) (float64, bool) {
	r := tr.shown[search][i]
	switch {
	case metric == "suboptimality" && r.Cost == nil:
		return 0, false
	case metric == "suboptimality":
		return float64(*r.Cost) / tr.optima[i], true
	case r.Outcome != algos.Solved:
		return trialNodeLimit, unsolved == results.UnsolvedAtLimit
	}
	return float64(r.Expanded), true
}

// An expectation is one coordinate of a point.
type expectation struct {
	value                 float64
	instances, unfinished int
	atLeast               bool
}

// expect averages the first metric over those of the instances on which all the metrics count.
func (tr *trial) expect(search string, instances []int, unsolved results.Unsolved, metrics ...string) (e expectation) {
	counted := func(search string) []int {
		return slices.DeleteFunc(slices.Clone(instances), func(i int) bool {
			_, first := tr.value(search, i, metrics[0], unsolved)
			_, last := tr.value(search, i, metrics[len(metrics)-1], unsolved)
			return !first || !last
		})
	}
	for _, i := range instances {
		if tr.shown[search][i].Outcome != algos.Solved {
			e.unfinished++
		}
	}
	if metrics[0] == "solved" {
		e.value, e.instances = float64(len(instances)-e.unfinished), len(instances)
		return e
	}
	own := counted(search)
	for _, other := range trialSearches {
		if theirs := counted(other); unsolved != results.UnsolvedOwn && len(theirs) > 0 {
			own = slices.DeleteFunc(own, func(i int) bool { return !slices.Contains(theirs, i) })
		}
	}
	product, sum := 1.0, 0.0
	for _, i := range own {
		v, _ := tr.value(search, i, metrics[0], unsolved)
		product, sum = product*max(v, 1), sum+v
		e.atLeast = e.atLeast || metrics[0] == "expanded" && v == trialNodeLimit
	}
	e.instances = len(own)
	if len(own) == 0 {
		e.value = math.Inf(1)
	} else if sum > 0 {
		e.value = math.Pow(product, 1/float64(len(own)))
	}
	return e
}

func (tr *trial) rows(t *testing.T, req Request, want int) []row {
	t.Helper()
	req.Searches = trialSearches
	f, err := req.Draw(bench.Summarize(tr.records))
	rows := rowsOf(t, f, err)
	if len(rows) != want {
		t.Fatalf("%+v has %d points, want %d", req, len(rows), want)
	}
	return rows
}

func (r row) check(t *testing.T, axis string, want expectation, counts bool) {
	t.Helper()
	got := want
	if v := r.number(axis); v != want.value && !(math.Abs(v/want.value-1) < 1e-12) {
		got.value = v
	}
	got.atLeast = r[axis+"_at_least"] == "1"
	if counts {
		got.instances, got.unfinished = int(r.number("instances")), int(r.number("unfinished"))
	}
	if got != want {
		t.Errorf("the %s of %v is %+v, want %+v", axis, r, got, want)
	}
}

func TestEachPointEqualsPlainArithmeticUnderEachChoiceForTheUnsolved(t *testing.T) {
	all, bySize := []int{0, 1, 2, 3, 4, 5, 6, 7}, map[string][]int{"9": {0, 1, 2, 3}, "10": {4, 5, 6, 7}}
	for seed := range uint64(12) {
		tr := newTrial(seed)
		for _, name := range results.UnsolvedChoices() {
			unsolved := results.Unsolved(name)
			atLimit := unsolved == results.UnsolvedAtLimit
			for _, metric := range []string{"expanded", "suboptimality", "solved"} {
				if atLimit && metric != "expanded" {
					continue
				}
				req := Request{Kind: "scaling", Metric: results.Metric(metric), Unsolved: unsolved}
				for _, r := range tr.rows(t, req, 10) {
					r.check(t, "y", tr.expect(r["series"], bySize[r["x"]], unsolved, metric), true)
				}
				req.X = "weight"
				for _, r := range tr.rows(t, req, 6) {
					r.check(t, "y", tr.expect(r["search"], all, unsolved, metric), true)
				}
			}
			x, y := []string{"suboptimality", "expanded"}, []string{"expanded", "suboptimality"}
			if atLimit {
				x, y = x[:1], y[:1]
			}
			for _, r := range tr.rows(t, Request{Kind: "tradeoff", Unsolved: unsolved}, 5) {
				r.check(t, "x", tr.expect(r["search"], all, unsolved, x...), !atLimit)
				r.check(t, "y", tr.expect(r["search"], all, unsolved, y...), true)
			}
			coverage := Request{Kind: "tradeoff", X: "expanded", Metric: "solved", Unsolved: unsolved}
			for _, r := range tr.rows(t, coverage, 5) {
				r.check(t, "x", tr.expect(r["search"], all, unsolved, "expanded"), true)
				r.check(t, "y", tr.expect(r["search"], all, unsolved, "solved"), false)
			}
		}
	}
}

func TestAFailureShowsUnderEachChoice(t *testing.T) {
	records := slices.Concat(
		stacks("astar:weight=2", 0, 4, 9, timeout), stacks("astar:weight=3", 0, 1, 4, 2), stacks("greedy", 0, 1, 1, 1))
	for kind, draw := range map[string]func([]bench.Record, Options) (*Figure, error){
		"scaling": Scaling, "sweep": allKinds["sweep"], "tradeoff": Tradeoff,
	} {
		for unsolved, want := range map[results.Unsolved][]string{
			"":                      {"limit", "Left out: 1 of 3 instances", "is marked at the edge"},
			results.UnsolvedOwn:     {"cannot be compared", "A fraction beside a point"},
			results.UnsolvedAtLimit: {"An arrow marks a lower bound"},
		} {
			f, err := draw(records, Options{Metric: bench.MetricExpanded, Unsolved: unsolved})
			wantTexts(t, f, err, want...)
			texts := strings.Join(inspect(t, f), "|")
			if strings.Contains(texts, "2/3") != (unsolved == results.UnsolvedOwn) ||
				strings.Contains(texts, ", 2 of 3 instances") != (unsolved == "") ||
				strings.Contains(texts, "|limit|") != (unsolved == "") {
				t.Errorf("%s under %q has the texts %s", kind, unsolved, texts)
			}
		}
	}
}

func TestOwnMeansGiveTheCoverageOfASearchThatWasStoppedWithSolutions(t *testing.T) {
	records := slices.Concat(stacks("astar", 0, 4, 9), costing(12, stacks("awastar", 0, 5, timeout)))
	f, err := Scaling(records, Options{Metric: results.MetricSuboptimality, Unsolved: results.UnsolvedOwn})
	wantTexts(t, f, err, "1/2", "stopped counts as solving")
}

func TestACaptionTellsOfStoppedSolutionsOnlyWhereTheyCount(t *testing.T) {
	records := slices.Concat(stacks("astar", 0, 4, 9), costing(12, stacks("awastar", 0, 5, timeout)))
	for _, unsolved := range []results.Unsolved{results.UnsolvedCommon, results.UnsolvedOwn, results.UnsolvedAtLimit} {
		f, err := Tradeoff(records, Options{Unsolved: unsolved})
		wantTexts(t, f, err)
		if strings.Contains(f.Caption(), results.StoppedRemark) != (unsolved == results.UnsolvedAtLimit) {
			t.Errorf("under %s the caption is %s", unsolved, f.Caption())
		}
	}
}

func TestATimeThatCountsAtItsLimitHasTheMarkOfItsClock(t *testing.T) {
	records := slices.Concat(stacks("astar", 0, 4), stacks("bfs", 0, timeout))
	records[1].Clock = results.ClockProcess
	f, err := Scaling(records, Options{Unsolved: results.UnsolvedAtLimit})
	wantTexts(t, f, err, "bfs‡", "‡ marks a time")
}

func TestCoverageAgainstSizeSaysIfTheSizesHaveUnequalNumbersOfInstances(t *testing.T) {
	records := newTrial(1).records
	for _, c := range []struct {
		where []string
		want  bool
	}{{nil, false}, {[]string{"seed=2..8"}, true}} {
		f, err := Scaling(records, Options{Metric: results.MetricSolved, Where: c.where})
		if wantTexts(t, f, err); strings.Contains(f.Caption(), "only at one size") != c.want {
			t.Errorf("with %v the caption is %s", c.where, f.Caption())
		}
	}
}

func TestACrashIsNotCountedAtALimit(t *testing.T) {
	records := slices.Concat(stacks("bfs", 0, 4, timeout, timeout), stacks("bidir", 0, 1, 4, 100))
	records[1].Expanded, records[2].Outcome = 9, bench.Crashed
	f, err := Scaling(records, Options{Metric: bench.MetricExpanded, Unsolved: results.UnsolvedAtLimit})
	wantTexts(t, f, err, "unsolved", "Left out: 1 of 3")
	checkColumns(t, rowsOf(t, f, err), "y y_at_least instances tried unfinished", "6 1 2 3 2", "2 0 2 3 0")
}

func TestWithoutACommonInstanceOnlyASearchThatFinishedAllHasAMean(t *testing.T) {
	records := slices.Concat(stacks("bfs", 0, 4, timeout), stacks("dfs", 0, timeout, 4), stacks("bidir", 0, 2, 8))
	f, err := Scaling(records, byNodes)
	wantTexts(t, f, err, "no solved instance in common")
	checkColumns(t, rowsOf(t, f, err), "series y instances", "bfs inf 0", "dfs inf 0", "bidir 4 2")
}

func TestAnytimeMeasuresAgainstTheOptimumOfRunsThatAreFilteredOut(t *testing.T) {
	records := slices.Concat(stacks("astar", 0, 50), stacks("greedy", 0, 5))
	records[1].Cost, records[1].Optimal = new(20), false
	f, err := Anytime(records, Options{X: "expanded", Searches: []string{"greedy"}})
	wantTexts(t, f, err, "Quality is the optimal cost")
	checkColumns(t, rowsOf(t, f, err), "x y", "5 50")
}
