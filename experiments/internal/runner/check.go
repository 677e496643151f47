package runner

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/internal/identity"
)

// A Checker finds out whether a folder's records of other builds still hold.
// Counts are repeatable, so a changed search or puzzle shows when it is run again.
type Checker struct {
	Catalogue *bench.Catalogue
	// Plan is what the user asked for. The whole folder is checked, but no
	// outside solver is run that the plan does not name.
	Plan   *experiment.Plan
	Writer *folder.Writer
	Cache  *Cache
	// Starting is told of each run of a check.
	Starting func(*experiment.Cell)
	// Stale is told of each subject's records once they have been set aside.
	Stale func(reason string, aside *folder.Folder)
	// Submitted is when a Slurm task was submitted, and otherwise zero. Stale
	// records that were started later are an error, and are not set aside.
	Submitted time.Time

	digests map[string]string // of the plan's outside solvers
	// whole is the plan of the whole folder, and cells are its cells.
	whole *experiment.Plan
	cells map[results.CellKey]*experiment.Cell
}

// A batch is a subject's records of other builds.
type batch struct {
	folder.Subject
	records []*bench.Record
	digest  string
	evidence
}

func subjectOf(r *bench.Record) folder.Subject {
	key := r.Key()
	return folder.Subject{Series: key.Series, Variant: r.Variant, BuiltinSearch: key.BuiltinSearch, BuiltinPuzzle: key.BuiltinPuzzle}
}

// Check sets the stale records aside, and returns a check for each subject whose
// records of other builds are kept. A build pays for each check only once.
func (c *Checker) Check(ctx context.Context) (kept []folder.Check, err error) {
	c.digests = digests(c.Plan)
	f, err := c.Writer.Load()
	if err != nil {
		return nil, err
	}
	kept, unchecked := c.recall(f)
	if len(unchecked) == 0 {
		return kept, c.Writer.Refresh(ctx)
	}
	err = c.Writer.Checking(ctx, func() ([]folder.Check, error) {
		// Another harness may have done the work while this one waited.
		f, err := c.Writer.Load()
		if err != nil {
			return nil, err
		}
		kept, unchecked = c.recall(f)
		if err := c.resolve(ctx, f.Experiment); err != nil {
			return nil, err
		}
		remembered := f.Checks()
		for _, b := range unchecked {
			remembered = slices.DeleteFunc(remembered, func(old folder.Check) bool { return old.Subject == b.Subject })
			check, change, err := c.examine(ctx, b)
			if err != nil {
				return nil, err
			}
			if change == "" {
				kept = append(kept, check)
				remembered = append(remembered, check)
			} else if err := c.setAside(ctx, b, change); err != nil {
				return nil, err
			}
		}
		return remembered, nil
	})
	if err != nil {
		return nil, err
	}
	return kept, c.Writer.Refresh(ctx)
}

// Unchecked counts the records that Check would have to judge. It needs only the Plan.
func (c *Checker) Unchecked(f *folder.Folder) (records int) {
	c.digests = digests(c.Plan)
	_, unchecked := c.recall(f)
	for _, b := range unchecked {
		records += len(b.records)
	}
	return records
}

// Contradicted reports whether the folder has records of two builds that disagree
// on a cell, and that Check has yet to judge. It needs only the Plan.
func (c *Checker) Contradicted(f *folder.Folder) bool {
	c.digests = digests(c.Plan)
	_, unchecked := c.recall(f)
	return slices.ContainsFunc(unchecked, func(b *batch) bool { return len(b.conflicts) > 0 })
}

// Include adds to the Plan the cells of records that were set aside, which the
// user's command may not have named.
func (c *Checker) Include(aside *folder.Folder) {
	stale := map[results.CellKey]bool{}
	for i := range aside.Records {
		stale[aside.Records[i].Key()] = true
	}
	c.Plan.Include(c.whole, func(cell *experiment.Cell) bool { return stale[cell.CellKey] })
}

// versions names the code that made a record, and the code that would make it now.
func (c *Checker) versions(r *bench.Record) (then, now string) {
	if r.SolverDigest == "" {
		return r.Build, cmp.Or(identity.Program(), r.Build)
	}
	digest, planned := c.digests[r.Search]
	switch {
	case !planned:
		return r.SolverDigest, r.SolverDigest
	case r.Key().BuiltinPuzzle:
		return r.SolverDigest, digest
	}
	// A user's puzzle is part of the program.
	return r.SolverDigest + r.Build, digest + identity.Program()
}

// recall divides the folder's records of other builds into those that this
// build has checked, and the rest.
func (c *Checker) recall(f *folder.Folder) (known []folder.Check, unchecked []*batch) {
	remembered := map[folder.Subject]folder.Check{}
	for _, check := range f.Checks() {
		remembered[check.Subject] = check
	}
	for _, b := range c.batches(f.Records) {
		if check := remembered[b.Subject]; check.Digest == b.digest {
			known = append(known, check)
		} else {
			unchecked = append(unchecked, b)
		}
	}
	return known, unchecked
}

func (c *Checker) batches(records []bench.Record) []*batch {
	bySubject := map[folder.Subject]*batch{}
	current := map[folder.Subject][]*bench.Record{}
	for i := range records {
		r := &records[i]
		subject := subjectOf(r)
		if then, now := c.versions(r); then == now {
			current[subject] = append(current[subject], r)
			continue
		}
		if bySubject[subject] == nil {
			bySubject[subject] = &batch{Subject: subject}
		}
		bySubject[subject].records = append(bySubject[subject].records, r)
	}
	for _, b := range bySubject {
		b.evidence = c.weigh(b.records, current[b.Subject])
		b.digest = c.digest(b)
	}
	return slices.SortedFunc(maps.Values(bySubject), func(a, b *batch) int {
		return cmp.Or(strings.Compare(a.Series, b.Series), strings.Compare(a.Variant, b.Variant))
	})
}

// digest covers a batch's records, the build that checks them, and their conflicts,
// so that no remembered check outlasts a record that contradicts it.
func (c *Checker) digest(b *batch) string {
	h := sha256.New()
	_, now := c.versions(b.records[0])
	fmt.Fprintln(h, now)
	for _, r := range b.records {
		then, _ := c.versions(r)
		fmt.Fprintln(h, r.Instance, r.Repeat, then)
	}
	for _, conflict := range b.conflicts {
		fmt.Fprintln(h, conflict.old.Instance, conflict.later.Repeat, conflict.proven())
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:8])
}

// resolve finds the cells that this program can run again.
func (c *Checker) resolve(ctx context.Context, stored *experiment.Experiment) (err error) {
	c.whole, err = stored.Available(ctx, c.Catalogue)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil { // the folder has more runs than one plan may
		c.whole = c.Plan
	}
	c.cells = map[results.CellKey]*experiment.Cell{}
	for _, cell := range slices.Concat(c.whole.Cells, c.Plan.Cells) {
		c.cells[cell.CellKey] = cell
	}
	return nil
}

// AfterSubmission reports whether a record was started after a Slurm task was
// submitted. Outside a task, submitted is zero and no record was.
func AfterSubmission(r *bench.Record, submitted time.Time) bool {
	return !submitted.IsZero() && r.Started.After(submitted)
}

func (c *Checker) setAside(ctx context.Context, b *batch, change string) error {
	later := func(r *bench.Record) bool { return AfterSubmission(r, c.Submitted) }
	if slices.ContainsFunc(b.records, later) {
		return fmt.Errorf("another build has made records of %s on %s since this task was submitted, and the task's own disagrees (%s); "+
			"the task stops and leaves them, so submit again with the current program", b.Series, b.Variant, change)
	}
	reason := fmt.Sprintf("the records of %s on %s are stale (%s)", b.Series, b.Variant, change)
	aside, err := c.Writer.SetAside(ctx, reason, func(r *bench.Record) bool {
		then, now := c.versions(r)
		return then != now && subjectOf(r) == b.Subject && !later(r)
	})
	if aside != nil {
		c.Stale(reason, aside)
	}
	return err
}
