package export

import (
	"bufio"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"strconv"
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
		name := benchmarkName(c.Record)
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

// procsSuffix is what benchstat would take for GOMAXPROCS.
var procsSuffix = regexp.MustCompile(`-(\d+)$`)

func benchmarkName(r *bench.Record) string {
	parts := []string{"puzzle=" + r.Family, "size=" + strconv.Itoa(r.Size)}
	_, word, options := splitSpec(r.Instance)
	if word != "" && word != strconv.Itoa(r.Size) {
		parts = append(parts, "board="+word)
	}
	_, _, aids := splitSpec(":" + r.Aids)
	parts = append(append(parts, options...), aids...)

	search, word, options := splitSpec(r.Search)
	sym := "sym=off"
	if word == "sym" {
		sym = "sym=on"
	}
	parts = append(append(parts, "algo="+search, sym), options...)
	for i, part := range parts {
		parts[i] = url.PathEscape(part)
	}
	return procsSuffix.ReplaceAllString("BenchmarkSearch/"+strings.Join(parts, "/"), "%2D$1")
}

// splitSpec takes a label apart. A label's word, if it has one, comes first.
func splitSpec(label string) (name, word string, options []string) {
	name, items, _ := strings.Cut(label, ":")
	if items == "" {
		return name, "", nil
	}
	options = strings.Split(items, ",")
	if first := options[0]; strings.HasPrefix(first, "@") || !strings.Contains(first, "=") {
		return name, first, options[1:]
	}
	return name, "", options
}
