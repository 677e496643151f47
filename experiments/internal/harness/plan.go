package harness

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/report"
	"github.com/puzzlebench/puzzlebench/experiments/internal/runner"
)

// Plan reads an experiment, lets change amend it, and checks all that can be checked
// before a run. names holds a built-in experiment, a file, a result folder, or nothing.
func Plan(ctx context.Context, names []string, change func(*experiment.Draft), opt Options) (*Harness, error) {
	h := &Harness{Options: opt}
	draft, stored, err := read(names)
	if err != nil {
		return nil, err
	}
	if stored {
		h.Out = cmp.Or(h.Out, names[0])
	}
	h.Out = cmp.Or(h.Out, filepath.Join("results", draft.Name()))
	older, _ := folder.ReadExperiment(h.Out) // a fault is reported when the folder is opened
	if older != nil {
		draft.Follow(older)
	}
	written := draft.Clone()
	change(draft)
	h.plan, err = draft.Resolve(ctx, h.Catalogue)
	if err != nil {
		return nil, err
	}
	// The file may have been edited since the submission.
	h.plan.RunsOnly = !h.Submitted.IsZero()
	if !stored { // a folder's were checked on their way in
		if err := h.checkExhibits(ctx, written); err != nil {
			return nil, err
		}
	}
	if older != nil && !draft.MinTimeGiven {
		h.plan.MinTime = older.MinTime
	}
	if h.redone, err = h.cellsOf(h.Redo); err != nil {
		return nil, fmt.Errorf("--redo: %w", err)
	}
	if h.kept, err = h.cellsOf(h.Keep); err != nil {
		return nil, fmt.Errorf("--keep: %w", err)
	}
	h.code, err = runner.CodeOf(h.plan)
	return h, err
}

// read reports whether the experiment is the one that a result folder stores.
func read(names []string) (d *experiment.Draft, stored bool, err error) {
	if len(names) == 0 {
		return experiment.New(), false, nil
	}
	name := names[0]
	info, err := os.Stat(name)
	if err == nil && info.IsDir() && !experiment.IsBuiltin(name) {
		e, err := folder.ReadExperiment(name)
		if err != nil {
			return nil, false, err
		}
		return e.Draft(name), true, nil
	}
	d, err = experiment.Read(name)
	if family, _, isSpec := strings.Cut(name, ":"); err != nil && info == nil && isSpec && len(family) > 1 {
		err = fmt.Errorf("%q is not an experiment; to run on a puzzle, write --puzzle %s --algo bfs", name, name)
	}
	return d, false, err
}

// checkExhibits lets them show runs that the experiment had as it was written, and
// that a change has left out, as when one search is run again.
func (h *Harness) checkExhibits(ctx context.Context, written *experiment.Draft) error {
	mistake := report.CheckExhibits(h.plan.Experiment, h.plan.Cells, h.Catalogue)
	if mistake == nil {
		return nil
	}
	asWritten, err := written.Resolve(ctx, h.Catalogue)
	if err != nil { // the file leaves its puzzles or its searches to the change
		return mistake
	}
	return report.CheckExhibits(h.plan.Experiment, asWritten.Cells, h.Catalogue)
}
