package algos

import "context"

// DFS is depth-first search. It takes a state's successors in their order, and
// remembers every state that it has generated, so it ends on any finite space.
// Its stack is its own, so depth is limited by memory alone.
func DFS[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	type pending struct {
		state S
		depth int
	}
	return run(ctx, p, opt, func(w *Work[S]) error {
		w.chooseStore(1, modestIndex, p.Index)
		seen := w.newSet(p.Index)
		var (
			stack      []pending
			path       []S
			successors = append(make([]S, 0, 16), w.Problem.Start)
			fresh      = seen.keepNew(successors, make([]S, 0, 16))
		)
		for {
			w.PeakStored += int64(len(fresh))
			stack = withRoom(&w.Meter, stack, len(fresh))
			for i := len(fresh) - 1; i >= 0; i-- {
				stack = append(stack, pending{fresh[i], len(path)})
			}
			if len(stack) == 0 {
				w.Exhausted()
				return nil
			}
			top := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			path = append(withRoom(&w.Meter, path[:top.depth], 1), top.state)
			if w.Problem.IsGoal(top.state) {
				w.trace(Event[S]{Action: ActionGoal, State: top.state, G: top.depth, F: top.depth, Frontier: len(stack)})
				w.Solved(path, false)
				return nil
			}
			successors = w.Expand(top.state, successors[:0])
			fresh = seen.keepNew(successors, fresh[:0])
			w.Duplicates += int64(len(successors) - len(fresh))
			if w.tracing() {
				w.trace(Event[S]{Action: ActionExpand, State: top.state, G: top.depth, F: top.depth, Frontier: len(stack)})
				w.traceKept(successors, fresh, Event[S]{G: len(path), F: len(path), Frontier: len(stack)})
			}
		}
	})
}
