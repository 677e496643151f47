package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/gobench"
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
				if flags.Changed("against") && *against == "" {
					return failed, errors.New("--against is empty; name a result folder or benchmark output")
				}
				return yes, e.writeReport(operands[0], *against, *out)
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
	fmt.Fprintln(e.Out, "Report:", path)
	return nil
}

// readResults reads a result folder, or benchmark output from a file or "-".
func (e *env) readResults(source string) (results report.Results, err error) {
	in := e.In
	if source != "-" {
		info, err := os.Stat(source)
		if errors.Is(err, fs.ErrNotExist) {
			return results, fmt.Errorf("%q does not exist; name a folder that run wrote, a file of go test -bench output, or - for standard input", source)
		}
		if err == nil && info.IsDir() {
			f, err := folder.Load(source)
			if err != nil {
				return results, err
			}
			return report.FromFolder(f), nil
		}
		file, err := os.Open(source)
		if err != nil {
			return results, err
		}
		defer file.Close()
		in, results.Name = file, strings.Trim(strings.TrimSuffix(filepath.Base(source), filepath.Ext(source)), ".")
	} else if in == nil {
		return results, errors.New("standard input cannot be read here; name a file")
	}
	results.Name, results.Command, results.Benchmark = cmp.Or(results.Name, "bench"), "go test -run='^$' -bench=Search -count=6 ./bench", true
	results.Records, results.Warnings, err = gobench.Read(in, sourceName(source), e.catalogue)
	return results, err
}

func sourceName(source string) string {
	if source == "-" {
		return "standard input"
	}
	return source
}

func (e *env) warnAll(warnings []string) {
	for _, w := range warnings {
		fmt.Fprintln(e.Err, "warning:", w)
	}
}
