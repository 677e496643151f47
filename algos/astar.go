package algos

import (
	"context"
	"math"

	"github.com/puzzlebench/puzzlebench/algos/table"
)

// AStar is A* (Hart, Nilsson and Raphael, 1968). It is optimal if the heuristic
// is admissible; where that is not consistent, it reopens states. With
// Options.Weight above 1 it is weighted A*, whose path costs at most that many
// times the optimum. It needs Problem.Heuristic.
//
// With Options.Backward it searches from the goals to the start. It then needs
// Problem.Reverse instead, and a missing heuristic counts as 0.
func AStar[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	o := ordering{g: 1, h: max(1, opt.Weight), tie: opt.Tie}
	if opt.Backward {
		return bestFirst(ctx, p, opt, table.Backward, o)
	}
	return bestFirst(ctx, p, opt, table.Forward, o)
}

// UCS is uniform-cost search: Dijkstra's algorithm, stopped at the first goal.
// It is optimal.
func UCS[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	p.Heuristic = nil
	return bestFirst(ctx, p, opt, table.Forward, ordering{g: 1, tie: opt.Tie})
}

// Greedy is greedy best-first search: it expands the state of the least
// estimate, and reopens none. It needs Problem.Heuristic.
func Greedy[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return bestFirst(ctx, p, opt, table.Forward, ordering{h: 1, tie: opt.Tie})
}

func bestFirst[S comparable](ctx context.Context, p Problem[S], opt Options, d table.Direction, o ordering) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		if d == table.Forward && o.h > 0 && w.Problem.Heuristic == nil {
			return Unsupported("it needs a heuristic, and the problem has none; try ucs or bfs")
		}
		w.IgnoreHeap()
		nodes, open := bestFirstTables(w, d, o)
		isGoal, heuristic := target(w, d)
		// The least priority is a lower bound on the cost only if it is g+h.
		proves := o.g == 1 && o.h <= 1 && heuristic.IsAdmissible()
		reopens := o.g > 0
		tie := o.tieSign()

		for root := range nodes.Roots() {
			open.Push(nodes.Add(root), o.priority(0, root.H), 0)
		}
		for {
			id, priority := nodes.Front(open)
			if id == table.None {
				w.Exhausted()
				return nil
			}
			open.Pop()
			if proves {
				w.Bound(priority)
			}
			if isGoal(nodes.State(id)) {
				traceGoal(w, nodes, id, d, o)
				w.SolvedByBound(nodes.Path(id), proves)
				return nil
			}
			for child := range nodes.Expand(id) {
				switch {
				case child.Node == table.None: // a new state
					child.Node = nodes.Add(child)
				case !nodes.Closed(child.Node): // a cheaper path to an open state
					nodes.Update(child)
				case reopens: // a cheaper path to a state that has been expanded
					nodes.Reopen(child)
				default:
					nodes.Ignore(child)
					continue
				}
				open.Push(child.Node, o.priority(child.G, child.H), tie*child.G)
			}
		}
	})
}

// target returns the goal test and the heuristic of a direction.
func target[S comparable](w *Work[S], d table.Direction) (func(S) bool, *Heuristic[S]) {
	if d == table.Forward {
		return w.Problem.IsGoal, w.Problem.Heuristic
	}
	return func(s S) bool { return s == w.Problem.Start }, w.Problem.Reverse.Heuristic
}

func bestFirstTables[S comparable](w *Work[S], d table.Direction, o ordering) (*table.Nodes[S, struct{}], *table.Queue) {
	opt := table.Options[S]{Direction: d, NoLookups: true}
	if w.Problem.Trace != nil {
		opt.Priority = func(_ S, g, h int) int { return o.shown(g, h) }
	}
	order := table.LIFO
	if o.tie == TieFIFO {
		order = table.FIFO
	}
	return table.NewNodes[struct{}](w, opt), table.NewQueue(w, order)
}

func traceGoal[S comparable](w *Work[S], nodes *table.Nodes[S, struct{}], id table.ID, d table.Direction, o ordering) {
	if w.Problem.Trace != nil {
		g, h := nodes.G(id), nodes.H(id)
		w.Trace(Event[S]{Action: ActionGoal, State: nodes.State(id), G: g, H: h, F: o.shown(g, h), Frontier: nodes.Open(), Backward: d == table.Backward})
	}
}

// An ordering is the weights of g and h in a priority, and the way to break ties.
type ordering struct {
	g, h float64
	tie  Tie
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

// shown returns the priority as a trace gives it.
func (o ordering) shown(g, h int) int { return int(math.Round(o.g*float64(g) + o.h*float64(h))) }

// tieSign returns what g is multiplied by to give a node's tie.
func (o ordering) tieSign() int {
	switch o.tie {
	case TieShallow:
		return 1
	case TieLIFO, TieFIFO:
		return 0
	}
	return -1
}
