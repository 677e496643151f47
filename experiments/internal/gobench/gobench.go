// Package gobench reads the output of go test -bench into records.
package gobench

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

const (
	maxBytes    = 128 << 20 // over half a million results
	maxWarnings = 10
	benchmark   = "BenchmarkSearch/"
	// openingLine begins what a program prints, in every release. A file may
	// hold the output of several, and a mark of one says nothing of the next.
	openingLine = "Unit expanded/op assume=exact"
)

// Read returns a record for each result of BenchmarkSearch in r, and an unsolved one
// for each benchmark that failed, was skipped or broke off. It passes over other
// benchmarks and log lines. The warnings name the benchmarks without a result, unless a
// limit of theirs stopped them, and the runs of go test that did not finish. The file's name
// is for messages.
//
// A result counts as solved, unless a line of [results.Record.BenchmarkEnd] says more.
// Its memory is that of the search's tables, table-B/op, and its cost is cost/op. A whole
// number under another unit NAME/op is a counter of the search's own.
func Read(r io.Reader, file string, catalogue *bench.Catalogue) (records []bench.Record, warnings []string, err error) {
	text, err := puzzles.ReadText(r, file, maxBytes)
	if err != nil {
		return nil, nil, err
	}
	p := parser{
		file: file, names: newNamer(catalogue),
		repeats: map[results.CellKey]int{}, origins: origins{}, warned: map[string]bool{},
	}
	for line := range strings.Lines(text) {
		p.line++
		if err := p.read(strings.Fields(line)); err != nil {
			return nil, nil, fmt.Errorf("%s:%d: %w", file, p.line, err)
		}
	}
	p.breakOff()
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
	names    *namer
	repeats  map[results.CellKey]int
	origins  origins
	config   struct{ goos, goarch, pkg, cpu string }
	records  []bench.Record
	warnings []string
	warned   map[string]bool // what was left out of some result

	// begun is the benchmark that was announced last, until it has a record. One that
	// prints parts its name from its result, and is waiting until that comes.
	begun, waiting mention
	// endFollows says that a line of Begin has come, so one of End will say why a benchmark was skipped.
	endFollows bool
	// ended is the number of records that no later line of an ending completes.
	ended int
	// logged is the outcome that the log gave for a failure still to be reported, and
	// unexplained says that the last record is of one that still lacks it.
	logged      algos.Outcome
	unexplained bool
	// failed says that a failure has been warned of since the last result. Go
	// reports one in several lines.
	failed bool
}

func (p *parser) read(fields []string) error {
	if len(fields) == 0 {
		return nil
	}
	// A log may put a time or a job's name before each line, and a search may print
	// something that no line break follows.
	start, name := findName(fields)
	has := func(word string) bool {
		return slices.ContainsFunc(fields, func(f string) bool { return strings.EqualFold(f, word) })
	}
	rest := strings.Join(fields[1:], " ")
	begin, end := nameAfter(results.BeginWord, fields), nameAfter(results.EndWord, fields)
	switch first := strings.ToLower(fields[0]); {
	case end > 0:
		text := strings.Join(fields[end+1:], " ")
		if !strings.HasSuffix(fields[end-1], results.EndWord) { // the case of all the letters has been changed
			text = strings.ToLower(text)
		}
		return p.end(benchmark+fields[end], text)
	case begin > 0:
		p.begin(benchmark + fields[begin])
		p.endFollows = true
	case start >= 0 && has("fail:"):
		p.addUnsolved(mention{name, p.line}, bench.Crashed, "failed")
		p.failed = true
	case start >= 0 && has("skip:"):
		if !p.endFollows {
			p.addUnsolved(mention{name, p.line}, algos.GaveUp, "was skipped")
		}
	case start >= 0:
		return p.readNamed(name, fields[start+1:], start == 0 || name != fields[start])
	case loggedOutcome(fields) != "":
		p.explain(loggedOutcome(fields))
	case first == "pass":
		p.begun = mention{}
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
	case p.waiting.name != "" && resultIn(fields) != nil:
		return p.add(p.waiting.name, resultIn(fields))
	case isFailure(fields):
		if !p.breakOff() && !p.failed {
			p.warn(p.line, strings.Join(fields, " "), "says that go test failed, so results may be missing")
		}
		p.failed = true
	}
	return nil
}

// findName returns the place of the first field with a benchmark's name, or -1, and that name.
func findName(fields []string) (place int, name string) {
	for place, field := range fields {
		for i := range len(field) - len(benchmark) + 1 {
			if hasPrefixFold(field[i:], benchmark) {
				return place, field[i:]
			}
		}
	}
	return -1, ""
}

// nameAfter returns the place of a benchmark's name, without BenchmarkSearch, that follows a word, or -1.
func nameAfter(word string, fields []string) int {
	for i := 1; i < len(fields); i++ {
		before := fields[i-1]
		if hasPrefixFold(fields[i], "puzzle=") && strings.EqualFold(before[max(0, len(before)-len(word)):], word) {
			return i
		}
	}
	return -1
}

// resultIn returns the fields from a result's iterations on, or nil. Words that were
// printed may stand before those, but a number there is part of a damaged result.
func resultIn(fields []string) []string {
	i := slices.IndexFunc(fields, func(f string) bool { return strings.EqualFold(f, timeUnit) }) - 2
	if i < 0 || !isInteger(fields[i]) || i > 0 && isInteger(fields[0]) {
		return nil
	}
	return fields[i:]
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
	timed := slices.ContainsFunc(rest, func(f string) bool { return strings.EqualFold(f, timeUnit) })
	switch {
	case !strings.Contains(name, "="): // another suite's BenchmarkSearch
	case timed || leading && len(rest) > 0 && isInteger(rest[0]):
		p.abandon()
		if result := resultIn(rest); result != nil {
			rest = result
		}
		return p.add(name, rest)
	case leading && len(rest) > 0:
		p.abandon()
		p.waiting = mention{name, p.line}
	case leading: // under -v a name alone announces the benchmark
		p.begin(name)
	}
	return nil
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
	_, r.Origin.Procs = cutProcs(name)
	p.begun, p.waiting = mention{}, mention{}
	p.failed, p.logged, p.unexplained = false, "", false
	return p.origins.add(p.keep(r))
}

// keep adds a record as the next repeat of its name.
func (p *parser) keep(r bench.Record) *bench.Record {
	r.CPU = p.config.cpu
	r.Platform = strings.Trim(p.config.goos+"/"+p.config.goarch, "/")
	r.Origin.Package = p.config.pkg
	p.repeats[r.Key()]++
	r.Repeat = p.repeats[r.Key()]
	p.records = append(p.records, r)
	return &p.records[len(p.records)-1]
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

func isInteger(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
