package layers

import (
	"math/bits"
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// twoBitLayers counts any space that has an index, in two bits for each number:
//
//	seen  open
//	0     0     not reached
//	0     1     in the next layer
//	1     1     in the frontier
//	1     0     expanded
//
// While a layer is expanded only open changes, and only where seen is 0. Each
// layer costs a pass over both bitmaps, so it suits wide layers only.
type twoBitLayers[S comparable] struct {
	meter      *engine.Meter
	index      *engine.Index[S]
	seen, open []uint64
	count      int64 // the states in the frontier
	crew       *Crew[S]
	workers    []twoBitWorker[S]
}

type twoBitWorker[S comparable] struct {
	store.Ranker[S]
	ranks   []uint64
	parents []S
	_       [64]byte // keeps workers on different cache lines
}

const (
	// A layer is wide if it has one number in so many. Expanding it then takes
	// longer than a pass over the bitmaps.
	wideOneIn = 1024
	// An index with fewer numbers than these stays with the list and its bit set or
	// hash set, which take a few megabytes, however many thin layers follow a wide one.
	leastForBitSet  = 1 << 22
	leastForHashSet = 1 << 18
	// taskWords is the part of a bitmap that a worker takes at a time.
	taskWords = 1 << 12
)

// Compact returns a census's layers in two bits a state, if they are a list that
// has grown wide over an index. Otherwise it returns them as they are.
func Compact[S comparable](layers Counted[S], side *engine.Side[S]) Counted[S] {
	list, isList := layers.(*listLayers[S])
	if !isList || list.Remember || list.Graded || side.Index == nil || list.meter.AskedStore == engine.StoreHash {
		return layers
	}
	least, bitmaps := uint64(leastForHashSet), int64(2)
	if list.Index != nil {
		least, bitmaps = leastForBitSet, 1 // the list's set is the other bitmap
	}
	size := side.Index.Size
	if size < least || uint64(list.Size()) < size/wideOneIn {
		return layers
	}
	if !engine.IndexFits(list.meter, bitmaps, side) {
		return layers
	}
	return newTwoBitLayers(list, side.Index)
}

func newTwoBitLayers[S comparable](list *listLayers[S], index *engine.Index[S]) *twoBitLayers[S] {
	m := list.meter
	l := &twoBitLayers[S]{meter: m, index: index, count: list.Size()}
	l.workers = make([]twoBitWorker[S], max(1, list.Threads))
	for i := range l.workers {
		l.workers[i].Index = index
	}
	l.crew = NewCrew(m, list.Next, len(l.workers))
	for _, set := range list.sets {
		set.MoveTo(&l.seen, index)
	}
	for i := range list.workers {
		list.workers[i].dropCopy()
	}
	store.MakeBits(m, &l.open, index.Size)
	l.workers[0].Mark(m, l.open, list.list[list.first:])
	engine.Free(m, &list.list)
	*m.Store = engine.StoreIndex
	return l
}

func (l *twoBitLayers[S]) Size() int64 { return l.count }

func (l *twoBitLayers[S]) tasks() int { return (len(l.open) + taskWords - 1) / taskWords }

func (l *twoBitLayers[S]) wordsOf(task int) (first, end int) {
	return task * taskWords, min(len(l.open), (task+1)*taskWords)
}

func (l *twoBitLayers[S]) Advance() (terminal int64) {
	terminal = l.crew.Each(l.tasks(), l.expand)
	var count atomic.Int64
	l.crew.Each(l.tasks(), func(_, task int) { count.Add(l.settle(task)) })
	l.count = count.Load()
	return terminal
}

func (l *twoBitLayers[S]) expand(i, task int) {
	worker := &l.workers[i]
	keep := func(successors []S) { l.store(worker.Rank(successors)) }
	for word, end := l.wordsOf(task); word < end; {
		word = l.drain(worker, word, end)
		l.crew.Expand(i, worker.parents, keep)
	}
}

// drain sets worker.parents to a batch of the frontier, from the given word on.
// It returns the word at which the next batch begins.
func (l *twoBitLayers[S]) drain(worker *twoBitWorker[S], word, end int) int {
	ranks, seen, open := worker.ranks[:0], l.seen[:end], l.open[:end]
	for ; word < end && len(ranks) < CrewBatch; word++ {
		for rest := seen[word] & atomic.LoadUint64(&open[word]); rest != 0; rest &= rest - 1 {
			ranks = append(ranks, uint64(word)*64+uint64(bits.TrailingZeros64(rest)))
		}
	}
	worker.ranks = ranks
	worker.parents = engine.Resized(worker.parents, len(ranks))
	l.index.Unrank(ranks, worker.parents)
	return word
}

// store adds the states that are not seen to the next layer.
func (l *twoBitLayers[S]) store(ranks []uint64) {
	ranks = store.KeepClear(l.seen, ranks)
	store.SetBits(l.open, ranks, len(l.workers) > 1)
}

// settle makes the next layer the frontier in one part of the bitmaps, and
// counts it there.
func (l *twoBitLayers[S]) settle(task int) int64 {
	first, end := l.wordsOf(task)
	seen, open := l.seen[first:end], l.open[first:end]
	count := 0
	for i, word := range open {
		fresh := word &^ seen[i]
		open[i] = fresh
		seen[i] |= fresh
		count += bits.OnesCount64(fresh)
	}
	return int64(count)
}

func (l *twoBitLayers[S]) Frontier(at Cursor) ([]S, Cursor) {
	l.meter.Check()
	worker := &l.workers[0]
	at.offset = l.drain(worker, at.offset, len(l.open))
	return worker.parents, at
}
