package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/gobench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/report"
)

// readResults reads a result folder, or benchmark output from a file or "-".
func (e *env) readResults(source string) (report.Results, error) {
	e.prompt(source)
	return interruptibly(e.ctx, func() (report.Results, error) { return e.loadResults(source) })
}

func (e *env) loadResults(source string) (results report.Results, err error) {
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
			e.noteMissingRuns(f)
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

// noteMissingRuns keeps an experiment that was cut short from passing for a
// whole one. One that needs another program's puzzles or solvers cannot be told.
func (e *env) noteMissingRuns(f *folder.Folder) {
	plan, err := f.Experiment.Draft(f.Dir).Resolve(e.ctx, e.catalogue)
	if err != nil {
		return
	}
	if missing := folder.NewLedger(f.Records, false).Missing(plan); len(missing) > 0 {
		f.Warnings = append(f.Warnings, fmt.Sprintf("the experiment is unfinished, with %s still to make; give %s to puzzlebench run",
			number.Of(len(missing), "run"), f.Dir))
	}
}

func sourceName(source string) string {
	if source == "-" {
		return "standard input"
	}
	return source
}

func (e *env) warnAll(warnings []string) {
	for _, w := range warnings {
		e.warn("%s", w)
	}
}

func (e *env) warn(format string, args ...any) { fmt.Fprintf(e.Err, "warning: "+format+"\n", args...) }
