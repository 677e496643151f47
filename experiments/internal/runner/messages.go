package runner

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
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
	Member            *bench.Member
	Solver            *experiment.Solver
	Settings          experiment.Settings
	Limits            algos.Limits
	Repeat            int
	// Shared says that the run may share its process with others.
	Shared bool
	// MemoryShare bounds the default memory limit.
	MemoryShare int64
	// Checked is when the harness checked the puzzle's cached tables, if it did.
	Checked time.Time
}

// A message goes from a child to the harness. The limits hold from one with
// Searching set until the next.
type message struct {
	Searching bool `json:",omitempty"`
	// Repeating says that the search has ended once, and is being timed again.
	Repeating bool `json:",omitempty"`
	// Resident is the memory that the child held before it began to search, its
	// tables included, and MemoryInForce is the search's limit.
	Resident      process.Memory `json:",omitzero"`
	MemoryInForce int64          `json:",omitempty"`
	// Threads is how many of the search's threads can run at once, and Usage is
	// the child's so far. They tell whether one that is killed was held up.
	Threads int           `json:",omitempty"`
	Usage   process.Usage `json:",omitzero"`
	// Suspended says that the child has been suspended, and nothing else.
	Suspended bool `json:",omitempty"`
	// Result is what the child found out. The harness adds the provenance.
	Result *bench.Record `json:",omitempty"`
	// Stays, with a new child's Result, says that it waits for more runs.
	Stays bool `json:",omitempty"`
}

// uncounted is the record of a run that gave no counters.
func uncounted(outcome algos.Outcome, format string, args ...any) *bench.Record {
	r := new(bench.Record)
	r.Outcome = outcome
	r.Reason = fmt.Sprintf(format, args...)
	r.MarkUncounted()
	return r
}

const (
	// messageMark tells a message from whatever a user's search prints.
	messageMark = "\x1epuzzlebench "
	// maxTextBytes bounds a reason.
	maxTextBytes = 1000
	// maxLineBytes bounds any line but a message, which grows with the incumbents.
	maxLineBytes = 32 << 10
)

func send(w io.Writer, m message) error {
	if r := m.Result; r != nil {
		r.Reason, r.Method, r.Warning = oneLine(r.Reason), oneLine(r.Method), oneLine(r.Warning)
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
	// whole, if set, begins the lines that are not cut.
	whole []byte
	line  []byte
}

func (w *lineWriter) Write(p []byte) (int, error) {
	for part := range bytes.Lines(p) {
		w.line = append(w.line, part...)
		if len(w.line) > maxLineBytes && (w.whole == nil || !bytes.HasPrefix(w.line, w.whole)) {
			w.line = w.line[:maxLineBytes]
		}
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

// An errorLine keeps the line of a program's standard error that best explains
// its death: Go's report of a fatal error, or else the last line.
type errorLine struct {
	lineWriter
	best  string
	fatal bool
}

var fatalPrefixes = []string{"panic: ", "fatal error: ", "runtime/cgo: "}

func newErrorLine() *errorLine {
	w := new(errorLine)
	w.each = func(line []byte) {
		if !w.fatal {
			w.best = string(line)
			w.fatal = slices.ContainsFunc(fatalPrefixes, func(prefix string) bool { return strings.HasPrefix(w.best, prefix) })
		}
	}
	return w
}

// explain adds the line, if there is one, to a description of the death.
func (w *errorLine) explain(death string) string {
	w.flush()
	if w.best != "" {
		death += ": " + oneLine(w.best)
	}
	if limit, ok := process.AddressSpaceLimit(); ok {
		death += "; ulimit -v allows " + number.Bytes(float64(limit)) + " of address space, which may be the cause"
	}
	return death
}
