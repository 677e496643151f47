package table

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots"
)

// A trial is a search on a shuttle, by the values of its keys.
type trial struct {
	size, seed int
	h, search  string
	// nodes has the microseconds of each repeat, and all expand its middle value. It is
	// nil if a limit was reached.
	nodes []int64
}

func recordsOf(trials ...trial) (records []bench.Record) {
	for _, t := range trials {
		r := bench.Record{Family: "shuttle", Variant: "shuttle:rules=free", Size: t.size, Search: t.search, BuiltinSearch: true}
		r.Instance = fmt.Sprintf("shuttle:%d,rules=free,seed=%d", t.size, t.seed)
		r.Puzzle, r.Algorithm = r.Instance+",h="+t.h, t.search
		if t.h != "sweeps" {
			r.Aids = "h=" + t.h
		}
		if t.nodes == nil {
			r.Outcome, r.Expanded = algos.NodeLimit, 1 // which would win, if it counted
			records = append(records, r)
		}
		for i, n := range t.nodes {
			r.Expanded = slices.Sorted(slices.Values(t.nodes))[len(t.nodes)/2]
			r.Outcome, r.Repeat, r.Seconds = algos.Solved, i+1, float64(n)/1e6
			r.OwnCounters = map[string]int64{"must_expand": n / 2}
			records = append(records, r)
		}
	}
	return records
}

var (
	heuristics = []string{"sweeps", "inversions"}
	searches   = []string{"astar", "astar:weight=2", "bae"}
)

// randomTrials leaves some unsolved and some out, and gives some no nodes.
func randomTrials(random *rand.Rand) (trials []trial) {
	for i := range 2 * 5 * len(heuristics) * len(searches) {
		t := trial{size: 4 + i%2, seed: 1 + i/2%5, h: heuristics[i/10%2], search: searches[i/20]}
		switch random.IntN(10) {
		case 0:
			continue
		case 1:
		case 2:
			t.nodes = []int64{0}
		default:
			for range 1 + 2*random.IntN(2) {
				t.nodes = append(t.nodes, random.Int64N(1e6))
			}
		}
		trials = append(trials, t)
	}
	return trials
}

func build(t *testing.T, records []bench.Record, req Request) *Result {
	t.Helper()
	result, err := Build(bench.Summarize(records), req)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// csvRows returns each row's cells by their headings.
func csvRows(t *testing.T, result *Result) (rows []map[string]string) {
	t.Helper()
	data, err := result.File(CSV)
	if err != nil {
		t.Fatal(err)
	}
	lines, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines[1:] {
		row := map[string]string{}
		for j, title := range lines[0] {
			row[title] = line[j]
		}
		rows = append(rows, row)
	}
	return rows
}

func middle(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func plainMean(mean results.Mean, values []float64) float64 {
	sum, product := 0.0, 1.0
	for _, v := range values {
		sum += v
		product *= max(v, 1)
	}
	if sum == 0 {
		return 0
	}
	n := float64(len(values))
	return map[results.Mean]float64{
		results.Arithmetic: sum / n, results.Geometric: math.Pow(product, 1/n), results.Median: middle(values),
	}[mean]
}

// expect computes the cells of one comparison of the searches, with their counts.
func expect(trials []trial, mean results.Mean) (means map[string]float64, common int, unsolved map[string]int) {
	solved := map[string]map[[2]int]float64{}
	unsolved = map[string]int{}
	for _, t := range trials {
		if t.nodes == nil {
			unsolved[t.search]++
			continue
		}
		if solved[t.search] == nil {
			solved[t.search] = map[[2]int]float64{}
		}
		var nodes []float64
		for _, n := range t.nodes {
			nodes = append(nodes, float64(n))
		}
		solved[t.search][[2]int{t.size, t.seed}] = middle(nodes)
	}
	means = map[string]float64{}
	for search, own := range solved {
		var values []float64
		for instance, nodes := range own {
			byAll := true
			for _, other := range solved {
				_, ok := other[instance]
				byAll = byAll && ok
			}
			if byAll {
				values = append(values, nodes)
			}
		}
		if common = len(values); common > 0 {
			means[search] = plainMean(mean, values)
		}
	}
	return means, common, unsolved
}

func only(trials []trial, keep func(trial) bool) []trial {
	return slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return !keep(t) })
}

func checkCell(t *testing.T, text string, want float64, given bool) {
	t.Helper()
	got, err := strconv.ParseFloat(text, 64)
	if given != (err == nil) || math.Abs(got-want) > 1e-9*want {
		t.Errorf("the cell is %q, want %v (given: %t)", text, want, given)
	}
}

func TestEachCellIsPlainArithmeticOnTheRecords(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		trials := randomTrials(random)
		for _, mean := range []results.Mean{results.Arithmetic, results.Geometric, results.Median} {
			rows := csvRows(t, build(t, recordsOf(trials...), Request{Rows: []string{"h", "size"}, Columns: []string{"search"}, Mean: mean}))
			if len(rows) != 4 {
				t.Fatalf("the rows are %v", rows)
			}
			for _, row := range rows {
				own := only(trials, func(t trial) bool { return t.h == row["h"] && strconv.Itoa(t.size) == row["size"] })
				means, common, unsolved := expect(own, mean)
				checkCell(t, row["instances"], float64(common), true)
				for _, search := range searches {
					want, given := means[search]
					checkCell(t, row[search], want, given)
					checkCell(t, row["unsolved "+search], float64(unsolved[search]), slices.ContainsFunc(own, func(t trial) bool { return t.search == search }))
				}
			}
			// Turned on its side, a table still compares the searches under one heuristic.
			for _, row := range csvRows(t, build(t, recordsOf(trials...), Request{Rows: []string{"search"}, Columns: []string{"h"}, Mean: mean})) {
				for _, h := range heuristics {
					means, _, _ := expect(only(trials, func(t trial) bool { return t.h == h }), mean)
					want, given := means[row["search"]]
					checkCell(t, row[h], want, given)
				}
			}
		}
	}
}

// randomFilter returns a query, and what it names in plain terms.
func randomFilter(random *rand.Rand) (q results.Query, named func(trial) bool) {
	size, seeds := 4+random.IntN(2), 1+random.IntN(5)
	h, search := heuristics[random.IntN(2)], searches[random.IntN(3)]
	var tests []func(trial) bool
	switch random.IntN(4) {
	case 0:
		q.Puzzles = []string{fmt.Sprintf("shuttle:%d,seed=1..%d,rules=free", size, seeds)}
		tests = append(tests, func(t trial) bool { return t.size == size && t.seed <= seeds })
	case 1:
		q.Where = []string{fmt.Sprint("size=", size), fmt.Sprint("seed=1..", seeds)}
		tests = append(tests, func(t trial) bool { return t.size == size && t.seed <= seeds })
	case 2:
		q.Puzzles = []string{"shuttle:rules=free"}
	}
	switch {
	case random.IntN(3) == 0:
		q.Where = append(q.Where, "h=sweeps", "h=inversions")
	case q.Puzzles != nil:
		q.Puzzles[0] += ",h=" + h
		tests = append(tests, func(t trial) bool { return t.h == h })
	default:
		q.Where = append(q.Where, "h="+h)
		tests = append(tests, func(t trial) bool { return t.h == h })
	}
	switch random.IntN(4) {
	case 0:
		q.Searches = []string{search}
		tests = append(tests, func(t trial) bool { return t.search == search })
	case 1:
		q.Searches = []string{"astar:weight=1..2"}
		tests = append(tests, func(t trial) bool { return t.search != "bae" })
	case 2:
		q.Where = append(q.Where, "weight=1")
		tests = append(tests, func(t trial) bool { return t.search == "astar" })
	}
	return q, func(t trial) bool {
		return !slices.ContainsFunc(tests, func(test func(trial) bool) bool { return !test(t) })
	}
}

// A filter must give what the named records alone give. Each trial has a build of
// its own, so that the caveat counts the results that an exhibit rests on.
func TestATableOrAFigureUsesExactlyTheRecordsNamed(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	compared := 0
	for range 60 {
		trials := randomTrials(random)
		q, named := randomFilter(random)
		var all, kept []bench.Record
		for i, trial := range trials {
			for _, r := range recordsOf(trial) {
				r.Build = strconv.Itoa(i)
				all = append(all, r)
				if named(trial) {
					kept = append(kept, r)
				}
			}
		}
		req := Request{Query: q, Rows: []string{"instance", "h"}, Columns: []string{"search"}}
		filtered, err := Build(bench.Summarize(all), req)
		if err != nil {
			bothWanted := slices.Contains(q.Where, "h=sweeps") && slices.Contains(q.Where, "h=inversions")
			if kept != nil && !bothWanted || !strings.Contains(err.Error(), "want one of") {
				t.Errorf("%+v names %d records, and gives %v", q, len(kept), err)
			}
			continue
		}
		compared++
		req.Query = results.Query{}
		if got, want := filtered.Markdown(), build(t, kept, req).Markdown(); got != want {
			t.Errorf("%+v gives\n%s\nwant\n%s", q, got, want)
		}
		figure, err := plots.Bars(all, plots.Options{Metric: bench.MetricExpanded, Puzzles: q.Puzzles, Searches: q.Searches, Where: q.Where})
		if err != nil {
			t.Fatal(err)
		}
		alone, err := plots.Bars(kept, plots.Options{Metric: bench.MetricExpanded})
		if err != nil {
			t.Fatal(err)
		}
		if got, want := outline(t, figure), outline(t, alone); got != want {
			t.Errorf("%+v draws\n%s\nwant\n%s", q, got, want)
		}
	}
	if compared < 50 {
		t.Errorf("only %d filters kept something", compared)
	}
}

// outline returns a figure's caption and texts. Its looks depend on the records that were left out.
func outline(t *testing.T, f *plots.Figure) string {
	t.Helper()
	var svg strings.Builder
	if err := f.Write(&svg, plots.SVG); err != nil {
		t.Fatal(err)
	}
	text := f.Caption()
	for before := range strings.SplitSeq(svg.String(), "</text>") {
		text += " " + before[strings.LastIndexByte(before, '>')+1:]
	}
	return text
}

func once(search string, nodes ...int64) (trials []trial) {
	for i, n := range nodes {
		t := trial{size: 4, seed: i + 1, h: "sweeps", search: search}
		if n >= 0 {
			t.nodes = []int64{n}
		}
		trials = append(trials, t)
	}
	return trials
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

var bySize = Request{Rows: []string{"size"}, Columns: []string{"search"}}

func TestTheBestIsBoldAndTimesTieWithinTheirNoise(t *testing.T) {
	timed := func(search string, nodes ...int64) trial { return trial{4, 1, "sweeps", search, nodes} }
	records := recordsOf(timed("bfs", 900, 1000, 1300), timed("ucs", 1030), timed("mm", 1200, 1400, 1500), timed("bae", 1350))
	req := bySize
	wantAll(t, build(t, records, req).Markdown(), "| 4 | **1,000** | 1,030 | 1,400 | 1,350 | 1 |")
	req.Metrics = []string{"time"}
	wantAll(t, build(t, records, req).Markdown(), "time (ms)", "| 4 | **1.00** | **1.03** | **1.40** | 1.35 | 1 |")
}

func TestABoundIsShownAndNeverRanked(t *testing.T) {
	records := recordsOf(slices.Concat(once("astar", 100, 300), once("dfs", 500, 700), once("cover", 20, 60))...)
	wantAll(t, build(t, records, bySize).Markdown(), "| dfs† | astar | cover (bound) |", "| 4 | 600 | **200** | 20 | 2 |",
		"assumes only admissible heuristics; bae assumes consistency", "† marks a search")
	wantAll(t, build(t, records, bySize).Explanation(CSV), "An optimal solution is not promised by dfs.")
	records[len(records)-1].Outcome = algos.MemoryLimit
	wantAll(t, build(t, records, bySize).Markdown(), "| 4 | 600 | **200** | – | 2 | 1 |")
}

func TestKeysThatWouldMixSearchesOrHeuristicsAreRefused(t *testing.T) {
	records := recordsOf(randomTrials(rand.New(rand.NewPCG(3, 3)))...)
	for want, req := range map[string]Request{
		"h=sweeps from h=inversions": bySize,
		`"astar" from "bae"`:         {Rows: []string{"weight"}, Columns: []string{"h"}},
		"given twice":                {Rows: []string{"h"}, Columns: []string{"puzzle.h"}},
		"cannot compare":             {Compare: []string{"size"}},
		"orders are pooled":          {Query: results.Query{PoolOrders: true}, Rows: []string{"order"}},
		"no run gives":               {Metrics: []string{"expanded_below"}},
		"unknown mean":               {Mean: "harmonic"},
	} {
		if _, err := Build(bench.Summarize(records), req); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
	wantAll(t, build(t, records, Request{}).Markdown(), "| Variant | Size | Aids | astar |")
	wantAll(t, build(t, records, Request{Rows: []string{"h"}, Compare: []string{"h"}}).Markdown(), "differ only in h are")
}

func TestAGeometricMeanOfZerosIsZero(t *testing.T) {
	records := recordsOf(slices.Concat(once("astar", 0, 0), once("cover", 0, 0))...)
	if row := csvRows(t, build(t, records, Request{Mean: results.Geometric}))[0]; row["astar"] != "0" || row["cover"] != "0" {
		t.Errorf("the CSV has %v", row)
	}
}

func TestTheCSVHoldsNoFormula(t *testing.T) {
	records := recordsOf(once("astar", 7)...)
	for i := range records {
		records[i].Search = "=mine"
	}
	if row := csvRows(t, build(t, records, Request{}))[0]; row["'=mine"] != "7" {
		t.Errorf("the CSV has %v", row)
	}
}

func TestEachFormatKeepsLabelsAsTextAndGivesTheCaveat(t *testing.T) {
	records := recordsOf(slices.Concat(once("astar", 15_550_400), once("bae", 707))...)
	req := Request{Rows: []string{"h"}, Columns: []string{"search"}, Thousands: true}
	req.Labels = map[string]string{"bae": "BAE*", "astar": "=A_1&", "h=sweeps": `<"S">`}
	gaps := []bench.Gap{{Names: records[0], Runs: 2}}
	result, err := Build(bench.Builtin().Load(records, results.Options{Gaps: gaps}), req)
	if err != nil {
		t.Fatal(err)
	}
	wantAll(t, result.LaTeX(), `h & =A\_1\& & BAE* & Instances`, `\textless{}`, "15,550K", `\footnotesize Caution: 2 runs`)
	wantAll(t, result.Markdown(), `| =A\_1\& | BAE\* |`, `| \<"S"\> | 15,550K | **707** |`, "Caution: 2 runs are still missing")
	if row := csvRows(t, result)[0]; row["astar"] != "15550400" || row["bae"] != "707" || row["h"] != "sweeps" {
		t.Errorf("the CSV has %v", row)
	}
}

func TestATableThatWillNotFitSaysSo(t *testing.T) {
	records := recordsOf(once("astar", make([]int64, 60)...)...)
	for _, c := range []struct{ rows, columns, want string }{{"seed", "search", "inches tall"}, {"search", "seed", "inches wide"}} {
		result := build(t, records, Request{Rows: []string{c.rows}, Columns: []string{c.columns}})
		wantAll(t, result.LaTeX(), "will not fit a page", c.want)
	}
	if misfit := build(t, records, bySize).Misfit(); misfit != "" {
		t.Error(misfit)
	}
}
