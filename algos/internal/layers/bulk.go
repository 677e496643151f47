package layers

import (
	"math/bits"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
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

// bulkLayers are bitmapLayers that the problem expands many states at a step.
// Each block of the next layer is pulled by one thread, so threads share nothing.
//
// Under Options.Sym the bitmaps hold every image of each state, because
// canonical forms would have to be found one state at a time. The counts come
// from Burnside's lemma: the number of classes is the mean, over the group, of
// the number of states that a map leaves in place. Images have as many
// successors, so the same mean counts the classes' edges and dead ends.
type bulkLayers[S comparable] struct {
	*bitmapLayers[S]
	bulk     Bulk[S]
	fixed    tally // of the frontier, summed over the maps but the identity
	buf      []S
	occupied []uint64 // of both bitmaps
}

// NewBulk is New for a problem that expands whole bitmaps. The side's roots
// must include their images.
func NewBulk[S comparable](m *engine.Meter, side *engine.Side[S], opt Options, bulk Bulk[S]) Layers[S] {
	l := &bulkLayers[S]{bitmapLayers: newBitmapLayers(m, side, opt), bulk: bulk}
	l.pull = l.pullBlock
	each := len(l.current.Live) * occupiedWords
	engine.Make(m, &l.occupied, 2*each)
	l.current.Occupied, l.spare.Occupied = l.occupied[:each], l.occupied[each:]
	for i := range l.current.Occupied {
		l.current.Occupied[i] = ^uint64(0)
	}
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
		worker.states += l.survey(block)
	}
	if l.Census && l.current.Live[block] {
		worker.terminal += l.bulk.Terminal(l.current, block)
	}
}

// groupWords is the number of words for which Bitmap.Occupied has a bit.
const groupWords = 4

// occupiedWords is the length of Bitmap.Occupied for a block.
const occupiedWords = store.BlockWords / groupWords / 64

// survey counts a block of the next layer, notes where it has states, and remembers them.
func (l *bulkLayers[S]) survey(block int) int64 {
	words := l.spare.block(block)
	var seen []uint64
	if l.Remember {
		seen = blockOf(l.seen, block)
	}
	count := 0
	for i := range occupiedWords {
		first := min(len(words), i*64*groupWords)
		occupied := occupancy(words[first:min(len(words), first+64*groupWords)])
		l.spare.Occupied[block*occupiedWords+i] = occupied
		for ; occupied != 0; occupied &= occupied - 1 {
			at := first + groupWords*bits.TrailingZeros64(occupied)
			if at+groupWords > len(words) {
				break
			}
			g := (*[groupWords]uint64)(words[at:])
			count += bits.OnesCount64(g[0]) + bits.OnesCount64(g[1]) + bits.OnesCount64(g[2]) + bits.OnesCount64(g[3])
			if seen != nil {
				s := (*[groupWords]uint64)(seen[at:])
				s[0], s[1], s[2], s[3] = s[0]|g[0], s[1]|g[1], s[2]|g[2], s[3]|g[3]
			}
		}
	}
	for i := len(words) &^ (groupWords - 1); i < len(words); i++ { // the last group may be short
		if count += bits.OnesCount64(words[i]); seen != nil {
			seen[i] |= words[i]
		}
	}
	return int64(count)
}

// occupancy returns a bit for each of up to 64 groups of words, which is clear only if they are zero.
func occupancy(words []uint64) (occupied uint64) {
	if len(words)%groupWords != 0 {
		occupied = 1
	}
	for i := len(words)&^(groupWords-1) - groupWords; i >= 0; i -= groupWords {
		g := (*[groupWords]uint64)(words[i : i+groupWords])
		occupied = occupied<<1 | uint64(engine.OneIf(g[0]|g[1]|g[2]|g[3] != 0))
	}
	return occupied
}
