// Package report writes what a paper needs from a set of records: one
// self-contained page and, beside it, figures, tables and LaTeX macros.
package report

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/whole"
)

// Results are records, with what is known of where they came from.
type Results struct {
	Name, Description string
	// Command repeats the measurements.
	Command string
	Records []bench.Record
	// Gaps are the runs that the experiment still lacks.
	Gaps []bench.Gap
	// Files holds the text of each file that a puzzle names, by its path.
	Files map[string]string
	// Warnings are those that the records alone do not show.
	Warnings []string
	// Benchmark says that the records are from go test -bench.
	Benchmark bool
	// PoolOrders is as in a [bench.Query]. Like the labels of the Exhibits, it
	// changes what the page, the figures and the tables show, and no macro's meaning.
	PoolOrders bool
	Exhibits   experiment.Exhibits
	// Catalogue reads the exhibits' filters. If nil, it is the built-in one.
	Catalogue *bench.Catalogue
}

// FromFolder returns a folder's results. Its command names the running program,
// which may have searches that puzzlebench lacks.
func FromFolder(f *folder.Folder, catalogue *bench.Catalogue) Results {
	program := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	return Results{
		Name: f.Experiment.Name, Description: f.Experiment.Description, Command: f.Command(program),
		Records: f.Records, Gaps: f.Gaps, Files: f.Experiment.Files, Warnings: f.Warnings,
		PoolOrders: f.Experiment.PoolOrders, Exhibits: f.Experiment.Exhibits, Catalogue: catalogue,
	}
}

// Clash returns an error if both sets of results name an instance after one
// file, which did not hold the same text.
func (r Results) Clash(other Results) error {
	for _, path := range slices.Sorted(maps.Keys(r.Files)) {
		names := func(r bench.Record) bool {
			return strings.Contains(r.Puzzle, "@"+path) || strings.Contains(r.Instance, "@"+path)
		}
		if text, ok := other.Files[path]; ok && text != r.Files[path] && slices.ContainsFunc(r.Records, names) && slices.ContainsFunc(other.Records, names) {
			return fmt.Errorf("the results were made from different files that are both called %s", path)
		}
	}
	return nil
}

// Written says how writing a report went.
type Written struct {
	// Page is the path of the page.
	Page string
	// Warnings are about the exhibits that were declared.
	Warnings []string
	// Incomplete says that the records cannot give some of them.
	Incomplete bool
}

// Write writes the report into dir. If changes is not nil, the page starts with
// them. The same results give the same bytes.
func (r Results) Write(dir string, changes *Changes) (Written, error) {
	r.Records, _ = bench.KeepApart(r.Records) // once, for all the figures
	r.Records = inOrder(bench.Grade(r.Records))
	runs, err := r.lineUp(false)
	if err != nil {
		return Written{}, err
	}
	shown := runs
	if r.PoolOrders {
		shown, err = r.lineUp(true)
		if err != nil {
			return Written{}, err
		}
	}
	p := newPage(r, runs, shown, changes)
	p.Declared = r.makeExhibits(shown.variants)
	p.Warnings = append(p.Warnings, p.Declared.warnings...)
	// They go first, since a name that changes only in its case may be the same file.
	retired, err := retireExhibits(dir, p.Declared.stems())
	if err != nil {
		return Written{}, err
	}
	if err := p.Declared.save(dir); err != nil {
		return Written{}, err
	}
	if err := p.writeFiles(dir, runs, shown); err != nil {
		return Written{}, err
	}
	written := Written{Page: filepath.Join(dir, "report.html"), Warnings: withoutEmpty(append(p.Declared.warnings, retired)), Incomplete: p.Declared.incomplete}
	return written, whole.Write(written.Page, p.write)
}

// writeFiles writes the macros, and the report's own figures and tables.
func (p *page) writeFiles(dir string, runs, shown *overview) error {
	var g errgroup.Group
	g.SetLimit(runtime.GOMAXPROCS(0))
	g.Go(func() error {
		text, warnings := macros(p.Name, runs, shown, p.Declared)
		p.Warnings = append(p.Warnings, warnings...)
		return whole.WriteFile(filepath.Join(dir, "macros.tex"), text)
	})
	for _, f := range p.figures() {
		g.Go(func() error { return f.write(filepath.Join(dir, "figures"), p.Results) })
	}
	for _, t := range p.tables() {
		g.Go(func() error { return t.write(filepath.Join(dir, "tables")) })
	}
	return g.Wait()
}

// An overview is all the results, and those on each variant.
type overview struct {
	*lineup
	variants []*variant
}

func (r Results) lineUp(poolOrders bool) (*overview, error) {
	all, err := bench.Select(r.Records, bench.Query{PoolOrders: poolOrders, Labels: r.Exhibits.LabelTexts(), Catalogue: r.Catalogue, Gaps: r.Gaps})
	if err != nil {
		return nil, err
	}
	o := &overview{newLineup(all), split(all)}
	for _, v := range o.variants {
		v.benchmark = r.Benchmark
	}
	return o, nil
}

// inOrder returns the records cell by cell. Each figure then finds the repeats
// of a cell side by side, and need not look it up for each.
func inOrder(records []bench.Record) []bench.Record {
	sorted := make([]bench.Record, 0, len(records))
	for _, c := range bench.Summarize(records).Cells {
		for _, r := range c.Repeats {
			sorted = append(sorted, *r)
		}
	}
	return sorted
}

// removeStale removes an earlier report's files of one name, so that a paper
// cannot go on including what no longer holds.
func removeStale(stem string, extensions ...string) error {
	for _, extension := range extensions {
		if err := os.Remove(stem + "." + extension); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot replace an earlier report: %w", err)
		}
	}
	return nil
}
