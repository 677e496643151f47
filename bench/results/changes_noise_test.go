package results_test

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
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
