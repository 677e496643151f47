package runner

import (
	"context"
	"time"

	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// cacheVariable names the cache to a child, and to an outside solver that it starts.
const cacheVariable = "PUZZLEBENCH_CACHE"

// A Cache builds or checks the tables that runs will need, so that each run only
// has to map them.
type Cache struct {
	catalogue *bench.Catalogue
	opt       pdb.Options
	// checked says when the tables of a puzzle, by its text, were ready.
	checked map[string]time.Time
}

// NewCache returns a cache in the folder that opt names, which must be absolute
// or empty.
func NewCache(catalogue *bench.Catalogue, opt pdb.Options) *Cache {
	opt.CacheOnly = true
	return &Cache{catalogue, opt, map[string]time.Time{}}
}

// Prepare makes the runs' tables ready, unless it has already. No run may be
// under way.
func (c *Cache) Prepare(ctx context.Context, runs []experiment.Run) error {
	for _, run := range runs {
		_, done := c.checked[run.Puzzle.Text]
		if done || run.TableBytes() == 0 {
			continue
		}
		in, err := c.catalogue.Open(run.Puzzle.Text, experiment.Stored(run.Puzzle.Files))
		if err != nil {
			return err
		}
		for _, table := range in.Tables {
			if err := table.Load(ctx, c.opt); err != nil {
				return err
			}
		}
		c.checked[run.Puzzle.Text] = time.Now()
	}
	return nil
}

// environment returns what a child needs to find the cache.
func (c *Cache) environment() []string {
	if c.opt.Cache == "" {
		return nil
	}
	return []string{cacheVariable + "=" + c.opt.Cache}
}
