package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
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
			against := flags.String("against", "", "say what changed since these `OLD` results, a folder or benchmark output")
			out := flags.String("out", "", "write into this `DIR` (default: the result folder; for benchmark output, results/NAME)")
			return func(e *env, operands []string) (status, error) {
				if err := e.writeReport(operands[0], *against, *out); err != nil {
					return e.failure(err)
				}
				return yes, nil
			}
		},
	}
}

func (e *env) writeReport(source, against, dir string) error {
	if source == "-" && against == "-" {
		return errors.New("standard input can be read only once; save one of the two in a file")
	}
	results, err := e.readResults(source)
	if err != nil {
		return err
	}
	if dir == "" {
		if dir = source; results.Benchmark {
			dir = filepath.Join("results", results.Name)
			if _, err := folder.ReadExperiment(dir); err == nil {
				return fmt.Errorf("%s is an experiment's folder, and its report would be replaced; name another with --out", dir)
			}
		}
	}
	warnings := slices.Concat(bench.Summarize(results.Records).Warnings(), results.Warnings)
	var changes *report.Changes
	if against != "" {
		old, err := e.readResults(against)
		if err != nil {
			return err
		}
		if changes, err = results.Against(old, sourceName(against)); err != nil {
			return err
		}
		warnings = append(warnings, changes.Warnings...)
		fmt.Fprintln(e.Out, changes.Text())
	}
	path, err := results.Write(dir, changes)
	if err != nil {
		return err
	}
	e.warnAll(warnings)
	fmt.Fprintln(e.Out, "report:", path)
	return nil
}
