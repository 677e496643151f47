package layers

import (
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
	sum.add(l.fixed)
	generated := sum.edges / l.bulk.Order
	m.Count(l.Size(), generated)
	l.settle()
	l.depth++
	l.countFixed()
	m.Duplicates += generated - l.Size()
	return sum.terminal / l.bulk.Order
}

func (l *bulkLayers[S]) pullBlock(worker *bitmapWorker[S], block int) {
	if steps := l.bulk.Pull(l.current, l.depth, block, l.spare.block(block)); steps > 0 {
		worker.edges += steps
		worker.live[block] = true
	}
	if l.Census && l.current.Live[block] {
		worker.terminal += l.bulk.Terminal(l.current, block)
	}
}
