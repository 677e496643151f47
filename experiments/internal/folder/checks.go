package folder

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

const (
	checksName   = "checks.json"
	checksFormat = 1
)

// A Subject is what is checked, and set aside, as one: a search with its aids,
// on one variant of a puzzle.
type Subject struct {
	Series        string `json:"series"`
	Variant       string `json:"variant"`
	BuiltinSearch bool   `json:"builtin_search"`
	BuiltinPuzzle bool   `json:"builtin_puzzle"`
}

// A Finding says why records of another build were kept.
type Finding string

// The findings.
const (
	NoDifference Finding = "no-difference" // in those that were checked, which may be none
	Unsteady     Finding = "unsteady"      // the search's own repeats disagree
	Unavailable  Finding = "unavailable"   // this program lacks the search or the puzzle
)

// A Check is what a build found when it checked a subject's records of other builds.
type Check struct {
	Subject
	// Digest covers that build and those records. The check holds while it is the same.
	Digest  string  `json:"digest"`
	Finding Finding `json:"finding"`
	// Checked of the Results were run again and compared.
	Checked int `json:"checked"`
	Results int `json:"results"`
}

type checksFile struct {
	Format int     `json:"format"`
	Checks []Check `json:"checks"`
}

// Checks returns the checks that the folder remembers. They only save time, so a
// file that is damaged or newer gives none, and they are made again.
func (f *Folder) Checks() []Check {
	var stored checksFile
	data, err := os.ReadFile(filepath.Join(f.Dir, checksName))
	if err != nil || json.Unmarshal(data, &stored) != nil || stored.Format != checksFormat {
		return nil
	}
	return stored.Checks
}

// Checking calls check while no other harness does. The checks that it returns
// replace those that the folder remembers, unless it fails.
func (w *Writer) Checking(ctx context.Context, check func() ([]Check, error)) error {
	return w.exclusively(ctx, checkingByte, func() error {
		checks, err := check()
		if err != nil {
			return err
		}
		data, err := json.MarshalIndent(checksFile{checksFormat, checks}, "", "  ")
		if err != nil {
			return err
		}
		return atomicfile.WriteFile(filepath.Join(w.dir, checksName), append(data, '\n'))
	})
}
