// Package gobench reads the output of go test -bench into records.
package gobench

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

const (
	maxBytes    = 128 << 20 // over half a million results
	maxWarnings = 10
	prefix      = "benchmarksearch/"
)

// Read returns a record for each result of BenchmarkSearch in r, and passes over
// other benchmarks and log lines. The warnings name the benchmarks that failed
// or have no result. The file's name is for messages.
//
// A benchmark says only that a search finished, so each record counts as solved.
// Its memory is that of the search's tables, table-B/op.
func Read(r io.Reader, file string, catalogue *bench.Catalogue) (records []bench.Record, warnings []string, err error) {
	text, err := puzzles.ReadText(r, file, maxBytes)
	if err != nil {
		return nil, nil, err
	}
	p := parser{file: file, names: namer{catalogue, map[string]bench.Record{}, map[string]*bench.Instance{}}, repeats: map[[2]string]int{}, procs: map[[2]string]string{}}
	for line := range strings.Lines(text) {
		p.line++
		if err := p.read(strings.Fields(line)); err != nil {
			return nil, nil, fmt.Errorf("%s:%d: %w", file, p.line, err)
		}
	}
	p.abandon()
	if p.records == nil {
		return nil, nil, fmt.Errorf("%s holds no result of BenchmarkSearch; want the plain output of go test -bench=. ./bench, or a folder that run wrote", file)
	}
	if extra := len(p.warnings) - maxWarnings; extra > 0 {
		p.warnings = append(p.warnings[:maxWarnings], fmt.Sprintf("%s: and %d more of that kind", file, extra))
	}
	return p.records, p.warnings, nil
}

type parser struct {
	file     string
	line     int
	names    namer
	repeats  map[[2]string]int
	procs    map[[2]string]string // the GOMAXPROCS of each cell's results
	config   struct{ goos, goarch, cpu string }
	records  []bench.Record
	warnings []string

	// A benchmark that prints parts its name from its result. Until the result
	// comes, waiting is the name and waitingLine its line.
	waiting     string
	waitingLine int
}

func (p *parser) read(fields []string) error {
	if len(fields) == 0 {
		return nil
	}
	// A log may put a time or a job's name before each line.
	start := slices.IndexFunc(fields, func(f string) bool { return hasPrefixFold(f, prefix) })
	failed := slices.IndexFunc(fields, func(f string) bool { return strings.EqualFold(f, "fail:") })
	rest := strings.Join(fields[1:], " ")
	switch first := strings.ToLower(fields[0]); {
	case failed >= 0 && start >= 0:
		p.waiting = ""
		p.warn(p.line, fields[start], "failed")
	case start >= 0:
		return p.readNamed(fields[start], fields[start+1:], start == 0)
	case strings.HasPrefix(first, "benchmark"):
		p.abandon()
	case first == "goos:":
		p.config.goos, p.config.cpu = strings.ToLower(rest), ""
	case first == "goarch:":
		p.config.goarch = strings.ToLower(rest)
	case first == "cpu:":
		p.config.cpu = rest
	case p.waiting != "" && len(fields) > 2 && isInteger(first) && strings.EqualFold(fields[2], "ns/op"):
		name := p.waiting
		p.waiting = ""
		return p.add(name, fields)
	}
	return nil
}

// readNamed reads a line that names a benchmark, at its start if leading.
func (p *parser) readNamed(name string, rest []string, leading bool) error {
	timed := slices.ContainsFunc(rest, func(f string) bool { return strings.EqualFold(f, "ns/op") })
	switch {
	case !strings.Contains(name, "="): // another suite's BenchmarkSearch
	case timed || leading && len(rest) > 0 && isInteger(rest[0]):
		p.abandon()
		return p.add(name, rest)
	case leading && len(rest) > 0: // under -v a name alone only announces the benchmark
		p.abandon()
		p.waiting, p.waitingLine = name, p.line
	}
	return nil
}

func (p *parser) abandon() {
	if p.waiting != "" {
		p.warn(p.waitingLine, p.waiting, "has no result")
		p.waiting = ""
	}
}

func (p *parser) warn(line int, name, what string) {
	p.warnings = append(p.warnings, fmt.Sprintf("%s:%d: %.200q %s", p.file, line, name, what))
}

// add reads a result: the iterations, then pairs of a value and a unit.
func (p *parser) add(name string, fields []string) error {
	r, err := p.names.record(name)
	if err != nil {
		return err
	}
	if r.Iterations, err = strconv.Atoi(fields[0]); err != nil || r.Iterations < 1 || len(fields)%2 == 0 {
		return fmt.Errorf("%.80q is cut short or damaged; want the iterations, then pairs such as 1250 ns/op", strings.Join(fields, " "))
	}
	values := map[string]float64{}
	for pair := range slices.Chunk(fields[1:], 2) {
		unit := strings.ToLower(pair[1])
		if !slices.Contains([]string{"ns/op", "expanded/op", "generated/op", "peak-stored/op", "table-b/op"}, unit) {
			continue
		}
		v, err := strconv.ParseFloat(pair[0], 64)
		if err != nil || !(v >= 0 && v < math.MaxInt64) {
			return fmt.Errorf("%s is %.40q; want a number of 0 or more, with no commas, such as 1250 or 12.5", unit, pair[0])
		}
		if _, twice := values[unit]; twice {
			return fmt.Errorf("%s is given twice; put each result on a line of its own", unit)
		}
		values[unit] = v
	}
	nanoseconds, ok := values["ns/op"]
	if !ok {
		return fmt.Errorf("%.80q has no time; want a pair such as 1250 ns/op", strings.Join(fields, " "))
	}
	r.Outcome, r.Seconds, r.Missing = algos.Solved, nanoseconds/1e9, []string{"duplicates", "reopened"}
	count := func(unit string, metric bench.Metric) int64 {
		v, ok := values[unit]
		if !ok {
			r.Missing = append(r.Missing, string(metric))
		}
		return int64(math.Round(v))
	}
	r.Expanded = count("expanded/op", bench.MetricExpanded)
	r.Generated = count("generated/op", bench.MetricGenerated)
	r.PeakStored = count("peak-stored/op", bench.MetricPeakStored)
	if v, ok := values["table-b/op"]; ok {
		r.PeakRSSBytes = new(int64(math.Round(v)))
	}
	r.CPU, r.Platform = p.config.cpu, strings.Trim(p.config.goos+"/"+p.config.goarch, "/")
	cell := [2]string{r.Instance, r.Series()}
	_, procs := cutProcs(name)
	if p.repeats[cell] > 0 && p.procs[cell] != procs {
		return fmt.Errorf("%s on %s was run with GOMAXPROCS %s and %s, which are not repeats of one thing; give -cpu one number", cell[1], cell[0], p.procs[cell], procs)
	}
	p.procs[cell] = procs
	p.repeats[cell]++
	r.Repeat = p.repeats[cell]
	p.records = append(p.records, r)
	return nil
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

func isInteger(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
