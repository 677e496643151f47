package algos

import "iter"

// layers is a breadth-first search in progress. The frontier is its newest layer.
type layers[S comparable] interface {
	// size counts the frontier.
	size() int64
	// advance expands the frontier, counts that work, and makes the states
	// that are new the frontier. It returns how many states had no successor,
	// if the layers were made for a census.
	advance() (terminal int64)
	// frontier returns the batch of the frontier at the cursor, or none at its
	// end, and the next cursor. The order does not depend on the threads.
	frontier(at cursor) ([]S, cursor)
	// keepKnown appends those of the states that are in the frontier to out.
	// It may append states of earlier layers too.
	keepKnown(states, out []S) []S
	// held counts the states in memory.
	held() int64

	// The rest need layers that remember.

	// pathTo returns a path from a root to a state of the frontier.
	pathTo(s S) []S
	// before yields, once each, states at the given depth, among which are all
	// that lead to one of the targets. It may be called once for each depth.
	before(depth int, targets []S) iter.Seq[[]S]
}

// A cursor is a place in a frontier. The zero cursor is at its beginning.
type cursor struct{ block, offset int }

// A purpose says what layers are wanted for.
type purpose struct {
	remember bool // keep old layers, so that paths can be found
	census   bool // count the states without successors
}

// batchSize is the number of states expanded before their successors are stored.
const batchSize = 64

// newLayers starts a search in the direction d, in the store w.Store.
func (w *Work[S]) newLayers(d direction[S], use purpose) layers[S] {
	if w.Store != StoreHash && w.suitsBitmaps(d, use) {
		return newBitmapLayers(w, d, use)
	}
	return newListLayers(w, d, use)
}

// suitsBitmaps reports whether whole layers can be bitmaps. They find another
// of the shortest paths than a list does, so steps must all cost the same.
func (w *Work[S]) suitsBitmaps(d direction[S], use purpose) bool {
	return d.graded && (d.back != nil || !use.remember) && w.Problem.Cost == nil && !w.tracing()
}

// forwardLayers chooses a store and starts a search from the start.
func (w *Work[S]) forwardLayers(use purpose) layers[S] {
	d := w.forward()
	bitmaps := int64(2)
	if use.remember {
		bitmaps++
	}
	bulk := w.original.Shortcuts().Bulk
	possible := bulk != nil && d.index != nil && d.back != nil && w.suitsBitmaps(d, use) && (!w.reduced() || bulk.Order > 0)
	asked := w.Options.Store == StoreBulk
	if asked && !possible {
		fail(Unsupported("store=bulk needs a problem that expands whole bitmaps, as pegs counted in jumps do, and no trace; use index or hash"))
	}
	if asked || w.chooseStore(bitmaps, anyIndex, d.index) && possible && use.census && w.Options.Store == StoreAuto {
		w.Store = StoreBulk
		return newBulkLayers(w, d, use, bulk)
	}
	return w.newLayers(d, use)
}

// advance expands one layer, unless it would pass the node limit.
func (w *Work[S]) advance(l layers[S]) (terminal int64) {
	w.Afford(l.size())
	w.Check()
	return l.advance()
}

// goals returns the goals in the frontier. It stops looking once it has enough.
func (w *Work[S]) goals(l layers[S], enough int) (goals []S) {
	if w.Store == StoreBulk { // asking about each state would cost more than the layer did
		return l.keepKnown(w.Problem.Reverse.Goals, nil)
	}
	isGoal := w.Problem.IsGoal
	for at := (cursor{}); len(goals) < enough; {
		var batch []S
		if batch, at = l.frontier(at); len(batch) == 0 {
			break
		}
		for _, s := range batch {
			if isGoal(s) {
				goals = append(goals, s)
			}
		}
	}
	return goals
}

// expandBatch appends the successors of all the states to buf, and counts the
// states that have none.
func expandBatch[S comparable](next func(S, []S) []S, states, buf []S) (successors []S, terminal int64) {
	for _, s := range states {
		before := len(buf)
		if buf = next(s, buf); len(buf) == before {
			terminal++
		}
	}
	return buf, terminal
}
