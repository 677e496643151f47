package results_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

func optimumIn(scale puzzles.CostScale, units int, search, code string) bench.Record {
	r := bench.Record{Instance: "roads:1", Search: search, Repeat: 1, Traits: new(results.Traits)}
	r.Outcome, r.Cost, r.Optimal, r.CostScale, r.Code = algos.Solved, &units, true, scale, code
	return r
}

func TestCostsInDifferentUnitsAreGradedTogether(t *testing.T) {
	s := bench.Summarize([]bench.Record{
		optimumIn(0, 7, "plain", ""), optimumIn(100, 700, "aided", ""), optimumIn(10, 85, "wrong", ""),
		optimumIn(0, 8, "whole", ""), optimumIn(1e9, 7e9+1, "near", ""), optimumIn(0, 9e18, "huge", ""),
	})
	for search, want := range map[string]string{
		"plain": "", "aided": "",
		"wrong": "wrong says that no cost is below 8.5, but aided found 7",
		"whole": "whole says that no cost is below 8, but aided found 7",
		"near":  "near says that no cost is below 7.000000001, but aided found 7",
		"huge":  "huge says that no cost is below 9000000000000000000, but aided found 7",
	} {
		if got := s.Cell("roads:1", search).Record.Refutation; got != want {
			t.Errorf("%s: the refutation is %q, want %q", search, got, want)
		}
	}
}

func TestABoundInOneUnitProvesACostInAnother(t *testing.T) {
	found, stopped := optimumIn(0, 7, "found", ""), optimumIn(100, 0, "stopped", "")
	found.Optimal = false
	stopped.Outcome, stopped.Cost, stopped.Optimal = algos.GaveUp, nil, false
	for bound, want := range map[int]bool{7: false, 700: true} {
		stopped.LowerBound = &bound
		best := bench.Summarize([]bench.Record{found, stopped}).Cells[0].Optimum()
		if best.Value != 7 || (best.Source == results.ProvedOptimum) != want {
			t.Errorf("with a bound of %d hundredths, the best is %+v", bound, best)
		}
	}
}

func TestCostsBelowOneKeepTheirRatios(t *testing.T) {
	longer := optimumIn(100, 50, "b", "")
	longer.Optimal = false
	s := bench.Summarize([]bench.Record{optimumIn(100, 25, "a", ""), longer})
	series := s.SeriesOf(s.Cell("roads:1", "b"))
	ratio, _ := series.Cells[0].Estimate(results.MetricSuboptimality)
	if e, _ := series.Cells[0].Estimate(results.MetricCost); e.Median != 0.5 || ratio.Median != 2 {
		t.Errorf("the cost is %g, which is %g times the least", e.Median, ratio.Median)
	}
}

func TestAChangeOfUnitAloneIsNoChangeOfCost(t *testing.T) {
	old := bench.Summarize([]bench.Record{optimumIn(10, 15, "a", "old")})
	for units, want := range map[int][]results.CountChange{
		1500: nil,
		1250: {{Instance: "roads:1", Series: "a", Field: "cost", Old: "1.5", New: "1.25"}},
	} {
		now := bench.Summarize([]bench.Record{optimumIn(1000, units, "a", "new")})
		if diff := cmp.Diff(want, now.Against(old).Counts); diff != "" {
			t.Error(diff)
		}
	}
}

func TestABenchmarksEndKeepsRoundedCostsExactly(t *testing.T) {
	r := optimumIn(5354228880, 2*5354228880/3+1, "a", "")
	r.Optimal, r.Factor, r.LowerBound = false, 1.5, new(5354228880/2+1)
	r.Traits.Bound = &results.Bound{Counter: "least", Estimate: "guess"}
	r.OwnCounters = map[string]int64{"guess": 1234567891}
	_, text, _ := strings.Cut(r.BenchmarkEnd(), " {")
	back := optimumIn(0, 0, "a", "")
	if err := back.ReadBenchmarkEnd("{" + text); err != nil || !cmp.Equal(r, back) {
		t.Errorf("%v: %s", err, cmp.Diff(r, back))
	}
	if !strings.HasPrefix(text, `"outcome":"solved","cost":0.66666667,"factor":1.5,"lower_bound":0.50000000,`) {
		t.Errorf("the line ends with %s", text)
	}
}
