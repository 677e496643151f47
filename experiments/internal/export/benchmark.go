package export

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
)

var countUnits = []struct {
	metric bench.Metric
	unit   string
}{
	{bench.MetricExpanded, "expanded/op"},
	{bench.MetricGenerated, "generated/op"},
	{bench.MetricPeakStored, "peak-stored/op"},
}

// Benchmark writes a line for each run, named as go test -bench names it. The
// format has no place for an outcome, so it leaves out what was not solved,
// and returns the number of runs that it left out.
func Benchmark(w io.Writer, records []bench.Record) (omitted int, err error) {
	out := bufio.NewWriter(w)
	for _, u := range countUnits {
		fmt.Fprintf(out, "Unit %s assume=exact\n", u.unit)
	}
	machine := ""
	for _, c := range bench.Summarize(records).Cells {
		if !c.Solved() {
			omitted += len(c.Repeats)
			continue
		}
		name := "BenchmarkSearch/" + c.Record.BenchmarkName()
		for _, r := range c.Repeats {
			if lines := machineLines(r); lines != machine {
				machine = lines
				out.WriteString(lines)
			}
			fmt.Fprintf(out, "%s\t%d\t%.1f ns/op", name, max(1, r.Iterations), r.Seconds*1e9)
			for _, u := range countUnits {
				if v, ok := u.metric.Of(r); ok {
					fmt.Fprintf(out, "\t%.0f %s", v, u.unit)
				}
			}
			out.WriteString("\n")
		}
	}
	return omitted, out.Flush()
}

// machineLines are those of go test, so that benchstat sets the two side by side.
func machineLines(r *bench.Record) string {
	oneLine := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	goos, goarch, _ := strings.Cut(oneLine(r.Platform), "/")
	return fmt.Sprintf("goos: %s\ngoarch: %s\npkg: github.com/puzzlebench/puzzlebench/bench\ncpu: %s\n", goos, goarch, oneLine(r.CPU))
}
