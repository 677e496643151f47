// Package folder stores an experiment's results: experiment.json, which is
// replaced whole, and records.jsonl, which grows, and is replaced whole when
// records are set aside. Any number of processes may write to one folder at
// once, and be killed at any moment.
package folder

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/shell"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

// The formats are the versions of what a folder holds. Adding a field keeps one, unless
// a program that ignored the field would go wrong. A folder is written in the oldest
// that can hold it.
const (
	// formatCommonLimits has one set of limits, at the top.
	formatCommonLimits = 1
	// formatGroupLimits has them in each group.
	formatGroupLimits = 2
	format            = formatGroupLimits
)

const (
	manifestName = "experiment.json"
	recordsName  = "records.jsonl"
)

type manifest struct {
	Format int `json:"format"`
	experiment.Experiment
	*experiment.Limits
}

func manifestOf(e *experiment.Experiment) manifest {
	m := manifest{Format: formatGroupLimits, Experiment: *e}
	if common, ok := e.CommonLimits(); ok {
		m.Format, m.Limits = formatCommonLimits, &common
		m.SetLimits(experiment.Limits{})
	}
	return m
}

// A Folder is a result folder as it was when it was read.
type Folder struct {
	Dir string
	// Experiment covers everything that has been run into the folder.
	Experiment *experiment.Experiment
	// Records holds each run once, in the order in which they ended.
	Records []bench.Record
	// Kept says which records of other code a user has vouched for.
	Kept Kept
	// Warnings name the damaged lines that were left out.
	Warnings []string

	read position
}

// Load reads a folder, which may be in use. It changes nothing. The catalogue says
// whose the unmarked records of older releases are.
func Load(dir string, catalogue *bench.Catalogue) (*Folder, error) {
	e, err := ReadExperiment(dir)
	if err != nil {
		return nil, err
	}
	log := newLog(dir, catalogue)
	f, err := os.Open(log.path)
	if err == nil {
		defer f.Close()
		log.size, _ = f.Seek(0, io.SeekEnd) // which is only a hint
		var tail []byte
		tail, err = log.catchUp(f)
		if json.Valid(tail) {
			log.addLines(tail)
		}
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read the records: %w", err)
	}
	kept, err := readKept(dir)
	if err != nil {
		return nil, err
	}
	kept.mark(log.records)
	if _, common := e.CommonLimits(); !common {
		for i := range log.records {
			log.records[i].AmongLimits = true
		}
	}
	return &Folder{
		Dir: dir, Experiment: e, Records: log.records, Kept: kept, Warnings: log.warnings(), read: log.position,
	}, nil
}

// Command returns the command line that repeats the experiment, from the
// folder alone, into a new folder.
func (f *Folder) Command(program string) string {
	dir := filepath.Clean(f.Dir)
	if strings.HasPrefix(dir, "-") || dir == filepath.Base(dir) && dir != "." && dir != ".." {
		dir = "." + string(filepath.Separator) + dir // not a flag, nor a built-in name
	}
	out := dir + "-again"
	if base := filepath.Base(dir); base == "." || base == ".." {
		out = filepath.Join(dir, "again")
	}
	return shell.Join(program, "run", dir, "--out", out)
}

// ReadExperiment reads a folder's experiment without its records.
func ReadExperiment(dir string) (*experiment.Experiment, error) {
	if info, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no folder %s; name one that run wrote, such as results/compare", dir)
	} else if err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, not a result folder; name a folder that run wrote", dir)
	}
	path := filepath.Join(dir, manifestName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is not a result folder: it has no %s; name a folder that run wrote", dir, manifestName)
	} else if err != nil {
		return nil, err
	}
	// A newer format may fail to decode, and still say which it is.
	var m manifest
	err = json.Unmarshal(trimMark(data), &m)
	switch {
	case m.Format > format:
		return nil, fmt.Errorf("%s is in format %d, and this puzzlebench reads up to format %d; use a newer one", dir, m.Format, format)
	case err != nil:
		return nil, fmt.Errorf("%s is damaged (%v); restore it, or use another folder", path, err)
	case m.Format < 1:
		return nil, fmt.Errorf("%s gives no format, so run did not write it; use another folder", path)
	}
	if err := m.Exhibits.CheckNames(); err != nil {
		return nil, fmt.Errorf("%s is damaged (%v); restore it, or use another folder", path, err)
	}
	if m.Format == formatCommonLimits && m.Limits != nil {
		m.SetLimits(*m.Limits)
	}
	m.Migrate()
	return &m.Experiment, nil
}

// WriteExperiment makes dir a folder of the experiment.
func WriteExperiment(dir string, e *experiment.Experiment) error {
	data, err := json.MarshalIndent(manifestOf(e), "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.WriteFile(filepath.Join(dir, manifestName), append(data, '\n'))
}
