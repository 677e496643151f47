package layers

import (
	"iter"
	"math"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// bitmapLayers searches a graded space with a bit for each state. Draining a
// bitmap yields the layer in order, so successors land near each other, in the
// cache. There are no parent pointers: in a graded space any neighbour behind a
// state that has been seen is one step nearer the root.
type bitmapLayers[S comparable] struct {
	meter *engine.Meter
	engine.Side[S]
	Options

	current, spare Bitmap
	seen           []uint64
	flags          []bool // all the lists of live blocks
	count          int64  // the states in current
	previous       int64  // those in the layer before it
	total          int64
	depth          int
	workers        []bitmapWorker[S]
	active         int                                      // the workers that the layer in hand is worth
	pull           func(worker *bitmapWorker[S], block int) // set by NewBulk
}

type bitmapWorker[S comparable] struct {
	store.Ranker[S]
	ranks      []uint64
	parents    []S
	successors []S
	live       []bool // the blocks of the next layer that this worker wrote to
	tally
	_ [64]byte // keeps workers on different cache lines
}

// A tally counts what was found in part of a layer.
type tally struct{ states, edges, terminal int64 }

func (t *tally) add(u tally) {
	t.states += u.states
	t.edges += u.edges
	t.terminal += u.terminal
}

const blockBits = store.BlockWords * 64

// Bitmap mirrors algos.Bitmap.
type Bitmap struct {
	Words    []uint64
	Live     []bool
	Occupied []uint64 // only in bulk
}

func (b Bitmap) block(i int) []uint64 { return blockOf(b.Words, i) }

func blockOf(words []uint64, i int) []uint64 {
	return words[i*store.BlockWords : min(len(words), (i+1)*store.BlockWords)]
}

func newBitmapLayers[S comparable](m *engine.Meter, side *engine.Side[S], opt Options) *bitmapLayers[S] {
	l := &bitmapLayers[S]{meter: m, Side: *side, Options: opt, active: 1}
	store.MakeBits(m, &l.current.Words, side.Index.Size)
	store.MakeBits(m, &l.spare.Words, side.Index.Size)
	if opt.Remember {
		store.MakeBits(m, &l.seen, side.Index.Size)
	}
	blocks := (len(l.current.Words) + store.BlockWords - 1) / store.BlockWords
	l.workers = make([]bitmapWorker[S], max(1, min(opt.Threads, blocks/8)))
	engine.Make(m, &l.flags, blocks*(2+len(l.workers)))
	live := l.flags
	l.current.Live, l.spare.Live = live[:blocks], live[blocks:2*blocks]
	for i := range l.workers {
		l.workers[i].Index, l.workers[i].live = side.Index, live[(2+i)*blocks:][:blocks]
	}
	l.store(&l.workers[0], l.workers[0].Rank(side.Roots))
	l.settle()
	return l
}

func (l *bitmapLayers[S]) Size() int64 { return l.count }

func (l *bitmapLayers[S]) Held() int64 {
	if l.Remember {
		return l.total
	}
	return l.previous + l.count
}

// A pass is what is done to every block of a layer.
type pass int

const (
	expanding pass = iota
	pulling
	settling
)

func (l *bitmapLayers[S]) visit(p pass, worker *bitmapWorker[S], block int) {
	switch p {
	case expanding:
		l.expandBlock(worker, block)
	case pulling:
		l.pull(worker, block)
	case settling:
		l.settleBlock(worker, block)
	}
}

// eachBlock makes a pass over the blocks, and sums the workers' tallies.
func (l *bitmapLayers[S]) eachBlock(p pass) (sum tally) {
	if len(l.current.Live) == 1 {
		l.visit(p, &l.workers[0], 0)
	} else {
		l.shareBlocks(p)
	}
	for i := range l.workers {
		sum.add(l.workers[i].tally)
		l.workers[i].tally = tally{}
	}
	return sum
}

func (l *bitmapLayers[S]) shareBlocks(p pass) {
	m, blocks := l.meter, len(l.current.Live)
	share := min(32, 1+blocks/256)
	var taken atomic.Int64
	m.Parallel(l.active, func(i int) {
		worker := &l.workers[i]
		for !m.Stopped() {
			first := int(taken.Add(int64(share))) - share
			if first >= blocks {
				return
			}
			for block := first; block < min(blocks, first+share) && !m.Stopped(); block++ {
				l.visit(p, worker, block)
			}
			// Progress shows the share of the first worker, which is the search's
			// own goroutine. The others' is added at the end.
			if i == 0 && p == expanding {
				done := worker.tally
				worker.states, worker.edges = 0, 0
				m.Count(done.states, done.edges)
			}
		}
	})
}

func (l *bitmapLayers[S]) Advance() (terminal int64) {
	m := l.meter
	generated := m.Generated
	sum := l.eachBlock(expanding)
	m.Count(sum.states, sum.edges)
	l.settle()
	l.depth++
	m.Duplicates += m.Generated - generated - l.count
	return sum.terminal
}

func (l *bitmapLayers[S]) expandBlock(worker *bitmapWorker[S], block int) {
	if !l.current.Live[block] {
		return
	}
	for word := 0; !l.meter.Stopped() && l.drain(worker, block, &word); {
		if l.NextRanks != nil {
			worker.ranks = l.NextRanks(worker.parents, l.Canonical, worker.ranks[:0])
			worker.add(tally{states: int64(len(worker.parents)), edges: int64(len(worker.ranks))})
			l.store(worker, worker.ranks)
			continue
		}
		successors, expanded, terminal := expandSome(l.meter, l.Next, worker.parents, worker.successors[:0], math.MaxInt)
		worker.successors = successors
		worker.add(tally{int64(expanded), int64(len(successors)), terminal})
		l.store(worker, worker.Rank(successors))
	}
}

// drain sets worker.parents to the next batch of a block of the frontier, from
// the given word on. It reports whether there was one.
func (l *bitmapLayers[S]) drain(worker *bitmapWorker[S], block int, word *int) bool {
	words, ranks, i := l.current.block(block), engine.Resized(worker.ranks, 0), *word
	for ; i < len(words) && len(ranks) < batchSize; i++ {
		base := uint64(block*store.BlockWords+i) * 64
		for rest := words[i]; rest != 0; rest &= rest - 1 {
			ranks = append(ranks, base+uint64(bits.TrailingZeros64(rest)))
		}
	}
	*word, worker.ranks, worker.parents = i, ranks, engine.Resized(worker.parents, len(ranks))
	l.Index.Unrank(ranks, worker.parents)
	return len(ranks) > 0
}

// store adds the states of some ranks to the next layer.
func (l *bitmapLayers[S]) store(worker *bitmapWorker[S], ranks []uint64) {
	words, live := l.spare.Words, worker.live
	if l.active == 1 {
		for _, rank := range ranks {
			words[rank/64] |= 1 << (rank % 64)
			live[rank/blockBits] = true
		}
		return
	}
	// Most successors are duplicates. Sifting them out first leaves few for the
	// slow atomic write.
	for _, rank := range store.KeepClear(words, ranks) {
		atomic.OrUint64(&words[rank/64], 1<<(rank%64))
		live[rank/blockBits] = true
	}
}

// settle makes the next layer the frontier, and clears the old one for reuse.
func (l *bitmapLayers[S]) settle() {
	sum := l.eachBlock(settling)
	l.meter.Check()
	l.current, l.spare = l.spare, l.current
	l.previous, l.count = l.count, sum.states
	l.total += l.count
	l.active = min(len(l.workers), l.threadsFor(l.count))
	l.meter.Stored(l.Held())
}

func (l *bitmapLayers[S]) settleBlock(worker *bitmapWorker[S], block int) {
	if l.current.Live[block] {
		clear(l.current.block(block))
		l.current.Live[block] = false
	}
	for i := range l.workers {
		if l.workers[i].live[block] {
			l.workers[i].live[block] = false
			l.spare.Live[block] = true
		}
	}
	if !l.spare.Live[block] {
		return
	}
	words, count := l.spare.block(block), 0
	for _, word := range words {
		count += bits.OnesCount64(word)
	}
	worker.tally.states += int64(count)
	if l.Remember {
		seen := blockOf(l.seen, block)[:len(words)]
		for i, word := range words {
			seen[i] |= word
		}
	}
}

func (l *bitmapLayers[S]) Frontier(at Cursor) ([]S, Cursor) {
	l.meter.Check()
	worker := &l.workers[0]
	for ; at.block < len(l.current.Live); at = (Cursor{block: at.block + 1}) {
		if l.current.Live[at.block] && l.drain(worker, at.block, &at.offset) {
			return worker.parents, at
		}
	}
	return nil, at
}

func (l *bitmapLayers[S]) KeepKnown(states, out []S) []S {
	return l.workers[0].KeepMarked(l.current.Words, states, out)
}

// seenBehind returns the states one step behind the targets that have been seen.
func (l *bitmapLayers[S]) seenBehind(targets []S) []S {
	worker := &l.workers[0]
	worker.successors, _ = expandAll(l.meter, l.Back, targets, worker.successors[:0])
	return worker.KeepMarked(l.seen, worker.successors, worker.successors[:0])
}

func (l *bitmapLayers[S]) PathTo(s S) []S {
	path := make([]S, l.depth+1)
	path[l.depth] = s
	for depth := l.depth; depth > 0; depth-- {
		behind := l.seenBehind(path[depth : depth+1])
		if len(behind) == 0 {
			engine.Fail(errUnstable)
		}
		path[depth-1] = behind[0]
	}
	if !slices.Contains(l.Roots, path[0]) {
		engine.Fail(errUnstable)
	}
	return path
}

// before forgets the states that it yields, which is how it yields each once.
func (l *bitmapLayers[S]) before(_ int, targets []S) iter.Seq[[]S] {
	return func(yield func([]S) bool) {
		for batch := range slices.Chunk(targets, batchSize) {
			behind := l.seenBehind(batch)
			fresh := behind[:0]
			for i, rank := range l.workers[0].Rank(behind) {
				bit := uint64(1) << (rank % 64)
				if l.seen[rank/64]&bit != 0 {
					l.seen[rank/64] &^= bit
					fresh = append(fresh, behind[i])
				}
			}
			if !yield(fresh) {
				return
			}
		}
	}
}
