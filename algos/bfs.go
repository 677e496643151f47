package algos

import (
	"context"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/layers"
)

// BFS is breadth-first search. It finds a path of the fewest steps, which is
// optimal if each costs [Problem.LeastCost]. It finishes the layer that generates
// a goal, so its counts do not depend on the order of successors.
func BFS[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		w.TraceCountsSteps()
		w.IgnoreHeap()
		search := w.forwardLayers(w.forOnePath())
		for depth := 0; search.Size() > 0; depth++ {
			w.Stored(search.Held())
			if goals := w.goals(search, 1); len(goals) > 0 {
				w.Trace(Event[S]{Action: ActionGoal, State: goals[0], G: depth, F: depth, Frontier: int(search.Size())})
				w.solvedInFewestSteps(search.PathTo(goals[0]))
				return nil
			}
			w.boundBySteps(depth + 1)
			w.advance(search)
		}
		w.Exhausted()
		return nil
	})
}

// forOnePath returns the options of the layers of BFS and Bidir.
func (w *Work[S]) forOnePath() layers.Options {
	threads := w.Options.Threads
	undirected := threads > 1 && w.original.Undirected()
	return layers.Options{Remember: true, Undirected: undirected, Canonical: w.reduced(), Threads: threads}
}

// advance expands one layer, unless it would pass the node limit.
func (w *Work[S]) advance(l layers.Counted[S]) (terminal int64) {
	w.Afford(l.Size())
	w.Check()
	return l.Advance()
}

// goals returns the goals in the frontier. It stops looking once it has enough.
func (w *Work[S]) goals(l layers.Layers[S], enough int) (goals []S) {
	if w.Store == StoreBulk { // asking about each state would cost more than the layer did
		return l.KeepKnown(w.Problem.Reverse.Goals, nil)
	}
	if enough == 1 && layers.Shared(l) {
		if goal, found := layers.First(l, func() layers.Filter[S] { return w.keepGoals }); found {
			return []S{goal}
		}
		return nil
	}
	for batch, at := l.Frontier(layers.Cursor{}); len(batch) > 0; batch, at = l.Frontier(at) {
		goals = w.keepGoals(batch, goals)
		if len(goals) >= enough {
			break
		}
	}
	return goals
}

func (w *Work[S]) keepGoals(states, goals []S) []S {
	isGoal, stop := w.Problem.IsGoal, w.engine().Stop()
	for _, s := range states {
		if isGoal(s) {
			goals = append(goals, s)
		}
		if stop.Load() != 0 {
			w.Check()
		}
	}
	return goals
}

// forwardLayers chooses a store and starts a search from the start.
func (w *Work[S]) forwardLayers(opt layers.Options) layers.Layers[S] {
	side := w.forward()
	if w.Options.Store == StoreBulk {
		bulk := w.usableBulk(&side, opt)
		if bulk == nil {
			engine.Fail(Unsupported("store=bulk needs a problem that expands whole bitmaps, as pegs counted in jumps do, and no trace; use index or hash"))
		}
		return w.bulkLayers(&side, opt, bulk)
	}
	bitmaps := int64(2)
	if opt.Remember {
		bitmaps++
	}
	indexed := engine.ChooseStore(w.engine(), bitmaps, engine.AnyIndex, &side)
	switch {
	case indexed && !opt.Census: // a census must see which states have no successor
		side.NextRanks = w.original.Shortcuts().SuccessorRanks
	case indexed && w.Options.Store == StoreAuto:
		bulk := w.usableBulk(&side, opt)
		if bulk != nil && w.engine().Fits(engine.IndexBytes(side.Index, bitmaps)+bulk.TableBytes) {
			return w.bulkLayers(&side, opt, bulk)
		}
	}
	return layers.New(w.engine(), &side, opt)
}

// usableBulk returns the problem's Bulk, or nil if it cannot serve this search.
func (w *Work[S]) usableBulk(side *engine.Side[S], opt layers.Options) *Bulk[S] {
	bulk := w.original.Shortcuts().Bulk
	if bulk == nil || side.Index == nil || side.Back == nil || !layers.SuitBitmaps(side, opt) {
		return nil
	}
	if w.reduced() && bulk.Order == 0 {
		return nil
	}
	return bulk
}

func (w *Work[S]) bulkLayers(side *engine.Side[S], opt layers.Options, bulk *Bulk[S]) layers.Layers[S] {
	w.Store = StoreBulk
	w.Reserve(bulk.TableBytes)
	b := layers.Bulk[S]{
		Pull: func(from layers.Bitmap, depth, block int, out []uint64) int64 {
			return bulk.Pull(Bitmap(from), depth, block, out)
		},
		Terminal:   func(layer layers.Bitmap, block int) int64 { return bulk.Terminal(Bitmap(layer), block) },
		Order:      1,
		Fixed:      bulk.Fixed,
		Successors: w.original.Successors,
	}
	if w.reduced() {
		side.Roots, b.Order = bulk.Starts, int64(bulk.Order)
	}
	return layers.NewBulk(w.engine(), side, opt, b)
}
