package runner

import (
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

func TestACheckTakesTheCheapestAndTheDearestThatFit(t *testing.T) {
	for name, c := range map[string]struct {
		seconds []float64
		// other is the time of a result from a second build, if not 0.
		other float64
		want  []float64
	}{
		"the budget is shared": {[]float64{30, 0.7, 0.6, 0.2, 0.1, 0.003, 0.002, 0.001}, 0, []float64{0.001, 0.002, 0.003, 0.2, 0.7}},
		"a second build":       {[]float64{.01, .02, .03, .04, .06, .07, .08, .09, .1}, .05, []float64{.01, .02, .03, .05, .06, .07, .08, .09, .1}},
		"none fits":            {[]float64{9, 4}, 0, []float64{4}},
		"all are far too dear": {[]float64{11}, 0, nil},
	} {
		var results []result
		add := func(seconds float64, version string) {
			results = append(results, result{Record: &bench.Record{Measurement: bench.Measurement{Seconds: seconds}}, version: version})
		}
		for _, seconds := range c.seconds {
			add(seconds, "first")
		}
		if c.other > 0 {
			add(c.other, "second")
		}
		var got []float64
		for _, r := range sample(results) {
			got = append(got, r.Seconds)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: chose %v, want %v", name, got, c.want)
		}
	}
}

func TestOnlyWhatBothRunsHaveAndNoMachineDecidesIsCompared(t *testing.T) {
	for name, c := range map[string]struct {
		change func(old, now *bench.Record)
		differ bool
	}{
		"an outcome":      {func(_, now *bench.Record) { now.Outcome = algos.GaveUp }, true},
		"a cost":          {func(_, now *bench.Record) { now.Cost = new(4) }, true},
		"a claim":         {func(old, _ *bench.Record) { old.Claim = results.ClaimUnsolvable }, true},
		"a count":         {func(_, now *bench.Record) { now.PeakStored++ }, true},
		"an own counter":  {func(_, now *bench.Record) { now.OwnCounters["cuts"]++ }, true},
		"times and bytes": {func(_, now *bench.Record) { now.Seconds, now.TableBytes = 9, new(int64(9)) }, false},
		"a newer count":   {func(_, now *bench.Record) { now.ExpandedBelow, now.OwnCounters["new"] = new(int64(1)), 1 }, false},
		"a store's counts": {func(_, now *bench.Record) {
			now.Store, now.Duplicates, now.PeakStored = algos.StoreBulk, 1, 1
		}, false},
		"expansions in another store": {func(_, now *bench.Record) { now.Store, now.Expanded = algos.StoreBulk, 1 }, true},
		"a count at a node limit": {func(old, now *bench.Record) {
			old.Outcome, now.Outcome, now.Generated = algos.NodeLimit, algos.NodeLimit, 1
		}, true},
	} {
		var old, now bench.Record
		for _, r := range []*bench.Record{&old, &now} {
			r.Outcome, r.Cost, r.Store, r.OwnCounters = algos.Solved, new(3), algos.StoreHash, map[string]int64{"cuts": 1}
		}
		c.change(&old, &now)
		if got := differenceOf(&old, &now); (got != "") != c.differ {
			t.Errorf("%s: the difference is %q", name, got)
		}
	}
}
