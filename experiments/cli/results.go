package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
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

// joinedResults are those of several sources, for one figure or table.
type joinedResults struct {
	records  []bench.Record
	gaps     []bench.Gap
	warnings []string
	// mixed says that there are both folders and benchmark output.
	mixed bool
	// poolOrders says that the experiment of some folder pools them.
	poolOrders bool
	labels     map[string]string
}

func (e *env) readTogether(sources []string) (*joinedResults, error) {
	joined := &joinedResults{labels: map[string]string{}}
	var read []report.Results
	for i, source := range sources {
		if slices.ContainsFunc(sources[:i], func(other string) bool { return filepath.Clean(other) == filepath.Clean(source) }) {
			return nil, fmt.Errorf("%s is named twice, which would double its repeats; name it once", sourceName(source))
		}
		results, err := e.readResults(source)
		if err != nil {
			return nil, err
		}
		for _, earlier := range read {
			if err := results.Clash(earlier); err != nil {
				return nil, fmt.Errorf("%w; plot them apart", err)
			}
		}
		read = append(read, results)
		joined.records = append(joined.records, results.Records...)
		joined.warnings = append(joined.warnings, results.Warnings...)
		joined.gaps = append(joined.gaps, results.Gaps...)
		joined.mixed = joined.mixed || results.Benchmark != read[0].Benchmark
		joined.poolOrders = joined.poolOrders || results.PoolOrders
		joined.addLabels(results.Exhibits.Labels, source)
	}
	return joined, nil
}

// addLabels lets those of earlier folders stand, so that two searches never get one label.
func (j *joinedResults) addLabels(labels []experiment.Label, source string) {
	earlier := maps.Clone(j.labels)
	texts := slices.Collect(maps.Values(earlier))
	for _, label := range labels {
		text, labelled := earlier[label.Of]
		switch {
		case text == label.Text:
		case labelled || slices.Contains(texts, label.Text):
			j.warnings = append(j.warnings, fmt.Sprintf("the label %q of %s in %s is not used, as it clashes with one of an earlier folder", label.Text, label.Of, source))
		default:
			j.labels[label.Of] = label.Text
		}
	}
}

// metric checks a value of --metric.
func (j *joinedResults) metric(name string) (bench.MetricInfo, error) {
	metric, err := bench.FindMetric(name, j.records)
	if err != nil {
		return metric, fmt.Errorf("--metric: %w", err)
	}
	if j.mixed && metric.Metric == bench.MetricMemory {
		return metric, errors.New("a folder gives the memory of a process, and benchmark output that of a search's tables; plot them apart, or by --metric table_bytes")
	}
	return metric, nil
}

// warnOf gives the warnings of all the results, as a record that a filter left
// out may contradict one that is shown.
func (e *env) warnOf(results *joinedResults, poolOrders bool) error {
	all, err := bench.Select(results.records, bench.Query{PoolOrders: poolOrders})
	if err != nil {
		return err
	}
	e.warnAll(append(all.Warnings(), results.warnings...))
	return nil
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
			return report.FromFolder(f, e.catalogue), nil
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
// whole one. Runs that need another program's puzzles or searches cannot be told.
func (e *env) noteMissingRuns(f *folder.Folder) {
	plan, err := f.Experiment.Countable(e.ctx, e.catalogue)
	if err != nil {
		return
	}
	missing := f.Unfinished(plan)
	noteKilledTasks(f, missing)
	if missing > 0 {
		f.Warnings = append(f.Warnings, fmt.Sprintf("the experiment is unfinished, with %s still to make; give %s to puzzlebench run",
			number.Of(missing, "run"), f.Dir))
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
