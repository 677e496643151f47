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

// solution is a run on the first of some stacks, whose costs are in millionths.
func solution(search string, cost float64) bench.Record {
	r := bench.Record{Family: "pancake", Variant: "pancake", Instance: "pancake:9,seed=1", Search: search}
	r.Traits, r.BuiltinSearch, r.BuiltinPuzzle = new(bench.Traits), true, true
	r.Outcome, r.Cost, r.CostScale = algos.Solved, new(int(cost*1e6+0.5)), 1_000_000
	return r
}

func with(r bench.Record, change func(*bench.Record)) bench.Record {
	change(&r)
	return r
}

func TestSuboptimalityIsOverAProofOrElseTheSetOrElseTheBestKnown(t *testing.T) {
	proof := func(r *bench.Record) { r.Optimal = true }
	const ofSet, bestKnown, wrong = "the one that the set gives", "best known", "contradict"
	for name, c := range map[string]struct {
		cost, set float64
		other     bench.Record
		want      float64
		says      []string
	}{
		"a proof that is filtered out": {cost: 12, other: with(solution("bfs", 8), proof), want: 1.5},
		"a proof before the set":       {cost: 16, set: 8.00001, other: with(solution("bfs", 8), proof), want: 2},
		"a bound that meets a cost": {
			cost: 12, other: with(solution("dfs", 20), func(r *bench.Record) { r.LowerBound = new(12_000_000) }), want: 1,
		},
		"the set":             {cost: 12, set: 6, other: solution("dfs", 8), want: 2, says: []string{ofSet}},
		"just above the set":  {cost: 10.00009, set: 10, other: solution("dfs", 20), want: 1, says: []string{ofSet}},
		"just below the set":  {cost: 9.99991, set: 10, other: solution("dfs", 20), want: 1, says: []string{ofSet}},
		"above the set":       {cost: 10.0002, set: 10, other: solution("dfs", 20), want: 1.00002, says: []string{ofSet}},
		"below the set":       {cost: 9.9998, set: 10, other: solution("dfs", 20), want: 1, says: []string{bestKnown, wrong}},
		"another below it":    {cost: 12, set: 10, other: solution("dfs", 8), want: 1.5, says: []string{bestKnown, wrong}},
		"a proof above it":    {cost: 12, set: 6, other: with(solution("bfs", 8), proof), want: 1.5, says: []string{wrong}},
		"no optimum":          {cost: 12, other: solution("dfs", 8), want: 1.5, says: []string{bestKnown}},
		"a refuted optimum":   {cost: 6, other: with(solution("bfs", 8), proof), want: 1, says: []string{bestKnown}},
		"a start at the goal": {cost: 0, other: with(solution("bfs", 0), proof), want: 1},
		"above a cost of 0":   {cost: 1, other: with(solution("bfs", 0), proof), says: []string{"leaves out 1 result"}},
		"a solver's own word": {
			cost: 12, want: 1.5, says: []string{bestKnown},
			other: with(solution("mine", 8), func(r *bench.Record) { r.Optimal, r.Claim = true, bench.ClaimOptimal }),
		},
	} {
		own := solution("ees", c.cost)
		if c.set > 0 {
			own.SetOptimum = &c.set
		}
		s, err := bench.Summarize([]bench.Record{own, c.other}).Select(results.Query{Searches: []string{"ees"}})
		if err != nil {
			t.Fatal(err)
		}
		e, ok := s.Cells[0].Estimate(results.MetricSuboptimality)
		if ok != (c.want > 0) || fmt.Sprintf("%.9f", e.Median) != fmt.Sprintf("%.9f", c.want) {
			t.Errorf("%s: got %v, want %v", name, e.Median, c.want)
		}
		text := strings.Join(results.Remarks(s.Cells, results.MetricSuboptimality), " ") + s.Caution(s.Cells, false)
		for _, words := range []string{ofSet, bestKnown, wrong, "leaves out 1 result"} {
			if strings.Contains(text, words) != slices.Contains(c.says, words) {
				t.Errorf("%s: want only %q in %q", name, c.says, text)
			}
		}
	}
}

func TestARunThatALimitStoppedShowsItsQualityAndIsUnsolved(t *testing.T) {
	stopped := with(solution("awastar", 12), func(r *bench.Record) { r.Outcome = algos.TimeLimit })
	s := bench.Summarize([]bench.Record{stopped, solution("bfs", 8)})
	c := s.Cell(stopped.Instance, "awastar")
	quality, _ := c.Estimate(results.MetricSuboptimality)
	solved, counted := c.Estimate(results.MetricSolved)
	if quality.Median != 1.5 || !counted || solved.Median != 0 {
		t.Errorf("the suboptimality is %v, and it solved %v", quality, solved)
	}
}

func TestAFailureCountsAtItsLimitAmongRepeatsAndOrders(t *testing.T) {
	run := func(search string, repeat int, outcome algos.Outcome, seconds float64) bench.Record {
		r := solution(search, 1)
		r.Repeat, r.Outcome, r.Seconds, r.TimeLimitSeconds = repeat, outcome, seconds, 10
		return r
	}
	for name, c := range map[string]struct {
		records []bench.Record
		want    float64
	}{
		"repeats":       {[]bench.Record{run("dfs", 1, algos.Solved, 8), run("dfs", 2, algos.TimeLimit, 11)}, 9},
		"orders":        {[]bench.Record{run("dfs", 1, algos.Solved, 2), run("dfs:order=1", 1, algos.TimeLimit, 11)}, 6},
		"another limit": {[]bench.Record{run("dfs", 1, algos.MemoryLimit, 3)}, 3},
		"a crash":       {[]bench.Record{run("dfs", 1, algos.TimeLimit, 11), run("dfs", 2, bench.Crashed, 1)}, 0},
	} {
		s := bench.Summarize(c.records).Pooled(true)
		a := results.Compare(s.AllSeries().Entrants(), timeMetric, results.Method{Unsolved: results.UnsolvedAtLimit})[0]
		if a.Value != c.want || a.AtLeast != (c.want > 0) {
			t.Errorf("%s: got %+v, want %v", name, a, c.want)
		}
	}
}

func TestALabelServesItsSweep(t *testing.T) {
	var records []bench.Record
	for search := range strings.FieldsSeq("astar astar:weight=2 astar:weight=2,phi=xdp astar:sym,weight=3 astar:weight=5 " +
		"idastar focal ees:weight=3") {
		records = append(records, solution(search, 1))
		records[len(records)-1].Traits.Inexact = search == "focal"
	}
	s, err := bench.Summarize(records).Select(results.Query{Labels: map[string]string{
		"astar": "WA*", "astar:phi=xdp": "XDP", "astar:weight=5": "Five", "focal": "Focal", "idastar": "IDA*",
	}})
	if err != nil {
		t.Fatal(err)
	}
	const want = "WA* (w=1); WA* (w=2); XDP (w=2); WA* (sym, w=3); Five; IDA*; Focal (w=2); ees:weight=3"
	var ofSeries, ofKey []string
	for _, series := range s.AllSeries() {
		ofSeries = append(ofSeries, series.Label())
	}
	keys, _ := s.Dimensions(results.SearchKey)
	for _, v := range keys[0].Values {
		ofKey = append(ofKey, v.Label)
	}
	if strings.Join(ofSeries, "; ") != want || strings.Join(ofKey, "; ") != want {
		t.Errorf("the series are %q, and the key has %q", ofSeries, ofKey)
	}
}
