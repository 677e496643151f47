package algos

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/table"
)

// BFIDA is breadth-first iterative-deepening A* (Zhou and Hansen, 2006). Each
// iteration searches breadth-first and drops the states whose f is above a
// bound; the next raises the bound to the least f dropped. It is optimal if the
// heuristic is admissible, at any step costs. It needs Problem.Heuristic.
//
// It forgets the layers in which no duplicate can lie: in a graded problem all
// before the frontier, and in an undirected one without costs all but the last
// of those. It then recovers the path by smaller searches between the states of
// a few relay layers.
func BFIDA[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		h := w.Problem.Heuristic
		if h == nil {
			return Unsupported("it needs a heuristic, and the problem has none; try ucs or bfs")
		}
		b := newBFIDA(w, p.Undirected() && p.Cost == nil)
		for b.bound = h.Of(w.Problem.Start); b.bound != DeadEnd; b.bound = b.nextBound {
			if h.IsAdmissible() {
				w.Bound(b.bound)
			}
			w.Trace(Event[S]{Action: ActionRestart, State: w.Problem.Start, F: b.bound})
			if !b.iterate() {
				b.nodes.Free()
				continue
			}
			b.trace(ActionGoal, b.nodes.State(b.goal), b.nodes.G(b.goal), b.nodes.H(b.goal))
			path, err := b.path()
			if err == nil {
				w.SolvedByBound(path, h.IsAdmissible())
			}
			return err
		}
		w.Exhausted()
		return nil
	})
}

type bfida[S comparable] struct {
	w                *Work[S]
	undirected       bool
	bound, nextBound int
	// A node's payload says whether it is in a relay layer.
	nodes       *table.Nodes[S, bool]
	layer, next *table.List[table.ID]
	goal        table.ID
	// relays counts the nodes that were spared from forgotten layers.
	relays int
}

func newBFIDA[S comparable](w *Work[S], undirected bool) *bfida[S] {
	w.IgnoreHeap()
	return &bfida[S]{
		w:          w,
		undirected: undirected,
		nodes:      table.NewNodes[bool](w, table.Options[S]{}),
		layer:      table.NewList[table.ID](w),
		next:       table.NewList[table.ID](w),
	}
}

// iterate expands layers until one holds a goal, and reports whether one did.
func (b *bfida[S]) iterate() bool {
	b.nextBound, b.relays = DeadEnd, 0
	b.layer.Truncate(0)
	for root := range b.nodes.Roots() {
		b.reach(root)
	}
	for depth := 0; b.goal == table.None && b.next.Len() > 0; depth++ {
		b.w.Afford(int64(b.nodes.Open()))
		dropped := b.forget()
		b.layer, b.next = b.next, b.layer
		b.next.Truncate(0)
		relay := isRelay(depth, b.layer.Len())
		for i := range b.layer.Len() {
			id := b.layer.At(i) - dropped
			if b.nodes.Closed(id) { // a node that got cheaper is listed twice
				continue
			}
			b.nodes.SetPayload(id, relay)
			for child := range b.nodes.Expand(id) {
				b.reach(child)
			}
		}
	}
	return b.goal != table.None
}

// isRelay picks the layers whose depth is a power of two, so that no gap is more
// than half of a path, and those that cost next to nothing to keep.
func isRelay(depth, size int) bool {
	const narrow = 64
	return depth&(depth-1) == 0 || size <= narrow
}

func (b *bfida[S]) reach(child table.Child[S]) {
	if f := child.G + child.H; f > b.bound {
		b.nextBound = min(b.nextBound, f)
		b.trace(ActionOverBound, child.State, child.G, child.H)
		return
	}
	if child.Node == table.None {
		child.Node = b.nodes.Add(child)
	} else {
		b.nodes.Reopen(child)
	}
	b.next.Push(child.Node)
	if b.goal == table.None && b.w.Problem.IsGoal(child.State) {
		b.goal = child.Node
	}
}

// forget drops the layers that the next one cannot lead back to, and returns how
// far that lowers the IDs of the rest. Where it drops any, a layer is a run of IDs.
func (b *bfida[S]) forget() (dropped table.ID) {
	first := b.next.At(0)
	switch {
	case b.w.Problem.Graded:
	case b.undirected:
		first -= table.ID(b.layer.Len())
	default:
		return 0
	}
	// Forgetting goes through all the nodes, so it waits until it is worth that.
	const least, share = 256, 8
	stale := int(first) - 1 - b.relays
	if stale < least || stale < b.nodes.Len()/share {
		return 0
	}
	dropped = table.ID(b.nodes.Forget(first, b.nodes.Payload))
	b.relays = int(first-dropped) - 1
	return dropped
}

// path returns the path to the goal, with the gaps between relays filled.
func (b *bfida[S]) path() ([]S, error) {
	relays := b.nodes.Path(b.goal)
	if b.relays == 0 {
		return relays, nil
	}
	costs := make([]int, len(relays))
	for i, id := len(costs)-1, b.goal; i >= 0; i-- {
		costs[i] = b.nodes.G(id)
		id = b.nodes.Parent(id)
	}
	b.nodes.Free()
	b.layer.Free()
	b.next.Free()

	path := []S{relays[0]}
	var successors []S
	for i, to := range relays[1:] {
		b.w.Check()
		successors = b.w.Problem.Successors(relays[i], successors[:0])
		if slices.Contains(successors, to) {
			path = append(path, to)
			continue
		}
		gap, err := b.fill(relays[i], to, b.bound-costs[i])
		if err != nil {
			return nil, err
		}
		path = append(path, gap[1:]...)
	}
	return path, nil
}

// fill finds the way between two relays, within what is left of the bound. Its
// search has counters of its own, since recovering a path is not counted.
func (b *bfida[S]) fill(from, to S, bound int) ([]S, error) {
	w := b.w
	p := Problem[S]{
		Start:  from,
		IsGoal: func(s S) bool { return s == to },
		Successors: func(s S, buf []S) []S {
			w.Check()
			return w.Problem.Successors(s, buf)
		},
		Cost:      w.Problem.Cost,
		Heuristic: w.Problem.Heuristic,
		Graded:    w.Problem.Graded,
	}
	var path []S
	result, err := Run(context.Background(), p, Options{Limits: Limits{Memory: w.Options.Memory}}, func(inner *Work[S]) (err error) {
		gap := newBFIDA(inner, b.undirected)
		gap.bound = bound
		if !gap.iterate() {
			return errors.New("the path cannot be found again, so the problem is not as graded or as undirected as it says; check it with package algotest")
		}
		path, err = gap.path()
		return err
	})
	w.Stored(result.PeakStored)
	w.Reserve(result.TableBytes)
	w.Release(result.TableBytes)
	if result.Outcome == MemoryLimit {
		w.Reserve(math.MaxInt64) // ends this search in the same way
	}
	return path, err
}

func (b *bfida[S]) trace(action Action, s S, g, h int) {
	if b.w.Problem.Trace != nil {
		b.w.Trace(Event[S]{Action: action, State: s, G: g, H: h, F: g + h, Frontier: b.nodes.Open()})
	}
}
