// Package harness is what the command run does, without its flags: it plans an
// experiment, renews the records that no longer count, executes or submits the runs
// that are missing, and concludes.
package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/runner"
	"github.com/puzzlebench/puzzlebench/experiments/internal/slurm"
)

// Options say how an experiment is run.
type Options struct {
	Catalogue *bench.Catalogue
	// Out is the result folder. By default it is the one that the experiment was
	// read from, or else results/NAME.
	Out string
	// Jobs is the most runs at once; at least 1.
	Jobs int
	// Redo names the searches whose records are set aside. Retry sets aside those
	// that failed, or ended at a smaller limit. Keep names those whose records count
	// though other code made them.
	Redo, Keep      []string
	Retry, NoReport bool
	Shard           Shard
	// Slurm is set if the runs are to be submitted. The harness fills in what it knows.
	Slurm *slurm.Options
	// Submitted is when this Slurm task was submitted. It is zero outside a task.
	Submitted time.Time
	// Setup says how tables are loaded. Its cache is absolute, as children and tasks
	// work in other folders.
	Setup pdb.Options
	Listener
}

// A Listener is told what the harness does, as it does it.
type Listener interface {
	Note(text string)
	Warn(text string)
	// Starting is as in runner.Options.
	Starting(experiment.Run, runner.Progress)
}

// A Shard is share Index of Count, from 1. The zero Shard is the whole.
type Shard struct{ Index, Count int }

// A Harness runs one experiment into one folder.
type Harness struct {
	Options
	plan *experiment.Plan
	code runner.Code
	// redone and kept have the cells of the searches in Redo and Keep.
	redone, kept map[results.CellKey]bool
	cache        *runner.Cache
	// reportOutdated says that records were set aside since the report was written.
	reportOutdated bool
}

// share returns the part of the plan that is this harness's to run.
func (h *Harness) share() *experiment.Plan {
	if h.Shard.Count == 0 {
		return h.plan
	}
	return &h.plan.Shards(h.Shard.Count)[h.Shard.Index-1]
}

// preview returns the runs that the folder will hold once it is renewed, and its
// stale records. It changes nothing.
func (h *Harness) preview() (*folder.Ledger, *staleness, error) {
	f, err := folder.Preview(h.Out, h.Catalogue, h.plan.Experiment, h.Retry)
	if err != nil {
		return nil, nil, err
	}
	redone, retried := h.toRedo(), h.toRetry()
	f.Records = slices.DeleteFunc(f.Records, func(r results.Record) bool { return redone(&r) || retried(&r) })
	stale, err := h.findStale(f)
	if err != nil {
		return nil, nil, err
	}
	return stale.ledgerOf(f.Records), stale, nil
}

// Missing lists the runs that Run would make, in order, and changes nothing.
func (h *Harness) Missing() ([]experiment.Run, error) {
	ledger, stale, err := h.preview()
	switch {
	case err != nil:
		return nil, err
	case stale.refusal() != nil:
		h.Warn(stale.String() + "; they are listed, but run will ask for --redo or --keep")
	case stale.runs > 0:
		h.Note(stale.String() + ", so they are listed")
	}
	return ledger.Missing(h.share()), nil
}

// LimitsDiffer reports whether some of the experiment's runs have other limits than the rest.
func (h *Harness) LimitsDiffer() bool {
	_, common := h.plan.CommonLimits()
	return !common
}

// Run makes the missing runs.
func (h *Harness) Run(ctx context.Context) error {
	return h.withFolder(ctx, func(w *folder.Writer) error {
		share := h.share()
		missing := w.Missing(share)
		h.warnOfMemoryLimit(missing)
		h.Note(fmt.Sprintf("%s: %s to make in %s", h.plan.Name, number.Of(len(missing), "run"), h.Out))
		began := time.Now()
		opt := runner.Options{Jobs: h.Jobs, Cache: h.cache, Code: h.code, Starting: h.Starting}
		made, err := runner.Run(ctx, share, w, opt)
		if made > 0 {
			h.Note(fmt.Sprintf("%s made in %v", number.Of(made, "run"), time.Since(began).Round(10*time.Millisecond)))
		}
		for _, name := range h.code.Changed(h.plan) {
			h.Note("note: the files of " + name + " changed during the runs, so the next run will find its records stale; " +
				"if it writes a file that its command names, send that output to standard error")
		}
		return err
	})
}

// Submit hands the missing runs to Slurm.
func (h *Harness) Submit(ctx context.Context) (s slurm.Submission, err error) {
	err = h.withFolder(ctx, func(w *folder.Writer) (err error) {
		s, err = slurm.Submit(ctx, h.plan, w, h.Out, h.slurmOptions())
		return err
	})
	return s, err
}

func (h *Harness) slurmOptions() slurm.Options {
	opt := *h.Slurm
	opt.Jobs, opt.Retry, opt.NoReport, opt.Cache = h.Jobs, h.Retry, h.NoReport, h.Setup.Cache
	return opt
}

// withFolder calls do once the folder is renewed, and the tables of its missing runs
// are ready. Whatever can be refused is refused before the folder is changed.
func (h *Harness) withFolder(ctx context.Context, do func(*folder.Writer) error) (err error) {
	ledger, stale, err := h.preview()
	if err != nil {
		return err
	}
	if err := h.refusal(ledger, stale); err != nil {
		return err
	}
	missing := ledger.Missing(h.share())
	setup := h.Setup
	setup.Memory = memoryForTables(missing)
	h.cache = runner.NewCache(h.Catalogue, setup)
	if err := h.prepareTables(ctx, missing); err != nil {
		return err
	}
	w, err := folder.Open(ctx, h.Out, h.Catalogue, h.plan.Experiment, h.Retry)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, w.Close()) }()
	if err := h.renew(ctx, w, stale); err != nil {
		return err
	}
	h.notePuzzles()
	return do(w)
}

func (h *Harness) refusal(ledger *folder.Ledger, stale *staleness) error {
	if h.Slurm != nil || h.Shard.Count > 1 {
		if err := folder.CheckShared(h.Out); err != nil {
			return err
		}
	}
	if h.Slurm != nil {
		if err := slurm.Check(h.plan, ledger, h.slurmOptions()); err != nil {
			return err
		}
	}
	return stale.refusal()
}

// memoryForTables returns the largest memory limit of the runs that need tables. A
// table is built once, for all of them.
func memoryForTables(runs []experiment.Run) (most int64) {
	byDefault := algos.DefaultMemory()
	for _, run := range runs {
		if run.TableBytes() > 0 {
			most = max(most, cmp.Or(run.Limits.Memory, byDefault))
		}
	}
	return most
}

func (h *Harness) prepareTables(ctx context.Context, runs []experiment.Run) error {
	err := h.cache.Prepare(ctx, runs)
	if errors.Is(err, pdb.ErrMemoryLimit) {
		return fmt.Errorf("%w; raise --memory-limit, or have solve build the table first", err)
	}
	return err
}

// notePuzzles says how the puzzles were understood. A note that several share is
// given once, for the first.
func (h *Harness) notePuzzles() {
	given := map[string]bool{}
	for _, cell := range h.plan.Cells {
		for _, note := range cell.Puzzle.Notes {
			if !given[note] {
				given[note] = true
				h.Note(fmt.Sprintf("note: %.80s: %s", cell.Puzzle.Label, note))
			}
		}
	}
}

// warnOfMemoryLimit warns if so many runs at once cannot all reach the largest limit.
func (h *Harness) warnOfMemoryLimit(runs []experiment.Run) {
	var most int64
	for _, run := range runs {
		most = max(most, run.Limits.Memory)
	}
	free := float64(algos.FreeMemory())
	needed := float64(most) * float64(h.Jobs)
	if needed > free {
		h.Warn(fmt.Sprintf("the memory limit comes to %s for %s at once, and only about %s is free here, "+
			"so a run may be killed, and be recorded as crashed, before it reaches its limit",
			number.Bytes(needed), number.Of(h.Jobs, "run"), number.Bytes(free)))
	}
}
