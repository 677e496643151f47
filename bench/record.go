package bench

import (
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// The outcomes that a run can have beside those of a search.
const (
	Unsupported algos.Outcome = "unsupported" // this search cannot run on this puzzle
	Crashed     algos.Outcome = "crashed"
	Invalid     algos.Outcome = "invalid" // the checker refused the solution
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
	// LowerBound is nil unless one is proved.
	LowerBound *int `json:"lower_bound,omitempty"`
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

// A Record is one run of an experiment.
type Record struct {
	Measurement
	// Family, Size, Variant and Aids are the Instance's; Instance is its Label.
	Family   string `json:"family"`
	Size     int    `json:"size"`
	Variant  string `json:"variant"`
	Instance string `json:"instance"`
	Aids     string `json:"aids,omitempty"`
	// Search is the Algorithm's Label.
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
	// OwnCounters and Incumbents are as in an Answer.
	OwnCounters map[string]int64 `json:"counters,omitempty"`
	Incumbents  []Incumbent      `json:"incumbents,omitempty"`
	// BuiltinSearch and BuiltinPuzzle tell our entries from a user's of the
	// same name. Records of the first release have neither; see [Record.Key].
	BuiltinSearch bool `json:"builtin_search,omitempty"`
	BuiltinPuzzle bool `json:"builtin_puzzle,omitempty"`
	// Warning says what was left out of an outside solver's answer, and why.
	Warning string `json:"warning,omitempty"`
	// TableBytes is as in an Answer. It is nil for an outside solver, a search
	// that keeps its tables itself, a run that was killed, and the first release.
	TableBytes *int64 `json:"table_bytes,omitempty"`
	// MemoryInForceBytes is the memory limit that applied, the default one too.
	// It is 0 if none did, and in records of the first release.
	MemoryInForceBytes int64 `json:"memory_in_force_bytes,omitempty"`
	// Busy says that other work took the processor during the run, so that its
	// time may be too long, or its time limit reached too soon.
	Busy bool `json:"busy,omitempty"`
	// Claim is what an outside solver said beyond its moves, trusted or not.
	Claim Claim `json:"claim,omitempty"`
	// SetupSeconds is as in an Answer. It is nil for an outside solver, a run that
	// was killed, and the first release.
	SetupSeconds *float64 `json:"setup_seconds,omitempty"`
	// Refutation says what shows that claim to be false. Only [Grade] sets it.
	Refutation string `json:"-"`
	// IncumbentCount stands for Incumbents in a record that was read from
	// benchmark output, which gives only their number.
	IncumbentCount int64 `json:"-"`
}

// An Incumbent is a solution that was the best so far when it was found.
type Incumbent = puzzles.Incumbent

// Series names what a run is compared by: its search, with the puzzle's aids
// if there are any, as in "astar:sym prune=class".
func (r *Record) Series() string {
	if r.Aids == "" {
		return r.Search
	}
	return r.Search + " " + r.Aids
}

// Provenance says where and how a run was made.
type Provenance struct {
	// Revision is "unknown" for a program built without version control.
	Revision string `json:"revision"`
	// Build is a checksum of the program, which tells builds of one revision apart.
	Build     string `json:"build,omitempty"`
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
