package plots

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// stacks returns a search's records on pancake stacks of one size, under GAP-gap.
// Each solution costs 10. The value of cover is its bound.
func stacks(search string, gap int, values ...int64) []bench.Record {
	records := runs(search, values...)
	for i := range records {
		r := &records[i]
		r.Instance = fmt.Sprint("pancake:9,seed=", r.Size)
		r.Family, r.Variant, r.Size = "pancake", "pancake", 9
		r.Puzzle, r.Algorithm = fmt.Sprint(r.Instance, ",gap=", gap), search
		r.BuiltinPuzzle, r.BuiltinSearch = true, true
		if gap > 0 {
			r.Aids = fmt.Sprint("gap=", gap)
		}
		if r.Outcome == algos.Solved {
			r.Cost, r.Optimal = new(10), true
		}
		if search == "cover" {
			r.OwnCounters, r.Expanded = map[string]int64{"must_expand": r.Expanded}, 999
		}
	}
	return records
}

func checkSweep(t *testing.T, opt Options, records []bench.Record, want ...[][2]float64) {
	t.Helper()
	all, req := opt.load(records)
	w, err := newSweep(all, req, req.X)
	if err != nil {
		t.Fatal(err)
	}
	panel := w.panels()[0]
	points := w.Points(panel.entrants, results.Method{Along: w.x})
	checkPoints(t, w.lines(panel, points, w.numbers(panel), newMeans(w.subject)), want...)
}

func TestASweepTakesTheSameInstancesAtEveryPointAndNeverAveragesALimit(t *testing.T) {
	// No point solved the third instance, and one was not run on the fourth.
	records := slices.Concat(
		stacks("astar", 0, 2, timeout, timeout, 1),
		stacks("astar:weight=1.5", 0, 4, 16, timeout, notRun),
		stacks("astar:weight=3", 0, 0, 9, timeout, 1),
		stacks("bae", 0, 5, 20, timeout, 1))
	opt := Options{Metric: bench.MetricExpanded, X: "weight"}
	checkSweep(t, opt, records, [][2]float64{{1, 2}, {1.5, 4}, {3, 0}}, [][2]float64{{1, 5}, {3, 5}})
	f, err := Scaling(records, opt)
	wantTexts(t, f, err, "astar†", "† marks", "weight (pancake), 1 of 4 instances", "1.5", "limit", "Left out: 3 of 4 instances", "is a level line", "takes a 0 as 1")
}

func TestASweepOfAnAidKeepsAllItsValuesForANamedSearch(t *testing.T) {
	records := slices.Concat(stacks("astar", 0, 2, 8), stacks("astar", 1, 20, 80), stacks("bae", 0, 1, 1), stacks("bae", 1, 1, 1))
	opt := Options{Metric: bench.MetricExpanded, X: "gap", Searches: []string{"astar"}}
	checkSweep(t, opt, records, [][2]float64{{0, 4}, {1, 40}})
}

func TestASweepOfAPuzzlesOptionHasOneLine(t *testing.T) {
	checkSweep(t, Options{Metric: bench.MetricExpanded, X: "seed"}, stacks("astar", 0, 5, 7), [][2]float64{{1, 5}, {2, 7}})
}

func TestASweepRefusesWhatHasNoAxis(t *testing.T) {
	records := slices.Concat(stacks("astar", 0, 1), stacks("astar:weight=2", 0, notRun, 2))
	for x, want := range map[string]string{"search": "needs numbers", "wieght": `did you mean "weight"`, "gap": "two values", "weight": "cannot be compared"} {
		if _, err := Scaling(records, Options{X: x}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("x=%s: error %v, want %q", x, err, want)
		}
	}
}

func TestABoundIsAReferenceThatTakesNoInstanceAndNeverFails(t *testing.T) {
	records := slices.Concat(
		stacks("astar", 0, 2, 8), stacks("astar", 1, 20, 80), stacks("astar", 2, 200, 800),
		stacks("cover", 0, 0, 0), stacks("cover", 1, 3, 12), stacks("cover", 2, 5, timeout))
	opt := Options{Metric: bench.MetricExpanded, X: "gap"}
	checkSweep(t, opt, records, [][2]float64{{0, 4}, {1, 40}, {2, 400}}, [][2]float64{{0, 0}, {1, 6}})
	f, err := Scaling(records, opt)
	wantTexts(t, f, err, "cover (bound)", "0", "bae assumes consistency", "Where the bound is 0")

	s := mustChoose(t, byNodes, stacks("astar", 0, 2, 8), stacks("cover", 0, 1, timeout))
	checkPoints(t, s.linesBySize(s.everything(), newMeans(s)), [][2]float64{{9, 4}}, nil)
	if !styleOf(s, "cover").Reference || styleOf(s, "astar").Reference {
		t.Errorf("the styles are %v", s.styles)
	}
}

func TestRatioAccountsForEveryInstance(t *testing.T) {
	records := slices.Concat(
		stacks("astar", 0, 10, 4, 8, 0, 5, timeout, timeout, 7),
		stacks("bae", 0, 5, 12, 0, 3, timeout, 6, timeout, notRun),
		stacks("cover", 0, 1))
	all, req := byNodes.load(records)
	p, err := choosePair("ratio", all, req)
	if err != nil {
		t.Fatal(err)
	}
	dots, _ := p.dots(new(tally).place, ratioTip)
	checkPoints(t, dots, [][2]float64{{10, 0.5}, {4, 3}, {8, 0}, {5, results.Unfinished}, {results.Unfinished, 0}, {results.Unfinished, results.Unfinished}})
	f, err := Ratio(records, byNodes)
	wantTexts(t, f, err, "bae / astar", "bae is better: 2 of the 3 with a ratio. The median ratio is 0.5.",
		"1 that only astar finished", "1 that only bae finished", "1 that neither finished",
		"1 instance on which astar has 0", "1 instance on which only one of the two", "The bound is not drawn")

	f, err = Ratio(slices.Concat(stacks("astar", 0, 5, 6), stacks("cover", 0, 0, 2)), byNodes)
	wantTexts(t, f, err, "astar / cover (bound)", "The median ratio is 3.", "1 instance on which cover (bound) has 0")
}

func TestAnytimeIsTheMeanQualityOfWhatEachRunHad(t *testing.T) {
	anytime, other := stacks("awastar", 0, timeout, timeout, timeout), stacks("astar", 0, 10, timeout, timeout)
	anytime[0].Cost, anytime[0].Expanded = new(20), 90
	anytime[0].Incumbents = []bench.Incumbent{{Cost: 40, Expanded: 2}, {Cost: 20, Expanded: 6}}
	anytime[1].Cost, anytime[1].Expanded = new(7), 4
	records := slices.Concat(anytime, other)

	s := mustChoose(t, Options{Metric: bench.MetricCost}, records)
	s.Metric, _ = bench.MetricExpanded.Info()
	curve := func(series string) chart.Series {
		own, instances := s.Series[slices.Index(keysOf(s), series)], s.set.Instances[:2]
		return s.line(own, instances, s.Quality(s.On(instances, own)), anytimeText)
	}
	checkPoints(t, []chart.Series{curve("awastar"), curve("astar")},
		[][2]float64{{2, 12.5}, {4, 62.5}, {6, 75}, {90, 75}}, [][2]float64{{3, 0}, {10, 50}})

	f, err := Anytime(records, Options{X: "expanded"})
	wantTexts(t, f, err, "Nodes expanded (2 instances)", "On 1 of 2 instances that cost is not proved", "counts with what it had", "Left out: 1 instance")
	f, err = Anytime(records, Options{Where: []string{"seed=1"}})
	wantTexts(t, f, err, "Time (1 instance)", "Quality is the optimal cost")
}

func TestAnytimeTrustsNoRefusedSolutionAndNoMissingCount(t *testing.T) {
	cheat, silent := stacks("cheat", 0, 1), stacks("silent", 0, 8)
	cheat[0].Outcome, cheat[0].Cost = bench.Invalid, new(1)
	silent[0].MarkUncounted()
	records := slices.Concat(cheat, silent, stacks("astar", 0, 8))
	if best := bench.Summarize(records).Cells[0].Optimum(); best.Value != 10 {
		t.Errorf("the best cost is %v", best)
	}
	f, err := Anytime(records, Options{X: "expanded"})
	wantTexts(t, f, err, "astar", "do not count their expansions are left out")
	if slices.Contains(inspect(t, f), "silent") {
		t.Error("a solver without counts is drawn against expansions")
	}
}

func TestEveryKindMarksAnInexactSearchAndShowsTheSpreadOfOrders(t *testing.T) {
	records := slices.Concat(stacks("astar", 0, 50), stacks("dfs", 0, 10), stacks("dfs:order=1", 0, 100), stacks("dfs:order=2", 0, 4000))
	opt := Options{Metric: bench.MetricExpanded, PoolOrders: true}
	for kind, draw := range allKinds {
		given := records
		if kind == "sweep" {
			given = slices.Concat(records, stacks("astar:weight=2", 0, 5))
		}
		f, err := draw(given, opt)
		wantTexts(t, f, err, "† marks a search", "several move orders (3) has the median")
		if !strings.Contains(strings.Join(inspect(t, f), " "), "dfs†") {
			t.Errorf("%s does not mark dfs", kind)
		}
		if !strings.Contains(f.Caption(), "Whiskers") && !strings.Contains(f.Caption(), "range across move orders") {
			t.Errorf("%s does not explain the spread: %s", kind, f.Caption())
		}
	}
	s := mustChoose(t, opt, records)
	got := s.cactusOf(s.everything()).Series[slices.Index(keysOf(s), "dfs")].Points
	want := []chart.Point{{X: 10, Hi: 1}, {X: 100, Y: 1, Hi: 1}, {X: 4000, Y: 1, Lo: 1, Hi: 1}}
	for i := range want {
		want[i].Origin = chart.Origin{Variant: "pancake", Search: "dfs", Instances: 1, Tried: 1}
		want[i].Tip = chart.Tip(i)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the cactus of dfs is %v, want %v", got, want)
	}
}

func TestEveryMetricIsDrawnThoughItIsZero(t *testing.T) {
	records := slices.Concat(stacks("astar", 0, 0, 0), stacks("astar:weight=2", 0, 0, 0))
	for i := range records {
		r := &records[i]
		r.ExpandedBelow, r.TableBytes, r.PeakRSSBytes, r.SetupSeconds = new(int64), new(int64), new(int64), new(float64)
		r.CPUSeconds = new(float64)
		r.OwnCounters, r.Incumbents = map[string]int64{"probes": 0}, []bench.Incumbent{{}}
	}
	for _, m := range results.Metrics(records...) {
		for kind, draw := range allKinds {
			f, err := draw(records, Options{Metric: bench.Metric(m.Name)})
			if err == nil {
				inspect(t, f)
			} else if m.IsCoverage() && kind != "scaling" && kind != "sweep" {
				if !strings.Contains(err.Error(), "draw it with scaling or tradeoff") {
					t.Errorf("%s of solved: %v", kind, err)
				}
			} else if kind != "ratio" || !strings.Contains(err.Error(), "no ratio") {
				t.Errorf("%s of %s: %v", kind, m.Name, err)
			}
		}
	}
}

// A filter must give what the named records alone give. Each run has a build of
// its own, so that the caveat counts the records that a figure rests on.
func TestEveryKindUsesExactlyTheRecordsNamed(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	searches := []string{"astar", "astar:weight=2", "astar:weight=3", "bae"}
	compared := map[string]int{}
	for range 8 {
		first, second := random.IntN(2), 2+random.IntN(2)
		gap, seeds := random.IntN(2), 1+random.IntN(4)
		var all, kept []bench.Record
		for i := range 2 * len(searches) {
			values := make([]int64, 4)
			for k := range values {
				values[k] = random.Int64N(20) + notRun
			}
			for _, r := range stacks(searches[i/2], i%2, values...) {
				r.Build = strconv.Itoa(len(all))
				all = append(all, r)
				if seed := int(r.Instance[len(r.Instance)-1] - '0'); (i/2 == first || i/2 == second) && i%2 == gap && seed <= seeds {
					kept = append(kept, r)
				}
			}
		}
		opt := byNodes
		opt.Searches = []string{searches[first], searches[second]}
		opt.Where = []string{fmt.Sprint("gap=", gap)}
		opt.Puzzles = []string{fmt.Sprint("pancake:9,seed=1..", seeds)}
		for kind, draw := range allKinds {
			filtered, err := draw(all, opt)
			if err != nil {
				continue
			}
			alone, err := draw(kept, byNodes)
			if err != nil {
				t.Fatalf("%s with %+v draws, but not the named records alone: %v", kind, opt, err)
			}
			compared[kind]++
			if filtered.Caption() != alone.Caption() || !slices.Equal(inspect(t, filtered), inspect(t, alone)) {
				t.Errorf("%s with %+v draws\n%s %q\nwant\n%s %q", kind, opt, filtered.Caption(), inspect(t, filtered), alone.Caption(), inspect(t, alone))
			}
		}
	}
	for kind := range allKinds {
		if compared[kind] < 3 {
			t.Errorf("only %d filters drew %s", compared[kind], kind)
		}
	}
}

func TestSeriesThatAreFilteredOutCostNoOthersTheirOwnMarkers(t *testing.T) {
	var records []bench.Record
	for weight := range 40 {
		records = append(records, stacks(fmt.Sprint("astar:weight=", weight+2), 0, 1)...)
	}
	s := mustChoose(t, Options{Where: []string{"weight=2..13"}}, records)
	markers := map[string]bool{}
	for _, style := range s.styles {
		markers[fmt.Sprint(style.Shape, style.Ringed)] = true
	}
	if len(keysOf(s)) != 12 || len(markers) != 12 {
		t.Errorf("%q have the styles %v", keysOf(s), s.styles)
	}
}
