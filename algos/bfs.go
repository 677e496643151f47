package algos

import "context"

// BFS is breadth-first search. It finds a path of the fewest steps, which is
// optimal if every step costs 1. It finishes the layer that generates a goal,
// so its counts do not depend on the order of successors.
func BFS[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return run(ctx, p, opt, func(w *Work[S]) error {
		unitCost := p.Cost == nil
		search := w.forwardLayers(purpose{remember: true})
		for depth := 0; search.size() > 0; depth++ {
			w.Stored(search.held())
			if goals := w.goals(search, 1); len(goals) > 0 {
				w.trace(Event[S]{Action: ActionGoal, State: goals[0], G: depth, F: depth, Frontier: int(search.size())})
				w.Solved(search.pathTo(goals[0]), unitCost)
				return nil
			}
			if unitCost {
				w.Bound(depth + 1)
			}
			w.advance(search)
		}
		w.Exhausted()
		return nil
	})
}
