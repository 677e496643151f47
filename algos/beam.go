package algos

import (
	"cmp"
	"context"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/table"
)

// Beam is beam search: breadth-first search that keeps only the Options.Width
// states of the least g+h in each layer, the first generated among equals. Once
// it has dropped a state it gives up rather than say that there is no path. It
// needs Problem.Heuristic, which need not be admissible.
func Beam[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		if w.Problem.Heuristic == nil {
			return Unsupported("it needs a heuristic, and the problem has none; try ucs or bfs")
		}
		w.IgnoreHeap()
		b := newBeam(w, cmp.Or(opt.Width, defaultWidth))
		for root := range b.candidates.Roots() {
			b.candidates.Add(root)
		}
		for b.candidates.Len() > 0 {
			w.Stored(int64(b.kept.Len() + b.candidates.Len()))
			if goal := b.cheapestGoal(); goal != table.None {
				b.finish(goal)
				return nil
			}
			first := b.kept.Len()
			b.narrow()
			b.expand(first)
		}
		if !b.dropped {
			w.Exhausted()
		}
		return nil
	})
}

const defaultWidth = 1000

type beam[S comparable] struct {
	w     *Work[S]
	width int
	// kept lists the states of all layers that stayed on the beam. The payload
	// of a candidate for the next layer is its parent's place in that list.
	kept       *table.List[beamState[S]]
	candidates *table.Nodes[S, int]
	// seen holds the states of kept. It is nil where no state can be in two layers.
	seen    *table.Set[S]
	best    *table.Queue
	dropped bool

	steps  []Step[S] // scratch
	states []S       // scratch
}

type beamState[S comparable] struct {
	state        S
	g, h, parent int
}

func newBeam[S comparable](w *Work[S], width int) *beam[S] {
	w.Store = StoreHash // a beam reaches few of an index's numbers
	b := &beam[S]{
		w:          w,
		width:      width,
		kept:       table.NewList[beamState[S]](w),
		candidates: table.NewNodes[int](w, table.Options[S]{}),
		best:       table.NewQueue(w, table.FIFO),
	}
	if !w.Problem.Graded || w.Problem.Cost != nil {
		b.seen = table.NewSet(w, table.Forward)
	}
	return b
}

func (b *beam[S]) candidate(id table.ID) beamState[S] {
	c := b.candidates
	return beamState[S]{c.State(id), c.G(id), c.H(id), c.Payload(id)}
}

// cheapestGoal returns the cheapest candidate that is a goal, or None.
func (b *beam[S]) cheapestGoal() (goal table.ID) {
	c := b.candidates
	for id := table.ID(1); int(id) <= c.Len(); id++ {
		b.w.Check()
		if b.w.Problem.IsGoal(c.State(id)) && (goal == table.None || c.G(id) < c.G(goal)) {
			goal = id
		}
	}
	return goal
}

// narrow moves the best candidates to b.kept, and drops the rest.
func (b *beam[S]) narrow() {
	c := b.candidates
	for id := table.ID(1); int(id) <= c.Len(); id++ {
		b.w.Check()
		b.best.Push(id, c.G(id)+c.H(id), 0)
	}
	for range min(b.width, c.Len()) {
		b.w.Check()
		b.kept.Push(b.candidate(b.best.Pop()))
	}
	b.dropped = b.dropped || !b.best.Empty()
	for b.w.Problem.Trace != nil && !b.best.Empty() {
		b.trace(ActionOffTheBeam, b.candidate(b.best.Pop()), b.width)
	}
	if !b.best.Empty() { // an empty queue keeps its memory for the next layer
		b.best.Free()
	}
	c.Forget(table.ID(c.Len()+1), nil) // all of them, but not their memory
}

// expand makes the successors of the layer that begins at kept[first] the candidates.
func (b *beam[S]) expand(first int) {
	w, c, end := b.w, b.candidates, b.kept.Len()
	w.Afford(int64(end - first))
	if b.seen != nil {
		b.remember(first)
	}
	for i := first; i < end; i++ {
		parent := b.kept.At(i)
		b.steps = w.Steps(table.Forward, parent.state, parent.h, b.steps[:0])
		b.trace(ActionExpand, parent, end-i-1)
		if b.seen != nil {
			b.dropSeen(parent, end-i-1)
		}
		for child := range c.Offer(parent.g, b.steps) {
			if child.Node == table.None {
				c.SetPayload(c.Add(child), i)
			} else {
				c.SetPayload(c.Update(child), i)
			}
		}
	}
}

// remember adds the states from kept[first] on to b.seen.
func (b *beam[S]) remember(first int) {
	const batch = 64
	for i := first; i < b.kept.Len(); i++ {
		b.states = append(b.states, b.kept.At(i).state)
		if len(b.states) == batch || i == b.kept.Len()-1 {
			b.w.Check()
			b.states = b.seen.Add(b.states, b.states[:0])[:0]
		}
	}
}

// dropSeen drops the steps that lead back to a state on the beam.
func (b *beam[S]) dropSeen(parent beamState[S], frontier int) {
	w, fresh := b.w, b.steps[:0]
	grandparent := b.kept.At(parent.parent).state // the start stands as its own parent
	for _, step := range b.steps {
		if step.To != grandparent && !b.seen.Has(step.To) {
			fresh = append(fresh, step)
			continue
		}
		w.Duplicates++
		if w.Problem.Trace != nil {
			b.trace(ActionDuplicate, beamState[S]{state: step.To, g: AddCosts(parent.g, step.Cost), h: w.Problem.Heuristic.Of(step.To)}, frontier)
		}
	}
	b.steps = fresh
}

func (b *beam[S]) finish(goal table.ID) {
	last := b.candidate(goal)
	b.trace(ActionGoal, last, 1)
	path := []S{last.state}
	for last.state != b.w.Problem.Start {
		last = b.kept.At(last.parent)
		path = append(path, last.state)
	}
	slices.Reverse(path)
	b.w.Solved(path, false)
}

func (b *beam[S]) trace(action Action, s beamState[S], frontier int) {
	if b.w.Problem.Trace != nil {
		b.w.Trace(Event[S]{Action: action, State: s.state, G: s.g, H: s.h, F: s.g + s.h, Frontier: frontier})
	}
}
