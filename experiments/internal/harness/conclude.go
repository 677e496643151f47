package harness

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/report"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

// A Conclusion is what the folder holds once the harness has made its runs.
type Conclusion struct {
	// Results are those of its share, graded and named as in the whole folder.
	Results  *results.Set
	Warnings []string
	// Failed says that some of them crashed or were invalid, or that a search in Go made a false claim.
	Failed bool
	// Left is the number of runs that other shards have still to make.
	Left int
	// ReportDue says that the report is wanted, and that this harness is the last to finish.
	ReportDue bool

	folder *source.Source
}

// Conclude reads the folder.
func (h *Harness) Conclude(ctx context.Context) (*Conclusion, error) {
	f, err := folder.Load(h.Out, h.Catalogue)
	if err != nil {
		return nil, err
	}
	c := &Conclusion{folder: source.FromFolder(f, h.Catalogue), Left: h.left(f)}
	c.ReportDue = c.Left == 0 && !h.NoReport
	if c.ReportDue {
		c.folder.FindGaps(ctx, f) // of what else was begun in the folder
	}
	planned := h.share().ByKey()
	share := c.folder.Set().Only(func(cell *results.Cell) bool { return planned[cell.Record.Key()] != nil })
	for _, cell := range share.Cells {
		c.Failed = c.Failed || slices.ContainsFunc(cell.Repeats, (*results.Record).Faulty)
	}
	c.Results = share.Pooled(c.folder.PoolOrders)
	c.Warnings = c.Results.Warnings()
	return c, nil
}

// left counts the plan's runs that have no record, or a stale one that is another shard's to replace.
func (h *Harness) left(f *folder.Folder) int {
	others := staleness{cells: h.plan.ByKey(), code: h.code, kept: f.Kept}
	for _, cell := range h.share().Cells {
		delete(others.cells, cell.CellKey)
	}
	return len(others.ledgerOf(f.Records).Missing(h.plan))
}

// WriteReport writes the report of the whole folder into it.
func (c *Conclusion) WriteReport() (report.Written, error) {
	written, err := report.Write(c.folder, c.folder.Path, nil)
	if err != nil {
		return written, fmt.Errorf("the records are kept, but the report failed: %w", err)
	}
	return written, nil
}
