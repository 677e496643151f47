package export

import (
	"bufio"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// Benchmark writes a line for each run, named as go test -bench names it. The
// format has no place for an outcome, so it leaves out what was not solved,
// and returns the number of runs that it left out.
func Benchmark(w io.Writer, records []bench.Record) (omitted int, err error) {
	graded := bench.Summarize(records)
	unsolved := func(r *bench.Record) bool { return !graded.Cell(r.Instance, r.Series()).Solved() }
	kept := slices.DeleteFunc(results.Listed(records), unsolved)
	out := bufio.NewWriter(w)
	writeHeader(out, kept)
	metrics := results.Metrics(records...)
	machine := ""
	for _, r := range kept {
		name := "BenchmarkSearch/" + r.BenchmarkName() + procsSuffix()
		if lines := machineLines(r); lines != machine {
			machine = lines
			out.WriteString(lines)
		}
		fmt.Fprintf(out, "%s\t%d\t%.1f ns/op", name, max(1, r.Iterations), r.Seconds*1e9)
		for _, m := range metrics {
			if n, ok := m.Count(r); ok && m.BenchmarkUnit != "" {
				fmt.Fprintf(out, "\t%d %s", n, m.BenchmarkUnit)
			}
		}
		if r.TableBytes != nil {
			fmt.Fprintf(out, "\t%d table-B/op", *r.TableBytes)
		}
		out.WriteString("\n")
	}
	return len(records) - len(kept), out.Flush()
}

// procsSuffix is what go test would add to each name on this machine. benchstat
// pairs only the names that agree in it.
func procsSuffix() string {
	procs := runtime.GOMAXPROCS(0)
	if procs == 1 {
		return ""
	}
	return fmt.Sprintf("-%d", procs)
}

// writeHeader writes each header line of the records once.
func writeHeader(w io.Writer, records []*bench.Record) {
	written := map[string]bool{}
	for _, r := range records {
		for _, line := range r.BenchmarkHeader() {
			if !written[line] {
				written[line] = true
				fmt.Fprintln(w, line)
			}
		}
	}
}

// machineLines are those of go test, so that benchstat sets the two side by side.
func machineLines(r *bench.Record) string {
	oneLine := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	goos, goarch, _ := strings.Cut(oneLine(r.Platform), "/")
	return fmt.Sprintf("goos: %s\ngoarch: %s\npkg: github.com/puzzlebench/puzzlebench/bench\ncpu: %s\n", goos, goarch, oneLine(r.CPU))
}
