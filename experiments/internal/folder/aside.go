package folder

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

// asideName holds a numbered result folder for each time that records were set aside.
const asideName = "set-aside"

// IsAside reports whether the folder holds records that were set aside. It then
// lacks no runs, though the other repeats of its cells may be elsewhere.
func (f *Folder) IsAside() bool { return filepath.Base(filepath.Dir(realPath(f.Dir))) == asideName }

// SetAside moves the records that pick chooses into a result folder of their
// own, which it returns, and whose description is the reason. Their runs are
// then missing. If pick chooses none, nothing is written and the folder is nil.
//
// The new folder is whole before one rename takes the records out of this one.
// So a kill leaves all of them in place or none, and never loses one.
func (w *Writer) SetAside(ctx context.Context, reason string, pick func(*bench.Record) bool) (aside *Folder, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	err = w.exclusively(ctx, func() error {
		f, err := w.Load()
		if err != nil {
			return err
		}
		picked := slices.DeleteFunc(f.Records, func(r bench.Record) bool { return !pick(&r) })
		if len(picked) == 0 {
			return nil
		}
		text, err := os.ReadFile(w.log.path)
		if err != nil {
			return err
		}
		moved, kept := w.log.splitLines(text, picked)
		aside = &Folder{Experiment: f.Experiment.Narrowed(picked), Records: picked}
		aside.Experiment.Description = "Set aside: " + reason + "."
		aside.Dir, err = writeAside(w.dir, aside.Experiment, moved)
		if err != nil {
			return err
		}
		return atomicfile.WriteFile(w.log.path, kept)
	})
	if err != nil {
		return nil, fmt.Errorf("cannot set records aside: %w; none is lost, so put that right and run the same command again", err)
	}
	return aside, w.update(ctx, nil)
}

// splitLines separates the lines of the picked runs from all the others, damaged
// ones included. It keeps their text, which may have a later release's fields.
func (l *log) splitLines(text []byte, picked []bench.Record) (moved, kept []byte) {
	runs := map[runKey]bool{}
	for i := range picked {
		runs[keyOf(&picked[i])] = true
	}
	for line := range bytes.Lines(text) {
		if r, ok := l.parse(line); ok && runs[keyOf(r)] {
			moved = append(moved, line...)
		} else {
			kept = append(kept, line...)
		}
	}
	return moved, kept
}

// writeAside writes the first numbered folder that is free. One that holds these
// very lines is from an attempt that was killed, and is used again.
func writeAside(parent string, e *experiment.Experiment, lines []byte) (dir string, err error) {
	for n := 1; ; n++ {
		dir = filepath.Join(parent, asideName, strconv.Itoa(n))
		held, err := os.ReadFile(filepath.Join(dir, recordsName))
		if errors.Is(err, fs.ErrNotExist) || bytes.Equal(held, lines) {
			break
		} else if err != nil {
			return "", err
		}
	}
	if err := WriteExperiment(dir, e); err != nil {
		return "", err
	}
	return dir, atomicfile.WriteFile(filepath.Join(dir, recordsName), lines)
}
