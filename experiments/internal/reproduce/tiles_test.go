package reproduce

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func TestAMeanOfHeavyTilesCountsTheGoalAndMayBeOffByFivePercent(t *testing.T) {
	for expanded, want := range map[int64]Status{999: Reproduced, 1000: Close, 951: Close, 1051: Mismatch, 940: Mismatch} {
		records := make([]bench.Record, len(heavyOptima))
		for i := range records {
			cost := 2 * heavyOptima[i]
			records[i].Outcome, records[i].Expanded, records[i].Cost = algos.Solved, expanded, &cost
		}
		var r run
		row := heavyRow{weight: 5, expanded: 1000, overOptimal: 2}
		r.heavyMeans(row, records)
		records[7] = bench.Record{}
		records[7].Outcome = algos.MemoryLimit
		r.heavyMeans(row, records)
		for i, status := range []Status{want, Reproduced, Open, Open} {
			if r.claims[i].Status != status {
				t.Errorf("%d expanded: %+v; want %s", expanded, r.claims[i], status)
			}
		}
	}
}
