package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/experiments/internal/harness"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/slurm"
)

// slurmFlags are the flags of run that concern Slurm.
type slurmFlags struct {
	slurm  bool
	sbatch []string
	tasks  *int
}

func (f *slurmFlags) declareSlurm(flags *pflag.FlagSet) {
	flags.BoolVar(&f.slurm, "slurm", false, "submit the missing runs to Slurm as a job array")
	flags.StringArrayVar(&f.sbatch, "sbatch", nil, "with --slurm, pass this `OPTION` to sbatch; may be repeated")
	f.tasks = intFlag(flags, "tasks", "with --slurm, pack the runs into at most `N` tasks (default 100)", 100, 1, slurm.MaxTasks)
}

func (f *runFlags) checkSlurm() error {
	switch {
	case f.slurm && f.options.Shard.Count > 0:
		return errors.New("--slurm makes its own shards; leave out --shard, and set their number with --tasks")
	case !f.slurm && (f.sbatch != nil || f.set.Changed("tasks")):
		return errors.New("--sbatch and --tasks go with --slurm; add it, or leave them out")
	}
	sbatch, err := slurm.ParseSbatchOptions(f.sbatch)
	if err != nil {
		return fmt.Errorf("--sbatch: %w", err)
	}
	if f.slurm {
		f.options.Slurm = &slurm.Options{Tasks: *f.tasks, Sbatch: sbatch}
	}
	if f.slurm && !f.dryRun {
		return slurm.Available()
	}
	return nil
}

func submit(e *env, h *harness.Harness, progress *runProgress) error {
	s, err := h.Submit(e.ctx)
	progress.line.clear()
	e.warnAll(s.Warnings)
	switch {
	case err != nil:
		return err
	case s.Tasks == 0:
		fmt.Fprintf(e.Out, "nothing is missing from %s, so nothing was submitted\n", h.Out)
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
