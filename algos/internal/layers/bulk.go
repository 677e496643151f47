package layers

import (
	"math/bits"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// Bulk is an algos.Bulk, with the problem's own successors.
type Bulk[S comparable] struct {
	Pull     func(from Bitmap, depth, block int, out []uint64) (steps int64)
	Terminal func(layer Bitmap, block int) int64
	// Order is 1 unless the search is symmetry-reduced.
	Order      int64
	Fixed      func(depth int, buf []S) []S
	Successors func(S, []S) []S
}

// bulkLayers are bitmapLayers that the problem expands 64 states at a step.
// Each block of the next layer is pulled by one thread, so threads share nothing.
//
// Under Options.Sym the bitmaps hold every image of each state, because
// canonical forms would have to be found one state at a time. The counts come
// from Burnside's lemma: the number of classes is the mean, over the group, of
// the number of states that a map leaves in place. Images have as many
// successors, so the same mean counts the classes' edges and dead ends.
type bulkLayers[S comparable] struct {
	*bitmapLayers[S]
	bulk  Bulk[S]
	fixed tally // of the frontier, summed over the maps but the identity
	buf   []S
}

// NewBulk is New for a problem that expands whole bitmaps. The side's roots
// must include their images.
func NewBulk[S comparable](m *engine.Meter, side *engine.Side[S], opt Options, bulk Bulk[S]) Layers[S] {
	l := &bulkLayers[S]{bitmapLayers: newBitmapLayers(m, side, opt), bulk: bulk}
	l.pull = l.pullBlock
	l.countFixed()
	return l
}

func (l *bulkLayers[S]) Size() int64 { return (l.count + l.fixed.states) / l.bulk.Order }

func (l *bulkLayers[S]) countFixed() {
	l.fixed = tally{}
	if l.bulk.Order == 1 || l.count == 0 {
		return
	}
	l.buf = l.bulk.Fixed(l.depth, l.buf[:0])
	var successors []S
	for batch := range slices.Chunk(l.KeepKnown(l.buf, l.buf[:0]), batchSize) {
		var terminal int64
		successors, terminal = expandAll(l.meter, l.bulk.Successors, batch, successors[:0])
		l.fixed.add(tally{int64(len(batch)), int64(len(successors)), terminal})
	}
}

func (l *bulkLayers[S]) Advance() (terminal int64) {
	m := l.meter
	sum := l.eachBlock(pulling)
	m.Check()
	generated := (sum.edges + l.fixed.edges) / l.bulk.Order
	terminal = (sum.terminal + l.fixed.terminal) / l.bulk.Order
	m.Count(l.Size(), generated)
	l.current, l.spare = l.spare, l.current
	l.previous, l.count = l.count, sum.states
	l.total += l.count
	l.active = min(len(l.workers), l.threadsFor(l.count))
	m.Stored(l.Held())
	l.depth++
	l.countFixed()
	m.Duplicates += generated - l.Size()
	return terminal
}

// pullBlock does all that a block of the next layer needs, while it is in the cache. That
// begins with clearing the layer before the frontier out of it.
func (l *bulkLayers[S]) pullBlock(worker *bitmapWorker[S], block int) {
	words := l.spare.block(block)
	if l.spare.Live[block] {
		clear(words)
	}
	steps := l.bulk.Pull(l.current, l.depth, block, words)
	if live := steps > 0; live != l.spare.Live[block] { // threads share the flags' cache lines
		l.spare.Live[block] = live
	}
	if steps > 0 {
		worker.edges += steps
		if l.Remember {
			worker.states += addBits(blockOf(l.seen, block), words)
		} else {
			worker.states += countBits(words)
		}
	}
	if l.Census && l.current.Live[block] {
		worker.terminal += l.bulk.Terminal(l.current, block)
	}
}

func countBits(words []uint64) int64 {
	n := 0
	for ; len(words) >= 4; words = words[4:] {
		n += bits.OnesCount64(words[0]) + bits.OnesCount64(words[1])
		n += bits.OnesCount64(words[2]) + bits.OnesCount64(words[3])
	}
	for _, word := range words {
		n += bits.OnesCount64(word)
	}
	return int64(n)
}

// addBits sets in to the bits of from, which is as long, and counts them.
func addBits(to, from []uint64) int64 {
	n := 0
	for ; len(to) >= 4 && len(from) >= 4; to, from = to[4:], from[4:] {
		a, b, c, d := from[0], from[1], from[2], from[3]
		to[0], to[1], to[2], to[3] = to[0]|a, to[1]|b, to[2]|c, to[3]|d
		n += bits.OnesCount64(a) + bits.OnesCount64(b) + bits.OnesCount64(c) + bits.OnesCount64(d)
	}
	for i, word := range from {
		to[i] |= word
	}
	return int64(n) + countBits(from)
}
