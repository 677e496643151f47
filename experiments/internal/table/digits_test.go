package table

import (
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
)

// meansOf returns ten instances of a size, on which a search's mean is a tenth of the total.
func meansOf(search string, size int, total int64) (trials []trial) {
	for seed := range int64(10) {
		nodes := (total + seed) / 10
		trials = append(trials, trial{size: size, seed: int(seed), h: "sweeps", search: search, nodes: []int64{nodes}})
	}
	return trials
}

func TestComparedCellsGetTheDigitsThatPartThem(t *testing.T) {
	for _, c := range []struct {
		astar, bae int64
		req        Request
		want       string
	}{
		{457, 459, Request{}, "| **45.7** | 45.9 |"},
		{457, 457, Request{}, "| **46** | **46** |"},
		{155_501_000, 155_504_000, Request{Thousands: true}, "| **15,550.1K** | 15,550.4K |"},
		{96, 104, Request{Metrics: []string{"time"}}, "| **9.6** | 10.4 |"},
		{457, 459, Request{Metrics: []string{"time"}}, "| **46** | **46** |"},
	} {
		var records []bench.Record
		for search, total := range map[string]int64{"astar": c.astar, "bae": c.bae} {
			records = append(records, recordsOf(meansOf(search, 4, total)...)...)
			records = append(records, recordsOf(meansOf(search, 5, 20_000)...)...)
		}
		wantAll(t, strings.Join(strings.Fields(build(t, records, c.req).Markdown()), " "), c.want)
	}
}
