package folder

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

const (
	keptName   = "kept.json"
	keptFormat = 1
)

// A Subject is what is vouched for as one: the records that some code made of a
// search with its aids, on one variant of a puzzle.
type Subject struct {
	Series        string `json:"series"`
	Variant       string `json:"variant"`
	BuiltinSearch bool   `json:"builtin_search"`
	BuiltinPuzzle bool   `json:"builtin_puzzle"`
	Code          string `json:"code"`
}

// SubjectOf returns the subject that a record belongs to.
func SubjectOf(r *bench.Record) Subject {
	key := r.Key()
	return Subject{key.Series, r.Variant, key.BuiltinSearch, key.BuiltinPuzzle, r.Code}
}

// Kept gives, for each subject that a user has vouched for, the code for which its records stand.
type Kept map[Subject]string

type keptFile struct {
	Format int         `json:"format"`
	Kept   []keptEntry `json:"kept"`
}

type keptEntry struct {
	Subject
	For string `json:"for"`
}

func readKept(dir string) (Kept, error) {
	path := filepath.Join(dir, keptName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Kept{}, nil
	} else if err != nil {
		return nil, err
	}
	var stored keptFile
	if json.Unmarshal(trimMark(data), &stored) != nil || stored.Format != keptFormat {
		return nil, fmt.Errorf("%s is damaged, or from a newer puzzlebench; delete it, and give --keep again", path)
	}
	kept := Kept{}
	for _, entry := range stored.Kept {
		kept[entry.Subject] = entry.For
	}
	return kept, nil
}

// mark sets Kept in the records that are vouched for.
func (k Kept) mark(records []bench.Record) {
	if len(k) == 0 {
		return
	}
	for i := range records {
		_, records[i].Kept = k[SubjectOf(&records[i])]
	}
}

// Keep adds to what the folder's records are kept for. A subject that is kept for
// its own code needs nobody's word, and is taken off the list.
func (w *Writer) Keep(ctx context.Context, more Kept) error {
	if len(more) == 0 {
		return nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.exclusively(ctx, func() error {
		kept, err := readKept(w.dir)
		if err != nil {
			return err
		}
		maps.Copy(kept, more)
		stored := keptFile{Format: keptFormat}
		for subject, code := range kept {
			if code != subject.Code {
				stored.Kept = append(stored.Kept, keptEntry{subject, code})
			}
		}
		slices.SortFunc(stored.Kept, func(a, b keptEntry) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		data, err := json.MarshalIndent(stored, "", "  ")
		if err != nil {
			return err
		}
		return atomicfile.WriteFile(filepath.Join(w.dir, keptName), append(data, '\n'))
	})
}
