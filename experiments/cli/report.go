package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/experiments/internal/report"
)

func reportCommand() command {
	return command{
		name:     "report",
		operands: "DIR|BENCH_OUTPUT",
		summary:  "write a page, figures, tables and LaTeX macros from results",
		examples: []string{
			"report results/compare",
			"report results/new --against results/old",
			"report bench.txt --out results/bench",
		},
		least: 1, most: 1,
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			f := reportFlags{
				against: flags.String("against", "",
					"say what changed since these `OLD` results, a folder or benchmark output"),
				out: flags.String("out", "",
					"write into this `DIR` (default: the result folder; for benchmark output, results/NAME)"),
				name: flags.String("name", "",
					"begin the keys of the macros with this `NAME` (default: the experiment's)"),
				poolFlags: declarePooling(flags),
			}
			return func(e *env, operands []string) (status, error) {
				written, err := f.write(e, operands[0])
				if err != nil {
					return e.failure(err)
				}
				fmt.Fprintln(e.Out, "report:", written.Page)
				return reportStatus(written), nil
			}
		},
	}
}

type reportFlags struct {
	against, out, name *string
	poolFlags
}

// reportStatus lets a script tell that a declared exhibit is missing.
func reportStatus(written report.Written) status {
	if written.Incomplete {
		return no
	}
	return yes
}

func (f reportFlags) write(e *env, path string) (written report.Written, err error) {
	against, dir := *f.against, *f.out
	if path == "-" && against == "-" {
		return written, errors.New("standard input can be read only once; save one of the two in a file")
	}
	src, err := e.readSource(path)
	if err != nil {
		return written, err
	}
	if dir == "" {
		if dir, err = src.ReportFolder(); err != nil {
			return written, err
		}
	}
	src.Name = cmp.Or(*f.name, src.Name)
	src.PoolBoards = f.poolBoards.or(src.PoolBoards)
	src.PoolOrders = f.poolOrders.or(src.PoolOrders)
	warnings := src.Set().Pooled(src.PoolOrders).Warnings()
	var changes *report.Changes
	if against != "" {
		old, err := e.readSource(against)
		if err != nil {
			return written, err
		}
		if changes, err = report.Against(src, old); err != nil {
			return written, err
		}
		warnings = append(warnings, changes.Warnings...)
		fmt.Fprintln(e.Out, changes.Text())
	}
	written, err = report.Write(src, dir, changes)
	if err != nil {
		return written, err
	}
	e.warnAll(append(warnings, written.Warnings...))
	return written, nil
}
