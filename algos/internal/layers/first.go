package layers

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// A Filter appends some of the states to out, in their order.
type Filter[S comparable] func(states, out []S) []S

// Wide reports whether First can share the frontier among threads.
func Wide[S comparable](layers Layers[S]) bool {
	l, isList := layers.(*listLayers[S])
	return isList && l.threadsFor(l.Size()) > 1
}

// First returns the first state of a Wide frontier that a filter keeps. Each
// thread asks for a filter of its own.
func First[S comparable](layers Layers[S], newFilter func() Filter[S]) (s S, found bool) {
	l := layers.(*listLayers[S])
	frontier := l.list[l.first:]
	threads := l.threadsFor(l.Size())
	kept := make([][]S, threads)
	l.meter.Parallel(threads, func(i int) {
		filter := newFilter()
		part := frontier[len(frontier)*i/threads : len(frontier)*(i+1)/threads]
		for batch := range slices.Chunk(part, 8*batchSize) {
			l.meter.Check()
			if some := filter(batch, nil); len(some) > 0 {
				kept[i] = some
				return
			}
		}
	})
	if all := slices.Concat(kept...); len(all) > 0 {
		return all[0], true
	}
	return s, false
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
