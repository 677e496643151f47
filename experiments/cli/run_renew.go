package cli

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/runner"
)

// A renewal is the part of run that decides which records no longer count.
type renewal struct {
	redo      []string
	redoCells map[bench.CellKey]bool
	// submitted is when this Slurm task was submitted. It is zero outside a task.
	submitted time.Time
	// keptWarnings are about the records of other builds that stay.
	keptWarnings []string
	// reportOutdated says that records were set aside since the report was written.
	reportOutdated bool
}

// renew sets aside the records that --redo and --retry ask for, and then the
// stale ones. The check comes last, so that what it remembers is what stays.
func (f *runFlags) renew(e *env, plan *experiment.Plan, w *folder.Writer) (err error) {
	defer func() { err = errors.Join(err, f.updateReport(e)) }()
	share := f.shard.of(plan)
	if len(f.redo) > 0 {
		if err := f.setAside(e, w, "--redo names "+strings.Join(f.redo, " and "), f.redone(share)); err != nil {
			return err
		}
	}
	if f.retry {
		if err := f.setAside(e, w, "--retry finds runs that failed or ended at a smaller limit", f.retried(share)); err != nil {
			return err
		}
	}
	return f.checkOtherBuilds(e, plan, w, f.shard.count == 0) // shards must all deal out the same cells
}

// makeRuns makes a share's missing runs. If they show older records to be stale,
// it makes those again too, whoever's share they are: that shard may have ended.
func (f *runFlags) makeRuns(e *env, share *experiment.Plan, w *folder.Writer, opt runner.Options) (made int, err error) {
	made, err = runner.Run(e.ctx, share, w, opt)
	if err != nil || made == 0 {
		return made, err
	}
	results, err := w.Load()
	if err != nil {
		return made, err
	}
	checker := runner.Checker{Plan: share}
	if !checker.Contradicted(results) {
		return made, nil
	}
	err = f.checkOtherBuilds(e, share, w, true)
	err = errors.Join(err, f.updateReport(e))
	if err != nil {
		return made, err
	}
	again, err := runner.Run(e.ctx, share, w, opt)
	return made + again, err
}

// checkOtherBuilds sets the stale records aside. With include, their cells join the plan.
func (f *runFlags) checkOtherBuilds(e *env, plan *experiment.Plan, w *folder.Writer, include bool) error {
	progress := f.progress
	defer progress.clear()
	checker := runner.Checker{Catalogue: e.catalogue, Plan: plan, Writer: w, Cache: f.cache, Submitted: f.submitted}
	checker.Starting = func(c *experiment.Cell) {
		progress.show("checking the records of another build: %s on %s", c.Series, c.Puzzle.Label)
	}
	checker.Stale = func(reason string, aside *folder.Folder) {
		progress.clear()
		f.noteAside(e, reason, aside)
		if include {
			checker.Include(aside)
		}
	}
	kept, err := checker.Check(e.ctx)
	f.keptWarnings = keptWarnings(kept)
	return err
}

func (f *renewal) setAside(e *env, w *folder.Writer, reason string, pick func(*bench.Record) bool) error {
	aside, err := w.SetAside(e.ctx, reason, pick)
	if aside != nil {
		f.noteAside(e, reason, aside)
	}
	return err
}

func (f *renewal) noteAside(e *env, reason string, aside *folder.Folder) {
	f.reportOutdated = true
	fmt.Fprintf(e.Err, "%s: %s set aside in %s, to be made again\n", reason, number.Of(len(aside.Records), "run"), aside.Dir)
}

// updateReport follows every step that may set records aside, even one that failed.
func (f *runFlags) updateReport(e *env) error {
	if !f.reportOutdated {
		return nil
	}
	f.reportOutdated = false
	return e.refreshReport(f.out)
}

// redone picks the records of a share that --redo names.
func (f *runFlags) redone(share *experiment.Plan) func(*bench.Record) bool {
	planned := share.Keys()
	return func(r *bench.Record) bool { return planned[r.Key()] && f.redoCells[r.Key()] }
}

// retried picks the records of a share that --retry makes again.
func (f *runFlags) retried(share *experiment.Plan) func(*bench.Record) bool {
	planned := share.Keys()
	defaultMemory := algos.DefaultMemory()
	if f.slurm {
		defaultMemory = math.MaxInt64 // this machine's says nothing of a node's
	}
	return func(r *bench.Record) bool {
		if runner.AfterSubmission(r, f.submitted) {
			return false
		}
		return f.retry && planned[r.Key()] && (folder.Failed(r) || folder.EndedBelow(r, share.Settings, defaultMemory))
	}
}

// cellsOf returns the plan's cells of the searches that --redo names: by a spec,
// or as tables name them.
func cellsOf(searches []string, plan *experiment.Plan, catalogue *bench.Catalogue) (map[bench.CellKey]bool, error) {
	if len(searches) == 0 {
		return nil, nil
	}
	names := make([]bench.Record, len(plan.Cells))
	for i, c := range plan.Cells {
		c.Identify(&names[i])
	}
	names, _ = bench.KeepApart(names)
	known := map[string][]bench.CellKey{}
	for i := range names {
		r := &names[i]
		known[r.Search] = append(known[r.Search], r.Key())
		known[r.Series()] = append(known[r.Series()], r.Key())
	}
	cells := map[bench.CellKey]bool{}
	for _, list := range searches {
		texts, err := catalogue.Sweep(list)
		if known[list] != nil { // the + of an aid, as in pdb=10+2, is no list
			texts = []string{list}
		} else if err != nil {
			return nil, fmt.Errorf("--redo: %w", err)
		}
		for _, text := range texts {
			name := text
			if known[name] == nil {
				name = strings.ToLower(text)
			}
			if a, err := catalogue.Algorithm(text); err == nil && known[name] == nil {
				name = a.Label
			}
			if known[name] == nil {
				return nil, fmt.Errorf("--redo: in this experiment: %w", bench.Unknown("search", text, slices.Sorted(maps.Keys(known))))
			}
			for _, key := range known[name] {
				cells[key] = true
			}
		}
	}
	return cells, nil
}

// maxNamedSubjects bounds a warning's list. The folder's checks.json has them all.
const maxNamedSubjects = 10

// keptWarnings says what is known of the records of other builds that stay.
func keptWarnings(checks []folder.Check) (warnings []string) {
	var checked, results int
	var unchecked, unsteady, unavailable []string
	for _, c := range checks {
		checked += c.Checked
		results += c.Results
		name := c.Series + " on " + c.Variant
		switch {
		case c.Finding == folder.Unavailable:
			unavailable = append(unavailable, name)
		case c.Finding == folder.Unsteady:
			unsteady = append(unsteady, name)
		case c.Checked == 0:
			unchecked = append(unchecked, name)
		}
	}
	if results == 0 {
		return nil
	}
	warnings = append(warnings, fmt.Sprintf("older results are kept: %d of %d were checked and found unchanged, and their times are from another build; "+
		"--redo SEARCH makes them again", checked, results))
	warn := func(subjects []string, format string) {
		if more := len(subjects) - maxNamedSubjects; more > 0 {
			subjects = append(subjects[:maxNamedSubjects], fmt.Sprintf("and %d more", more))
		}
		if subjects != nil {
			warnings = append(warnings, fmt.Sprintf(format, strings.Join(subjects, ", ")))
		}
	}
	warn(unsteady, "the older results of %s cannot be judged, as the search's own repeats disagree")
	warn(unchecked, "the older results of %s may be stale: none could be checked, which takes a verdict or a node limit within a few seconds")
	warn(unavailable, "the older results of %s were not checked, as this program lacks the search or the puzzle")
	return warnings
}
