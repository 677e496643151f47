package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/slurm"
)

// slurmFlags are the flags of run that concern Slurm.
type slurmFlags struct {
	slurm  bool
	sbatch []string
	tasks  *int
	// sbatchOptions are sbatch, parsed.
	sbatchOptions slurm.SbatchOptions
}

func (f *slurmFlags) declareSlurm(flags *pflag.FlagSet) {
	flags.BoolVar(&f.slurm, "slurm", false, "submit the missing runs to Slurm as a job array")
	flags.StringArrayVar(&f.sbatch, "sbatch", nil, "with --slurm, pass this `OPTION` to sbatch; may be repeated")
	f.tasks = intFlag(flags, "tasks", "with --slurm, pack the runs into at most `N` tasks (default 100)", 100, 1, slurm.MaxTasks)
}

func (f *runFlags) checkSlurm() (err error) {
	switch {
	case f.slurm && f.shard.count > 0:
		return errors.New("--slurm makes its own shards; leave out --shard, and set their number with --tasks")
	case !f.slurm && (f.sbatch != nil || f.set.Changed("tasks")):
		return errors.New("--sbatch and --tasks go with --slurm; add it, or leave them out")
	}
	f.sbatchOptions, err = slurm.ParseSbatchOptions(f.sbatch)
	if err != nil {
		return fmt.Errorf("--sbatch: %w", err)
	}
	if f.slurm && !f.dryRun {
		return slurm.Available()
	}
	return nil
}

func (f *runFlags) slurmOptions() slurm.Options {
	return slurm.Options{Tasks: *f.tasks, Sbatch: f.sbatchOptions, Jobs: *f.jobs, Retry: f.retry, NoReport: f.noReport, Cache: f.cacheFolder()}
}

// checkSubmission refuses what submit would, before the folder is changed.
func (f *runFlags) checkSubmission(plan *experiment.Plan) error {
	results, err := f.preview(plan, plan)
	if err != nil {
		return err
	}
	return slurm.Check(plan, folder.NewLedger(results.Records), f.slurmOptions())
}

func (f *runFlags) submit(e *env, plan *experiment.Plan, w *folder.Writer) error {
	s, err := slurm.Submit(e.ctx, plan, w, f.out, f.slurmOptions())
	e.warnAll(s.Warnings)
	switch {
	case err != nil:
		return err
	case s.Tasks == 0:
		fmt.Fprintf(e.Out, "nothing is missing from %s, so nothing was submitted\n", f.out)
		return nil
	}
	fmt.Fprintf(e.Out, "submitted %s in %s as job %s\n", number.Of(s.Runs, "run"), number.Of(s.Tasks, "task"), s.ArrayJob)
	if s.Cluster != "" {
		fmt.Fprintln(e.Out, "cluster:", s.Cluster)
	}
	if s.Request != nil {
		fmt.Fprintln(e.Out, "each task asks for", strings.Join(s.Request, " "))
	}
	if s.ReportJob != "" {
		fmt.Fprintf(e.Out, "the report follows as job %s\n", s.ReportJob)
	}
	fmt.Fprintln(e.Out, "logs:", s.Logs)
	return nil
}

// noteKilledTasks names the tasks that Slurm killed, unless their work has since
// been done. A run that is killed alone, for its memory, is recorded as crashed.
func noteKilledTasks(f *folder.Folder, missing int) {
	crashed := func(r bench.Record) bool { return r.Outcome == bench.Crashed }
	killed := slurm.Killed(f.Dir)
	if killed != nil && (missing > 0 || slices.ContainsFunc(f.Records, crashed)) {
		f.Warnings = append(f.Warnings, killed...)
	}
}
