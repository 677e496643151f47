package runner

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// solution opens an answer to shuttle:1 that costs 3.
const solution = `{"outcome": "solved", "moves": [1, 3, 2], `

func judged(t *testing.T, output string, trust bool) *bench.Record {
	t.Helper()
	in, err := bench.Builtin().Open("shuttle:1", nil)
	if err != nil {
		t.Fatal(err)
	}
	r, err := judge(in, []byte(output), &experiment.Solver{Trust: trust})
	if err != nil {
		t.Fatalf("%s: %v", output, err)
	}
	return r
}

func TestASolversCountersAndIncumbentsAreKept(t *testing.T) {
	r := judged(t, solution+`"Expanded": 5, "expanded_below": 2, "counters": {"probes": 3},
		"incumbents": [{"cost": 7, "expanded": 1, "seconds": 0.5}, {"cost": 3, "expanded": 4, "seconds": 1}]}`, false)
	want := []bench.Incumbent{{Cost: 7, Expanded: 1, Seconds: 0.5}, {Cost: 3, Expanded: 4, Seconds: 1}}
	if r.Expanded != 5 || *r.ExpandedBelow != 2 || r.OwnCounters["probes"] != 3 || !cmp.Equal(r.Incumbents, want) || r.Warning != "" {
		t.Errorf("got %+v", r)
	}
}

func TestANewerFieldOfAnotherShapeIsLeftOutWithAWarning(t *testing.T) {
	for field, cause := range map[string]string{
		`"counters": [1, 2]`:                                       "counters is left out: want whole numbers",
		`"counters": {"rate": 0.5}`:                                "want whole numbers",
		`"counters": {"Hits": 1}`:                                  `cannot be called "Hits"`,
		`"counters": {"expanded": 1}`:                              "built-in",
		`"counters": {"hits": -1}`:                                 "hits is -1",
		`"expanded_below": "many"`:                                 "expanded_below is left out",
		`"incumbents": 4`:                                          "incumbents is left out: want a list",
		`"incumbents": [{"cost": 3}]`:                              "lacks a field",
		`"incumbents": [{"cost": 2, "expanded": 1, "seconds": 1}]`: "less than",
		`"incumbents": [{"cost": 4, "expanded": 1, "seconds": 1}, {"cost": 4, "expanded": 2, "seconds": 2}]`: "incumbent 2",
	} {
		r := judged(t, solution+field+"}", true)
		if r.Outcome != algos.Solved || !strings.Contains(r.Warning, cause) || r.OwnCounters != nil || r.Incumbents != nil || r.ExpandedBelow != nil {
			t.Errorf("%s: %s with the warning %q, counters %v and incumbents %v", field, r.Outcome, r.Warning, r.OwnCounters, r.Incumbents)
		}
	}
}

func TestIncumbentsWithoutASolutionCountOnlyOnTrust(t *testing.T) {
	const stopped = `{"outcome": "time-limit", "incumbents": [{"cost": 1, "expanded": 1, "seconds": 1}]}`
	if r := judged(t, stopped, true); len(r.Incumbents) != 1 {
		t.Errorf("with trust: %v; %s", r.Incumbents, r.Warning)
	}
	if r := judged(t, stopped, false); r.Incumbents != nil || !strings.Contains(r.Warning, "trust = true") {
		t.Errorf("without trust: %v; %s", r.Incumbents, r.Warning)
	}
}

func TestAWholeNumberIsReadHoweverItIsSpelled(t *testing.T) {
	r := judged(t, solution+`"cost": 3.0, "expanded": 1e3, "generated": 9007199254740993, "counters": {"probes": 2.0},
		"incumbents": [{"cost": 3.0, "expanded": 4.0, "seconds": 1}]}`, false)
	if *r.Cost != 3 || r.Expanded != 1000 || r.Generated != 1<<53+1 || r.OwnCounters["probes"] != 2 || len(r.Incumbents) != 1 {
		t.Errorf("got %+v", r)
	}
}

func TestANumberInAFieldOfTheSolversOwnIsACounter(t *testing.T) {
	r := judged(t, solution+`"Backtracks": 7, "counters": {"probes": 3}, "probes": 3, "author": "me", "repeat": 2, "lower_bound": 1}`, false)
	if want := map[string]int64{"backtracks": 7, "probes": 3}; !cmp.Equal(r.OwnCounters, want) || r.Warning != "" {
		t.Errorf("the counters are %v, with the warning %q", r.OwnCounters, r.Warning)
	}
}

func TestANumberThatCannotBeACounterIsLeftOutWithAWarning(t *testing.T) {
	for field, cause := range map[string]string{
		`"rate": 0.5`: "rate is left out: a counter is a whole number",
		`"time": 2`:   "built-in",
		`"gain": -1`:  "gain is -1",
		`"probes": 4`: "the counter of that name is 3",
	} {
		r := judged(t, solution+`"counters": {"probes": 3}, `+field+"}", false)
		if r.Outcome != algos.Solved || !strings.Contains(r.Warning, cause) || !cmp.Equal(r.OwnCounters, map[string]int64{"probes": 3}) {
			t.Errorf("%s: %s with the warning %q and the counters %v", field, r.Outcome, r.Warning, r.OwnCounters)
		}
	}
}
