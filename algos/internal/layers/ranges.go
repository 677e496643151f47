package layers

import (
	"fmt"
	"math/bits"
	"slices"
	"sort"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

const (
	// regions is the most parts of an index by which a layer is sorted.
	regions = 1024
	// roundSize is the number of successors after which the threads exchange ranks.
	roundSize = 1 << 17
	// samplesEach is the number of states, for each thread, by which the ranges are chosen.
	samplesEach = 32
	// mostUnsorted is the most threads that each read all the ranks which the others hand over.
	mostUnsorted = 4
	// lineBits is the number of bits in a cache line.
	lineBits = 512
)

// A rangeWorker is a thread that alone reads and writes one range of the bitmap.
type rangeWorker[S comparable] struct {
	store.Ranker[S]
	first, end uint64   // its range
	parents    []S      // those that it has yet to expand
	states     []S      // scratch
	fresh      []uint64 // the new states of its range
	foreign    []uint64 // the round's successors in other ranges
	spare      []uint64 // scratch, to sort foreign
	// The counts of the last round.
	expanded, generated, kept int
	_                         [64]byte // keeps workers on different cache lines
}

// expandByRange expands a layer so that few cache lines pass between the threads.
// Each has a range of the index, and takes the parents that lie in it. Most of their
// successors usually lie there too, and it hands the rest over once a round.
//
// The new layer is sorted by region of the index, and not in the order in which one
// thread would have found it. From here on, only retrace knows that order.
func (l *listLayers[S]) expandByRange(frontier []S, threads int) {
	if l.ranges == nil {
		l.ranges = make([]rangeWorker[S], l.Threads)
	}
	workers := l.ranges[:threads]
	l.chooseRanges(frontier, workers)
	end := len(l.list)
	l.meter.InStep(threads, func(thread int, wait func() bool) {
		for more := true; more; {
			var ok bool
			if more, ok = l.rangeRound(thread, workers, wait); !ok {
				return
			}
		}
		if thread == 0 {
			found := countFresh(workers)
			engine.Grow(l.meter, &l.list, found)
			l.list = l.list[:end+found]
		}
		if wait() {
			l.listFresh(&workers[thread], l.list[end+countFresh(workers[:thread]):])
		}
	})
}

// chooseRanges gives each worker an equal part of the frontier, and a range that holds as many of its states.
func (l *listLayers[S]) chooseRanges(frontier []S, workers []rangeWorker[S]) {
	sample := make([]S, samplesEach*len(workers))
	for i := range sample {
		sample[i] = frontier[i*len(frontier)/len(sample)]
	}
	ranks := make([]uint64, len(sample))
	l.Index.Rank(sample, ranks)
	slices.Sort(ranks)
	var first uint64
	for i := range workers {
		end := l.Index.Size
		if i+1 < len(workers) {
			end = ranks[(i+1)*samplesEach] / lineBits * lineBits
		}
		worker := &workers[i]
		worker.Index, worker.first, worker.end, worker.fresh = l.Index, first, end, worker.fresh[:0]
		worker.parents = frontier[i*len(frontier)/len(workers) : (i+1)*len(frontier)/len(workers)]
		first = end
	}
}

// rangeRound does a thread's part of a round. It reports whether any thread has parents
// left, and whether all are still at work.
func (l *listLayers[S]) rangeRound(thread int, workers []rangeWorker[S], wait func() bool) (more, ok bool) {
	worker := &workers[thread]
	parents, fresh := len(worker.parents), len(worker.fresh)
	generated := l.expandRound(worker)
	l.checkRanks(worker.foreign)
	sorted := len(workers) > mostUnsorted
	if sorted {
		l.sortForeign(worker)
	}
	if !wait() {
		return false, false
	}
	for i := range workers {
		more = more || len(workers[i].parents) > 0
		if i == thread {
			continue
		}
		foreign := workers[i].foreign
		if sorted {
			foreign = l.inRegionsOf(worker, foreign)
		}
		l.receive(worker, foreign)
	}
	worker.expanded, worker.generated, worker.kept = parents-len(worker.parents), generated, len(worker.fresh)-fresh
	if !wait() {
		return false, false
	}
	for i := 0; thread == 0 && i < len(workers); i++ {
		l.count(workers[i].expanded, workers[i].generated, workers[i].kept)
	}
	return more, true
}

// expandRound expands a round's worth of the worker's parents.
func (l *listLayers[S]) expandRound(worker *rangeWorker[S]) (generated int) {
	worker.foreign = worker.foreign[:0]
	for len(worker.parents) > 0 && generated < roundSize {
		l.meter.Check()
		l.meter.CheckHeap()
		batch := worker.parents[:min(len(worker.parents), batchSize)]
		successors, expanded, _ := expandSome(l.meter, l.Next, batch, worker.states[:0], fullBatch)
		worker.states, worker.parents = successors, worker.parents[expanded:]
		generated += len(successors)

		ranks := worker.Rank(successors)
		engine.Grow(l.meter, &worker.foreign, len(ranks))
		l.addRanks(worker, sift(l.words(), ranks, worker.first, worker.end, &worker.foreign))
	}
	return generated
}

// sift returns those ranks of a range whose bits are clear, in place, and appends the
// ranks outside it to foreign, which must have the room. It has no branch on a bit, so
// that the cache misses overlap. Inlined, its loop would run out of registers.
//
//go:noinline
func sift(words, ranks []uint64, first, end uint64, foreign *[]uint64) []uint64 {
	kept, width := 0, end-first
	for _, rank := range ranks {
		if rank-first >= width {
			n := len(*foreign)
			*foreign = (*foreign)[:n+1]
			(*foreign)[n] = rank
			continue
		}
		ranks[kept] = rank
		kept += int(^words[rank/64] >> (rank % 64) & 1)
	}
	return ranks[:kept]
}

// checkRanks ends the search for a rank that is in no range, whose state would be lost unnoticed.
func (l *listLayers[S]) checkRanks(foreign []uint64) {
	size := l.Index.Size
	for _, rank := range foreign {
		if rank >= size {
			engine.Fail(fmt.Errorf("the index gives a state the number %d, which is not below its Size of %d; "+
				"check the problem with package algotest", rank, size))
		}
	}
}

// sortForeign sorts the ranks that a worker hands over by their regions.
func (l *listLayers[S]) sortForeign(worker *rangeWorker[S]) {
	ranks, shift := worker.foreign, l.regionShift()
	worker.spare = worker.spare[:0]
	engine.Grow(l.meter, &worker.spare, len(ranks))
	next := regionStarts(ranks, shift)
	scatter(ranks, ranks, shift, &next, worker.spare[:len(ranks)])
	copy(ranks, worker.spare[:len(ranks)])
}

// inRegionsOf returns those of some sorted ranks whose regions the worker's range may touch.
func (l *listLayers[S]) inRegionsOf(worker *rangeWorker[S], ranks []uint64) []uint64 {
	shift := l.regionShift()
	first := sort.Search(len(ranks), func(i int) bool { return ranks[i]>>shift >= worker.first>>shift })
	end := sort.Search(len(ranks), func(i int) bool { return ranks[i]>>shift > worker.end>>shift })
	return ranks[first:end]
}

// receive adds those of another worker's successors that are in the worker's range.
func (l *listLayers[S]) receive(worker *rangeWorker[S], foreign []uint64) {
	var received, others [4 * batchSize]uint64
	for ranks := range slices.Chunk(foreign, len(received)) {
		dropped := others[:0]
		l.addRanks(worker, sift(l.words(), received[:copy(received[:], ranks)], worker.first, worker.end, &dropped))
	}
}

// addRanks sets the bits of ranks in the worker's range, and keeps those that are new.
func (l *listLayers[S]) addRanks(worker *rangeWorker[S], ranks []uint64) {
	engine.Grow(l.meter, &worker.fresh, len(ranks))
	words, fresh, kept := l.words(), worker.fresh[:cap(worker.fresh)], len(worker.fresh)
	for _, rank := range ranks {
		word := words[rank/64]
		words[rank/64] = word | 1<<(rank%64)
		fresh[kept] = rank
		kept += int(^word >> (rank % 64) & 1)
	}
	worker.fresh = fresh[:kept]
}

// words returns the bitmap of the set.
func (l *listLayers[S]) words() []uint64 { return l.sets[0].(*store.BitSet[S]).Words() }

func countFresh[S comparable](workers []rangeWorker[S]) (states int) {
	for i := range workers {
		states += len(workers[i].fresh)
	}
	return states
}

// regionShift returns the shift that turns a rank into its region.
func (l *listLayers[S]) regionShift() int { return bits.Len64((l.Index.Size - 1) / regions) }

// listFresh writes the worker's new states to out, by a counting sort on their regions.
func (l *listLayers[S]) listFresh(worker *rangeWorker[S], out []S) {
	shift := l.regionShift()
	next := regionStarts(worker.fresh, shift)
	for ranks := range slices.Chunk(worker.fresh, 8*batchSize) {
		l.meter.Check()
		worker.states = engine.Resized(worker.states, len(ranks))
		l.Index.Unrank(ranks, worker.states)
		scatter(worker.states, ranks, shift, &next, out)
	}
}

// regionStarts returns where each region would begin if the ranks were sorted.
func regionStarts(ranks []uint64, shift int) (starts [regions]int) {
	for _, rank := range ranks {
		starts[rank>>(shift&63)%regions]++
	}
	place := 0
	for region, count := range starts {
		starts[region] = place
		place += count
	}
	return starts
}

// scatter writes each state to the next place of its region.
func scatter[S comparable](states []S, ranks []uint64, shift int, next *[regions]int, out []S) {
	for i, rank := range ranks {
		region := rank >> (shift & 63) % regions
		out[next[region]] = states[i]
		next[region]++
	}
}
