package algos

import (
	"context"

	"github.com/puzzlebench/puzzlebench/algos/table"
)

// DFS is depth-first search. It takes a state's successors in their order, and
// remembers every state that it has generated, so it ends on any finite space.
// Its stack is its own, so depth is limited by memory alone.
func DFS[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		w.TraceCountsSteps()
		w.IgnoreHeap()
		seen := table.NewSet(w, table.Forward)
		stack := table.NewList[pending[S]](w)
		path := table.NewList[S](w)

		room := make([]S, 16)
		successors := append(room[:0:8], w.Problem.Start)
		fresh := seen.Add(successors, room[8:8])
		stack.Push(pending[S]{state: w.Problem.Start})
		for stack.Len() > 0 {
			top := stack.Pop()
			path.Truncate(top.depth)
			path.Push(top.state)
			if w.Problem.IsGoal(top.state) {
				w.Trace(Event[S]{Action: ActionGoal, State: top.state, G: top.depth, F: top.depth, Frontier: stack.Len()})
				w.Solved(path.Items(), false)
				return nil
			}
			successors = w.Expand(top.state, successors[:0])
			fresh = seen.Add(successors, fresh[:0])
			w.Duplicates += int64(len(successors) - len(fresh))
			if w.Problem.Trace != nil {
				top.trace(w, stack.Len(), successors, fresh)
			}
			for i := len(fresh) - 1; i >= 0; i-- {
				stack.Push(pending[S]{fresh[i], top.depth + 1})
			}
		}
		w.Exhausted()
		return nil
	})
}

// A pending state has been generated, and waits on the stack.
type pending[S comparable] struct {
	state S
	depth int
}

// trace tells the state's expansion, given those of its successors that were new.
func (p pending[S]) trace(w *Work[S], frontier int, successors, fresh []S) {
	w.Trace(Event[S]{Action: ActionExpand, State: p.state, G: p.depth, F: p.depth, Frontier: frontier})
	for _, s := range successors {
		action := ActionDuplicate
		if len(fresh) > 0 && fresh[0] == s {
			action = ActionKeep
			fresh = fresh[1:]
			frontier++
		}
		w.Trace(Event[S]{Action: action, State: s, G: p.depth + 1, F: p.depth + 1, Frontier: frontier})
	}
}
