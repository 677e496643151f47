package results_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

func TestACounterIsStoredUnderItsMetricsName(t *testing.T) {
	for _, m := range results.Metrics() {
		if !m.Counter || m.Metric == bench.MetricIncumbents {
			continue
		}
		var r bench.Record
		r.MarkUncounted()
		if _, ok := m.Of(&r); ok {
			t.Errorf("an uncounted run has %s", m.Name)
		}
		const large = 1<<60 + 1
		m.SetCount(&r, large)
		stored, err := json.Marshal(r)
		if err != nil {
			t.Fatal(err)
		}
		n, ok := m.Count(&r)
		if !ok || n != large || !strings.Contains(string(stored), fmt.Sprintf("%q:%d", m.Metric, large)) {
			t.Errorf("%s is %d (%t), and is stored as %s", m.Name, n, ok, stored)
		}
	}
}

// A metric that fails this would be mistaken for users' counters of its name.
func TestNoBuiltinBenchmarkUnitCanBeAnOwnCounters(t *testing.T) {
	for _, m := range results.Metrics() {
		name := strings.ToLower(strings.TrimSuffix(m.BenchmarkUnit, "/op"))
		if results.CheckCounters(map[string]int64{name: 1}) == nil {
			t.Errorf("a search may call a counter %s; put a hyphen in the unit", name)
		}
	}
}

func TestTheRuleForOwnCounters(t *testing.T) {
	many := map[string]int64{strings.Repeat("x", 40): 0}
	for i := range 63 {
		many[fmt.Sprint("counter_", i)] = 1
	}
	if err := results.CheckCounters(many); err != nil {
		t.Error(err)
	}
	many["one_more"] = 1
	refuses := func(counters map[string]int64, cause string) {
		t.Helper()
		if err := results.CheckCounters(counters); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: error %v, want %q", counters, err, cause)
		}
	}
	refuses(many, "limit of 64")
	refuses(map[string]int64{"probes": -1}, "probes is -1")
	for _, name := range []string{"", "Probes", "a b", "a-b", "9a", "_a", "é", "a<b>", strings.Repeat("x", 41)} {
		refuses(map[string]int64{name: 1}, "lower-case letters")
	}
	for _, name := range []string{"expanded", "time", "allocs", "table_bytes", "setup_seconds", "incumbents"} {
		refuses(map[string]int64{name: 1}, "built-in")
	}
}

func TestAMetricIsFoundByAnyOfItsNames(t *testing.T) {
	records := []bench.Record{{}, {OwnCounters: map[string]int64{"probes": 3}}}
	for name, want := range map[string]bench.Metric{
		"time": bench.MetricTime, "seconds": bench.MetricTime, "Peak-Stored": bench.MetricPeakStored, "peak_stored": bench.MetricPeakStored,
		"expanded_below": "expanded_below", "probes": "counters.probes", "counters.probes": "counters.probes",
	} {
		if m, err := bench.Summarize(records).Metric(name); err != nil || m.Metric != want {
			t.Errorf("%s is %q (%v), want %q", name, m.Metric, err, want)
		}
	}
	if _, err := bench.Summarize(records).Metric("speed"); err == nil || !strings.HasSuffix(err.Error(), "memory, probes") {
		t.Errorf("the error %v does not list the metrics", err)
	}
}

func TestAnOwnCounterWinsOverABuiltinMetricOfItsName(t *testing.T) {
	// This name stands in for that of a metric that a later release adds.
	records := []bench.Record{{OwnCounters: map[string]int64{"reopened": 3}}}
	if m, err := bench.Summarize(records).Metric("reopened"); err != nil || m.Metric != "counters.reopened" {
		t.Errorf("got %q, %v", m.Metric, err)
	}
}

func TestRunsThatDisagreeOnAnOwnCounterAreReported(t *testing.T) {
	counted := func(counters ...map[string]int64) *bench.Summary {
		records := timedRuns("mine", 1, slices.Repeat([]float64{1}, len(counters))...)
		for i := range records {
			records[i].OwnCounters = counters[i]
		}
		return bench.Summarize(records)
	}
	before, after := map[string]int64{"probes": 3, "dropped": 1}, map[string]int64{"probes": 4, "added": 1}
	if w := counted(before, after).Warnings(); !slices.Contains(w, "mine on shuttle:1: repeats disagree on counters.probes (3 and 4)") {
		t.Errorf("warnings %q", w)
	}
	want := []results.CountChange{{Instance: "shuttle:1", Series: "mine", Field: "counters.probes", Old: "3", New: "4"}}
	if diff := cmp.Diff(want, counted(after).Against(counted(before)).Counts); diff != "" {
		t.Error(diff)
	}
}

func TestASearchThatBreaksTheRuleForCountersFails(t *testing.T) {
	misnaming := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		result, err := algos.BFS(ctx, p, opt)
		result.OwnCounters = map[string]int64{"Cut offs": 1}
		return result, err
	}
	catalogue := bench.Builtin()
	catalogue.Searches = append(catalogue.Searches, bench.Search{Name: "mine", Runners: []bench.Runner{bench.For(misnaming)}})
	algorithm, err := catalogue.Algorithm("mine")
	if err != nil {
		t.Fatal(err)
	}
	instance, err := catalogue.Open("shuttle:1", nil)
	if err != nil {
		t.Fatal(err)
	}
	_, err = bench.Job{Instance: instance, Algorithm: algorithm}.Solve(t.Context())
	if err == nil || !strings.Contains(err.Error(), `mine failed on shuttle:1: a counter cannot be called "Cut offs"`) {
		t.Errorf("error %v", err)
	}
}
