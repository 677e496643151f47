package cli

import (
	"context"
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
			poolOrders := declarePoolOrders(flags)
			return func(e *env, operands []string) (status, error) {
				written, err := e.writeReport(operands[0], *against, *out, poolOrders)
				if err != nil {
					return e.failure(err)
				}
				fmt.Fprintln(e.Out, "report:", written.Page)
				return reportStatus(written), nil
			}
		},
	}
}

// reportStatus lets a script tell that a declared exhibit is missing.
func reportStatus(written report.Written) status {
	if written.Incomplete {
		return no
	}
	return yes
}

func (e *env) writeReport(source, against, dir string, poolOrders poolOrdersFlag) (written report.Written, err error) {
	if source == "-" && against == "-" {
		return written, errors.New("standard input can be read only once; save one of the two in a file")
	}
	results, err := e.readResults(source)
	if err != nil {
		return written, err
	}
	if dir == "" {
		dir = source
		if results.Benchmark {
			dir = filepath.Join("results", results.Name)
			if _, err := folder.ReadExperiment(dir); err == nil {
				return written, fmt.Errorf("%s is an experiment's folder, and its report would be replaced; name another with --out", dir)
			}
		}
	}
	results.PoolOrders = poolOrders.or(results.PoolOrders)
	all, err := bench.Select(results.Records, bench.Query{PoolOrders: results.PoolOrders})
	if err != nil {
		return written, err
	}
	warnings := slices.Concat(all.Warnings(), results.Warnings)
	var changes *report.Changes
	if against != "" {
		old, err := e.readResults(against)
		if err != nil {
			return written, err
		}
		if changes, err = results.Against(old, sourceName(against)); err != nil {
			return written, err
		}
		warnings = append(warnings, changes.Warnings...)
		fmt.Fprintln(e.Out, changes.Text())
	}
	written, err = results.Write(dir, changes)
	if err != nil {
		return written, err
	}
	e.warnAll(append(warnings, written.Warnings...))
	return written, nil
}

// refreshReport replaces a folder's report, if it has one, after records were set
// aside. The runs may never be made, and a paper must not go on quoting the old ones.
func (e *env) refreshReport(dir string) error {
	if !report.Exists(dir) {
		return nil
	}
	results, err := folder.Load(dir)
	if err != nil {
		return errors.Join(err, report.Remove(dir))
	}
	uninterrupted := *e
	uninterrupted.ctx = context.WithoutCancel(e.ctx)
	uninterrupted.noteMissingRuns(results)
	written, err := report.FromFolder(results, e.catalogue).Replace(dir)
	if err != nil {
		e.warn("the report in %s is removed, as it showed those records, and could not be written again: %v", dir, err)
		return nil
	}
	fmt.Fprintf(e.Err, "the report in %s is written again without those records, and counts their runs as missing\n", dir)
	e.warnAll(written.Warnings)
	return nil
}
