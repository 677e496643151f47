package algos

import (
	"cmp"
	"context"
	"math"

	"github.com/puzzlebench/puzzlebench/algos/table"
)

// AWAStar is anytime weighted A* (Hansen and Zhou, 2007). It is weighted A*
// that goes on after its first solution, drops the states whose f is no less
// than the best solution's cost, and reports each better one. If the heuristic
// is admissible and no limit ends it, the last is optimal. Options.Weight is 2
// unless it is set. It needs Problem.Heuristic.
func AWAStar[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		if w.Problem.Heuristic == nil {
			return Unsupported("it needs a heuristic, and the problem has none; try ucs or bfs")
		}
		w.IgnoreHeap()
		o := ordering{weight: cmp.Or(opt.Weight, 2), tie: tieSign(opt.Tie)}
		a := &anytime[S]{w: w, ordering: o, cost: math.MaxInt}
		a.nodes, a.open = bestFirstTables(w, table.Forward, a.ordering)
		a.search()
		return nil
	})
}

type anytime[S comparable] struct {
	w *Work[S]
	ordering
	nodes *table.Nodes[S, struct{}]
	open  *table.Queue
	// incumbent is the best solution so far, and cost is its cost.
	incumbent []S
	cost      int
}

func (a *anytime[S]) search() {
	w, nodes := a.w, a.nodes
	admissible := w.Problem.Heuristic.IsAdmissible()
	for root := range nodes.Roots() {
		if admissible {
			w.Bound(root.H)
		}
		a.reach(root)
	}
	for {
		id, _ := nodes.Front(a.open)
		if id == table.None {
			break
		}
		a.open.Pop()
		if nodes.G(id)+nodes.H(id) >= a.cost {
			continue
		}
		if admissible {
			w.Bound(a.lowerBound(id))
		}
		for child := range nodes.Expand(id) {
			a.reach(child)
		}
	}
	if a.incumbent == nil {
		w.Exhausted()
		return
	}
	w.Solved(a.incumbent, admissible)
}

// reach tests for the goal as soon as a state is generated, which gives
// solutions earlier, and no less a proof.
func (a *anytime[S]) reach(child table.Child[S]) {
	w, nodes := a.w, a.nodes
	if child.G+child.H >= a.cost {
		w.Trace(Event[S]{Action: ActionOverBound, State: child.State, G: child.G, H: child.H, F: a.shown(child.G, child.H), Frontier: nodes.Open()})
		return
	}
	if child.Node == table.None {
		child.Node = nodes.Add(child)
	} else {
		nodes.Reopen(child)
	}
	if !w.Problem.IsGoal(child.State) {
		a.push(a.open, child.Node, child.G, child.H)
		return
	}
	traceGoal(w, nodes, child.Node, table.Forward, a.ordering)
	a.incumbent = nodes.Path(child.Node)
	w.Solved(a.incumbent, false)
	a.cost = w.Cost
	w.Check() // one expansion may lead to any number of goals
}

// lowerBound returns a cost that no path is below, given the first open node.
// A path cheaper than the incumbent passes through an open node, whose priority
// is at most the weight times that path's cost.
func (a *anytime[S]) lowerBound(first table.ID) int {
	const rounding = 1 - 1e-12
	least := float64(a.nodes.G(first))/a.weight + float64(a.nodes.H(first))
	return min(a.cost, int(math.Ceil(least*rounding)))
}
