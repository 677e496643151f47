package algos

import (
	"context"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// IDDFS is depth-first iterative deepening. It holds one path, and finds one of
// the fewest steps, which is optimal if each costs [Problem.LeastCost].
func IDDFS[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		w.TraceCountsSteps()
		w.IgnoreHeap()
		// It is IDA* on steps, knowing only that a state that is no goal is at
		// least one step from one. States at the depth limit are then tested
		// but not expanded.
		isGoal := w.Problem.IsGoal
		side := w.forward()
		side = engine.Side[S]{Next: side.Next, Trace: side.Trace, Graded: side.Graded}
		side.Heuristic = func(s S) int {
			if isGoal(s) {
				return 0
			}
			return 1
		}
		const admissible = true
		if path := deepen(w, newIterator(w, &side, admissible), side.Heuristic, w.boundBySteps); path != nil {
			w.solvedInFewestSteps(path)
		}
		return nil
	})
}
