//go:build linux

package runner_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/gobench"
)

// BenchmarkOverhead times whole runs of a search that takes microseconds. The repeats
// of one run each have a new process, and different runs share a warm one.
func BenchmarkOverhead(b *testing.B) {
	const runs = 200
	for _, c := range []struct{ name, flags string }{
		{"window=0", "--algo bfs --repeats %d --min-time 0"},
		{"window=1ms", "--algo bfs --repeats %d --min-time 1ms"},
		{"window=1ms/warm", "--algo bfs:order=1..%d --repeats 1 --min-time 1ms"},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				newLab(b).run(0, "--puzzle shuttle:1 "+fmt.Sprintf(c.flags, runs))
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*runs), "ms/run")
		})
	}
}

// BenchmarkLargeSet reports how many times as long 2,000 tiny runs take from a set of
// 100,000 positions as from one of 2,000. Give it -benchtime=1x.
func BenchmarkLargeSet(b *testing.B) {
	took := func(positions int, flags string) float64 {
		l, began := newLab(b), time.Now()
		l.write("set.txt", strings.Repeat("1 2 5 3 4 0 6 7 8\n", positions))
		l.run(0, "--puzzle tiles:@set.txt,instance=1..2000 --algo astar --repeats 1 --memory-limit 256MiB "+flags)
		return time.Since(began).Seconds()
	}
	for _, window := range []string{"0", "1ms"} {
		b.Run("window="+window, func(b *testing.B) {
			var small, large float64
			for b.Loop() {
				small += took(2_000, "--min-time "+window)
				large += took(100_000, "--min-time "+window)
			}
			b.ReportMetric(large/small, "large/small")
		})
	}
}

// BenchmarkAgreement reports the median time that run records over the median that
// go test -bench gives: in a new process, as a user's search has, and in a warm one. A
// machine changes speed from second to second, so they take turns. Give it -benchtime=1x.
func BenchmarkAgreement(b *testing.B) {
	loop := filepath.Join(b.TempDir(), "bench.test")
	harness := filepath.Join(b.TempDir(), "puzzlebench")
	command(b, "go", "test", "-c", "-o", loop, "../../../bench")
	command(b, "go", "build", "-o", harness, "../../cmd/puzzlebench")
	// The other puzzles are there to warm a process.
	record := func(b *testing.B, puzzle, search string, others ...string) []bench.Record {
		out := filepath.Join(b.TempDir(), "out")
		words := []string{harness, "run", "--puzzle", puzzle, "--algo", search, "--repeats", "3", "--no-report", "--out", out}
		command(b, append(words, others...)...)
		f, err := folder.Load(out, bench.Builtin())
		must(err)
		return slices.DeleteFunc(f.Records, func(r bench.Record) bool { return r.Instance != puzzle })
	}
	var newRatios, warmRatios []float64
	for _, puzzle := range []string{"shuttle:3", "shuttle:10", "peg:5", "peg:6"} {
		for _, search := range []string{"bfs", "bfs:sym", "dfs", "dfs:sym", "astar", "astar:sym", "bidir", "bidir:sym"} {
			b.Run("puzzle="+puzzle+"/algo="+search, func(b *testing.B) {
				var alone, warm, looped []bench.Record
				for range agreementRounds {
					alone = append(alone, record(b, puzzle, search)...)
					printed := command(b, loop, "-test.run=^$", "-test.bench=Search", "-test.benchtime=200ms", "-puzzles", puzzle, "-algos", search)
					records, _, err := gobench.Read(strings.NewReader(printed), "go test", bench.Builtin())
					must(err)
					looped = append(looped, records...)
					warm = append(warm, record(b, puzzle, search, "--puzzle", "shuttle:4..7")...)
				}
				newRatio, warmRatio := medianTime(alone)/medianTime(looped), medianTime(warm)/medianTime(looped)
				newRatios, warmRatios = append(newRatios, newRatio), append(warmRatios, warmRatio)
				reportAgreement(b, newRatio, warmRatio)
			})
		}
	}
	b.Run("median", func(b *testing.B) { reportAgreement(b, median(newRatios), median(warmRatios)) })
}

const agreementRounds = 15

func reportAgreement(b *testing.B, newRatio, warmRatio float64) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(newRatio, "run/bench")
	b.ReportMetric(warmRatio, "warm/bench")
}

func median(values []float64) float64 { return results.Median.Of(values) }

func medianTime(records []bench.Record) float64 {
	var seconds []float64
	for _, r := range records {
		seconds = append(seconds, r.Seconds)
	}
	return median(seconds)
}

func command(b *testing.B, args ...string) string {
	b.Helper()
	out, err := exec.CommandContext(b.Context(), args[0], args[1:]...).CombinedOutput()
	if err != nil {
		b.Fatalf("%v: %v\n%s", args, err, out)
	}
	return string(out)
}
