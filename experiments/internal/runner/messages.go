package runner

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// ChildCommand is the subcommand that must call Child.
const ChildCommand = "child"

// childVariable is set in a child's environment. A program that ignores its
// arguments would otherwise start itself without end.
const childVariable = "PUZZLEBENCH_CHILD"

// A request is what the harness asks of a child. Both are one program, so the
// messages between them need no version.
type request struct {
	Puzzle, Algorithm string
	Files             map[string]string
	Solver            *experiment.Solver
	Settings          experiment.Settings
	Repeat            int
}

// A message goes from a child to the harness. The limits hold from one with
// Searching set until the next.
type message struct {
	Searching bool `json:",omitempty"`
	// Resident is the memory that the child held before it began to search.
	Resident int64   `json:",omitempty"`
	Result   *result `json:",omitempty"`
}

// A result is the part of a record that a child finds out.
type result struct {
	bench.Measurement
	Iterations   int
	CPUSeconds   *float64
	PeakRSSBytes *int64
	Missing      []string
}

var counterNames = []string{"expanded", "generated", "duplicates", "reopened", "peak_stored"}

// uncounted is the result of a run that gave no counters.
func uncounted(outcome algos.Outcome, format string, args ...any) *result {
	return &result{
		Measurement: bench.Measurement{Outcome: outcome, Reason: fmt.Sprintf(format, args...)},
		Missing:     counterNames,
	}
}

const (
	// messageMark tells a message from whatever a user's search prints.
	messageMark = "\x1epuzzlebench "
	// maxTextBytes bounds a reason, and so maxLineBytes holds any message.
	maxTextBytes = 1000
	maxLineBytes = 32 << 10
)

func send(w io.Writer, m message) error {
	if r := m.Result; r != nil {
		r.Puzzle, r.Algorithm, r.Reason, r.Method = "", "", oneLine(r.Reason), oneLine(r.Method)
	}
	data, err := json.Marshal(m)
	if err == nil {
		_, err = fmt.Fprintf(w, "\n%s%s\n", messageMark, data)
	}
	return err
}

// oneLine makes another program's text short, and safe to print.
func oneLine(text string) string {
	if len(text) > maxTextBytes {
		text = text[:maxTextBytes] + "…"
	}
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, ""), func(r rune) bool { return r <= ' ' || r == 0x7f }), " ")
}

// A lineWriter calls each for every line written to it, cut to maxLineBytes,
// so that a program may print without end.
type lineWriter struct {
	each func(line []byte)
	line []byte
}

func (w *lineWriter) Write(p []byte) (int, error) {
	for part := range bytes.Lines(p) {
		w.line = append(w.line, part[:min(len(part), maxLineBytes-len(w.line))]...)
		if part[len(part)-1] == '\n' {
			w.flush()
		}
	}
	return len(p), nil
}

func (w *lineWriter) flush() {
	if line := bytes.TrimSpace(w.line); len(line) > 0 {
		w.each(line)
	}
	w.line = w.line[:0]
}

// lastWords keeps the line of a program's standard error that best explains
// its death: Go's report of a fatal error, or else the last line.
type lastWords struct {
	lineWriter
	best  string
	fatal bool
}

func newLastWords() *lastWords {
	w := new(lastWords)
	w.each = func(line []byte) {
		if !w.fatal {
			w.best, w.fatal = string(line), bytes.HasPrefix(line, []byte("panic: ")) || bytes.HasPrefix(line, []byte("fatal error: "))
		}
	}
	return w
}

// explain adds the line, if there is one, to a description of the death.
func (w *lastWords) explain(death string) string {
	if w.flush(); w.best == "" {
		return death
	}
	return death + ": " + oneLine(w.best)
}
