package algos

import (
	"context"
	"math"
)

// AStar is A* (Hart, Nilsson and Raphael, 1968). It is optimal if the heuristic
// is admissible; where that is not consistent, it reopens states. With
// Options.Weight above 1 it is weighted A*, whose path costs at most that many
// times the optimum. It needs Problem.Heuristic.
func AStar[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	o := ordering{g: 1, h: max(1, opt.Weight), proves: opt.Weight <= 1 && p.Heuristic.admissible()}
	return bestFirst(ctx, p, opt, o)
}

// UCS is uniform-cost search: Dijkstra's algorithm, stopped at the first goal.
// It is optimal.
func UCS[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return bestFirst(ctx, p, opt, ordering{g: 1, proves: true})
}

// Greedy is greedy best-first search: it expands the state of the least
// estimate, and reopens none. It needs Problem.Heuristic.
func Greedy[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return bestFirst(ctx, p, opt, ordering{h: 1})
}

func bestFirst[S comparable](ctx context.Context, p Problem[S], opt Options, o ordering) (Result[S], error) {
	return run(ctx, p, opt, func(w *Work[S]) error {
		tree, err := w.bestFirstTree(o)
		if err != nil {
			return err
		}
		open := queue{meter: &w.Meter, fifo: opt.Tie == TieFIFO}
		tie := tieSign(opt.Tie)

		for children := tree.plant(); ; {
			for _, child := range children {
				n := &tree.nodes[child]
				open.push(child, key{o.priority(n.g, n.h), tie * n.g})
			}
			w.PeakStored = tree.size()
			id, key := tree.front(&open)
			if id == 0 {
				w.Exhausted()
				return nil
			}
			open.pop()
			if o.proves {
				w.Bound(key.priority)
			}
			if n := &tree.nodes[id]; w.Problem.IsGoal(n.state) {
				tree.trace(ActionGoal, *n)
				w.solvedByBound(tree.pathTo(id), o.proves)
				return nil
			}
			children = tree.expand(id)
		}
	})
}

// An ordering is a best-first search: the weights of g and h in its priority.
type ordering struct {
	g, h float64
	// proves says that the least priority is a lower bound on the cost.
	proves bool
}

// priority returns a number that sorts as the weighted sum does.
func (o ordering) priority(g, h int) int {
	switch {
	case o.g == 0:
		return h
	case o.h <= 1: // without a heuristic, h is 0
		return g + h
	}
	// The bits of floats that are not negative sort as the floats do. The
	// inner conversion forbids a fused multiply-add, which only some machines have.
	return int(math.Float64bits(float64(g) + float64(o.h*float64(h))))
}

func tieSign(tie Tie) int {
	switch tie {
	case TieShallow:
		return 1
	case TieLIFO, TieFIFO:
		return 0
	}
	return -1
}

func (w *Work[S]) bestFirstTree(o ordering) (*tree[S], error) {
	d := w.forward()
	if o.h == 0 {
		d = d.blind()
	} else if d.heuristic == nil {
		return nil, errNoHeuristic
	}
	bitsEach := int64(32)
	if firstPathIsBest(&w.Problem) {
		bitsEach = 1
	}
	w.chooseStore(bitsEach, modestIndex, d.index)
	tree := w.newTree(d, false)
	tree.final = o.g == 0
	if w.tracing() {
		tree.priority = func(n *node[S]) int { return int(math.Round(o.g*float64(n.g) + o.h*float64(n.h))) }
	}
	return tree, nil
}
