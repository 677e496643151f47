package results_test

import (
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

func TestADriftOfUpToFivePerCentIsNoChangeInTime(t *testing.T) {
	timed := func(factor float64) *bench.Summary {
		var records []bench.Record
		for repeat := range 6 {
			r := solvedRuns(t, bench.Builtin(), "shuttle:2", "bfs")[0]
			r.Repeat, r.Seconds = repeat+1, factor*(1+float64(repeat)/1000)
			records = append(records, r)
		}
		return bench.Summarize(records)
	}
	for factor, want := range map[float64]int{1.01: 0, 1.049: 0, 0.96: 0, 1.06: 1, 0.94: 1} {
		c := timed(factor).Against(timed(1))
		if len(c.Times) != want || c.Timed != 1 || c.Warnings != nil {
			t.Errorf("%v times as long gives %+v", factor, c)
		}
	}
}

func TestATimeOfAnotherClockIsNoChange(t *testing.T) {
	timedBy := func(clock results.Clock, seconds float64) *results.Set {
		records := slices.Repeat(timedSeries("bfs", seconds), 6)
		for i := range records {
			records[i].Repeat, records[i].Clock = i+1, clock
		}
		return bench.Summarize(records)
	}
	old := timedBy(results.ClockProcess, 9)
	if same := timedBy(results.ClockProcess, 1).Against(old); len(same.Times) != 1 {
		t.Errorf("by one clock, the changes are %+v", same)
	}
	other := timedBy("", 1).Against(old)
	if other.Times != nil || !slices.Contains(other.Warnings, "1 time is of another clock, and not compared") {
		t.Errorf("by two clocks, the changes are %+v", other)
	}
}
