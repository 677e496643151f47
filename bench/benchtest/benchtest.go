// Package benchtest runs a catalogue's searches under "go test -bench".
package benchtest

import (
	"errors"
	"fmt"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// Run benchmarks every algorithm on every puzzle; both are lists of specs, and
// a puzzle's may hold a range. Called from BenchmarkSearch, it gives names such as
//
//	BenchmarkSearch/puzzle=peg/size=5/algo=bfs/sym=off
//
// with a further key=value for each option that is not at its default, which
// benchstat and "puzzlebench plot" can both read. Each solution is replayed,
// outside the timing. An algorithm that cannot run on a puzzle is skipped.
func Run(b *testing.B, catalogue *bench.Catalogue, puzzles, algorithms []string) {
	b.Helper()
	var parsed []*bench.Algorithm
	for _, spec := range algorithms {
		algorithm, err := catalogue.Algorithm(spec)
		if err != nil {
			b.Fatal(err)
		}
		parsed = append(parsed, algorithm)
	}
	// This tells benchstat that a difference in a count is never noise.
	fmt.Print("Unit expanded/op assume=exact\nUnit generated/op assume=exact\nUnit peak-stored/op assume=exact\n")
	for _, list := range puzzles {
		specs, err := catalogue.Expand(list, nil)
		if err != nil {
			b.Fatal(err)
		}
		for _, spec := range specs {
			instance, err := catalogue.Open(spec, nil)
			if err != nil {
				b.Fatal(err)
			}
			for _, algorithm := range parsed {
				job := bench.Job{Instance: instance, Algorithm: algorithm}
				b.Run(name(job), func(b *testing.B) { measure(b, job) })
			}
		}
	}
}

func name(job bench.Job) string {
	in := job.Instance
	r := bench.Record{Family: in.Family, Size: in.Size, Instance: in.Label, Aids: in.Aids, Search: job.Algorithm.Label}
	return r.BenchmarkName()
}

func measure(b *testing.B, job bench.Job) {
	b.ReportAllocs()
	answer, err := job.Measure(b.Context(), func(algos.Outcome) bool { return b.Loop() })
	switch {
	case errors.Is(err, errors.ErrUnsupported):
		b.Skip(err)
	case err != nil:
		b.Fatal(err)
	case answer.Outcome == algos.GaveUp:
		b.Skip("the search gave up")
	case answer.Outcome != algos.Solved && answer.Outcome != algos.Unsolvable:
		b.Fatal(answer.Outcome, " ", answer.Reason)
	}
	b.ReportMetric(float64(answer.Expanded), "expanded/op")
	b.ReportMetric(float64(answer.Generated), "generated/op")
	b.ReportMetric(float64(answer.PeakStored), "peak-stored/op")
	b.ReportMetric(float64(answer.TableBytes), "table-B/op") // B/op misses the large tables, which are not on the heap
}
