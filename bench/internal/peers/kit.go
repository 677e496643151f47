package peers

import (
	"context"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

// KitAStar is the A* of docs/extending.md, which a test keeps the same as this.
func KitAStar[S comparable](ctx context.Context, p algos.Problem[S], opt algos.Options) (algos.Result[S], error) {
	return plain(ctx, p, opt)
}

// plain is A*, with a count of the cheaper paths that it finds to open states.
func plain[S comparable](ctx context.Context, p algos.Problem[S], opt algos.Options) (algos.Result[S], error) {
	return algos.Run(ctx, p, opt, func(w *algos.Work[S]) error {
		if w.Problem.Heuristic == nil {
			return algos.Unsupported("it needs a heuristic")
		}
		w.IgnoreHeap() // all that it holds is in the two tables
		nodes := table.NewNodes[struct{}](w, table.Options[S]{NoLookups: true})
		open := table.NewQueue(w, table.LIFO)
		improved := w.Counter("improved")

		for root := range nodes.Roots() {
			open.Push(nodes.Add(root), root.H, 0)
		}
		for !open.Empty() {
			id := open.Pop()
			if nodes.Closed(id) { // it was queued again by a cheaper path
				continue
			}
			if w.Problem.IsGoal(nodes.State(id)) {
				w.Solved(nodes.Path(id), w.Problem.Heuristic.IsAdmissible())
				return nil
			}
			for child := range nodes.Expand(id) {
				var node table.ID
				switch {
				case child.Node == table.None:
					node = nodes.Add(child)
				case nodes.Closed(child.Node):
					node = nodes.Reopen(child)
				default:
					node = nodes.Update(child)
					improved.Add(1)
				}
				// The least f goes first, and among equals the greatest g.
				open.Push(node, child.G+child.H, -child.G)
			}
		}
		w.Exhausted()
		return nil
	})
}
