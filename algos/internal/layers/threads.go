package layers

import (
	"cmp"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// MaxThreads is the most threads of a search.
const MaxThreads = 256

const (
	// shareSize is the number of parents that a thread takes in one round.
	shareSize = 2048
	// leastShare is the fewest states of a layer that are worth starting a thread for.
	leastShare = 2 * shareSize
	// mostCopied is the most bytes that the threads' copies of a bitmap take together.
	mostCopied = 16 << 20
)

// threadsFor returns the number of threads for a layer of the given size.
func (o Options) threadsFor(states int64) int {
	return int(max(1, min(int64(o.Threads), states/leastShare)))
}

// A listWorker holds one thread's share of a round.
type listWorker[S comparable] struct {
	parent, parents int
	generated       int
	terminal        int64
	// successors are all of them, or over an index those that the set lacked when
	// the round began.
	successors []S
	reserved   int // the successors for which the memory is counted
	ranker     store.Ranker[S]
	copied     *store.BitSet[S] // the worker's own copy of the set, if it has one
	discarded  []S              // scratch
	dealt      deal[S]
	keptBy     [][]S // for each set, the new states
	// The new states go to list[child:][:children].
	child, children int
	_               [64]byte // keeps workers on different cache lines
}

// expandShared expands a layer in rounds, in each of which every thread takes a
// share of the parents. Each set sees its states in the order that one thread
// would give them, and the new ones are listed in that order. The list, and so the
// path, is therefore the same at any number of threads, and no table needs a lock.
func (l *listLayers[S]) expandShared(first, end, threads int) (terminal int64) {
	if l.workers == nil {
		l.workers = make([]listWorker[S], l.Threads)
	}
	workers := l.workers[:threads]
	if l.Index != nil {
		l.copySet(workers[1:])
	}
	l.meter.InStep(threads, func(thread int, wait func() bool) {
		worker := &workers[thread]
		worker.terminal = 0
		for round := first; round < end; round += threads * shareSize {
			worker.parent = min(end, round+thread*shareSize)
			worker.parents = min(shareSize, end-worker.parent)
			l.generate(worker)
			if !wait() {
				return
			}
			if l.Index != nil {
				l.finishOverIndex(thread, workers)
			} else if !l.sift(thread, workers, wait) {
				return
			}
			if !wait() {
				return
			}
			if l.Index == nil {
				worker.merge(l.list[worker.child:][:worker.children])
			}
		}
	})
	for i := range workers {
		terminal += workers[i].terminal
	}
	return terminal
}

// copySet gives each of the workers a copy of a bitmap that is small enough to stay
// in a cache. If they read the first thread's, every line that it wrote would have to
// pass between the cores, which can cost more than a second thread gains.
func (l *listLayers[S]) copySet(workers []listWorker[S]) {
	set := l.sets[0].(*store.BitSet[S])
	each := int64(min(l.Index.Size/8, mostCopied)) + memory.Page // a table takes whole pages
	bytes := each * int64(l.Threads-1)
	for i := range workers {
		worker := &workers[i]
		if worker.copied != nil && worker.copied.Len() == set.Len() {
			continue
		}
		worker.dropCopy()
		if bytes <= min(mostCopied, l.meter.Room()/16) {
			worker.copied = set.Copy()
		}
	}
}

func (worker *listWorker[S]) dropCopy() {
	if worker.copied != nil {
		worker.copied.Free()
		worker.copied = nil
	}
}

// generate expands a worker's parents. It then drops the successors that are
// known, or deals them to the sets.
func (l *listLayers[S]) generate(worker *listWorker[S]) {
	worker.successors, worker.generated = worker.successors[:0], 0
	for rest := l.list[worker.parent:][:worker.parents]; len(rest) > 0; {
		l.meter.Check()
		l.meter.CheckHeap()
		before := len(worker.successors)
		successors, expanded, terminal := expandSome(l.meter, l.Next, rest[:min(len(rest), batchSize)], worker.successors, fullBatch)
		rest = rest[expanded:]
		worker.generated += len(successors) - before
		worker.terminal += terminal
		if more := len(successors) - worker.reserved; more > 0 {
			// Three lists of states and one of hashes, and as much again in slack and garbage.
			l.meter.Reserve(2 * (3*engine.BytesOf[S](more) + engine.BytesOf[uint64](more)))
			worker.reserved += more
		}
		if l.Index != nil {
			set := cmp.Or(worker.copied, l.sets[0].(*store.BitSet[S]))
			unknown := set.KeepUnknown(&worker.ranker, successors[before:])
			successors = successors[:before+len(unknown)]
		}
		worker.successors = successors
	}
	if l.Index == nil {
		worker.dealt.deal(worker.successors, len(l.sets))
		if worker.keptBy == nil {
			worker.keptBy = make([][]S, l.Threads)
		}
	}
}

// finishOverIndex lists the round's new states. Few successors are left, so the
// first thread does that alone, while the others add them to their copies.
func (l *listLayers[S]) finishOverIndex(thread int, workers []listWorker[S]) {
	if thread != 0 {
		workers[thread].updateCopy(workers)
		return
	}
	for i := range workers {
		worker := &workers[i]
		child := l.beginBatch(worker.parent, len(worker.successors))
		l.keepNew(0, worker.successors, &l.list)
		l.count(worker.parents, worker.generated, len(l.list)-child)
	}
}

func (worker *listWorker[S]) updateCopy(workers []listWorker[S]) {
	if worker.copied == nil {
		return
	}
	for i := range workers {
		for batch := range slices.Chunk(workers[i].successors, 4*batchSize) {
			worker.discarded = worker.copied.KeepNew(batch, worker.discarded[:0])
		}
	}
}

func (l *listLayers[S]) keepNew(set int, states []S, out *[]S) {
	kept := *out
	for batch := range slices.Chunk(states, 4*batchSize) {
		kept = l.sets[set].KeepNew(batch, kept)
	}
	*out = kept
}

// sift adds every worker's successors to a thread's sets. The first thread then
// makes room in the list for the new ones.
func (l *listLayers[S]) sift(thread int, workers []listWorker[S], wait func() bool) bool {
	for set := thread; set < len(l.sets); set += len(workers) {
		for i := range workers {
			kept := &workers[i].keptBy[set]
			*kept = (*kept)[:0]
			l.keepNew(set, workers[i].dealt.hands[set], kept)
		}
	}
	if !wait() {
		return false
	}
	if thread != 0 {
		return true
	}
	for i := range workers {
		worker := &workers[i]
		worker.children = 0
		for _, kept := range worker.keptBy[:len(l.sets)] {
			worker.children += len(kept)
		}
		worker.child = l.beginBatch(worker.parent, worker.children)
		l.list = l.list[:worker.child+worker.children]
		l.count(worker.parents, worker.generated, worker.children)
	}
	return true
}

// merge fills out with the worker's new states, in the order of their generation.
// Which are new cannot be predicted, so it has no branch on that.
func (worker *listWorker[S]) merge(out []S) {
	var taken [MaxThreads]int
	var padding S
	for set, kept := range worker.keptBy {
		worker.keptBy[set] = append(kept, padding)[:len(kept)]
	}
	successors, owners := worker.successors, worker.dealt.owners
	for i, filled := 0, 0; filled < len(out); i++ {
		set := uint8(owners[i])
		kept, next := worker.keptBy[set], taken[set]
		isNew := engine.OneIf(next < len(kept)) & engine.OneIf(kept[:cap(kept)][next] == successors[i])
		out[filled] = successors[i]
		filled += isNew
		taken[set] = next + isNew
	}
}
