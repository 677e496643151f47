package export

import (
	"bufio"
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// Benchmark writes a line for each run, named as go test -bench names it, and then one
// that says how it ended. A result that is not solved has only the second, which
// benchstat passes over. It returns the number of runs that have no line of figures.
func Benchmark(w io.Writer, records []bench.Record) (omitted int, err error) {
	graded := bench.Summarize(records)
	listed := results.Listed(graded.Records())
	out := bufio.NewWriter(w)
	writeHeader(out, listed)
	machine, omitted := "", len(records)
	for _, r := range listed {
		if lines := machineLines(r); lines != machine {
			machine = lines
			out.WriteString(lines)
		}
		switch {
		case graded.Cell(r.Instance, r.Series()).Solved():
			writeResult(out, r)
			omitted--
		case r.Outcome == algos.Solved || r.Outcome == algos.Unsolvable: // unlike another of its repeats
			continue
		}
		fmt.Fprintln(out, r.BenchmarkEnd())
	}
	return omitted, out.Flush()
}

func writeResult(w io.Writer, r *bench.Record) {
	name := "BenchmarkSearch/" + r.BenchmarkName() + procsSuffix()
	fmt.Fprintf(w, "%s\t%d\t%.1f ns/op", name, max(1, r.Iterations), r.Seconds*1e9)
	for _, v := range r.BenchmarkValues() {
		fmt.Fprintf(w, "\t%s %s", v.Text, v.Unit)
	}
	fmt.Fprintln(w)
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
