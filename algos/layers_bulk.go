package algos

import "slices"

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
	bulk  *Bulk[S]
	order int64
	fixed tally // of the frontier, summed over the maps but the identity
	buf   []S
}

func newBulkLayers[S comparable](w *Work[S], d direction[S], use purpose, bulk *Bulk[S]) *bulkLayers[S] {
	l := &bulkLayers[S]{bulk: bulk, order: 1}
	if w.reduced() {
		d.roots, l.order = bulk.Starts, int64(bulk.Order)
	}
	l.bitmapLayers = newBitmapLayers(w, d, use)
	l.countFixed()
	return l
}

func (l *bulkLayers[S]) size() int64 { return (l.count + l.fixed.states) / l.order }

func (l *bulkLayers[S]) countFixed() {
	if l.fixed = (tally{}); l.order == 1 || l.count == 0 {
		return
	}
	l.buf = l.bulk.Fixed(l.depth, l.buf[:0])
	var successors []S
	for batch := range slices.Chunk(l.keepKnown(l.buf, l.buf[:0]), batchSize) {
		l.w.Check()
		var terminal int64
		successors, terminal = expandBatch(l.w.original.Successors, batch, successors[:0])
		l.fixed.add(tally{int64(len(batch)), int64(len(successors)), terminal})
	}
}

func (l *bulkLayers[S]) advance() (terminal int64) {
	w := l.w
	sum := l.eachBlock(nil, l.pullBlock)
	w.Check()
	sum.add(l.fixed)
	generated := sum.edges / l.order
	w.Count(l.size(), generated)
	l.settle()
	l.depth++
	l.countFixed()
	w.Duplicates += generated - l.size()
	return sum.terminal / l.order
}

func (l *bulkLayers[S]) pullBlock(worker *bitmapWorker[S], block int) {
	if steps := l.bulk.Pull(l.current, l.depth, block, l.spare.block(block)); steps > 0 {
		worker.edges += steps
		worker.live[block] = true
	}
	if l.census && l.current.Live[block] {
		worker.terminal += l.bulk.Terminal(l.current, block)
	}
}
