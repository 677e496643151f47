package table

import (
	"math"
	"slices"
	"strconv"
	"testing"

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
