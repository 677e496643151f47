package plots

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// costing gives some records a cost that is not proved optimal.
func costing(cost int, records []bench.Record) []bench.Record {
	for i := range records {
		records[i].Cost, records[i].Optimal = new(cost), false
	}
	return records
}

func TestATradeoffWritesEachWeightBesideItsPoint(t *testing.T) {
	records := slices.Concat(
		stacks("astar", 0, 900), costing(12, stacks("astar:weight=1.25", 0, 90)),
		costing(15, stacks("astar:weight=7", 0, 30)), costing(15, stacks("astar:weight=11", 0, 30)),
		costing(30, stacks("greedy", 0, 20)))
	f, err := Tradeoff(records, Options{Labels: map[string]string{"astar": "WA*"}})
	wantTexts(t, f, err, "WA*†", "1.25", "7, 11", "pancake, 1 instance", "is its weight", "is a lone point")
	checkColumns(t, rowsOf(t, f, err), "series sweep x y",
		"astar 1 1 900", "astar 1.25 1.2 90", "astar 7 1.5 30", "astar 11 1.5 30", "greedy nan 3 20")
}

func TestATradeoffFindsTheSweepOrAsksForIt(t *testing.T) {
	gaps := slices.Concat(stacks("astar", 0, 1), stacks("astar", 1, 2))
	both := slices.Concat(gaps, stacks("astar:weight=2", 0, 3), stacks("astar:weight=2", 1, 4))
	for _, c := range []struct {
		records []bench.Record
		opt     Options
		want    []string
	}{
		{gaps, Options{}, []string{"astar 0 1", "astar 1 2"}},
		{gaps, Options{Searches: []string{"astar"}}, []string{"astar 0 1", "astar 1 2"}},
		{both, Options{Where: []string{"gap=0"}}, []string{"astar 1 1", "astar 2 3"}},
		{both, Options{Along: "gap"}, []string{"astar 0 1", "astar 1 2", "astar:weight=2 0 3", "astar:weight=2 1 4"}},
		{slices.Concat(stacks("dfs:order=1", 0, 1), stacks("dfs:order=2", 0, 3)), Options{PoolOrders: true},
			[]string{"dfs nan 2"}},
	} {
		f, err := Tradeoff(c.records, c.opt)
		checkColumns(t, rowsOf(t, f, err), "series sweep y", c.want...)
	}
	if _, err := Tradeoff(both, Options{}); err == nil || !strings.Contains(err.Error(), "(gap, weight)") {
		t.Errorf("two sweeps give the error %v", err)
	}
}

func TestATradeoffNamesEachDomainsHeuristicInItsTitle(t *testing.T) {
	pegs := costing(5, slices.Concat(runs("astar:weight=2", 7), runs("astar:weight=3", 6)))
	for i := range pegs {
		pegs[i].BuiltinSearch = true
	}
	records := slices.Concat(stacks("astar:weight=2", 1, 9), stacks("astar:weight=3", 1, 8), pegs)
	f, err := Tradeoff(records, Options{Searches: []string{"astar:weight=2+3"}})
	wantTexts(t, f, err, "pancake gap=1, 1 instance")
	checkColumns(t, rowsOf(t, f, err), "panel variant aids line label y",
		"1 pancake gap=1 1 astar† 9", "1 pancake gap=1 1 astar† 8", "2 peg  1 astar† 7", "2 peg  1 astar† 6")

	f, err = Tradeoff(records, Options{Puzzles: []string{"pancake"}})
	wantTexts(t, f, err, "pancake gap=1, 1 instance")
	checkColumns(t, rowsOf(t, f, err), "label", "astar†", "astar†")
}

func TestAnAxisKeepsItsLastNumberBesideTheBand(t *testing.T) {
	records := slices.Concat(stacks("astar", 0, 780), stacks("astar:weight=2", 0, timeout))
	f, err := Tradeoff(records, Options{X: "expanded", Metric: results.MetricSolved})
	wantTexts(t, f, err, "500", "1000", "limit")
}

func TestNumbersThatHaveNoRoomAreCountedButACoverageIsNeverLeftOut(t *testing.T) {
	var records []bench.Record
	for i := range 120 {
		records = append(records, costing(10+i, stacks(fmt.Sprint("astar:weight=", 20+i), 0, int64(1+i)))...)
	}
	f, err := Tradeoff(records, Options{})
	wantTexts(t, f, err, "no room for the numbers beside 120 of the points")
	records = append(records, stacks("astar:weight=20", 0, notRun, timeout)...)
	_, err = Tradeoff(records, Options{Unsolved: results.UnsolvedOwn})
	if err == nil || !strings.Contains(err.Error(), "no room to write its coverage") {
		t.Errorf("the error is %v", err)
	}
}

func TestABadCombinationIsRefusedWithWhatWouldWork(t *testing.T) {
	set := bench.Summarize(slices.Concat(stacks("astar", 0, 5), stacks("astar:weight=2", 0, 3)))
	for want, req := range map[string]Request{
		"scaling and tradeoff average": {Kind: "cactus", Unsolved: results.UnsolvedCommon},
		"common, own, limit":           {Kind: "scaling", Unsolved: "all"},
		"no limit bounds cost":         {Kind: "scaling", Metric: "cost", Unsolved: results.UnsolvedAtLimit},
		"no limit bounds solved":       {Kind: "tradeoff", Metric: "solved", Unsolved: results.UnsolvedAtLimit},
		"draw a cactus of time":        {Kind: "cactus", Metric: "solved"},
		"the sweep of a tradeoff":      {Kind: "scaling", Along: "weight"},
		"needs two metrics":            {Kind: "tradeoff", Metric: "suboptimality"},
		"along names the option":       {Kind: "tradeoff", X: "weight"},
		"a sweep needs two values":     {Kind: "tradeoff", Along: "gap"},
		"time, expanded":               {Kind: "anytime", X: "cpu_seconds"},
	} {
		if _, err := req.Draw(set); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives the error %v, want %q", req, err, want)
		}
	}
	if _, err := Bars(set.Records(), Options{Unsolved: results.UnsolvedOwn}); err == nil {
		t.Error("Bars ignores the choice for the unsolved")
	}
}

func BenchmarkTradeoff(b *testing.B) {
	var records []bench.Record
	for k, search := range []string{"astar", "focal", "ees", "awastar"} {
		for weight := 2; weight <= 6; weight++ {
			nodes := slices.Repeat([]int64{int64((k + 5) * 9000 / weight / weight)}, 1000)
			own := stacks(fmt.Sprint(search, ":weight=", weight), 0, nodes...)
			records = append(records, costing(20+weight+k, own)...)
		}
	}
	set := bench.Summarize(records)
	for b.Loop() {
		if _, err := (Request{Kind: "tradeoff"}).Draw(set); err != nil {
			b.Fatal(err)
		}
	}
}
