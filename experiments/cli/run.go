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
)

const maxJobs = 1024

func runCommand() command {
	return command{
		name: "run", operands: "[EXPERIMENT]", most: 1,
		summary: "run an experiment, which measures searches on puzzles",
		details: `EXPERIMENT is a built-in name, a TOML file or a result folder. Without one, the
flags --puzzle and --algo say what to run.`,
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
			f.repeats = intFlag(flags, "repeats", "measure each search `N` times on each puzzle (default 6)", 0, 1, experiment.MaxRuns)
			f.limits = limitFlags(flags)
			parsedFlag(flags, &f.minTime, "min-time", "repeat a quicker search for this `time`, and divide (default 5ms)", number.ParseDuration)
			parsedFlag(flags, &f.seed, "seed", "shuffle the runs with the seed `N` (default 1)", experiment.ParseSeed)
			flags.StringVar(&f.out, "out", "", "keep the results in `DIR` (default results/NAME)")
			f.cacheName = cacheFlag(flags)
			f.jobs = intFlag(flags, "jobs", "execute `N` runs at once; they then disturb each other's times (default 1)", 1, 1, maxJobs)
			flags.BoolVar(&f.dryRun, "dry-run", false, "list the runs that are missing, and execute none")
			flags.BoolVar(&f.retry, "retry", false, "redo the runs that crashed, were invalid, or ended at a smaller limit")
			flags.StringArrayVar(&f.redo, "redo", nil, "set aside the records of this `SEARCH`, and repeat its runs; may be repeated")
			flags.BoolVar(&f.noReport, "no-report", false, "do not write the report")
			parsedFlag(flags, &f.shard, "shard", "execute only share `I/N` of the runs, I from 1 to N", parseShard)
			f.declareSlurm(flags)
			f.declareSubmitted(flags)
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
	renewal
	set                     *pflag.FlagSet
	puzzles, algorithms     []string
	repeats, jobs           *int
	limits                  *algos.Limits
	minTime                 time.Duration
	seed                    uint64
	out                     string
	shard                   shard
	dryRun, retry, noReport bool
	cacheName               *string
	slurmFlags

	// written is the experiment of a file, before the flags changed it. It is nil
	// for any other.
	written *experiment.Draft

	// execute sets these.
	progress *progressLine
	cache    *runner.Cache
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
		plan.RunsOnly = !f.submitted.IsZero() // the file may have been edited since the submission
		err = f.checkExhibits(e, plan)
	}
	if err == nil {
		f.redoCells, err = cellsOf(f.redo, plan, e.catalogue)
	}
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
	if slices.Contains([]string{".csv", ".json", ".jsonl", ".html", ".pdf", ".png", ".svg", ".txt"}, strings.ToLower(filepath.Ext(f.out))) {
		return fmt.Errorf("--out names a folder, and %s looks like a file; name a folder, and then give it to export or plot", f.out)
	}
	return f.checkSlurm()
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
		if err == nil {
			f.written = d.Clone()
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

// checkExhibits checks those of a file. They may show runs that the flags leave
// out, as when one search is run again. A folder's were checked on their way in.
func (f *runFlags) checkExhibits(e *env, plan *experiment.Plan) error {
	if f.written == nil {
		return nil
	}
	mistake := report.CheckExhibits(plan.Experiment, plan.Cells, e.catalogue)
	if mistake == nil || f.puzzles == nil && f.algorithms == nil {
		return mistake
	}
	asWritten, err := f.written.Resolve(e.ctx, e.catalogue)
	if err != nil { // the file leaves its puzzles or its searches to the flags
		return mistake
	}
	return report.CheckExhibits(plan.Experiment, asWritten.Cells, e.catalogue)
}

// preview returns the folder as --redo and --retry would leave it, and changes nothing.
func (f *runFlags) preview(plan, share *experiment.Plan) (*folder.Folder, error) {
	results, err := folder.Preview(f.out, plan.Experiment, f.retry)
	if err != nil {
		return nil, err
	}
	redone, retried := f.redone(share), f.retried(share)
	results.Records = slices.DeleteFunc(results.Records, func(r bench.Record) bool { return redone(&r) || retried(&r) })
	return results, nil
}

func (f *runFlags) list(e *env, plan *experiment.Plan) error {
	share := f.shard.of(plan)
	results, err := f.preview(plan, share)
	if err != nil {
		return err
	}
	checker := runner.Checker{Plan: plan}
	if n := checker.Unchecked(results); n > 0 {
		e.warn("another build made %s, which run will check first; any that are stale are made again too", number.Of(n, "run"))
	}
	missing := folder.NewLedger(results.Records).Missing(share)
	fmt.Fprintf(e.Err, "%s to make in %s, in this order (puzzle, search, repeat):\n", number.Of(len(missing), "run"), f.out)
	for _, run := range missing {
		fmt.Fprintf(e.Out, "%s\t%s\t%d\n", run.Puzzle.Spec, run.Algorithm.Spec, run.Repeat)
	}
	return nil
}

// execute makes or submits the missing runs.
func (f *runFlags) execute(e *env, plan *experiment.Plan) (err error) {
	if f.slurm {
		if err := f.checkSubmission(plan); err != nil {
			return err
		}
	}
	f.progress = newProgressLine(e.Err)
	if err := f.openCache(e, plan); err != nil {
		return err
	}
	w, err := folder.Open(e.ctx, f.out, plan.Experiment, f.retry)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, w.Close()) }()
	if err := f.renew(e, plan, w); err != nil {
		return err
	}
	e.notePuzzles(plan)
	share := f.shard.of(plan)
	missing := w.Missing(share)
	if err := f.prepareTables(e, missing); err != nil { // those of stale records
		return err
	}
	if f.slurm {
		e.warnAll(f.keptWarnings)
		return f.submit(e, plan, w)
	}
	e.warnOfMemoryLimit(plan.MemoryLimit, *f.jobs)
	fmt.Fprintf(e.Err, "%s: %s to make in %s\n", plan.Name, number.Of(len(missing), "run"), f.out)
	began := time.Now()
	progress := &runProgress{line: f.progress, began: began, logged: began}
	made, err := f.makeRuns(e, share, w, runner.Options{Jobs: *f.jobs, Cache: f.cache, Starting: progress.starting})
	f.progress.clear()
	if made > 0 {
		fmt.Fprintf(e.Err, "%s made in %v\n", number.Of(made, "run"), time.Since(began).Round(10*time.Millisecond))
	}
	return err
}

// conclude prints the results and the warnings, and writes the report.
func (f *runFlags) conclude(e *env, plan *experiment.Plan) (status, error) {
	results, err := folder.Load(f.out)
	if err != nil {
		return failed, err
	}
	records := results.RecordsOf(f.shard.of(plan))
	summary, warnings, err := report.Text(records, results.Experiment.PoolOrders)
	if err != nil {
		return failed, err
	}
	fmt.Fprint(e.Out, summary)
	e.warnAll(slices.Concat(warnings, results.Warnings, f.keptWarnings))
	fmt.Fprintln(e.Out, "records:", f.out)
	s := yes
	if missing := folder.NewLedger(results.Records).Missing(plan); len(missing) > 0 {
		fmt.Fprintf(e.Err, "other shards have %s left; the last to finish writes the report\n", number.Of(len(missing), "run"))
	} else if !f.noReport {
		e.noteMissingRuns(results) // of what else was begun in the folder
		written, err := report.FromFolder(results, e.catalogue).Write(f.out, nil)
		if err != nil {
			return failed, fmt.Errorf("the records are kept, but the report failed: %w", err)
		}
		e.warnAll(written.Warnings)
		fmt.Fprintln(e.Out, "report: ", written.Page)
		s = reportStatus(written)
	}
	if slices.ContainsFunc(records, func(r bench.Record) bool { return folder.Failed(&r) }) {
		fmt.Fprintln(e.Err, "some runs crashed or were invalid; once that is fixed, add --retry to make them again")
		return no, nil
	}
	return s, nil
}
