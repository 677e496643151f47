package layers

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// A Filter appends some of the states to out, in their order.
type Filter[S comparable] func(states, out []S) []S

// Shared reports whether the frontier is one for First: threads can share it, or have reordered it.
func Shared[S comparable](layers Layers[S]) bool {
	l, isList := layers.(*listLayers[S])
	return isList && (l.ranges != nil || l.threadsFor(l.Size()) > 1)
}

// First returns the first state of a Shared frontier that a filter keeps, in the order in
// which one thread finds them. Each thread asks for a filter of its own.
func First[S comparable](layers Layers[S], newFilter func() Filter[S]) (s S, found bool) {
	l := layers.(*listLayers[S])
	frontier, reordered := l.list[l.first:], l.ranges != nil
	threads := l.threadsFor(l.Size())
	kept := make([][]S, threads)
	l.meter.Parallel(threads, func(i int) {
		filter := newFilter()
		part := frontier[len(frontier)*i/threads : len(frontier)*(i+1)/threads]
		for batch := range slices.Chunk(part, 8*batchSize) {
			l.meter.Check()
			if some := filter(batch, nil); len(some) > 0 {
				engine.Grow(l.meter, &kept[i], len(some))
				kept[i] = append(kept[i], some...)
				if !reordered {
					return
				}
			}
		}
	})
	first := slices.IndexFunc(kept, func(some []S) bool { return len(some) > 0 })
	switch {
	case first < 0:
		return s, false
	case reordered:
		l.retraced = l.retrace(kept)
		return l.retraced[l.depth], true
	}
	return kept[first][0], true
}

func (l *listLayers[S]) Known() Filter[S] {
	var sets []store.Set[S]
	for _, set := range l.sets {
		sets = append(sets, set.Reader())
	}
	if len(sets) == 1 {
		return sets[0].KeepKnown
	}
	var d deal[S]
	return func(states, out []S) []S { return d.keepKnownIn(sets, states, out) }
}

func (l *bitmapLayers[S]) Known() Filter[S] {
	ranker := store.Ranker[S]{Index: l.Index}
	return func(states, out []S) []S { return ranker.KeepMarked(l.current.Words, states, out) }
}
