package layers

import (
	"math/big"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// CountSolutions counts the paths from the start to the goals, which are all at
// the given depth, and the states on those paths in each layer. It works back a
// layer at a time: the ways to win from a state are the sum of its successors'.
//
// Images of a state have as many ways to win, and two successors count twice
// even if they have one canonical form. So under Options.Sym the sum is still
// that of the real board.
func CountSolutions[S comparable](
	m *engine.Meter, next func(S, []S) []S, space Layers[S], goals []S, depth int,
) (solutions *big.Int, winning []int64) {
	var (
		successors, winners []S
		ends, parents, from []int
	)
	last := goalWays(m, goals, func(S) int { return 1 })
	first, winning := workBack(last, depth, func(depth int, later, earlier *ways[S]) {
		targets := new([]S)
		defer engine.Free(m, targets)
		engine.Make(m, targets, len(later.order))
		for states := range space.before(depth, later.statesIn(later.order, *targets)) {
			for len(states) > 0 {
				m.Check()
				successors, ends = expandBatch(next, states, successors[:0], ends[:0])
				parents, winners, from = owners(ends, parents), winners[:0], from[:0]
				for i, home := range later.homesOf(successors) {
					if at := later.probe(successors[i], home); later.slots[at].low != 0 {
						winners, from = append(winners, states[parents[i]]), append(from, at)
					}
				}
				earlier.add(winners, later, from)
				states = states[len(ends):]
			}
		}
	})
	_, solutions = first.only()
	return solutions, winning
}

// expandBatch appends the neighbours of the first of the states to buf, and to ends
// where those of each state end.
func expandBatch[S comparable](next func(S, []S) []S, states, buf []S, ends []int) ([]S, []int) {
	for _, s := range states[:min(len(states), batchSize)] {
		buf = next(s, buf)
		if ends = append(ends, len(buf)); len(buf) >= fullBatch {
			break
		}
	}
	return buf, ends
}

// CountSolutionsBackward is CountSolutions for layers from NewBulk, which it uses up.
// It needs no successors, as each winning state adds its ways to those of its
// predecessors that were reached.
//
// Under Options.Sym a canonical form holds the ways of all its images together. Each of
// those has the same predecessors but for a symmetry, so one can hand on the ways of all.
func CountSolutionsBackward[S comparable](
	predecessors func(S, []S) []S, classSize func(S) int, space Layers[S], goals []S, depth int,
) (solutions *big.Int, winning []int64) {
	l := space.(*bulkLayers[S])
	m, ranker := l.meter, &l.workers[0].Ranker
	engine.Free(m, &l.current.Words)
	engine.Free(m, &l.spare.Words)
	var (
		batch, behind []S
		ends, from    []int
	)
	first, winning := workBack(goalWays(m, goals, classSize), depth, func(_ int, later, earlier *ways[S]) {
		for slots := later.order; len(slots) > 0; slots = slots[len(ends):] {
			m.Check()
			batch = later.statesIn(slots[:min(len(slots), batchSize)], batch)
			behind, ends = expandBatch(predecessors, batch, behind[:0], ends[:0])
			from = owners(ends, from)
			kept := keepSeen(l.seen, ranker.Rank(behind), behind, from)
			for i, owner := range from[:kept] {
				from[i] = slots[owner]
			}
			earlier.add(behind[:kept], later, from)
		}
	})
	start, solutions := first.only()
	return solutions.Div(solutions, big.NewInt(int64(classSize(start)))), winning
}

// owners returns, in buf, the state of a batch that each of its neighbours came from.
func owners(ends, buf []int) []int {
	size := ends[len(ends)-1]
	buf = engine.Resized(buf, size+1)
	clear(buf)
	for _, end := range ends {
		buf[end]++
	}
	owner := 0
	for i, ended := range buf {
		owner += ended
		buf[i] = owner
	}
	return buf[:size]
}

// keepSeen moves the states whose ranks are set in seen, with their owners, to the
// front, and counts them. It has no branch on what it finds, so that the cache misses overlap.
func keepSeen[S comparable](seen, ranks []uint64, states []S, owners []int) (kept int) {
	for i, rank := range ranks {
		ranks[i] = seen[rank/64] >> (rank % 64) & 1
	}
	for i, bit := range ranks {
		states[kept], owners[kept] = states[i], owners[i]
		kept += int(bit)
	}
	return kept
}

// workBack goes from the ways to win of the layer at the given depth to those of the
// start, and counts the winning states of each layer. The step fills in the layer at a depth.
func workBack[S comparable](
	later *ways[S], depth int, step func(depth int, later, earlier *ways[S]),
) (first *ways[S], winning []int64) {
	earlier := newWays[S](later.meter)
	for {
		winning = append(winning, int64(len(later.order)))
		if depth--; depth < 0 {
			break
		}
		earlier.empty(len(later.order))
		step(depth, later, earlier)
		later, earlier = earlier, later
	}
	if len(later.order) != 1 {
		engine.Fail(errUnstable)
	}
	slices.Reverse(winning)
	return later, winning
}
