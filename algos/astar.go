package algos

import (
	"context"
	"math"

	"github.com/puzzlebench/puzzlebench/algos/table"
)

// AStar is A* (Hart, Nilsson and Raphael, 1968). It is optimal if the heuristic
// is admissible; where that is not consistent, it reopens states. It needs
// Problem.Heuristic.
//
// With Options.Weight above 1 it is weighted A* (Pohl, 1970), or by Options.Phi one of
// its convex forms, and promises a path of at most that many times the optimum. With
// Options.NoReopen, it promises that or the optimum only if the heuristic is consistent.
//
// With Options.Backward it searches from the goals to the start. It then needs
// Problem.Reverse instead, and a missing heuristic counts as 0.
func AStar[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	o := ordering{weight: max(1, opt.Weight), phi: opt.Phi, tie: tieSign(opt.Tie), reopens: !opt.NoReopen}
	if o.weight <= 1<<10 && o.weight == math.Trunc(o.weight) && o.phi != PhiXDP && o.phi != PhiXUP {
		o.wholeWeight = int(o.weight)
	}
	if opt.Backward {
		return bestFirst(ctx, p, opt, table.Backward, o)
	}
	return bestFirst(ctx, p, opt, table.Forward, o)
}

// UCS is uniform-cost search: Dijkstra's algorithm, stopped at the first goal.
// It is optimal.
func UCS[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	p.Heuristic = nil
	return bestFirst(ctx, p, opt, table.Forward, ordering{blind: true, weight: 1, tie: tieSign(opt.Tie)})
}

// Greedy is greedy best-first search: it expands the state of the least
// estimate, and reopens none. It needs Problem.Heuristic.
func Greedy[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return bestFirst(ctx, p, opt, table.Forward, ordering{greedy: true, tie: tieSign(opt.Tie)})
}

func bestFirst[S comparable](ctx context.Context, p Problem[S], opt Options, d table.Direction, o ordering) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		if d == table.Forward && !o.blind && w.Problem.Heuristic == nil {
			return Unsupported("it needs a heuristic, and the problem has none; try ucs or bfs")
		}
		w.IgnoreHeap()
		nodes, open := bestFirstTables(w, d, o)
		isGoal, heuristic := target(w, d)
		factor := 0.0
		if heuristic.IsConsistent() || heuristic.IsAdmissible() && o.reopens {
			factor = o.weight
		}
		proves := factor == 1 // the least priority is then a lower bound on the cost
		// FastForward is this loop, tuned for plain A*. A blind search has nothing to reopen.
		plain := proves && o.tie == -1 && (o.reopens || o.blind)

		for root := range nodes.Roots() {
			o.push(open, nodes.Add(root), 0, root.H)
		}
		for {
			if plain {
				nodes.FastForward(open, isGoal, w.Bound)
			}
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
				if proves {
					w.SolvedByBound(nodes.Path(id), true)
				} else {
					w.SolvedWithin(nodes.Path(id), factor)
				}
				return nil
			}
			for child := range nodes.Expand(id) {
				switch {
				case child.Node == table.None: // a new state
					child.Node = nodes.Add(child)
				case !nodes.Closed(child.Node): // a cheaper path to an open state
					nodes.Update(child)
				case o.reopens: // a cheaper path to a state that has been expanded
					nodes.Reopen(child)
				default:
					nodes.Ignore(child)
					continue
				}
				o.push(open, child.Node, child.G, child.H)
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
	if w.Options.Tie == TieFIFO {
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

// An ordering is what tells the best-first searches apart.
type ordering struct {
	// blind says that there is no h, and greedy that g does not count.
	blind, greedy bool
	// weight is 0 for a greedy search, which promises nothing.
	weight float64
	// wholeWeight, unless 0, is the weight, and says that the priority is g + weight·h.
	wholeWeight int
	phi         Phi
	reopens     bool
	// tie is what g is multiplied by to give a node's tie.
	tie int
}

func tieSign(tie Tie) int {
	switch tie {
	case TieShallow:
		return 1
	case TieLIFO, TieFIFO:
		return 0
	}
	return -1
}

// push queues a node. Without a weight its priority is a whole number, and so exact.
func (o *ordering) push(open *table.Queue, id table.ID, g, h int) {
	switch tie := o.tie * g; {
	case o.greedy:
		open.Push(id, h, tie)
	case o.weight == 1:
		open.Push(id, g+h, tie)
	case o.wholeWeight != 0 && g|h < 1<<20: // as a float it would be the same number
		open.Push(id, g+o.wholeWeight*h, tie)
	default:
		open.PushFloat(id, o.weighted(float64(g), float64(h)), tie)
	}
}

// weighted returns Φ. Each product is converted, because that forbids a fused
// multiply-add, with which some machines would break ties in another way.
func (o *ordering) weighted(g, h float64) float64 {
	w := o.weight
	switch o.phi {
	case PhiXDP:
		root := math.Sqrt(float64((g-h)*(g-h)) + float64(4*w*g*h))
		return (g + float64((2*w-1)*h) + root) / (2 * w)
	case PhiXUP:
		root := math.Sqrt(float64((g+h)*(g+h)) + float64(4*w*(w-1)*h*h))
		return (g + h + root) / (2 * w)
	}
	return g + float64(w*h)
}

// shown returns the priority as a trace gives it.
func (o *ordering) shown(g, h int) int {
	switch {
	case o.greedy:
		return h
	case o.weight == 1:
		return g + h
	}
	return int(math.Round(o.weighted(float64(g), float64(h))))
}
