package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/harness"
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
			parsedFlag(flags, &f.minTime, "min-time", "repeat a quicker search for this `time`, and divide (default 1ms)", number.ParseDuration)
			parsedFlag(flags, &f.seed, "seed", "shuffle the runs with the seed `N` (default 1)", experiment.ParseSeed)
			flags.StringVar(&f.options.Out, "out", "", "keep the results in `DIR` (default results/NAME)")
			f.cacheName = cacheFlag(flags)
			f.jobs = intFlag(flags, "jobs", "execute `N` runs at once; they then disturb each other's times (default 1)", 1, 1, maxJobs)
			flags.BoolVar(&f.dryRun, "dry-run", false, "list the runs that are missing, and execute none")
			flags.BoolVar(&f.options.Retry, "retry", false, "redo the runs that crashed, were invalid, or ended at a smaller limit")
			flags.StringArrayVar(&f.options.Redo, "redo", nil,
				"set aside the records of this `SEARCH`, or of all, and repeat its runs; may be repeated")
			flags.StringArrayVar(&f.options.Keep, "keep", nil,
				"keep the records of this `SEARCH`, or of all, though its code has changed; may be repeated")
			flags.BoolVar(&f.options.NoReport, "no-report", false, "do not write the report")
			parsedFlag(flags, &f.options.Shard, "shard", "execute only share `I/N` of the runs, I from 1 to N", parseShard)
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
	set                 *pflag.FlagSet
	puzzles, algorithms []string
	repeats, jobs       *int
	limits              *algos.Limits
	minTime             time.Duration
	seed                uint64
	dryRun              bool
	cacheName           *string
	slurmFlags
	options harness.Options
}

func (f *runFlags) run(e *env, operands []string) (status, error) {
	if err := f.check(); err != nil {
		return failed, err
	}
	progress := newRunProgress(e)
	defer progress.line.clear()
	cache, _ := pdb.Folder(*f.cacheName) // only a table that needs one complains that there is none
	opt := f.options
	opt.Catalogue, opt.Jobs, opt.Listener, opt.Setup = e.catalogue, *f.jobs, progress, progress.line.setup(cache)
	h, err := harness.Plan(e.ctx, operands, func(d *experiment.Draft) { f.amend(e, d) }, opt)
	switch {
	case err != nil:
	case f.dryRun:
		return yes, listMissing(e, h)
	case f.slurm:
		err = submit(e, h, progress)
	default:
		err = h.Run(e.ctx)
	}
	progress.line.clear()
	switch {
	case e.ctx.Err() != nil:
		fmt.Fprintln(e.Err, "interrupted; the finished runs are kept, and the same command does the rest")
		return undecided, nil
	case err != nil || f.slurm:
		return yes, err
	}
	return conclude(e, h)
}

func (f *runFlags) check() error {
	files := []string{".csv", ".json", ".jsonl", ".html", ".pdf", ".png", ".svg", ".txt"}
	if out := f.options.Out; slices.Contains(files, strings.ToLower(filepath.Ext(out))) {
		return fmt.Errorf("--out names a folder, and %s looks like a file; "+
			"name a folder, and then give it to export or plot", out)
	}
	return f.checkSlurm()
}

// amend lays the flags over the experiment.
func (f *runFlags) amend(e *env, d *experiment.Draft) {
	f.set.Visit(func(flag *pflag.Flag) {
		switch flag.Name {
		case "puzzle":
			d.SetPuzzles(f.puzzles, e.files())
		case "algo":
			d.SetAlgorithms(f.algorithms)
		case "repeats":
			d.SetRepeats(*f.repeats)
		case "time-limit":
			d.Limits.Time = &f.limits.Time
		case "memory-limit":
			d.Limits.Memory = &f.limits.Memory
		case "node-limit":
			d.Limits.Nodes = &f.limits.Nodes
		case "min-time":
			d.MinTime, d.MinTimeGiven = f.minTime, true
		case "seed":
			d.Seed = f.seed
		}
	})
}

func listMissing(e *env, h *harness.Harness) error {
	missing, err := h.Missing()
	if err != nil {
		return err
	}
	columns, withLimits := "puzzle, search, repeat", h.LimitsDiffer()
	if withLimits {
		columns += ", limits"
	}
	fmt.Fprintf(e.Err, "%s to make in %s, in this order (%s):\n", number.Of(len(missing), "run"), h.Out, columns)
	for _, run := range missing {
		line := fmt.Sprintf("%s\t%s\t%d", run.Puzzle.Spec, run.Algorithm.Spec, run.Repeat)
		if withLimits {
			line += "\t" + run.Limits.String()
		}
		fmt.Fprintln(e.Out, line)
	}
	return nil
}

// conclude prints the results and the warnings, and has the report written.
func conclude(e *env, h *harness.Harness) (status, error) {
	c, err := h.Conclude(e.ctx)
	if err != nil {
		return failed, err
	}
	fmt.Fprint(e.Out, report.Text(c.Results))
	e.warnAll(c.Warnings)
	fmt.Fprintln(e.Out, "records:", h.Out)
	if c.Left > 0 {
		fmt.Fprintf(e.Err, "other shards have %s left; the last to finish writes the report\n", number.Of(c.Left, "run"))
	}
	s := yes
	if c.ReportDue {
		written, err := c.WriteReport()
		if err != nil {
			return failed, err
		}
		e.warnAll(written.Warnings)
		fmt.Fprintln(e.Out, "report: ", written.Page)
		s = reportStatus(written)
	}
	if c.Failed {
		fmt.Fprintln(e.Err, "some runs crashed, were invalid or made false claims; once the code is fixed, "+
			"the same command makes them again, and --retry makes a failed run again in any case")
		return no, nil
	}
	return s, nil
}
