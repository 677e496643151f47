package harness

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/report"
	"github.com/puzzlebench/puzzlebench/experiments/internal/runner"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

// renew sets aside the records that Redo and Retry ask for, and then the stale
// ones. The check comes last, so that what it remembers is what stays.
func (h *Harness) renew(ctx context.Context, w *folder.Writer) (err error) {
	defer func() { err = errors.Join(err, h.updateReport(ctx)) }()
	if len(h.Redo) > 0 {
		if err := h.setAside(ctx, w, "--redo names "+strings.Join(h.Redo, " and "), h.toRedo()); err != nil {
			return err
		}
	}
	if h.Retry {
		const reason = "--retry finds runs that failed or ended at a smaller limit"
		if err := h.setAside(ctx, w, reason, h.toRetry()); err != nil {
			return err
		}
	}
	return h.checkOtherBuilds(ctx, h.plan, w, h.Shard.Count == 0) // shards must all deal out the same cells
}

// makeRuns makes a share's missing runs. If they show older records to be stale,
// it makes those again too, whoever's share they are: that shard may have ended.
func (h *Harness) makeRuns(ctx context.Context, share *experiment.Plan, w *folder.Writer) (made int, err error) {
	opt := runner.Options{Jobs: h.Jobs, Cache: h.cache, Starting: h.Starting}
	made, err = runner.Run(ctx, share, w, opt)
	if err != nil || made == 0 {
		return made, err
	}
	f, err := w.Load()
	if err != nil {
		return made, err
	}
	checker := runner.Checker{Plan: share}
	if !checker.Contradicted(f) {
		return made, nil
	}
	err = h.checkOtherBuilds(ctx, share, w, true)
	err = errors.Join(err, h.updateReport(ctx))
	if err != nil {
		return made, err
	}
	again, err := runner.Run(ctx, share, w, opt)
	return made + again, err
}

// checkOtherBuilds sets the stale records aside. With include, their cells join the plan.
func (h *Harness) checkOtherBuilds(ctx context.Context, plan *experiment.Plan, w *folder.Writer, include bool) error {
	checker := runner.Checker{Catalogue: h.Catalogue, Plan: plan, Writer: w, Cache: h.cache, Submitted: h.Submitted}
	checker.Starting = func(c *experiment.Cell) {
		h.Status("checking the records of another build: " + c.Series + " on " + c.Puzzle.Label)
	}
	checker.Stale = func(reason string, aside *folder.Folder) {
		h.noteAside(reason, aside)
		if include {
			checker.Include(aside)
		}
	}
	kept, err := checker.Check(ctx)
	h.keptWarnings = keptWarnings(kept)
	return err
}

func (h *Harness) setAside(ctx context.Context, w *folder.Writer, reason string, pick func(*results.Record) bool) error {
	aside, err := w.SetAside(ctx, reason, pick)
	if aside != nil {
		h.noteAside(reason, aside)
	}
	return err
}

func (h *Harness) noteAside(reason string, aside *folder.Folder) {
	h.reportOutdated = true
	runs := number.Of(len(aside.Records), "run")
	h.Note(fmt.Sprintf("%s: %s set aside in %s, to be made again", reason, runs, aside.Dir))
}

// updateReport follows every step that may set records aside, even one that failed
// or was interrupted. It replaces the folder's report, if it has one: the runs may
// never be made, and a paper must not go on quoting the old ones.
func (h *Harness) updateReport(ctx context.Context) error {
	outdated := h.reportOutdated
	h.reportOutdated = false
	if !outdated || !report.Exists(h.Out) {
		return nil
	}
	src, err := source.ReadFolder(context.WithoutCancel(ctx), h.Out, h.Catalogue)
	if err != nil {
		return errors.Join(err, report.Remove(h.Out))
	}
	written, err := report.Replace(src, h.Out)
	if err != nil {
		h.Warn(fmt.Sprintf("the report in %s is removed, as it showed those records, and could not be written again: %v",
			h.Out, err))
		return nil
	}
	h.Note("the report in " + h.Out + " is written again without those records, and counts their runs as missing")
	for _, warning := range written.Warnings {
		h.Warn(warning)
	}
	return nil
}

// toRedo picks the records of the share that Redo names.
func (h *Harness) toRedo() func(*results.Record) bool {
	planned := h.share().Keys()
	return func(r *results.Record) bool { return planned[r.Key()] && h.redone[r.Key()] }
}

// toRetry picks the records of the share that Retry makes again.
func (h *Harness) toRetry() func(*results.Record) bool {
	planned := h.share().Keys()
	defaultMemory := algos.DefaultMemory()
	if h.Slurm != nil {
		defaultMemory = math.MaxInt64 // this machine's says nothing of a node's
	}
	return func(r *results.Record) bool {
		if !h.Retry || !planned[r.Key()] || runner.AfterSubmission(r, h.Submitted) {
			return false
		}
		return r.Failed() || folder.EndedBelow(r, h.plan.Settings, defaultMemory)
	}
}

// maxNamedSubjects bounds a warning's list. The folder's checks.json has them all.
const maxNamedSubjects = 10

// keptWarnings says what is known of the records of other builds that stay.
func keptWarnings(checks []folder.Check) (warnings []string) {
	var checked, total int
	var unchecked, unsteady, unavailable []string
	for _, c := range checks {
		checked += c.Checked
		total += c.Results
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
	if total == 0 {
		return nil
	}
	warnings = append(warnings, fmt.Sprintf("older results are kept: %d of %d were checked and found unchanged, "+
		"and their times are from another build; --redo SEARCH makes them again", checked, total))
	warn := func(subjects []string, format string) {
		if more := len(subjects) - maxNamedSubjects; more > 0 {
			subjects = append(subjects[:maxNamedSubjects], fmt.Sprintf("and %d more", more))
		}
		if subjects != nil {
			warnings = append(warnings, fmt.Sprintf(format, strings.Join(subjects, ", ")))
		}
	}
	warn(unsteady, "the older results of %s cannot be judged, as the search's own repeats disagree")
	warn(unchecked, "the older results of %s may be stale: none could be checked, "+
		"which takes a verdict or a node limit within a few seconds")
	warn(unavailable, "the older results of %s were not checked, as this program lacks the search or the puzzle")
	return warnings
}
