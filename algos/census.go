package algos

import (
	"context"
	"math"
	"math/big"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/layers"
)

// CensusOptions tune a census. Of the embedded Options it reads the limits,
// Sym, Store, Threads and Progress.
type CensusOptions struct {
	Options
	// Solutions asks for the number of solutions and the winning states too,
	// for which the census must keep every layer.
	Solutions bool
	// Spill, unless nil, keeps the layers on disk.
	Spill *Spill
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
	// on the real board. A path is a sequence of states, each a successor of the
	// last, and not a list of moves. It is nil unless asked for and counted in full.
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

const maxDeepest = layers.MaxDeepest

// Census maps the whole space that the start leads to, goals and what lies
// beyond them included. Unless it is to count solutions, it holds two layers at a
// time of a graded space, and two bits a state of any other that has an index.
func Census[S comparable](ctx context.Context, p Problem[S], opt CensusOptions) (CensusResult[S], error) {
	c := CensusResult[S]{CensusReport: CensusReport{Layers: []int64{}}}
	result, err := Run(ctx, p, opt.Options, func(w *Work[S]) error {
		w.IgnoreHeap()
		if opt.Spill != nil {
			return c.countOnDisk(w, opt)
		}
		defer func() { c.Edges = w.Generated }()
		c.countInMemory(w, opt)
		return nil
	})
	c.Outcome, c.Store = result.Outcome, result.Store
	return c, err
}

func (c *CensusResult[S]) countInMemory(w *Work[S], opt CensusOptions) {
	side := w.forward()
	whole := w.forwardLayers(layers.Options{Remember: opt.Solutions, Census: true, Threads: opt.Threads})
	var (
		space     layers.Counted[S] = whole
		goals     []S
		goalDepth int
	)
	for depth := 0; space.Size() > 0; depth++ {
		w.Reserve(engine.BytesOf[int64](3)) // an endless corridor fills only this list, and its old copies
		c.Layers = append(c.Layers, space.Size())
		c.States += space.Size()
		c.Deepest = smallFrontier(space, c.Deepest[:0])
		if opt.Solutions && len(goals) == 0 {
			goals, goalDepth = w.goals(whole, math.MaxInt), depth
		}
		space = layers.Compact(space, &side)
		c.Terminal += w.advance(space)
	}
	if opt.Solutions {
		c.Solutions, c.WinningLayers = w.countSolutions(whole, goals, goalDepth)
		for _, n := range c.WinningLayers {
			c.Winning += n
		}
	}
	w.Outcome = Complete
}

// countSolutions counts the paths to the goals, which are at the given depth, and the
// states on them in each layer.
func (w *Work[S]) countSolutions(space layers.Layers[S], goals []S, depth int) (*big.Int, []int64) {
	if len(goals) == 0 {
		return new(big.Int), []int64{}
	}
	bulk := w.original.Shortcuts().Bulk
	if w.Store != StoreBulk || bulk.Predecessors == nil {
		return layers.CountSolutions(w.engine(), w.Problem.Successors, space, goals, depth)
	}
	if !w.reduced() {
		return layers.CountSolutionsBackward(bulk.Predecessors, func(S) int { return 1 }, space, goals, depth)
	}
	predecessors, symmetry := bulk.CanonicalPredecessors, w.original.Symmetry
	if predecessors == nil {
		predecessors = canonicalised(bulk.Predecessors, symmetry)
	}
	return layers.CountSolutionsBackward(predecessors, symmetry.classSize, space, goals, depth)
}

// classSize counts the distinct images of s.
func (g *Symmetry[S]) classSize(s S) int {
	distinct := map[S]bool{}
	for _, image := range g.Images(s, nil) {
		distinct[image] = true
	}
	return len(distinct)
}

func smallFrontier[S comparable](l layers.Counted[S], states []S) []S {
	if l.Size() > maxDeepest {
		return states
	}
	for batch, at := l.Frontier(layers.Cursor{}); len(batch) > 0; batch, at = l.Frontier(at) {
		states = append(states, batch...)
	}
	return states
}
