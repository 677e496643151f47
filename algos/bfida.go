package algos

import (
	"context"
	"math"
)

// BFIDA is breadth-first iterative-deepening A* (Zhou and Hansen, 2006). Each
// iteration searches breadth-first and drops the states whose f is above a
// bound; the next raises the bound to the least f dropped. It is optimal if the
// heuristic is admissible, at any step costs. It needs Problem.Heuristic.
func BFIDA[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return run(ctx, p, opt, func(w *Work[S]) error {
		h := w.Problem.Heuristic
		if h == nil {
			return errNoHeuristic
		}
		w.chooseStore(32, modestIndex, p.Index)
		for bound := h.of(w.Problem.Start); bound != math.MaxInt; {
			if h.admissible() {
				w.Bound(bound)
			}
			w.trace(Event[S]{Action: ActionRestart, State: w.Problem.Start, F: bound})
			tree := w.newTree(w.forward(), true)
			tree.bound = bound
			if goal := breadthFirst(tree); goal != 0 {
				w.solvedByBound(tree.pathTo(goal), h.admissible())
				return nil
			}
			bound = tree.leastDropped
			tree.release()
		}
		w.Exhausted()
		return nil
	})
}

// breadthFirst grows a tree by layers until one holds a goal, and returns it.
func breadthFirst[S comparable](tree *tree[S]) (goal nodeID) {
	w := tree.w
	var layer, next []nodeID
	enqueue := func(children []nodeID) {
		next = append(withRoom(&w.Meter, next, len(children)), children...)
		w.Stored(tree.size())
		for _, child := range children {
			if goal == 0 && w.Problem.IsGoal(tree.nodes[child].state) {
				goal = child
			}
		}
	}
	for enqueue(tree.plant()); goal == 0 && len(next) > 0; {
		layer, next = next, layer[:0]
		w.Afford(int64(tree.open))
		for _, id := range layer {
			if !tree.nodes[id].closed { // a node that got cheaper is listed twice
				enqueue(tree.expand(id))
			}
		}
	}
	if goal != 0 {
		tree.trace(ActionGoal, tree.nodes[goal])
	}
	release(&w.Meter, layer)
	release(&w.Meter, next)
	return goal
}
