package harness

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/runner"
)

const (
	// mostUnasked is how long the stale runs may have taken, for run to repeat them unasked.
	mostUnasked = 10 * time.Minute
	// maxNamed bounds a list of searches in a message.
	maxNamed = 8
)

// staleness says which of a share's records are of other code than would make them now.
type staleness struct {
	cells map[results.CellKey]*experiment.Cell
	code  runner.Code
	// kept is the folder's, and vouched is what this command adds to it.
	kept, vouched folder.Kept

	// searches lists the stale ones, by the reason that they are.
	searches map[string]map[string]bool
	runs     int
	took     time.Duration
}

// findStale looks at the records that Redo and Retry leave.
func (h *Harness) findStale(f *folder.Folder) (*staleness, error) {
	s := &staleness{
		cells: h.share().ByKey(), code: h.code, kept: f.Kept, vouched: folder.Kept{},
		searches: map[string]map[string]bool{},
	}
	for i := range f.Records {
		r := &f.Records[i]
		cell := s.cells[r.Key()]
		if cell == nil {
			continue
		}
		// A record whose own code is back is kept for that, which ends its mark.
		if now := s.code.Of(cell); h.kept[cell.CellKey] && s.has(r) || r.Kept && r.Code == now {
			s.vouched[folder.SubjectOf(r)] = now
		}
		if !s.has(r) {
			continue
		}
		if h.afterSubmission(r) {
			return nil, fmt.Errorf("other code has made records of %s on %s since this task was submitted; "+
				"the task stops and leaves them, so submit again with the current program", r.Series(), r.Instance)
		}
		s.add(r, cell, runner.Took(r, h.plan.Settings))
	}
	return s, nil
}

// has reports whether a record is stale.
func (s *staleness) has(r *results.Record) bool {
	cell := s.cells[r.Key()]
	if cell == nil {
		return false
	}
	now, subject := s.code.Of(cell), folder.SubjectOf(r)
	return now == "" || r.Code != now && s.kept[subject] != now && s.vouched[subject] != now
}

// ledgerOf counts the records that are not stale as done.
func (s *staleness) ledgerOf(records []results.Record) *folder.Ledger {
	ledger := folder.NewLedger(nil)
	for i := range records {
		if !s.has(&records[i]) {
			ledger.Add(&records[i])
		}
	}
	return ledger
}

func (s *staleness) add(r *results.Record, cell *experiment.Cell, took time.Duration) {
	why := reasonOf(r, cell)
	if s.searches[why] == nil {
		s.searches[why] = map[string]bool{}
	}
	s.searches[why][cell.Algorithm.Label] = true
	s.runs++
	s.took = min(s.took+took, runner.Forever)
}

func reasonOf(r *results.Record, cell *experiment.Cell) string {
	switch solver := cell.Algorithm.Solver != nil; {
	case r.Code == "":
		return "they do not say what code made them"
	case cell.BuiltinSearch && cell.BuiltinPuzzle:
		return "puzzlebench's own code has changed"
	case solver && cell.BuiltinPuzzle:
		return "the solver has changed"
	case solver:
		return "the solver or this program has changed"
	}
	return "this program is another build"
}

// String says which records are stale, why, and how long their runs took.
func (s *staleness) String() string {
	var clauses []string
	for _, why := range slices.Sorted(maps.Keys(s.searches)) {
		names := slices.Sorted(maps.Keys(s.searches[why]))
		if more := len(names) - maxNamed; more > 0 {
			names = append(names[:maxNamed], fmt.Sprintf("and %d more", more))
		}
		clauses = append(clauses, fmt.Sprintf("the records of %s are stale, as %s", strings.Join(names, ", "), why))
	}
	took := number.Seconds(s.took.Seconds())
	if s.took > time.Minute {
		took = s.took.Round(time.Second).String()
	}
	return fmt.Sprintf("%s (their runs took %s)", strings.Join(clauses, "; "), took)
}

// refusal is nil unless the stale runs would take too long to repeat unasked.
func (s *staleness) refusal() error {
	if s.took <= mostUnasked {
		return nil
	}
	return errors.New(s.String() + ", and nothing was changed; add --redo SEARCH to execute a search's runs again, " +
		"or --keep SEARCH to vouch for its records; both take all")
}

// afterSubmission reports whether a record was started after this Slurm task was
// submitted. Outside a task, none was.
func (h *Harness) afterSubmission(r *results.Record) bool {
	return !h.Submitted.IsZero() && r.Started.After(h.Submitted)
}
