package harness

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/report"
	"github.com/puzzlebench/puzzlebench/experiments/internal/runner"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

// renew sets aside the records that Redo and Retry ask for, and then the stale ones.
func (h *Harness) renew(ctx context.Context, w *folder.Writer, stale *staleness) (err error) {
	defer func() { err = errors.Join(err, h.updateReport(ctx)) }()
	if err := w.Keep(ctx, stale.vouched); err != nil {
		return err
	}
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
	if stale.runs == 0 {
		return nil
	}
	isStale := func(r *results.Record) bool { return stale.has(r) && !h.afterSubmission(r) }
	return h.setAside(ctx, w, stale.String(), isStale)
}

func (h *Harness) setAside(ctx context.Context, w *folder.Writer, reason string, pick func(*results.Record) bool) error {
	aside, err := w.SetAside(ctx, reason, pick)
	if aside != nil {
		h.reportOutdated = true
		runs := number.Of(len(aside.Records), "run")
		h.Note(fmt.Sprintf("%s: %s set aside in %s, to be made again", reason, runs, aside.Dir))
	}
	return err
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
	planned := h.share().ByKey()
	return func(r *results.Record) bool { return planned[r.Key()] != nil && h.redone[r.Key()] }
}

// toRetry picks the records of the share that Retry makes again.
func (h *Harness) toRetry() func(*results.Record) bool {
	planned := h.share().ByKey()
	defaultMemory := runner.MemoryShare(h.Jobs)
	if h.Slurm != nil {
		defaultMemory = math.MaxInt64 // this machine's says nothing of a node's
	}
	return func(r *results.Record) bool {
		if !h.Retry || planned[r.Key()] == nil || h.afterSubmission(r) {
			return false
		}
		return r.Failed() || folder.EndedBelow(r, planned[r.Key()].Limits, defaultMemory)
	}
}
