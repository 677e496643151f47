package algos

import (
	"errors"
	"iter"
	"slices"
	"sort"
)

// listLayers keeps the states in one list, in the order in which they were
// found, and spots duplicates with a set. In a graded space a hash set holds
// the newest layer only, which keeps it small.
//
// It has no parent pointers. A mark for each batch says which parents gave
// which children, and pathTo expands that batch again.
type listLayers[S comparable] struct {
	w *Work[S]
	direction[S]
	purpose

	list   []S
	first  int   // where the frontier begins in list
	starts []int // where each earlier layer begins
	marks  []mark
	depth  int
	total  int64 // the states in all layers
	growth float64

	// sets has one set for each thread, and then a state's hash picks its set.
	sets    []stateSet[S]
	workers []listWorker[S]
	buf     []S
}

// A mark says that the children from list[child] on come from the parents
// from list[parent] on.
type mark struct{ parent, child int }

func newListLayers[S comparable](w *Work[S], d direction[S], use purpose) *listLayers[S] {
	l := &listLayers[S]{w: w, direction: d, purpose: use, growth: 1}
	l.sets = append(l.sets, w.newSet(d.index))
	if threads := w.Options.Threads; threads > 1 && !w.tracing() {
		l.workers = make([]listWorker[S], threads)
		for w.Store == StoreHash && len(l.sets) < threads {
			l.sets = append(l.sets, w.newHashSet())
		}
	}
	l.list = withRoom(&w.Meter, l.list, max(len(d.roots), batchSize))
	for i := range d.roots {
		root := d.roots[i : i+1]
		l.list = l.setOf(root).keepNew(root, l.list)
	}
	l.total = l.size()
	return l
}

func (l *listLayers[S]) size() int64 { return int64(len(l.list) - l.first) }

func (l *listLayers[S]) forgets() bool { return l.graded && l.w.Store == StoreHash }

func (l *listLayers[S]) held() int64 {
	if l.remember || !l.forgets() {
		return l.total
	}
	return int64(len(l.list))
}

func (l *listLayers[S]) advance() (terminal int64) {
	w := l.w
	if l.remember {
		l.starts = append(withRoom(&w.Meter, l.starts, 1), l.first)
	} else {
		copyChecked(&w.Meter, l.list, l.list[l.first:])
		l.list, l.first = l.list[:l.size()], 0
	}
	first, end := l.first, len(l.list)
	if l.forgets() {
		for _, set := range l.sets {
			set.(*hashSet[S]).reset(int(float64(end-first)*l.growth) / len(l.sets))
		}
	}
	for parent := first; parent < end; {
		var parents, childless int
		if l.workers != nil {
			parents, childless = l.expandShared(parent, end)
		} else {
			parents, childless = l.expandAlone(parent, end)
		}
		parent += parents
		terminal += int64(childless)
	}
	l.first, l.depth = end, l.depth+1
	l.growth = min(2, float64(l.size())/float64(end-first))
	return terminal
}

// expandAlone expands one batch, from list[parent], and returns its size.
func (l *listLayers[S]) expandAlone(parent, end int) (parents, terminal int) {
	w := l.w
	if parents = min(batchSize, end-parent); w.tracing() {
		parents = 1
	}
	successors, parents, childless := expandSome(l.next, l.list[parent:parent+parents], l.buf[:0])
	l.buf = successors
	child := l.beginBatch(parent, len(successors))
	l.list = l.sets[0].keepNew(successors, l.list)
	if w.tracing() {
		e := Event[S]{Action: ActionExpand, State: l.list[parent], G: l.depth, F: l.depth, Frontier: child - parent - 1, Backward: l.backward}
		w.trace(e)
		e.G, e.F = l.depth+1, l.depth+1
		w.traceKept(successors, l.list[child:], e)
	}
	l.count(parents, len(successors), len(l.list)-child)
	return parents, int(childless)
}

// fullBatch is the number of successors that ends a batch early. Limits are
// checked between batches, and one state can have thousands.
const fullBatch = 1 << 13

// expandSome is expandBatch for the first of the states that fill a batch.
func expandSome[S comparable](next func(S, []S) []S, states, buf []S) (successors []S, expanded int, terminal int64) {
	full := len(buf) + fullBatch
	for i, s := range states {
		before := len(buf)
		if buf = next(s, buf); len(buf) == before {
			terminal++
		} else if len(buf) >= full {
			return buf, i + 1, terminal
		}
	}
	return buf, len(states), terminal
}

// beginBatch makes room for a batch's children, and returns the first's place.
func (l *listLayers[S]) beginBatch(parent, children int) (child int) {
	l.list = withRoom(&l.w.Meter, l.list, children)
	if l.remember {
		l.marks = append(withRoom(&l.w.Meter, l.marks, 1), mark{parent, len(l.list)})
	}
	return len(l.list)
}

func (l *listLayers[S]) count(expanded, generated, kept int) {
	l.total += int64(kept)
	l.w.Duplicates += int64(generated - kept)
	l.w.Stored(l.held())
	l.w.Count(int64(expanded), int64(generated))
}

func (l *listLayers[S]) frontier(at cursor) ([]S, cursor) {
	l.w.Check()
	rest := l.list[l.first+at.offset:]
	batch := rest[:min(len(rest), 8*batchSize)]
	return batch, cursor{offset: at.offset + len(batch)}
}

func (l *listLayers[S]) before(depth int, _ []S) iter.Seq[[]S] {
	return slices.Chunk(l.list[l.starts[depth]:l.starts[depth+1]], batchSize)
}

func (l *listLayers[S]) keepKnown(states, out []S) []S {
	if len(l.sets) == 1 {
		return l.sets[0].keepKnown(states, out)
	}
	for i := range states {
		out = l.setOf(states[i:i+1]).keepKnown(states[i:i+1], out)
	}
	return out
}

var errUnstable = errors.New("a state's successors changed between two calls, or its predecessors do not match them; check the problem with package algotest")

func (l *listLayers[S]) pathTo(s S) []S {
	path := make([]S, l.depth+1)
	child := l.first + slices.Index(l.list[l.first:], s)
	for depth := l.depth; depth > 0; depth-- {
		path[depth] = l.list[child]
		batch := sort.Search(len(l.marks), func(i int) bool { return l.marks[i].child > child }) - 1
		parent := l.marks[batch].parent
		for ; ; parent++ {
			if parent == child {
				fail(errUnstable)
			}
			if l.buf = l.next(l.list[parent], l.buf[:0]); slices.Contains(l.buf, path[depth]) {
				break
			}
		}
		child = parent
	}
	path[0] = l.list[child]
	return path
}
