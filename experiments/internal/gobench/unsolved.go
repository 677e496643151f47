package gobench

import (
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// A mention is a benchmark's name, and the line that has it.
type mention struct {
	name string
	line int
}

// addUnsolved records a benchmark that has no result, so that it counts against its
// search. One whose name cannot be read gets only the warning.
func (p *parser) addUnsolved(m mention, outcome algos.Outcome, what string) {
	switch outcome {
	case bench.Unsupported, bench.Refuted: // which have cautions of their own
	case algos.TimeLimit, algos.MemoryLimit, algos.NodeLimit: // which is a finding, as in a folder
	default:
		p.warn(m.line, m.name, what)
	}
	p.begun, p.waiting = mention{}, mention{}
	r, err := p.names.record(m.name)
	if err != nil {
		return
	}
	r.Outcome, r.Reason = cmp.Or(p.logged, outcome), "the benchmark "+what
	r.MarkUncounted()
	r.Missing = append(r.Missing, string(bench.MetricTime))
	p.keep(r)
	p.logged, p.unexplained = "", p.logged == ""
}

// abandon gives up waiting for a result.
func (p *parser) abandon() {
	if p.waiting.name != "" {
		p.addUnsolved(p.waiting, bench.Crashed, "has no result")
	}
}

// breakOff is for output that ends while a benchmark is running. It reports whether one was.
func (p *parser) breakOff() bool {
	running := cmp.Or(p.waiting, p.begun)
	if running.name != "" {
		p.addUnsolved(running, bench.Crashed, "has no result")
	}
	return running.name != ""
}

// loggedOutcome reads why benchtest failed or skipped a benchmark, from a line such
// as "benchtest.go:93: memory-limit". It returns "" for any other line.
func loggedOutcome(fields []string) algos.Outcome {
	i := slices.IndexFunc(fields, func(f string) bool { return strings.Contains(strings.ToLower(f), ".go:") })
	if i < 0 || i+1 == len(fields) {
		return ""
	}
	first := algos.Outcome(strings.ToLower(fields[i+1]))
	if slices.Contains([]algos.Outcome{algos.TimeLimit, algos.MemoryLimit, algos.NodeLimit, bench.Invalid}, first) {
		return first
	}
	return ""
}

// explain takes a logged outcome. Go prints it after the line of the failure, but
// before it under -v.
func (p *parser) explain(outcome algos.Outcome) {
	if p.unexplained {
		p.records[len(p.records)-1].Outcome = outcome
	} else {
		p.logged = outcome
	}
	p.unexplained = false
}

// begin notes that a benchmark has started.
func (p *parser) begin(name string) {
	p.abandon()
	p.begun, p.endFollows = mention{name, p.line}, false
	p.logged, p.unexplained = "", false
}

// end completes the records of a benchmark, which are the last that no such line
// has completed. If there are none and it was not solved, it makes one.
func (p *parser) end(name, text string) error {
	p.abandon()
	p.begun, p.endFollows = mention{}, false
	ended, err := p.names.record(name)
	if err != nil {
		return err
	}
	ended.Outcome = algos.Solved
	if err := ended.ReadBenchmarkEnd(text); err != nil {
		return err
	}
	first := len(p.records)
	for first > p.ended && p.records[first-1].Key() == ended.Key() {
		first--
	}
	if first == len(p.records) && ended.Outcome != algos.Solved && ended.Outcome != algos.Unsolvable {
		p.addUnsolved(mention{name, p.line}, ended.Outcome, "has no result")
	}
	for i := first; i < len(p.records); i++ {
		_ = p.records[i].ReadBenchmarkEnd(text) // it has been read once
	}
	p.ended, p.unexplained = len(p.records), false
	return nil
}
