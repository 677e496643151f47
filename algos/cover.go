package algos

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/table"
)

// Cover computes the fewest expansions that an optimal front-to-end search could
// make, if it assumes only that its heuristics are admissible (Eckerle, Chen,
// Sturtevant, Zilles and Holte, 2017; Shaham, Felner, Chen and Sturtevant, 2017).
//
// Take a forward state u and a backward state v, each at its least g. If
// max(f(u), f(v), g(u)+g(v)+ε) is below the optimum, such a search must expand
// u or v. Here ε is [Problem.LeastCost]. Cover runs A*
// each way to find those states, and gives the size of the least set that
// covers all the pairs as the counter must_expand. The counters
// must_expand_forward and must_expand_backward bound, in the same way, a search
// that expands from one end only. The counter start_estimate is the heuristic's
// value at the start; if that is the optimum, all three are 0. None is given
// unless there is a solution.
//
// Its path is optimal. It needs Problem.Reverse and consistent heuristics; a
// missing one counts as 0.
func Cover[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		w.IgnoreHeap()
		backward := table.NewNodes[struct{}](w, table.Options[S]{NoLookups: true, Direction: table.Backward})
		forward := table.NewNodes[struct{}](w, table.Options[S]{NoLookups: true})
		for _, h := range []*Heuristic[S]{w.Problem.Heuristic, w.Problem.Reverse.Heuristic} {
			if h != nil && !h.Consistent {
				return Unsupported("it needs consistent heuristics, and the problem's are not known to be; choose another heuristic")
			}
		}

		goal := expandUntil(w, forward, func(id table.ID, f int) bool {
			w.Bound(f)
			return w.Problem.IsGoal(forward.State(id))
		})
		if goal == table.None {
			w.Exhausted()
			return nil
		}
		path, optimum := forward.Path(goal), forward.G(goal)
		forwardByG := countByG(w, forward, optimum)
		forward.Free()

		expandUntil(w, backward, func(_ table.ID, f int) bool { return f >= optimum })
		backwardByG := countByG(w, backward, optimum)

		reach := optimum - p.LeastCost()
		w.Counter("must_expand").Add(leastCover(forwardByG, backwardByG, reach))
		w.Counter("must_expand_forward").Add(oneSidedCover(forwardByG, backwardByG, reach))
		w.Counter("must_expand_backward").Add(oneSidedCover(backwardByG, forwardByG, reach))
		w.Counter("start_estimate").Add(int64(w.Problem.Heuristic.Of(w.Problem.Start)))
		w.Solved(path, true)
		return nil
	})
}

// expandUntil runs A* until the node of the least f is one that done accepts,
// and returns that node. It returns None if the open list runs out first.
func expandUntil[S comparable](w *Work[S], nodes *table.Nodes[S, struct{}], done func(id table.ID, f int) bool) table.ID {
	open := table.NewQueue(w, table.LIFO)
	defer open.Free()
	for root := range nodes.Roots() {
		open.Push(nodes.Add(root), root.H, 0)
	}
	for {
		id, f := nodes.Front(open)
		if id == table.None || done(id, f) {
			return id
		}
		open.Pop()
		for child := range nodes.Expand(id) {
			if child.Node == table.None {
				child.Node = nodes.Add(child)
			} else {
				nodes.Reopen(child)
			}
			open.Push(child.Node, child.G+child.H, -child.G)
		}
	}
}

// A gCount is the number of states that have one g.
type gCount struct {
	g      int
	states int64
}

// countByG counts the nodes whose f is below the optimum, in order of g.
func countByG[S comparable](w *Work[S], nodes *table.Nodes[S, struct{}], optimum int) []gCount {
	const bytesForEachG = 64 // with real costs, there may be a g for each node
	states := map[int]int64{}
	for id := table.ID(1); int(id) <= nodes.Len(); id++ {
		g := nodes.G(id)
		if g+nodes.H(id) >= optimum {
			continue
		}
		if states[g] == 0 {
			w.Reserve(bytesForEachG)
		}
		states[g]++
	}
	var counts []gCount
	for _, g := range slices.Sorted(maps.Keys(states)) {
		counts = append(counts, gCount{g, states[g]})
	}
	return counts
}

// leastCover returns the fewest states that include one of each pair whose two
// g's add up to less than reach. A least cover takes the forward states below
// some g, and the backward states that pair with the first one that it leaves.
func leastCover(forward, backward []gCount, reach int) int64 {
	var takenForward, takenBackward int64
	for _, b := range backward {
		takenBackward += b.states
	}
	least := int64(math.MaxInt64)
	for _, f := range forward {
		for len(backward) > 0 && backward[len(backward)-1].g >= reach-f.g {
			takenBackward -= backward[len(backward)-1].states
			backward = backward[:len(backward)-1]
		}
		least = min(least, takenForward+takenBackward)
		takenForward += f.states
	}
	return min(least, takenForward)
}

// oneSidedCover returns the number of states of this side that are in any pair.
func oneSidedCover(this, other []gCount, reach int) (states int64) {
	for _, t := range this {
		if len(other) > 0 && t.g < reach-other[0].g {
			states += t.states
		}
	}
	return states
}
