//go:build linux

package runner_test

import (
	"fmt"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// BenchmarkOverhead times whole runs of a search that takes microseconds, with
// and without the default window in which it is repeated.
func BenchmarkOverhead(b *testing.B) {
	for _, window := range []string{"0", "5ms"} {
		b.Run("window="+window, func(b *testing.B) {
			const runs = 200
			for b.Loop() {
				newLab(b).run(0, fmt.Sprintf("--puzzle shuttle:1 --algo bfs --repeats %d --min-time %s", runs, window))
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*runs), "ms/run")
		})
	}
}

// BenchmarkAgreement reports the time that run records over the time that a
// loop of go test -bench gives.
func BenchmarkAgreement(b *testing.B) {
	c := bench.Builtin()
	for _, puzzle := range []string{"shuttle:2", "shuttle:10", "peg:5", "peg:6"} {
		for _, search := range []string{"bfs", "astar"} {
			b.Run("puzzle="+puzzle+"/algo="+search, func(b *testing.B) {
				in, err := c.Open(puzzle, nil)
				must(err)
				algorithm, err := c.Algorithm(search)
				must(err)
				answer, err := bench.Job{Instance: in, Algorithm: algorithm}.Measure(b.Context(), func(algos.Outcome) bool { return b.Loop() })
				must(err)

				l := newLab(b)
				l.run(0, fmt.Sprintf("--puzzle %s --algo %s --repeats 9 --min-time 5ms", puzzle, search))
				recorded, _ := bench.Summarize(l.records()).Cells[0].Estimate(bench.MetricTime)
				b.ReportMetric(recorded.Median/answer.Seconds, "run/bench")
			})
		}
	}
}
