package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/report"
	"github.com/puzzlebench/puzzlebench/experiments/internal/runner"
	"github.com/puzzlebench/puzzlebench/experiments/internal/slurm"
)

const maxJobs = 1024

func runCommand() command {
	return command{
		name: "run", operands: "[EXPERIMENT]", most: 1,
		summary: "run an experiment: a built-in name, a TOML file, a result folder, or flags alone",
		examples: []string{
			"run compare",
			"run --puzzle peg:4..6 --algo bfs --algo bfs:sym --out results/mine",
			"run study.toml --dry-run",
			"run study.toml --slurm --sbatch=--time=2:00:00",
		},
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			f := &runFlags{set: flags}
			flags.StringArrayVar(&f.puzzles, "puzzle", nil, "run on this puzzle `SPEC`, in place of the experiment's; may be repeated")
			flags.StringArrayVar(&f.algorithms, "algo", nil, "run this search `SPEC`, in place of the experiment's; may be repeated")
			f.repeats = intFlag(flags, "repeats", "make each run `N` times (default 6)", 0, 1, experiment.MaxRuns)
			f.limits = limitFlags(flags)
			parsedFlag(flags, &f.minTime, "min-time", "repeat a quicker search for this `time`, and divide (default 5ms)", number.ParseDuration)
			parsedFlag(flags, &f.seed, "seed", "shuffle the runs with the seed `N` (default 1)", experiment.ParseSeed)
			flags.StringVar(&f.out, "out", "", "keep the results in `DIR` (default results/NAME)")
			f.jobs = intFlag(flags, "jobs", "make `N` runs at once; they then disturb each other's times (default 1)", 1, 1, maxJobs)
			flags.BoolVar(&f.dryRun, "dry-run", false, "list the runs that are missing, and make none")
			flags.BoolVar(&f.retry, "retry", false, "make again the runs that crashed or were invalid")
			flags.BoolVar(&f.noReport, "no-report", false, "do not write the report")
			parsedFlag(flags, &f.shard, "shard", "make only share `I/N` of the runs, I from 1 to N", parseShard)
			flags.BoolVar(&f.slurm, "slurm", false, "submit the missing runs to Slurm as a job array")
			flags.StringArrayVar(&f.sbatch, "sbatch", nil, "with --slurm, pass this `OPTION` to sbatch; may be repeated")
			f.tasks = intFlag(flags, "tasks", "with --slurm, pack the runs into at most `N` tasks (default 100)", 100, 1, slurm.MaxTasks)
			return f.run
		},
	}
}

// childCommand is the process of one run.
func childCommand() command {
	return command{
		name: runner.ChildCommand,
		setup: func(*pflag.FlagSet) func(*env, []string) (status, error) {
			return func(e *env, _ []string) (status, error) { return yes, runner.Child(e.ctx, e.catalogue, e.In, e.Out) }
		},
	}
}

type runFlags struct {
	set                            *pflag.FlagSet
	puzzles, algorithms, sbatch    []string
	repeats, jobs, tasks           *int
	limits                         *algos.Limits
	minTime                        time.Duration
	seed                           uint64
	out                            string
	shard                          shard
	dryRun, retry, noReport, slurm bool
}

func (f *runFlags) run(e *env, operands []string) (status, error) {
	if err := f.check(); err != nil {
		return failed, err
	}
	draft, err := f.draft(e, operands)
	if err != nil {
		return failed, err
	}
	plan, err := draft.Resolve(e.ctx, e.catalogue)
	if err == nil {
		if f.out == "" {
			f.out = filepath.Join("results", plan.Name)
		}
		if f.dryRun {
			return yes, f.list(e, plan)
		}
		err = f.execute(e, plan)
	}
	switch {
	case e.ctx.Err() != nil:
		fmt.Fprintln(e.Err, "interrupted; the finished runs are kept, and the same command does the rest")
		return undecided, nil
	case err != nil || f.slurm:
		return yes, err
	}
	return f.conclude(e, plan)
}

func (f *runFlags) check() error {
	switch {
	case slices.Contains([]string{".csv", ".json", ".jsonl", ".html", ".pdf", ".png", ".svg", ".txt"}, strings.ToLower(filepath.Ext(f.out))):
		return fmt.Errorf("--out names a folder, and %s looks like a file; name a folder, and then give it to export or plot", f.out)
	case f.slurm && f.shard.count > 0:
		return errors.New("--slurm makes its own shards; leave out --shard, and set their number with --tasks")
	case !f.slurm && (f.sbatch != nil || f.set.Changed("tasks")):
		return errors.New("--sbatch and --tasks go with --slurm; add it, or leave them out")
	}
	for _, option := range f.sbatch {
		if !strings.HasPrefix(option, "-") {
			return fmt.Errorf("--sbatch: %.40q is not an option; give each as one word, as in --sbatch=--partition=long", option)
		}
	}
	if f.slurm && !f.dryRun {
		return slurm.Available()
	}
	return nil
}

// draft reads the experiment, and lays the flags over it.
func (f *runFlags) draft(e *env, operands []string) (d *experiment.Draft, err error) {
	if len(operands) == 0 {
		d = experiment.New()
	} else if d, err = f.read(operands[0]); err != nil {
		return nil, err
	}
	f.set.Visit(func(flag *pflag.Flag) {
		switch flag.Name {
		case "puzzle":
			d.SetPuzzles(f.puzzles, e.files())
		case "algo":
			d.SetAlgorithms(f.algorithms)
		case "repeats":
			d.SetRepeats(*f.repeats)
		case "time-limit":
			d.TimeLimit = f.limits.Time
		case "memory-limit":
			d.MemoryLimit = f.limits.Memory
		case "node-limit":
			d.NodeLimit = f.limits.Nodes
		case "min-time":
			d.MinTime = f.minTime
		case "seed":
			d.Seed = f.seed
		}
	})
	return d, nil
}

// read takes a result folder for an experiment, and for the default of --out.
func (f *runFlags) read(name string) (*experiment.Draft, error) {
	if info, err := os.Stat(name); err != nil || !info.IsDir() || experiment.IsBuiltin(name) {
		d, err := experiment.Read(name)
		if family, _, isSpec := strings.Cut(name, ":"); err != nil && info == nil && isSpec && len(family) > 1 {
			err = fmt.Errorf("%q is not an experiment; to run on a puzzle, write --puzzle %s --algo bfs", name, name)
		}
		return d, err
	}
	stored, err := folder.ReadExperiment(name)
	if err != nil {
		return nil, err
	}
	if f.out == "" {
		f.out = name
	}
	return stored.Draft(name), nil
}

func (f *runFlags) list(e *env, plan *experiment.Plan) error {
	results, err := folder.Preview(f.out, plan.Experiment)
	if err != nil {
		return err
	}
	missing := folder.NewLedger(results.Records, f.retry).Missing(f.shard.of(plan))
	fmt.Fprintf(e.Err, "%s to make in %s, in this order (puzzle, search, repeat):\n", number.Of(len(missing), "run"), f.out)
	for _, run := range missing {
		fmt.Fprintf(e.Out, "%s\t%s\t%d\n", run.Puzzle.Spec, run.Algorithm.Spec, run.Repeat)
	}
	return nil
}

// execute makes or submits the missing runs.
func (f *runFlags) execute(e *env, plan *experiment.Plan) (err error) {
	w, err := folder.Open(e.ctx, f.out, plan.Experiment, f.retry)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, w.Close()) }()
	if f.slurm {
		return f.submit(e, plan, w)
	}
	share := f.shard.of(plan)
	fmt.Fprintf(e.Err, "%s: %s to make in %s\n", plan.Name, number.Of(len(w.Missing(share)), "run"), f.out)
	progress, began := newProgressLine(e.Err), time.Now()
	made, err := runner.Run(e.ctx, share, w, runner.Options{Jobs: *f.jobs, Starting: func(run experiment.Run, done, total int) {
		progress.show("run %d of %d, %v so far: %s on %s", done+1, total, time.Since(began).Round(time.Second), run.Series, run.Puzzle.Label)
	}})
	progress.clear()
	if made > 0 {
		fmt.Fprintf(e.Err, "%s made in %v\n", number.Of(made, "run"), time.Since(began).Round(10*time.Millisecond))
	}
	return err
}

func (f *runFlags) submit(e *env, plan *experiment.Plan, w *folder.Writer) error {
	s, err := slurm.Submit(e.ctx, plan, w, f.out, slurm.Options{Tasks: *f.tasks, Sbatch: f.sbatch, Jobs: *f.jobs, Retry: f.retry, NoReport: f.noReport})
	switch {
	case err != nil:
		return err
	case s.Tasks == 0:
		fmt.Fprintf(e.Out, "nothing is missing from %s, so nothing was submitted\n", f.out)
		return nil
	}
	fmt.Fprintf(e.Out, "submitted %s in %s as job %s\n", number.Of(s.Runs, "run"), number.Of(s.Tasks, "task"), s.ArrayJob)
	if s.ReportJob != "" {
		fmt.Fprintf(e.Out, "the report follows as job %s\n", s.ReportJob)
	}
	fmt.Fprintln(e.Out, "logs:", s.Dir)
	return nil
}

// conclude prints the results and the warnings, and writes the report.
func (f *runFlags) conclude(e *env, plan *experiment.Plan) (status, error) {
	results, err := folder.Load(f.out)
	if err != nil {
		return failed, err
	}
	records := results.RecordsOf(f.shard.of(plan))
	summary := bench.Summarize(records)
	writeSummary(e.Out, summary)
	e.warnAll(slices.Concat(summary.Warnings(), results.Warnings))
	if n := runner.Outdated(plan, records); n > 0 {
		e.warn("another build of the program made %s of these, which are kept and not made again; to measure this build, choose a new folder with --out", number.Of(n, "run"))
	}
	fmt.Fprintln(e.Out, "records:", f.out)
	if missing := folder.NewLedger(results.Records, false).Missing(plan); len(missing) > 0 {
		fmt.Fprintf(e.Err, "other shards have %s left; the last to finish writes the report\n", number.Of(len(missing), "run"))
	} else if !f.noReport {
		e.noteMissingRuns(results) // of what else was begun in the folder
		path, err := report.FromFolder(results).Write(f.out, nil)
		if err != nil {
			return failed, fmt.Errorf("the records are kept, but the report failed: %w", err)
		}
		fmt.Fprintln(e.Out, "report: ", path)
	}
	if slices.ContainsFunc(records, func(r bench.Record) bool { return folder.Failed(&r) }) {
		fmt.Fprintln(e.Err, "some runs crashed or were invalid; once that is fixed, add --retry to make them again")
		return no, nil
	}
	return yes, nil
}
