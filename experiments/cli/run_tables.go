package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/runner"
)

// cacheFolder is absolute, as children and tasks work in other folders. It is
// empty if there is none, which only a table that needs one complains of.
func (f *runFlags) cacheFolder() string {
	dir, _ := pdb.Folder(*f.cacheName)
	return dir
}

// openCache prepares the tables of the runs that are missing. It comes before the
// result folder is changed, so that one is not left with a limit that was refused.
func (f *runFlags) openCache(e *env, plan *experiment.Plan) error {
	opt := f.progress.setup(f.cacheFolder())
	opt.Memory = plan.MemoryLimit
	f.cache = runner.NewCache(e.catalogue, opt)
	share := f.shard.of(plan)
	if !slices.ContainsFunc(share.Cells, func(c *experiment.Cell) bool { return c.TableBytes() > 0 }) {
		return nil
	}
	results, err := f.preview(plan, share)
	if err != nil {
		return err
	}
	return f.prepareTables(e, folder.NewLedger(results.Records).Missing(share))
}

func (f *runFlags) prepareTables(e *env, runs []experiment.Run) error {
	defer f.progress.clear()
	err := f.cache.Prepare(e.ctx, runs)
	if errors.Is(err, pdb.ErrMemoryLimit) {
		return fmt.Errorf("%w; raise --memory-limit, or have solve build the table first", err)
	}
	return err
}
