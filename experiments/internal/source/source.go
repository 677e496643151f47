// Package source reads results from a folder or from benchmark output, with what
// is known of where they came from, and joins those of several.
package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/gobench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/slurm"
)

// A Source is records as they were read. Change none of its fields after Set is called.
type Source struct {
	// Path is how messages name it.
	Path              string
	Name, Description string
	// Command repeats the measurements.
	Command string
	Records []results.Record
	// Gaps are the runs that the experiment still lacks.
	Gaps []results.Gap
	// Warnings are those that the records alone do not show. Every exhibit has them.
	Warnings []string
	// Files holds the text of each file that a puzzle names, by its path.
	Files map[string]string
	// Assumed is that of the experiment.
	Assumed map[string]map[string]string
	// Benchmark says that the records are from go test -bench.
	Benchmark bool
	// PoolOrders, PoolBoards and Exhibits say how the experiment wants to be shown.
	PoolOrders, PoolBoards bool
	Exhibits               experiment.Exhibits
	// Catalogue is the built-in one if nil.
	Catalogue *bench.Catalogue

	set *results.Set
}

// Read reads a result folder, or benchmark output from a file or from "-".
func Read(ctx context.Context, path string, stdin io.Reader, catalogue *bench.Catalogue) (*Source, error) {
	if path == "-" {
		if stdin == nil {
			return nil, errors.New("standard input cannot be read here; name a file")
		}
		return readBenchmarks(stdin, NameOf(path), "", catalogue)
	}
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%q does not exist; "+
			"name a folder that run wrote, a file of go test -bench output, or - for standard input", path)
	}
	if err == nil && info.IsDir() {
		return ReadFolder(ctx, path, catalogue)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	name := strings.Trim(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), ".")
	return readBenchmarks(file, path, name, catalogue)
}

// NameOf returns how messages name a path, which may be "-".
func NameOf(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

func readBenchmarks(in io.Reader, path, name string, catalogue *bench.Catalogue) (*Source, error) {
	records, warnings, err := gobench.Read(in, path, catalogue)
	if err != nil {
		return nil, err
	}
	return &Source{
		Path: path, Name: cmp.Or(name, "bench"), Command: "go test -run='^$' -bench=Search -count=6 ./bench",
		Records: records, Warnings: warnings, Benchmark: true, Catalogue: catalogue,
	}, nil
}

// ReadFolder reads a result folder, and finds the runs that it still lacks.
func ReadFolder(ctx context.Context, dir string, catalogue *bench.Catalogue) (*Source, error) {
	f, err := folder.Load(dir, catalogue)
	if err != nil {
		return nil, err
	}
	s := FromFolder(f, catalogue)
	s.FindGaps(ctx, f)
	return s, nil
}

// FromFolder returns a folder's records. Its command names the running program,
// which may have searches that puzzlebench lacks.
func FromFolder(f *folder.Folder, catalogue *bench.Catalogue) *Source {
	program := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	e := f.Experiment
	return &Source{
		Path: f.Dir, Name: e.Name, Description: e.Description, Command: f.Command(program),
		Records: f.Records, Warnings: f.Warnings, Files: e.Files, Assumed: e.Assumed,
		PoolOrders: e.PoolOrders, PoolBoards: e.PoolBoards, Exhibits: e.Exhibits, Catalogue: catalogue,
	}
}

// FindGaps keeps an experiment that was cut short from passing for a whole one.
// Runs that need another program's puzzles or searches cannot be told.
func (s *Source) FindGaps(ctx context.Context, f *folder.Folder) {
	plan, err := f.Experiment.Countable(ctx, s.Catalogue)
	if err != nil || f.IsAside() {
		return
	}
	s.Gaps = f.Gaps(plan)
	for i := range s.Gaps {
		s.Gaps[i].Folder = f.Dir
	}
	// A task that Slurm killed matters until its work is done. A run that is killed
	// alone, for its memory, is recorded as crashed.
	crashed := func(r results.Record) bool { return r.Outcome == results.Crashed }
	if len(s.Gaps) > 0 || slices.ContainsFunc(s.Records, crashed) {
		s.Warnings = append(s.Warnings, slurm.Killed(f.Dir)...)
	}
}

// ReportFolder returns where the source's report goes, unless a folder is named.
func (s *Source) ReportFolder() (string, error) {
	if !s.Benchmark {
		return s.Path, nil
	}
	dir := filepath.Join("results", s.Name)
	if _, err := folder.ReadExperiment(dir); err == nil {
		return "", fmt.Errorf("%s is an experiment's folder, and its report would be replaced; "+
			"name another with --out", dir)
	}
	return dir, nil
}

// Set returns the source's results, which it loads only once.
func (s *Source) Set() *results.Set {
	if s.set == nil {
		s.set = s.load(results.Options{})
	}
	return s.set
}

// Beside loads the source's results for a comparison with another's.
func (s *Source) Beside(other *Source) *results.Set {
	if s.Clash(other) != nil { // a proof says nothing of another file's puzzle
		return s.Set()
	}
	return s.load(results.Options{Beside: other.Records})
}

func (s *Source) load(opt results.Options) *results.Set {
	opt.Gaps, opt.Warnings = s.Gaps, s.Warnings
	set := cmp.Or(s.Catalogue, bench.Builtin()).Load(s.Records, opt)
	if s.PoolBoards {
		return set.PoolBoards()
	}
	return set
}
