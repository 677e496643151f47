package algos

import (
	"context"
	"math"
	"math/big"
)

// CensusOptions tune a census. Of the embedded Options it reads the limits,
// Sym, Store, Threads and Progress.
type CensusOptions struct {
	Options
	// Solutions asks for the number of solutions and the winning states too,
	// for which the census must keep every layer.
	Solutions bool
}

// A CensusReport describes a whole space. Under Options.Sym everything but
// Solutions counts symmetry classes. After a limit it holds the counts so far.
type CensusReport struct {
	// Outcome is Complete, or the limit that was reached.
	Outcome Outcome `json:"outcome"`
	// States counts the states that the start leads to, and Layers counts
	// them by their fewest steps from the start.
	States int64   `json:"states"`
	Layers []int64 `json:"layers"`
	// Edges counts the successors of all states, goals included.
	Edges int64 `json:"edges"`
	// Terminal counts the states that have no successor.
	Terminal int64 `json:"terminal"`
	// Store is how the states were held.
	Store Store `json:"store"`

	// Solutions is the number of paths to a goal that have the fewest steps,
	// on the real board. It is nil unless asked for and counted in full.
	Solutions *big.Int `json:"-"`
	// Winning counts the states on those paths, and WinningLayers counts them
	// by depth.
	Winning       int64   `json:"-"`
	WinningLayers []int64 `json:"-"`
}

// A CensusResult is what a census found.
type CensusResult[S comparable] struct {
	CensusReport
	// Deepest lists the states of the last layer, if there are at most 1,024.
	// Under Options.Sym it has at least one image of each.
	Deepest []S
}

const maxDeepest = 1024

// Census maps the whole space that the start leads to, goals and what lies
// beyond them included. In a graded space it holds two layers at a time,
// unless it is to count solutions.
func Census[S comparable](ctx context.Context, p Problem[S], opt CensusOptions) (CensusResult[S], error) {
	c := CensusResult[S]{CensusReport: CensusReport{Layers: []int64{}}}
	result, err := run(ctx, p, opt.Options, func(w *Work[S]) error {
		space := w.forwardLayers(purpose{remember: opt.Solutions, census: true})
		var goals []S
		goalDepth := 0
		for depth := 0; space.size() > 0; depth++ {
			w.Reserve(bytesOf[int64](3)) // an endless corridor fills only this list, and its old copies
			c.Layers = append(c.Layers, space.size())
			c.States += space.size()
			c.Deepest = smallFrontier(space, c.Deepest[:0])
			if opt.Solutions && len(goals) == 0 {
				goals, goalDepth = w.goals(space, math.MaxInt), depth
			}
			c.Terminal += w.advance(space)
		}
		if opt.Solutions {
			c.Solutions, c.WinningLayers = countSolutions(w, space, goals, goalDepth)
			for _, n := range c.WinningLayers {
				c.Winning += n
			}
		}
		w.Outcome = Complete
		return nil
	})
	c.Outcome, c.Edges, c.Store = result.Outcome, result.Generated, result.Store
	return c, err
}

func smallFrontier[S comparable](l layers[S], states []S) []S {
	if l.size() > maxDeepest {
		return states
	}
	for batch, at := l.frontier(cursor{}); len(batch) > 0; batch, at = l.frontier(at) {
		states = append(states, batch...)
	}
	return states
}
