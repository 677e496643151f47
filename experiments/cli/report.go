package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/experiments/internal/report"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

func reportCommand() command {
	return command{
		name:     "report",
		operands: "DIR|BENCH_OUTPUT",
		summary:  "write a page, figures, tables and LaTeX macros from results",
		examples: []string{
			"report results/compare",
			"report results/new --against results/old",
			"report new.txt --against old.txt --fail-on counts",
			"report bench.txt --out results/bench",
		},
		least: 1, most: 1,
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			f := reportFlags{
				against: flags.String("against", "",
					"say what changed since these `OLD` results, a folder or benchmark output"),
				failOn: failOnFlag(flags),
				out: flags.String("out", "",
					"write into this `DIR` (default: the result folder; for benchmark output, results/NAME)"),
				name: flags.String("name", "",
					"begin the keys of the macros with this `NAME` (default: the experiment's)"),
				baseline: flags.String("baseline", "",
					"set the others against this `SEARCH`, in summaries and macros (default: the experiment's)"),
				poolFlags: declarePooling(flags),
			}
			return func(e *env, operands []string) (status, error) {
				written, worse, err := f.write(e, operands[0])
				if err != nil {
					return e.failure(err)
				}
				fmt.Fprintln(e.Out, "report:", written.Page)
				if worse {
					return no, nil
				}
				return reportStatus(written), nil
			}
		},
	}
}

type reportFlags struct {
	against, out, name, baseline *string
	failOn                       *results.Check
	poolFlags
}

// failOnFlag may be given twice, or with a list.
func failOnFlag(flags *pflag.FlagSet) *results.Check {
	check := new(results.Check)
	const usage = "with --against, exit with status 1 if these changed for the worse: `counts|times`; both may be given"
	flags.Func("fail-on", usage, func(list string) error {
		for name := range strings.SplitSeq(list, ",") {
			switch name = strings.ToLower(strings.TrimSpace(name)); name {
			case "counts":
				check.Counts = true
			case "times":
				check.Times = true
			default:
				return spec.Unknown("check", name, []string{"counts", "times"})
			}
		}
		return nil
	})
	return check
}

// reportStatus lets a script tell that a declared exhibit is missing.
func reportStatus(written report.Written) status {
	if written.Incomplete {
		return no
	}
	return yes
}

func (f reportFlags) checks() bool { return f.failOn.Counts || f.failOn.Times }

// write says whether what --fail-on names has changed for the worse.
func (f reportFlags) write(e *env, path string) (written report.Written, worse bool, err error) {
	src, err := f.read(e, path)
	if err != nil {
		return written, false, err
	}
	dir := *f.out
	if dir == "" {
		if dir, err = src.ReportFolder(); err != nil {
			return written, false, err
		}
	}
	warnings := src.Set().Pooled(src.PoolOrders).Warnings()
	var changes *report.Changes
	if *f.against != "" {
		if changes, worse, err = f.compare(e, src); err != nil {
			return written, false, err
		}
		warnings = append(warnings, changes.Warnings...)
	}
	written, err = report.Write(src, dir, changes)
	if err != nil {
		return written, false, err
	}
	e.warnAll(append(warnings, written.Warnings...))
	return written, worse, nil
}

// read returns the results, to be shown as the flags say.
func (f reportFlags) read(e *env, path string) (*source.Source, error) {
	if path == "-" && *f.against == "-" {
		return nil, errors.New("standard input can be read only once; save one of the two in a file")
	}
	if f.checks() && *f.against == "" {
		return nil, errors.New("--fail-on has nothing to compare with; add --against OLD, a folder or benchmark output")
	}
	src, err := e.readSource(path)
	if err != nil {
		return nil, err
	}
	src.Name = cmp.Or(*f.name, src.Name)
	src.PoolBoards = f.poolBoards.or(src.PoolBoards)
	src.PoolOrders = f.poolOrders.or(src.PoolOrders)
	if *f.baseline == "" {
		return src, nil
	}
	src.Exhibits.Baseline = strings.TrimSpace(*f.baseline)
	return src, report.CheckBaseline(src)
}

// compare prints what changed since the results of --against, and then the verdict of --fail-on.
func (f reportFlags) compare(e *env, src *source.Source) (changes *report.Changes, worse bool, err error) {
	old, err := e.readSource(*f.against)
	if err != nil {
		return nil, false, err
	}
	if changes, err = report.Against(src, old); err != nil {
		return nil, false, err
	}
	text := changes.Text()
	if f.checks() {
		var verdict string
		if verdict, worse, err = changes.Regressions(*f.failOn); err != nil {
			return nil, false, fmt.Errorf("--fail-on: %w", err)
		}
		text += "\n" + verdict
	}
	fmt.Fprintln(e.Out, text)
	return changes, worse, nil
}
