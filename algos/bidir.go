package algos

import (
	"context"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/layers"
)

// patience is how many layers in a row one side of Bidir may expand before the
// other gets a turn. Without it, an endless corridor on one side would hide
// that the other side has nowhere to go.
const patience = 64

// Bidir is bidirectional breadth-first search, from the start and from every
// goal. It expands a whole layer of the smaller frontier, forward on a tie,
// and finds a path of the fewest steps, which is optimal if each costs
// [Problem.LeastCost]. It needs Problem.Reverse.
func Bidir[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return Run(ctx, p, opt, func(w *Work[S]) error {
		w.TraceCountsSteps()
		w.IgnoreHeap()
		fromStart, fromGoals := w.forward(), w.backward()
		if engine.ChooseStore(w.engine(), 3, engine.AnyIndex, &fromStart, &fromGoals) {
			shortcuts := w.original.Shortcuts()
			fromStart.NextRanks, fromGoals.NextRanks = shortcuts.SuccessorRanks, shortcuts.PredecessorRanks
		}
		use := w.forOnePath()
		forward := layers.New(w.engine(), &fromStart, use)
		backward := layers.New(w.engine(), &fromGoals, use)
		w.storeAtEachEvent(forward, backward)

		last, streak := forward, 0
		for steps := 0; ; steps++ {
			w.Stored(forward.Held() + backward.Held())
			side, other := forward, backward
			if backward.Size() < forward.Size() {
				side, other = other, side
			}
			// Had the frontiers' parents met the other side, the search would
			// have ended then. So a first meeting is between the two frontiers.
			if meeting, ok := firstKnown(side, other); ok {
				w.Trace(Event[S]{Action: ActionGoal, State: meeting, G: steps, F: steps, Frontier: int(side.Size() + other.Size())})
				w.solvedInFewestSteps(joinPaths(forward.PathTo(meeting), backward.PathTo(meeting)))
				return nil
			}
			if side.Size() == 0 {
				w.Exhausted()
				return nil
			}
			w.boundBySteps(steps + 1)
			if side == last && streak == patience {
				side = other
			}
			if side != last {
				last, streak = side, 0
			}
			streak++
			w.advance(side)
		}
	})
}

// storeAtEachEvent keeps the peak in a trace's events up to date. Within a layer,
// each side notes only what it holds itself.
func (w *Work[S]) storeAtEachEvent(forward, backward layers.Layers[S]) {
	trace := w.Problem.Trace
	if trace == nil {
		return
	}
	w.Problem.Trace = func(e Event[S]) {
		w.Stored(forward.Held() + backward.Held())
		e.Counters = w.Counters
		trace(e)
	}
}

// firstKnown returns the first state of one frontier that is in the other.
func firstKnown[S comparable](side, other layers.Layers[S]) (s S, ok bool) {
	if layers.Shared(side) {
		return layers.First(side, other.Known)
	}
	for batch, at := side.Frontier(layers.Cursor{}); len(batch) > 0; batch, at = side.Frontier(at) {
		if known := other.KeepKnown(batch, nil); len(known) > 0 {
			return known[0], true
		}
	}
	return s, false
}

// joinPaths joins a path from the start and one from a goal that end in one state.
func joinPaths[S comparable](forward, backward []S) []S {
	slices.Reverse(backward)
	return append(forward, backward[1:]...)
}
