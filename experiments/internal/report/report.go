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
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/whole"
)

// Results are records, with what is known of where they came from.
type Results struct {
	Name, Description string
	// Command repeats the measurements.
	Command string
	Records []bench.Record
	// Files holds the text of each file that a puzzle names, by its path.
	Files map[string]string
	// Warnings are those that the records alone do not show.
	Warnings []string
	// Benchmark says that the records are from go test -bench.
	Benchmark bool
}

// FromFolder returns a folder's results. Its command names the running program,
// which may have searches that puzzlebench lacks.
func FromFolder(f *folder.Folder) Results {
	program := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	return Results{
		Name: f.Experiment.Name, Description: f.Experiment.Description, Command: f.Command(program),
		Records: f.Records, Files: f.Experiment.Files, Warnings: f.Warnings,
	}
}

// Clash returns an error if both sets of results name an instance after one
// file, which did not hold the same text.
func (r Results) Clash(other Results) error {
	for _, path := range slices.Sorted(maps.Keys(r.Files)) {
		names := func(r bench.Record) bool { return strings.Contains(r.Puzzle, "@"+path) }
		if text, ok := other.Files[path]; ok && text != r.Files[path] && slices.ContainsFunc(r.Records, names) && slices.ContainsFunc(other.Records, names) {
			return fmt.Errorf("the results were made from different files that are both called %s", path)
		}
	}
	return nil
}

// Write writes the report into dir, and returns the page's path. If changes is
// not nil, the page starts with them. The same results give the same bytes.
func (r Results) Write(dir string, changes *Changes) (path string, err error) {
	all := bench.Summarize(r.Records)
	p := &page{
		Results: r, Changes: changes, Setup: setup(all),
		Warnings: slices.Concat(all.Warnings(), r.Warnings), Notes: notes(r, all),
	}
	var variants []*variant
	if len(r.Records) == 0 {
		p.Warnings = append(p.Warnings, "no run has been recorded yet")
	} else {
		variants = split(all)
		p.Solved = solvedTable(all, variants)
		p.Figures = overallFigures(all, variants)
	}
	tables, figures := slices.Concat([]*namedTable{p.Solved}, changes.tables()), slices.Clone(p.Figures)
	for _, v := range variants {
		s := section{Title: v.name, ID: v.slug, Summary: v.summaryTable(), Details: v.detailTables(), Figures: v.figures()}
		p.Sections = append(p.Sections, s)
		tables, figures = append(append(tables, s.Summary), s.Details...), append(figures, s.Figures...)
	}

	var g errgroup.Group
	g.SetLimit(runtime.GOMAXPROCS(0))
	for _, f := range figures {
		g.Go(func() error { return f.write(filepath.Join(dir, "figures"), r.Records) })
	}
	for _, t := range tables {
		if t != nil {
			g.Go(func() error { return t.write(filepath.Join(dir, "tables")) })
		}
	}
	g.Go(func() error { return whole.WriteFile(filepath.Join(dir, "macros.tex"), macros(r.Name, all, variants)) })
	if err := g.Wait(); err != nil {
		return "", err
	}
	path = filepath.Join(dir, "report.html")
	return path, whole.Write(path, p.write)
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

// A variant is the results on one variant of a puzzle, with their statistics.
type variant struct {
	*bench.Summary
	// slug is the name as it stands in the names of files.
	name, slug string
	series     []string
	baseline   string
	means      map[bench.Metric]bench.GeoMeans
	speedups   map[string]bench.Speedup
}

func split(all *bench.Summary) (variants []*variant) {
	taken := map[string]bool{}
	for _, part := range all.ByVariant() {
		v := &variant{
			Summary: part, name: part.Cells[0].Record.Variant, series: ordered(part.Series),
			means: map[bench.Metric]bench.GeoMeans{}, speedups: map[string]bench.Speedup{},
		}
		v.slug = slug(v.name)
		for n := 2; taken[v.slug]; n++ {
			v.slug = fmt.Sprintf("%s-%d", slug(v.name), n)
		}
		taken[v.slug] = true
		for _, m := range metrics {
			v.means[m.Metric] = part.GeoMeans(m.Metric)
		}
		v.baseline = baseline(part)
		for _, name := range v.series {
			v.speedups[name] = part.Speedup(bench.MetricTime, v.baseline, name)
		}
		variants = append(variants, v)
	}
	return variants
}

// ordered puts series in the catalogue's order, and others after them.
func ordered(series []string) []string {
	searches := bench.Builtin().Searches
	rank := func(name string) int {
		if i := slices.IndexFunc(searches, func(s bench.Search) bool { return s.Name == searchName(name) }); i >= 0 {
			return i
		}
		return len(searches)
	}
	return slices.SortedStableFunc(slices.Values(series), func(a, b string) int { return rank(a) - rank(b) })
}

func searchName(series string) string {
	if end := strings.IndexAny(series, ": "); end >= 0 {
		return series[:end]
	}
	return series
}

// baseline returns the first series that solved something.
func baseline(s *bench.Summary) string {
	series := ordered(s.Series)
	return series[max(0, slices.IndexFunc(series, func(name string) bool { solved, _ := s.Solved(name); return solved > 0 }))]
}

// slug returns a name that any file system and \includegraphics accept.
func slug(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	if len(words) == 0 {
		return "puzzle"
	}
	text := strings.Join(words, "-")
	return text[:min(len(text), 60)]
}
