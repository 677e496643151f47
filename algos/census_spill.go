package algos

import (
	"errors"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/spill"
)

// A Spill is a folder in which a census keeps its layers, so that it can count
// a space that does not fit in memory. Each finished layer is a checkpoint, from
// which a census of the same problem goes on. Limits bound each call by itself.
//
// States are stored as their numbers if the problem has an Index. Otherwise they
// are stored as they are, and must hold no pointer, string or interface.
type Spill struct {
	// Dir is the folder. The census touches only the files there whose names
	// begin with "spill.".
	Dir string
	// Name tells the problem from others, whose folders are refused.
	Name string
	// Saved, if set, is told of the checkpoint that the census starts from, and of
	// each that it makes: the counts so far, and the most disk that it took.
	Saved func(so CensusReport, diskBytes int64)
}

func (c *CensusResult[S]) countOnDisk(w *Work[S], opt CensusOptions) error {
	if opt.Solutions {
		return errors.New("counting the solutions keeps every layer in memory, so that census cannot spill; ask for one or the other")
	}
	side := w.forward()
	census, err := spill.Open(w.engine(), &side, spill.Options{
		Dir:        opt.Spill.Dir,
		Name:       opt.Spill.Name,
		Sym:        w.reduced(),
		Undirected: w.original.Undirected(),
		Threads:    max(1, opt.Threads),
	})
	if err != nil {
		return err
	}
	defer census.Close()
	for {
		c.take(census.Counts())
		c.Store = w.Store
		if opt.Spill.Saved != nil {
			opt.Spill.Saved(c.CensusReport, census.DiskBytes())
		}
		if c.Outcome == Complete {
			break
		}
		w.Afford(c.Layers[len(c.Layers)-1])
		census.Advance()
	}
	c.Deepest = census.Deepest()
	w.Outcome = Complete
	return nil
}

func (c *CensusReport) take(saved spill.Counts) {
	*c = CensusReport{Layers: slices.Clone(saved.Layers), Edges: saved.Edges, Terminal: saved.Terminal}
	for _, states := range c.Layers {
		c.States += states
	}
	if saved.Complete {
		c.Outcome = Complete
	}
}
