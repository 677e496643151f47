// Package gobench reads the output of go test -bench into records.
package gobench

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

const (
	maxBytes    = 128 << 20 // over half a million results
	maxWarnings = 10
	prefix      = "benchmarksearch/"
	// openingLine begins what a program prints, in every release. A file may
	// hold the output of several, and a mark of one says nothing of the next.
	openingLine = "Unit expanded/op assume=exact"
)

// Read returns a record for each result of BenchmarkSearch in r, and passes over
// other benchmarks and log lines. The warnings name the benchmarks that failed
// or have no result, and the runs of go test that did not finish.
// The file's name is for messages.
//
// A benchmark says only that a search finished, so each record counts as solved.
// Its memory is that of the search's tables, table-B/op. A whole number under
// another unit NAME/op is a counter of the search's own.
func Read(r io.Reader, file string, catalogue *bench.Catalogue) (records []bench.Record, warnings []string, err error) {
	text, err := puzzles.ReadText(r, file, maxBytes)
	if err != nil {
		return nil, nil, err
	}
	p := parser{
		file: file, names: newNamer(catalogue),
		repeats: map[results.CellKey]int{}, origins: map[results.CellKey]origin{}, warned: map[string]bool{},
	}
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

// An origin is what results of one name must share to be repeats of one thing.
type origin struct{ pkg, procs string }

type parser struct {
	file     string
	line     int
	names    *namer
	repeats  map[results.CellKey]int
	origins  map[results.CellKey]origin
	config   struct{ goos, goarch, pkg, cpu string }
	records  []bench.Record
	warnings []string
	warned   map[string]bool // what was left out of some result

	// A benchmark that prints parts its name from its result. Until the result
	// comes, waiting is the name and waitingLine its line.
	waiting     string
	waitingLine int
	// failed says that a failure has been warned of since the last result. Go
	// reports one in several lines.
	failed bool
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
		p.failed = true
	case start >= 0:
		return p.readNamed(fields[start], fields[start+1:], start == 0)
	case len(fields) > 1 && strings.EqualFold(fields[len(fields)-2], "builtin"):
		p.names.mark(strings.ToLower(fields[len(fields)-1]), true)
	case len(fields) > 1 && strings.EqualFold(fields[len(fields)-2], "user"):
		p.names.mark(strings.ToLower(fields[len(fields)-1]), false)
	case strings.HasPrefix(first, "benchmark"):
		p.abandon()
	case len(fields) > 2 && strings.EqualFold(strings.Join(fields[len(fields)-3:], " "), openingLine):
		p.names.forgetMarks()
	case first == "goos:":
		p.config.goos = strings.ToLower(rest)
		p.config.pkg, p.config.cpu = "", ""
	case first == "pkg:":
		p.config.pkg = rest
		p.failed = false
	case first == "goarch:":
		p.config.goarch = strings.ToLower(rest)
	case first == "cpu:":
		p.config.cpu = rest
	case p.waiting != "" && len(fields) > 2 && isInteger(first) && strings.EqualFold(fields[2], "ns/op"):
		name := p.waiting
		p.waiting = ""
		return p.add(name, fields)
	case !p.failed && isFailure(fields):
		p.abandon()
		p.warn(p.line, strings.Join(fields, " "), "says that go test failed, so results may be missing")
		p.failed = true
	}
	return nil
}

// failurePrefixes begin the lines in which go test says that it did not finish.
var failurePrefixes = []string{"signal: ", "panic: ", "fatal error: ", "exit status ", "*** test killed", "--- fail: ", "fail "}

func isFailure(fields []string) bool {
	// A log may put a time or a job's name before each line.
	for _, words := range [][]string{fields, fields[1:]} {
		line := strings.Join(words, " ") + " "
		if slices.ContainsFunc(failurePrefixes, func(prefix string) bool { return hasPrefixFold(line, prefix) }) {
			return true
		}
	}
	return false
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

// add records a result.
func (p *parser) add(name string, fields []string) error {
	r, err := p.names.record(name)
	if err != nil {
		return err
	}
	leftOut, err := readResult(&r, fields)
	if err != nil {
		return err
	}
	for _, what := range leftOut {
		if !p.warned[what] {
			p.warned[what] = true
			p.warn(p.line, name, what)
		}
	}
	r.CPU = p.config.cpu
	r.Platform = strings.Trim(p.config.goos+"/"+p.config.goarch, "/")
	cell := r.Key()
	if err := p.checkOrigin(cell, name); err != nil {
		return err
	}
	p.failed = false
	p.repeats[cell]++
	r.Repeat = p.repeats[cell]
	p.records = append(p.records, r)
	return nil
}

// checkOrigin refuses a result that only has the name of the cell's others.
func (p *parser) checkOrigin(cell results.CellKey, name string) error {
	_, procs := cutProcs(name)
	earlier, seen := p.origins[cell]
	switch {
	case !seen:
	case earlier.procs != procs:
		return fmt.Errorf("%s on %s was run with GOMAXPROCS %s and %s, which are not repeats of one thing; give -cpu one number",
			cell.Series, cell.Instance, earlier.procs, procs)
	case earlier.pkg != "" && p.config.pkg != "" && earlier.pkg != p.config.pkg:
		return fmt.Errorf("%s on %s was run in the packages %.200q and %.200q, which are not repeats of one thing; save each package's output in a file of its own",
			cell.Series, cell.Instance, earlier.pkg, p.config.pkg)
	}
	p.origins[cell] = origin{cmp.Or(p.config.pkg, earlier.pkg), procs}
	return nil
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

func isInteger(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
