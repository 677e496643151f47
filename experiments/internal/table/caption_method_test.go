package table

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// costing gives a search a run on each of some stacks, with costs in hundredths.
func costing(search string, hundredths ...int) (records []bench.Record) {
	for seed, cost := range hundredths {
		r := pancakeRun(search, seed, cost, 1)
		r.CostScale = 100
		records = append(records, r)
	}
	return records
}

func TestAZeroNeverCountsAsMoreThanACostBelowOne(t *testing.T) {
	records := slices.Concat(costing("ees", 0, 0, 0, 0, 0, 0, 4), costing("focal", 8, 8, 8, 8, 8, 8, 8))
	req := Request{Rows: []string{"family"}, Metrics: []string{"cost"}, Mean: results.Geometric}
	result := build(t, records, req)
	if got := line(result); got != "0.0800 | *0.0400 | 7" {
		t.Errorf("got %s", got)
	}
	wantAll(t, result.Caption, "A 0 is taken as the least figure above 0")
	req.Baseline = "focal"
	row := csvRows(t, build(t, records, req))[0]
	if p, _ := strconv.ParseFloat(row["p ees"], 64); row["ees"] != "0.5" || math.Abs(p-2.0/128) > 1e-12 {
		t.Errorf("the CSV has %v", row)
	}
}

func TestARatioIsThatOfTheMeansEvenIfOneIsZero(t *testing.T) {
	records := slices.Concat(runsOf("ees", 0, 0), runsOf("focal", 2, 8))
	for baseline, want := range map[string][2]string{"focal": {"0", "1"}, "ees": {"1", ""}} {
		row := csvRows(t, build(t, records, Request{Mean: results.Geometric, Baseline: baseline}))[0]
		if got := [2]string{row["ees"], row["focal"]}; got != want {
			t.Errorf("against %s: got %q, want %q", baseline, got, want)
		}
	}
}

func onClock(clock results.Clock, records []bench.Record) []bench.Record {
	for i := range records {
		records[i].Clock = clock
	}
	return records
}

func TestAStoppedRunKeepsItsClockWhereItCountsAtItsLimit(t *testing.T) {
	records := slices.Concat(runsOf("focal", 9), onClock(results.ClockProcess, runsOf("ees", nodeLimit)))
	req := Request{Rows: []string{"family"}, Metrics: []string{"time"}}
	if got := build(t, records, req).FullCaption(); strings.Contains(got, "clock") {
		t.Errorf("a time that is not shown is explained: %s", got)
	}
	req.Unsolved = results.UnsolvedAtLimit
	result := build(t, records, req)
	if got := line(result); got != "0.100 | ≥0.510‡ | 1 | 1" {
		t.Errorf("got %s", got)
	}
	wantAll(t, result.FullCaption(), "‡ marks a time", "are not ranked")
	req.Baseline = "focal"
	if got := line(build(t, records, req)); got != "1.00× | – | 1 | 1" {
		t.Errorf("against a baseline, got %s", got)
	}
}

func TestARatioOfTimesKeepsTheirMark(t *testing.T) {
	solvers := onClock(results.ClockProcess, slices.Concat(runsOf("focal", 9), runsOf("ees", 19)))
	req := Request{Rows: []string{"family"}, Metrics: []string{"time"}, Baseline: "focal"}
	if got := line(build(t, slices.Concat(runsOf("bfs", 1), solvers), req)); got != "– | 1.00×‡ | 2.00×‡ | 1.000 | 1" {
		t.Errorf("got %s", got)
	}
}

func TestACaptionSaysOnlyWhatHoldsOfItsTable(t *testing.T) {
	repeat, unsupported, stopped := runsOf("ees", 2), runsOf("focal", 2), runsOf("focal", 2)
	repeat[0].Repeat = 2
	unsupported[0].Outcome, unsupported[0].Cost = results.Unsupported, nil
	stopped[0].Outcome = algos.TimeLimit
	solved := Request{Metrics: []string{"solved"}}
	for _, c := range []struct {
		beside       []bench.Record
		req          Request
		want, absent string
	}{
		{repeat, solved, "solved only if every repeat", "median"},
		{unsupported, solved, "0/1", "No instance was left unsolved"},
		{stopped, Request{Metrics: []string{"cost"}}, "stopped counts as solving", "No instance was left unsolved"},
		{runsOf("focal", 0), Request{Baseline: "focal"}, "if there is one that is above 0", "every repeat"},
	} {
		got := build(t, slices.Concat(runsOf("ees", 2), c.beside), c.req).Markdown()
		if !strings.Contains(got, c.want) || strings.Contains(got, c.absent) {
			t.Errorf("want %q and not %q in:\n%s", c.want, c.absent, got)
		}
	}
}

func TestTheCoverageCanBeNamedBesideACounterCalledSolved(t *testing.T) {
	records := runsOf("ees", 2, nodeLimit)
	records[0].OwnCounters = map[string]int64{"solved": 7}
	req := Request{Rows: []string{"family"}, Metrics: []string{"solved", "builtin.solved"}}
	if row := csvRows(t, build(t, records, req))[0]; row["ees solved"] != "7" || row["ees builtin.solved"] != "1" {
		t.Errorf("the CSV has %v", row)
	}
	req.Metrics, req.Unsolved = req.Metrics[:1], results.UnsolvedOwn
	quoted := map[string]string{}
	for _, q := range build(t, records, req).Quotes() {
		quoted[strings.Join(q.Key, "/")] = q.Text
	}
	if quoted["pancake/ees/solved"] != "7" || quoted["pancake/ees/builtin.solved"] != "1" {
		t.Errorf("the quotes are %v", quoted)
	}
}

func TestTheNumberTriedDoesNotPassForTheNumberSolved(t *testing.T) {
	records := slices.Concat(runsOf("ees", 2, 3), runsOf("focal", 2, nodeLimit))
	req := Request{Rows: []string{"search"}, Metrics: []string{"expanded", "solved"}, Baseline: "ees", Unsolved: "own"}
	wantAll(t, build(t, records, req).Markdown(), "Instances Tried", "ranked only if all solved the same")
}

func TestACaptionNamesTheOneWeightThatTheBaselineHas(t *testing.T) {
	records := slices.Concat(runsOf("astar:weight=2", 8), runsOf("focal", 2), runsOf("focal:weight=3", 2))
	labels := results.Query{Labels: map[string]string{"astar": "WA*", "focal": "Focal"}}
	for want, req := range map[string]Request{
		"that of WA* (w=2);":                 {Query: labels, Rows: []string{"weight"}, Baseline: "astar"},
		"that of Focal (w=2);":               {Query: labels, Rows: []string{"search"}, Baseline: "focal"},
		"that of Focal with the same weight": {Query: labels, Rows: []string{"weight"}, Baseline: "focal"},
	} {
		wantAll(t, build(t, records, req).Caption, want)
	}
}

func TestTheNotesExplainJustTheSignsThatAreShown(t *testing.T) {
	records := slices.Concat(runsOf("ees", 2, nodeLimit), runsOf("focal", 3, nodeLimit), runsOf("greedy", 4, 5))
	for baseline, want := range map[string]string{"": "≥", "greedy": "≥", "ees": "≤≈"} {
		got := ""
		for _, note := range build(t, records, Request{Unsolved: results.UnsolvedAtLimit, Baseline: baseline}).Notes {
			if sign, _, _ := strings.Cut(note, " "); strings.ContainsAny(sign, "≥≤≈") {
				got += sign
			}
		}
		if got != want {
			t.Errorf("against %q, the notes explain %q, want %q", baseline, got, want)
		}
	}
}
