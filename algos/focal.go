package algos

import (
	"cmp"
	"context"

	"github.com/puzzlebench/puzzlebench/algos/table"
)

// Focal is focal search, or A*ε (Pearl and Kim, 1982). Of the open states whose f is
// at most Options.Weight times the least, it expands one that seems the fewest steps
// from a goal, by [Work.Distance]. If the heuristic is admissible, it promises a path
// of at most the weight times the optimum; to keep that, it must reopen states. The
// weight is 2 unless it is set. It needs Problem.Heuristic.
func Focal[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		if w.Problem.Heuristic == nil {
			return Unsupported("it needs a heuristic, and the problem has none; try ucs or bfs")
		}
		w.IgnoreHeap()
		weight := cmp.Or(opt.Weight, 2)
		nodes := table.NewNodes[struct{}](w, table.Options[S]{NoLookups: true})
		open, focal := table.NewQueue(w, table.LIFO), table.NewFocal(w)
		queue := func(id table.ID, child table.Child[S]) {
			f := child.G + child.H
			open.Push(id, f, 0)
			focal.Set(id, float64(f), float64(w.Distance(child.State, child.H)))
		}

		for root := range nodes.Roots() {
			queue(nodes.Add(root), root)
		}
		for {
			first, leastF := nodes.Front(open)
			if first == table.None {
				w.Exhausted()
				return nil
			}
			if w.Problem.Heuristic.IsAdmissible() {
				w.Bound(leastF)
			}
			id := focal.Best(weight * float64(leastF))
			if w.Problem.IsGoal(nodes.State(id)) {
				solvedInFocal(w, nodes, id, weight)
				return nil
			}
			focal.Remove(id)
			for child := range nodes.Expand(id) {
				if child.Node == table.None {
					queue(nodes.Add(child), child)
				} else {
					queue(nodes.Reopen(child), child)
				}
			}
		}
	})
}

// solvedInFocal ends a search at a goal whose f is within the weight of the least.
func solvedInFocal[S comparable, P any](w *Work[S], nodes *table.Nodes[S, P], goal table.ID, weight float64) {
	g, h := nodes.G(goal), nodes.H(goal)
	w.Trace(Event[S]{Action: ActionGoal, State: nodes.State(goal), G: g, H: h, F: g + h, Frontier: nodes.Open()})
	switch path := nodes.Path(goal); {
	case g <= w.LowerBound:
		w.Solved(path, true)
	case w.Problem.Heuristic.IsAdmissible() && weight > 1: // at 1, only the rounding of a huge f leads here
		w.SolvedWithin(path, weight)
	default:
		w.Solved(path, false)
	}
}
