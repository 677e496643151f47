package layers

import (
	"iter"
	"slices"
	"sort"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// listLayers keeps the states in one list, in the order in which they were
// found, and spots duplicates with a set. In a graded space a hash set holds
// the newest layer only, which keeps it small.
//
// It has no parent pointers. A mark for each batch says which parents gave
// which children, and PathTo expands that batch again.
type listLayers[S comparable] struct {
	meter *engine.Meter
	engine.Side[S]
	Options

	list   []S
	first  int   // where the frontier begins in list
	starts []int // where each earlier layer begins
	marks  []mark
	depth  int
	total  int64 // the states in all layers
	growth float64

	// sets has one set, until a hashed layer is wide enough for several threads.
	// Then it has one for each, and a state's hash picks its set.
	sets    []store.Set[S]
	workers []listWorker[S]
	buf     []S

	// ranges is nil while the layers are in the order in which one thread finds them.
	ranges   []rangeWorker[S]
	retraced []S // the path to the state that First found
}

// A mark says that the children from list[child] on come from the parents
// from list[parent] on.
type mark struct{ parent, child int }

func newListLayers[S comparable](m *engine.Meter, side *engine.Side[S], opt Options) *listLayers[S] {
	l := &listLayers[S]{meter: m, Side: *side, Options: opt, growth: 1}
	if *m.Store == engine.StoreHash {
		l.Index = nil
	}
	l.sets = append(l.sets, store.NewSet(m, l.Index, false))
	if side.Trace != nil {
		l.Threads = 1
	}
	engine.Grow(m, &l.list, max(len(side.Roots), batchSize))
	l.list = l.sets[0].KeepNew(side.Roots, l.list)
	l.total = l.Size()
	return l
}

func (l *listLayers[S]) Size() int64 { return int64(len(l.list) - l.first) }

func (l *listLayers[S]) forgets() bool { return l.Graded && l.Index == nil }

func (l *listLayers[S]) Held() int64 {
	if l.Remember || !l.forgets() {
		return l.total
	}
	return int64(len(l.list))
}

func (l *listLayers[S]) Advance() (terminal int64) {
	m := l.meter
	if l.Remember {
		engine.Append(m, &l.starts, l.first)
	} else {
		engine.Copy(m, l.list, l.list[l.first:])
		l.list, l.first = l.list[:l.Size()], 0
	}
	first, end := l.first, len(l.list)
	threads := l.threadsFor(int64(end - first))
	if threads > 1 && l.Index == nil && len(l.sets) == 1 {
		l.divide()
	}
	if l.forgets() {
		l.forget(int(float64(end-first)*l.growth), threads)
	}
	switch {
	case threads > 1 && l.Index != nil && l.Undirected:
		l.expandByRange(l.list[first:], threads)
	case threads > 1 || len(l.sets) > 1:
		terminal = l.expandShared(first, end, threads)
	default:
		for parent := first; parent < end; {
			parents, childless := l.expandAlone(parent, end)
			parent += parents
			terminal += int64(childless)
		}
	}
	l.first, l.depth = end, l.depth+1
	l.growth = min(2, float64(l.Size())/float64(end-first))
	return terminal
}

// forget empties the sets, and sizes them for the expected number of states.
func (l *listLayers[S]) forget(expected, threads int) {
	if threads == 1 {
		for _, set := range l.sets[1:] {
			set.Free()
		}
		l.sets = l.sets[:1]
		l.sets[0].(*store.HashSet[S]).Reset(expected)
		return
	}
	l.meter.Parallel(threads, func(thread int) {
		for set := thread; set < len(l.sets); set += threads {
			l.sets[set].(*store.HashSet[S]).Reset(expected / len(l.sets))
		}
	})
}

// expandAlone expands one batch, from list[parent], and returns its size.
func (l *listLayers[S]) expandAlone(parent, end int) (parents, terminal int) {
	parents = min(batchSize, end-parent)
	if l.Trace != nil {
		parents = 1
	}
	successors, parents, childless := expandSome(l.meter, l.Next, l.list[parent:parent+parents], l.buf[:0], fullBatch)
	l.buf = successors
	child := l.beginBatch(parent, len(successors))
	l.list = l.sets[0].KeepNew(successors, l.list)
	if l.Trace != nil {
		// The events carry the counts, so they follow the counting, even if that meets a limit.
		defer l.trace(parent, child, successors)
	}
	l.count(parents, len(successors), len(l.list)-child)
	return parents, int(childless)
}

// trace tells the expansion of list[parent], whose new children begin at list[child].
func (l *listLayers[S]) trace(parent, child int, successors []S) {
	e := engine.Event[S]{Action: engine.ActionExpand, State: l.list[parent], G: l.depth, F: l.depth, Frontier: child - parent - 1}
	l.Trace(e)
	e.G, e.F = l.depth+1, l.depth+1
	kept := l.list[child:]
	for _, s := range successors {
		e.State, e.Action = s, engine.ActionDuplicate
		if len(kept) > 0 && kept[0] == s {
			kept = kept[1:]
			e.Action = engine.ActionKeep
			e.Frontier++
		}
		l.Trace(e)
	}
}

// beginBatch makes room for a batch's children, and returns the first's place.
func (l *listLayers[S]) beginBatch(parent, children int) (child int) {
	engine.Grow(l.meter, &l.list, children)
	if l.Remember {
		engine.Append(l.meter, &l.marks, mark{parent, len(l.list)})
	}
	return len(l.list)
}

func (l *listLayers[S]) count(expanded, generated, kept int) {
	l.total += int64(kept)
	l.meter.Duplicates += int64(generated - kept)
	l.meter.Stored(l.Held())
	l.meter.Count(int64(expanded), int64(generated))
}

func (l *listLayers[S]) Frontier(at Cursor) ([]S, Cursor) {
	l.meter.Check()
	rest := l.list[l.first+at.offset:]
	batch := rest[:min(len(rest), 8*batchSize)]
	return batch, Cursor{offset: at.offset + len(batch)}
}

func (l *listLayers[S]) before(depth int, _ []S) iter.Seq[[]S] {
	return slices.Chunk(l.list[l.starts[depth]:l.starts[depth+1]], batchSize)
}

func (l *listLayers[S]) KeepKnown(states, out []S) []S {
	if len(l.sets) == 1 {
		return l.sets[0].KeepKnown(states, out)
	}
	return l.Known()(states, out)
}

func (l *listLayers[S]) PathTo(s S) []S {
	if l.retraced != nil {
		return l.retraced
	}
	if l.ranges != nil {
		return l.retrace([][]S{{s}})
	}
	path := make([]S, l.depth+1)
	child := l.first + slices.Index(l.list[l.first:], s)
	for depth := l.depth; depth > 0; depth-- {
		path[depth] = l.list[child]
		batch := sort.Search(len(l.marks), func(i int) bool { return l.marks[i].child > child }) - 1
		parent := l.marks[batch].parent
		for ; ; parent++ {
			if parent == child {
				engine.Fail(errUnstable)
			}
			l.meter.Check()
			l.buf = l.Next(l.list[parent], l.buf[:0])
			if slices.Contains(l.buf, path[depth]) {
				break
			}
		}
		child = parent
	}
	path[0] = l.list[child]
	return path
}
