package algos

import (
	"cmp"
	"context"
)

// Beam is beam search: breadth-first search that keeps only the Options.Width
// states of the least g+h in each layer, the first generated among equals. Once
// it has dropped a state it gives up rather than say that there is no path. It
// needs Problem.Heuristic, which need not be admissible.
func Beam[S comparable](ctx context.Context, p Problem[S], opt Options) (Result[S], error) {
	return run(ctx, p, opt, func(w *Work[S]) error {
		if w.Problem.Heuristic == nil {
			return errNoHeuristic
		}
		w.Store = StoreHash
		b := beam[S]{w: w, width: cmp.Or(opt.Width, defaultWidth), kept: w.newTree(w.forward(), true)}
		b.kept.plant()
		w.Stored(b.kept.size())
		var goal nodeID
		if b.kept.size() > 0 && w.Problem.IsGoal(w.Problem.Start) {
			goal = 1
		}
		for first := 1; goal == 0 && first < len(b.kept.nodes); {
			end := len(b.kept.nodes)
			goal = b.narrow(b.expand(first, end))
			first = end
		}
		switch {
		case goal != 0:
			b.kept.trace(ActionGoal, b.kept.nodes[goal])
			w.Solved(b.kept.pathTo(goal), false)
		case !b.dropped:
			w.Exhausted()
		}
		return nil
	})
}

type beam[S comparable] struct {
	w       *Work[S]
	width   int
	kept    *tree[S] // the states of all layers that stayed on the beam
	dropped bool
}

// expand returns the new successors of a layer, with parents in b.kept.
func (b *beam[S]) expand(first, end int) (candidates *tree[S]) {
	w, kept := b.w, b.kept
	w.Afford(int64(end - first))
	candidates = w.newTree(kept.direction, true)
	var steps []Step[S]
	for id := first; id < end; id++ {
		n := kept.nodes[id]
		w.expanding()
		kept.open--
		kept.trace(ActionExpand, n)
		steps = kept.direction.steps(n.state, n.h, steps[:0])
		w.Generated += int64(len(steps))
		fresh := steps[:0]
		for _, step := range steps {
			if firstPathIsBest(&w.Problem) { // no earlier layer can hold it
				fresh = append(fresh, step)
			} else if known := kept.find(step.To); known == 0 {
				fresh = append(fresh, step)
			} else {
				w.Duplicates++
				kept.trace(ActionDuplicate, node[S]{state: step.To, g: addCosts(n.g, step.Cost), h: kept.nodes[known].h})
			}
		}
		candidates.relax(nodeID(id), n.g, fresh)
	}
	w.Stored(kept.size() + candidates.size())
	return candidates
}

// narrow moves the best candidates to b.kept. If some are goals, it keeps only
// the cheapest of those, and returns it.
func (b *beam[S]) narrow(candidates *tree[S]) (goal nodeID) {
	defer candidates.release()
	best := queue{meter: &b.w.Meter, fifo: true}
	defer best.release()
	for id := nodeID(1); int(id) < len(candidates.nodes); id++ {
		b.w.Check()
		n := &candidates.nodes[id]
		best.push(id, key{priority: n.g + n.h})
		if b.w.Problem.IsGoal(n.state) && (goal == 0 || n.g < candidates.nodes[goal].g) {
			goal = id
		}
	}
	if goal != 0 {
		return b.kept.adopt(candidates.nodes[goal])
	}
	b.dropped = b.dropped || candidates.size() > int64(b.width)
	for taken := 0; !best.empty() && (taken < b.width || b.w.tracing()); taken++ {
		b.w.Check()
		id, _ := best.peek()
		if best.pop(); taken < b.width {
			b.kept.adopt(candidates.nodes[id])
		} else {
			b.kept.trace(ActionOffTheBeam, candidates.nodes[id])
		}
	}
	return 0
}
