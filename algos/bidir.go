package algos

import (
	"context"
	"slices"
)

// patience is how many layers in a row one side of Bidir may expand before the
// other gets a turn. Without it, an endless corridor on one side would hide
// that the other side has nowhere to go.
const patience = 64

// Bidir is bidirectional breadth-first search, from the start and from every
// goal. It expands a whole layer of the smaller frontier, forward on a tie,
// and finds a path of the fewest steps, which is optimal if every step costs 1.
// It needs Problem.Reverse.
func Bidir[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return run(ctx, p, opt, func(w *Work[S]) error {
		if p.Reverse == nil {
			return errNoReverse
		}
		unitCost := p.Cost == nil
		w.chooseStore(3, anyIndex, p.Index, p.Reverse.Index)
		forward := w.newLayers(w.forward(), purpose{remember: true})
		backward := w.newLayers(w.backward(), purpose{remember: true})

		last, streak := forward, 0
		for steps := 0; ; steps++ {
			w.Stored(forward.held() + backward.held())
			side, other := forward, backward
			if backward.size() < forward.size() {
				side, other = other, side
			}
			// Had the frontiers' parents met the other side, the search would
			// have ended then. So a first meeting is between the two frontiers.
			if meeting, ok := firstKnown(side, other); ok {
				w.trace(Event[S]{Action: ActionGoal, State: meeting, G: steps, F: steps, Frontier: int(side.size() + other.size())})
				w.Solved(joinPaths(forward.pathTo(meeting), backward.pathTo(meeting)), unitCost)
				return nil
			}
			if side.size() == 0 {
				w.Exhausted()
				return nil
			}
			if unitCost {
				w.Bound(steps + 1)
			}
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

// firstKnown returns the first state of one frontier that is in the other.
func firstKnown[S comparable](side, other layers[S]) (s S, ok bool) {
	for batch, at := side.frontier(cursor{}); len(batch) > 0; batch, at = side.frontier(at) {
		if known := other.keepKnown(batch, nil); len(known) > 0 {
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
