package algos

import (
	"iter"
	"math/bits"
	"slices"
	"sync/atomic"
)

// bitmapLayers searches a graded space with a bit for each state. Draining a
// bitmap yields the layer in order, so successors land near each other, in the
// cache. There are no parent pointers: in a graded space any neighbour behind a
// state that has been seen is one step nearer the root.
type bitmapLayers[S comparable] struct {
	w *Work[S]
	direction[S]
	purpose

	current, spare Bitmap
	seen           []uint64
	count          int64 // the states in current
	previous       int64 // those in the layer before it
	total          int64
	depth          int
	workers        []bitmapWorker[S]
}

type bitmapWorker[S comparable] struct {
	ranker[S]
	drained    []uint64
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

const blockBits = BlockWords * 64

func (b Bitmap) block(i int) []uint64 { return blockOf(b.Words, i) }

func blockOf(words []uint64, i int) []uint64 {
	return words[i*BlockWords : min(len(words), (i+1)*BlockWords)]
}

func newBitmapLayers[S comparable](w *Work[S], d direction[S], use purpose) *bitmapLayers[S] {
	l := &bitmapLayers[S]{w: w, direction: d, purpose: use}
	l.current.Words, l.spare.Words = allocateBits(&w.Meter, d.index.Size), allocateBits(&w.Meter, d.index.Size)
	if use.remember {
		l.seen = allocateBits(&w.Meter, d.index.Size)
	}
	blocks := (len(l.current.Words) + BlockWords - 1) / BlockWords
	l.workers = make([]bitmapWorker[S], max(1, min(w.Options.Threads, blocks/8)))
	live := allocate[bool](&w.Meter, blocks*(2+len(l.workers)))
	l.current.Live, l.spare.Live = live[:blocks], live[blocks:2*blocks]
	for i := range l.workers {
		l.workers[i].index, l.workers[i].live = d.index, live[(2+i)*blocks:][:blocks]
	}
	l.store(&l.workers[0], d.roots)
	l.settle()
	return l
}

func (l *bitmapLayers[S]) size() int64 { return l.count }

func (l *bitmapLayers[S]) held() int64 {
	if l.remember {
		return l.total
	}
	return l.previous + l.count
}

// eachBlock shares the blocks among the workers, and sums their tallies. The
// first worker, which is this goroutine, calls tick after each of its shares.
func (l *bitmapLayers[S]) eachBlock(tick func(*bitmapWorker[S]), visit func(worker *bitmapWorker[S], block int)) (sum tally) {
	blocks := len(l.current.Live)
	if blocks == 1 {
		visit(&l.workers[0], 0)
	} else {
		share := min(32, 1+blocks/256)
		var taken atomic.Int64
		parallel(len(l.workers), func(i int) {
			for !l.w.Stopped() {
				first := int(taken.Add(int64(share))) - share
				if first >= blocks {
					return
				}
				for block := first; block < min(blocks, first+share) && !l.w.Stopped(); block++ {
					visit(&l.workers[i], block)
				}
				if i == 0 && tick != nil {
					tick(&l.workers[0])
				}
			}
		})
	}
	for i := range l.workers {
		sum.add(l.workers[i].tally)
		l.workers[i].tally = tally{}
	}
	return sum
}

func (l *bitmapLayers[S]) advance() (terminal int64) {
	w := l.w
	generated := w.Generated
	// Progress shows the first worker's share; the others' is added at the end.
	report := func(worker *bitmapWorker[S]) {
		t := worker.tally
		worker.tally.states, worker.tally.edges = 0, 0
		w.Count(t.states, t.edges)
	}
	sum := l.eachBlock(report, l.expandBlock)
	w.Count(sum.states, sum.edges)
	l.settle()
	l.depth++
	w.Duplicates += w.Generated - generated - l.count
	return sum.terminal
}

func (l *bitmapLayers[S]) expandBlock(worker *bitmapWorker[S], block int) {
	if !l.current.Live[block] {
		return
	}
	for word := 0; !l.w.Stopped() && l.drain(worker, block, &word); {
		successors, terminal := expandBatch(l.next, worker.parents, worker.successors[:0])
		worker.successors = successors
		worker.add(tally{int64(len(worker.parents)), int64(len(successors)), terminal})
		l.store(worker, successors)
	}
}

// drain sets worker.parents to the next batch of a block of the frontier, from
// the given word on. It reports whether there was one.
func (l *bitmapLayers[S]) drain(worker *bitmapWorker[S], block int, word *int) bool {
	words, ranks, i := l.current.block(block), resized(worker.drained, 0), *word
	for ; i < len(words) && len(ranks) < batchSize; i++ {
		base := uint64(block*BlockWords+i) * 64
		for rest := words[i]; rest != 0; rest &= rest - 1 {
			ranks = append(ranks, base+uint64(bits.TrailingZeros64(rest)))
		}
	}
	*word, worker.drained, worker.parents = i, ranks, resized(worker.parents, len(ranks))
	l.index.Unrank(ranks, worker.parents)
	return len(ranks) > 0
}

// store adds states to the next layer.
func (l *bitmapLayers[S]) store(worker *bitmapWorker[S], states []S) {
	words, live, ranks := l.spare.Words, worker.live, worker.rank(states)
	if len(l.workers) == 1 {
		for _, rank := range ranks {
			words[rank/64] |= 1 << (rank % 64)
			live[rank/blockBits] = true
		}
		return
	}
	// Most successors are duplicates. Sifting them out first, without a
	// branch, leaves few for the slow atomic write.
	unseen := 0
	for _, rank := range ranks {
		ranks[unseen] = rank
		unseen += int(^atomic.LoadUint64(&words[rank/64]) >> (rank % 64) & 1)
	}
	for _, rank := range ranks[:unseen] {
		atomic.OrUint64(&words[rank/64], 1<<(rank%64))
		live[rank/blockBits] = true
	}
}

// settle makes the next layer the frontier, and clears the old one for reuse.
func (l *bitmapLayers[S]) settle() {
	sum := l.eachBlock(nil, l.settleBlock)
	l.w.Check()
	l.current, l.spare = l.spare, l.current
	l.previous, l.count = l.count, sum.states
	l.total += l.count
	l.w.Stored(l.held())
}

func (l *bitmapLayers[S]) settleBlock(worker *bitmapWorker[S], block int) {
	if l.current.Live[block] {
		clear(l.current.block(block))
		l.current.Live[block] = false
	}
	for i := range l.workers {
		if live := &l.workers[i].live[block]; *live {
			*live, l.spare.Live[block] = false, true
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
	if l.remember {
		seen := blockOf(l.seen, block)[:len(words)]
		for i, word := range words {
			seen[i] |= word
		}
	}
}

func (l *bitmapLayers[S]) frontier(at cursor) ([]S, cursor) {
	l.w.Check()
	worker := &l.workers[0]
	for ; at.block < len(l.current.Live); at = (cursor{block: at.block + 1}) {
		if l.current.Live[at.block] && l.drain(worker, at.block, &at.offset) {
			return worker.parents, at
		}
	}
	return nil, at
}

func (l *bitmapLayers[S]) keepKnown(states, out []S) []S {
	return l.workers[0].keepMarked(l.current.Words, states, out)
}

// seenBehind returns the states one step behind the targets that have been seen.
func (l *bitmapLayers[S]) seenBehind(targets []S) []S {
	worker := &l.workers[0]
	worker.successors, _ = expandBatch(l.back, targets, worker.successors[:0])
	return worker.keepMarked(l.seen, worker.successors, worker.successors[:0])
}

func (l *bitmapLayers[S]) pathTo(s S) []S {
	path := make([]S, l.depth+1)
	path[l.depth] = s
	for depth := l.depth; depth > 0; depth-- {
		behind := l.seenBehind(path[depth : depth+1])
		if len(behind) == 0 {
			fail(errUnstable)
		}
		path[depth-1] = behind[0]
	}
	if !slices.Contains(l.roots, path[0]) {
		fail(errUnstable)
	}
	return path
}

// before forgets the states that it yields, which is how it yields each once.
func (l *bitmapLayers[S]) before(_ int, targets []S) iter.Seq[[]S] {
	return func(yield func([]S) bool) {
		for batch := range slices.Chunk(targets, batchSize) {
			behind := l.seenBehind(batch)
			fresh := behind[:0]
			for i, rank := range l.workers[0].rank(behind) {
				if bit := uint64(1) << (rank % 64); l.seen[rank/64]&bit != 0 {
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
