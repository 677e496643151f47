// Package benchtest runs a catalogue's searches under "go test -bench".
package benchtest

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// Run benchmarks every algorithm on every puzzle; both are lists of specs, which
// may hold ranges. Called from BenchmarkSearch, it gives names such as
//
//	BenchmarkSearch/puzzle=peg/size=5/algo=bfs/sym=off
//
// with a further key=value for each option that is not at its default, which
// benchstat and "puzzlebench plot" can both read. Each solution is replayed,
// outside the timing. An algorithm that cannot run on a puzzle is skipped. Lines that
// begin with Begin and End tell puzzlebench how each benchmark ended.
//
// The solution's cost is reported as cost/op, a search's own counter NAME as NAME/op,
// and the number of its incumbents as incumbents/op.
func Run(b *testing.B, catalogue *bench.Catalogue, puzzles, algorithms []string) {
	b.Helper()
	RunWithLimits(b, catalogue, puzzles, algorithms, algos.Limits{})
}

// RunWithLimits is [Run] with limits on each search. One that reaches a limit that is set
// is skipped, and puzzlebench reads it as unsolved. Go cannot skip a later repeat of
// -count, so one that reaches its limit only then fails.
func RunWithLimits(b *testing.B, catalogue *bench.Catalogue, puzzles, algorithms []string, limits algos.Limits) {
	b.Helper()
	if limits.Time < 0 || limits.Memory < 0 || limits.Nodes < 0 {
		b.Fatalf("the limits %+v have a negative one; want 0 to leave one out", limits)
	}
	var parsed []*bench.Algorithm
	for _, list := range algorithms {
		specs, err := catalogue.Sweep(list)
		if err != nil {
			b.Fatal(err)
		}
		for _, spec := range specs {
			algorithm, err := catalogue.Algorithm(spec)
			if err != nil {
				b.Fatal(err)
			}
			parsed = append(parsed, algorithm)
		}
	}
	printed := printOnce{}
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
				run(b, bench.Job{Instance: instance, Algorithm: algorithm, Limits: limits}, printed)
			}
		}
	}
}

// printOnce prints the lines that no earlier benchmark of a Run has printed.
type printOnce map[string]bool

func (printed printOnce) print(lines []string) {
	for _, line := range lines {
		if !printed[line] {
			printed[line] = true
			fmt.Println(line)
		}
	}
}

// run benchmarks one job. A search's own counters are known only once it has run.
func run(b *testing.B, job bench.Job, printed printOnce) {
	record := job.Record(bench.Answer{})
	printed.print(record.BenchmarkHeader())
	begun := false // unless -bench leaves it out
	b.Run(record.BenchmarkName(), func(b *testing.B) {
		if !begun {
			begun = true
			fmt.Println(record.BenchmarkBegin())
		}
		measure(b, job, &record)
	})
	if begun {
		fmt.Println(record.BenchmarkEnd())
	}
	printed.print(record.BenchmarkHeader())
}

// measure sets the record before it skips or fails the benchmark, which does not return.
func measure(b *testing.B, job bench.Job, record *bench.Record) {
	b.ReportAllocs()
	job.Setup.Note = func(note string) { fmt.Fprintln(os.Stderr, note) }
	job.StopClock = func() func() { return b.ResetTimer }
	first := record.Outcome == ""
	answer, err := job.Measure(b.Context(), func(last algos.Outcome) bool {
		return (last == "" || finished(last)) && b.Loop() // or a later pass would hide how that one ended
	})
	*record = job.Record(answer)
	record.TimeLimitSeconds = job.Limits.Time.Seconds()
	record.MemoryLimitBytes, record.NodeLimit = job.Limits.Memory, job.Limits.Nodes
	defaultLimit := answer.Outcome == algos.MemoryLimit && job.Limits.Memory == 0
	switch {
	case errors.Is(err, errors.ErrUnsupported):
		record.Outcome, record.Reason = bench.Unsupported, err.Error()
		b.Skip(err)
	case err != nil:
		record.Outcome, record.Reason = bench.Crashed, err.Error()
		b.Fatal(err)
	case answer.Outcome == algos.GaveUp:
		b.Skip("the search gave up")
	case record.AtLimit() && first && !defaultLimit:
		b.Skip(answer.Outcome, answer.Reason)
	case !finished(answer.Outcome):
		b.Fatal(answer.Outcome, " ", answer.Reason)
	}
	b.ReportMetric(0, results.TableBytesUnit) // for a search that keeps its tables itself
	for _, v := range record.BenchmarkValues() {
		value, _ := strconv.ParseFloat(v.Text, 64) // it is a number
		b.ReportMetric(value, v.Unit)
	}
}

func finished(o algos.Outcome) bool { return o == algos.Solved || o == algos.Unsolvable }
