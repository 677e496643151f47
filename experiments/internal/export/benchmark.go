package export

import (
	"bufio"
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
)

// Benchmark writes a line for each run, named as go test -bench names it. The
// format has no place for an outcome, so it leaves out what was not solved,
// and returns the number of runs that it left out.
func Benchmark(w io.Writer, records []bench.Record) (omitted int, err error) {
	out := bufio.NewWriter(w)
	cells := bench.Summarize(records).Cells
	writeHeader(out, cells)
	metrics := bench.Metrics(records...)
	machine := ""
	for _, c := range cells {
		if !c.Solved() {
			omitted += len(c.Repeats)
			continue
		}
		name := "BenchmarkSearch/" + c.Record.BenchmarkName() + procsSuffix()
		for _, r := range c.Repeats {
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
	}
	return omitted, out.Flush()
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

// writeHeader writes each header line of the solved cells once.
func writeHeader(w io.Writer, cells []*bench.Cell) {
	written := map[string]bool{}
	for _, c := range cells {
		if !c.Solved() {
			continue
		}
		for _, r := range c.Repeats {
			for _, line := range r.BenchmarkHeader() {
				if !written[line] {
					written[line] = true
					fmt.Fprintln(w, line)
				}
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
