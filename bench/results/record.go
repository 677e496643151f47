package results

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// The outcomes that a run can have beside those of a search.
const (
	Unsupported algos.Outcome = "unsupported" // this search cannot run on this puzzle
	Crashed     algos.Outcome = "crashed"
	Invalid     algos.Outcome = "invalid" // the checker refused the solution
	// Refuted is what grading makes of a false claim that there is no solution.
	// No stored record has it.
	Refuted algos.Outcome = "refuted"
)

// A Claim is what an outside solver says that no checker can confirm.
type Claim string

// The claims.
const (
	ClaimUnsolvable Claim = "unsolvable"
	ClaimOptimal    Claim = "optimal"
)

// A Clock says what a run's time covers. Times of different clocks do not compare.
type Clock string

// The clocks.
const (
	// ClockSearch covers the search alone. Tables that serve many starts are left out.
	ClockSearch Clock = ""
	// ClockProcess covers an outside solver's whole process, from its start.
	ClockProcess Clock = "process"
	// ClockAfterTables leaves out tables that were built for this one start.
	ClockAfterTables Clock = "after-tables"
)

// A Measurement is the checked result of one search, without its moves.
type Measurement struct {
	// Puzzle and Algorithm are specs with their defaults filled in.
	Puzzle    string        `json:"puzzle"`
	Algorithm string        `json:"algorithm"`
	Outcome   algos.Outcome `json:"outcome"`
	// Cost is nil without a path. Optimal is true only if proved.
	Cost    *int `json:"cost"`
	Optimal bool `json:"optimal"`
	// Factor is as in algos.Report.
	Factor float64 `json:"factor,omitempty"`
	// LowerBound is nil unless one is proved.
	LowerBound *int `json:"lower_bound,omitempty"`
	// CostScale is the unit of Cost, of LowerBound and of the incumbents' costs.
	CostScale puzzles.CostScale `json:"cost_scale,omitempty"`
	algos.Counters
	// ExpandedBelow is as in algos.Report.
	ExpandedBelow *int64 `json:"expanded_below,omitempty"`
	// Seconds is the wall time of the search alone.
	Seconds float64     `json:"seconds"`
	Store   algos.Store `json:"store,omitempty"`
	// Method says what auto chose.
	Method string `json:"method,omitempty"`
	// Reason explains an outcome: the proof that there is no solution, what an
	// unsupported search lacks, or why a run crashed or was invalid.
	Reason string `json:"reason,omitempty"`
}

// Verdict says in a line how the search ended.
func (m Measurement) Verdict() string {
	line := string(m.Outcome)
	switch {
	case m.Cost != nil && m.Optimal:
		line += fmt.Sprintf(", cost %s, proved optimal", m.CostScale.Format(*m.Cost))
	case m.Cost != nil:
		line += fmt.Sprintf(", cost %s, not proved optimal", m.CostScale.Format(*m.Cost))
	}
	if m.Factor != 0 {
		line += fmt.Sprintf(", at most %s times the optimum", strconv.FormatFloat(m.Factor, 'f', -1, 64))
	}
	if m.LowerBound != nil && !m.Optimal {
		line += "; no solution costs less than " + m.CostScale.Format(*m.LowerBound)
	}
	if m.Reason != "" {
		line += ": " + m.Reason
	}
	return line
}

// A Record is one run of an experiment.
type Record struct {
	Measurement
	// Family, Size, Variant and Aids are those of the bench.Instance, and
	// Instance is its Label.
	Family   string `json:"family"`
	Size     int    `json:"size"`
	Variant  string `json:"variant"`
	Instance string `json:"instance"`
	Aids     string `json:"aids,omitempty"`
	// Search is the Label of the bench.Algorithm.
	Search string `json:"search"`
	// Repeat counts from 1.
	Repeat int `json:"repeat"`
	// Iterations is the number of searches that Seconds and CPUSeconds are the
	// mean of: a search too quick for the clock is repeated.
	Iterations int `json:"iterations"`
	// CPUSeconds and PeakRSSBytes are nil where the system cannot give them.
	CPUSeconds   *float64 `json:"cpu_seconds"`
	PeakRSSBytes *int64   `json:"peak_rss_bytes"`
	// Missing names, as JSON does, the counters that the run could not give:
	// it was killed, or an outside solver left them out. They hold 0.
	Missing []string `json:"missing,omitempty"`
	Provenance
	// OwnCounters holds the counters that the search declared, by name.
	OwnCounters map[string]int64 `json:"counters,omitempty"`
	// Incumbents lists each better solution as it was found.
	Incumbents []puzzles.Incumbent `json:"incumbents,omitempty"`
	// BuiltinSearch and BuiltinPuzzle tell our entries from a user's of the same name.
	BuiltinSearch bool `json:"builtin_search,omitempty"`
	BuiltinPuzzle bool `json:"builtin_puzzle,omitempty"`
	// Warning says what was left out of an outside solver's answer, and why.
	Warning string `json:"warning,omitempty"`
	// TableBytes is the most memory that the search's tables took at once. It is nil
	// for an outside solver, a search that keeps its tables itself, and a killed run.
	TableBytes *int64 `json:"table_bytes,omitempty"`
	// MemoryInForceBytes is the memory limit that applied, the default one too.
	// It is 0 if none did, or if it is not known.
	MemoryInForceBytes int64 `json:"memory_in_force_bytes,omitempty"`
	// Busy says that other work took the processor during the run, so that its
	// time may be too long, or its time limit reached too soon.
	Busy bool `json:"busy,omitempty"`
	// Claim is what an outside solver said beyond its moves, trusted or not.
	Claim Claim `json:"claim,omitempty"`
	// SetupSeconds is the time to build or load the puzzle and its tables. It is nil
	// for an outside solver, and for a run that was killed.
	SetupSeconds *float64 `json:"setup_seconds,omitempty"`
	// Traits are what the search declares of itself. A record without them is
	// taken for one of an older release; see migrate.go.
	Traits *Traits `json:"traits,omitempty"`
	// Clock says what Seconds covers.
	Clock Clock `json:"clock,omitempty"`
	// SetOptimum is the optimal cost that the instance's set gives, in the puzzle's
	// terms, or nil. Costs are compared with it, but it proves nothing.
	SetOptimum *float64 `json:"set_optimum,omitempty"`

	// Kept says that the record is of other code than the folder was last run with,
	// and that --keep vouched for it. Only the reading of a folder sets it; exports have it.
	Kept bool `json:"kept,omitempty"`
	// Allocations is the number of objects that one search allocated on Go's heap. It is
	// nil for an outside solver and a killed run. IgnoresHeap is as in algos.Report.
	Allocations *int64 `json:"allocations,omitempty"`
	IgnoresHeap bool   `json:"ignores_heap,omitempty"`
	// AmongLimits says that the experiment of the record's folder gives its groups
	// different limits. Only the reading of a folder sets it.
	AmongLimits bool `json:"-"`
	// Refutation says what shows the claim to be false. Only [Load] sets it.
	Refutation string `json:"-"`
	// Benchmark says that the record was read from benchmark output. Its memory is
	// that of the tables, and IncumbentCount stands for its Incumbents. Where the
	// output tells no verdict, a run that finished counts as solved.
	Benchmark      bool  `json:"-"`
	IncumbentCount int64 `json:"-"`
	// Origin is set only in a record from benchmark output.
	Origin Origin `json:"-"`
}

// An Origin is the package of a benchmark, and its GOMAXPROCS. Either may be unknown.
type Origin struct{ Package, Procs string }

// Series names what a run is compared by: its search, with the puzzle's aids
// if there are any, as in "astar:sym prune=class".
func (r *Record) Series() string { return joinNames(r.Search, r.Aids) }

// SearchWithMethod names the search, and what it chose if it is auto, as in "auto (astar)".
func (r *Record) SearchWithMethod() string {
	if r.Method == "" {
		return r.Search
	}
	return r.Search + " (" + r.Method + ")"
}

func joinNames(search, aids string) string {
	if aids == "" {
		return search
	}
	return search + " " + aids
}

// A CellKey is equal for the repeats of one search on one instance, and for no
// other records. It is made of labels, which leave defaults out, so records
// still match after an option is added.
type CellKey struct {
	Instance, Series             string
	BuiltinSearch, BuiltinPuzzle bool
}

// Key returns the key of the record's cell. Loading does not change it.
func (r *Record) Key() CellKey {
	key := CellKey{Instance: r.Instance, Series: r.Series()}
	key.BuiltinSearch, key.BuiltinPuzzle = r.marks()
	if key.BuiltinSearch {
		key.Series = strings.TrimPrefix(key.Series, builtinPrefix)
	}
	if key.BuiltinPuzzle {
		key.Instance = strings.TrimPrefix(key.Instance, builtinPrefix)
	}
	return key
}

// NamesFile reports whether the run's puzzle is named after a file.
func (r *Record) NamesFile(path string) bool {
	return strings.Contains(r.Puzzle, "@"+path) || strings.Contains(r.Instance, "@"+path)
}

// fromSolver reports whether the run is an outside solver's.
func (r *Record) fromSolver() bool { return r.SolverDigest != "" || r.Claim != "" }

// Failed reports whether the run crashed or was invalid.
func (r *Record) Failed() bool { return r.Outcome == Crashed || r.Outcome == Invalid }

// Faulty reports whether the run failed, or shows a search in Go to be wrong. An
// outside solver's false claim is a result like any other.
func (r *Record) Faulty() bool { return r.Failed() || r.Refutation != "" && !r.fromSolver() }

// AtLimit reports whether a limit on time, memory or nodes ended the run.
func (r *Record) AtLimit() bool {
	return r.Outcome == algos.TimeLimit || r.Outcome == algos.MemoryLimit || r.Outcome == algos.NodeLimit
}

// holdsSolution reports whether the run ended with a solution that was replayed,
// as an anytime search does even when a limit stops it.
func (r *Record) holdsSolution() bool { return r.Cost != nil && r.severity() <= undecided }

// FieldOptimal stands in Missing for a benchmark's result that has a cost, and no
// line to say whether that is proved.
const FieldOptimal = "optimal"

func (r *Record) tellsOptimal() bool { return !slices.Contains(r.Missing, FieldOptimal) }

// unproved reports whether the run finished with a solution that it did not prove optimal.
func (r *Record) unproved() bool {
	return r.Outcome == algos.Solved && r.Cost != nil && !r.Optimal && r.tellsOptimal()
}

// noLongerMissing takes a field out of Missing, whose list the copies of a record share.
func (r *Record) noLongerMissing(field string) {
	if i := slices.Index(r.Missing, field); i >= 0 {
		r.Missing = slices.Concat(r.Missing[:i], r.Missing[i+1:])
	}
}

// A severity says how badly a run ended.
type severity int

const (
	decided severity = iota
	undecided
	crashed
	wrong
)

func (r *Record) severity() severity {
	switch r.Outcome {
	case algos.Solved, algos.Unsolvable:
		return decided
	case Crashed:
		return crashed
	case Invalid, Refuted:
		return wrong
	}
	return undecided
}

// Provenance says where and how a run was made.
type Provenance struct {
	// Revision is "unknown" for a program built without version control.
	Revision string `json:"revision"`
	// Build is a checksum of the program, which tells builds of one revision apart.
	Build string `json:"build,omitempty"`
	// Code identifies the code that made the run: for a built-in search on a built-in
	// puzzle, the source that searches and measures; for an outside solver, its files,
	// and the program too if the puzzle is a user's; and else the program. It is empty
	// where that is not known.
	Code      string `json:"code,omitempty"`
	GoVersion string `json:"go_version"`
	Platform  string `json:"platform"`
	CPU       string `json:"cpu"`
	Host      string `json:"host"`
	Threads   int    `json:"threads"`
	// Jobs is the most runs that the harness made at once.
	Jobs int `json:"jobs"`
	// SolverDigest identifies the files of an outside solver.
	SolverDigest string `json:"solver_digest,omitempty"`
	// A limit of zero is none.
	TimeLimitSeconds float64   `json:"time_limit_seconds"`
	MemoryLimitBytes int64     `json:"memory_limit_bytes"`
	NodeLimit        int64     `json:"node_limit"`
	Seed             uint64    `json:"seed"`
	Started          time.Time `json:"started,omitzero"`
}
