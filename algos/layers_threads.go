package algos

import "slices"

// shareSize is the number of parents that a thread takes in one round.
const shareSize = 4096

// A listWorker holds one thread's share of a round.
type listWorker[S comparable] struct {
	parent, parents int
	terminal        int64
	successors      []S
	reserved        int      // the successors for which the memory is counted
	owners          []uint64 // for each successor, the number of its set
	bySet, keptBy   [][]S
	kept            []S
	_               [64]byte // keeps workers on different cache lines
}

func (l *listLayers[S]) owner(hash uint64) uint64 {
	return uint64(uint16(hash>>8)) * uint64(len(l.sets)) >> 16 // a set picks slots by the high bits
}

// setOf returns the set that a state, given as a batch of one, belongs in.
func (l *listLayers[S]) setOf(one []S) stateSet[S] {
	if len(l.sets) == 1 {
		return l.sets[0]
	}
	var hash [1]uint64
	return l.sets[l.owner(l.w.hasher.all(one, hash[:])[0])]
}

// expandShared is expandAlone for one round of several threads. Each set sees
// its states in the order that one thread would give them, and the new ones
// are merged back into that order. The list, and so the path, is therefore the
// same at any number of threads, and no table needs a lock.
func (l *listLayers[S]) expandShared(parent, end int) (parents, terminal int) {
	workers := l.workers[:min(len(l.workers), (end-parent+shareSize-1)/shareSize)]
	for i := range workers {
		share := min(shareSize, end-parent-parents)
		workers[i].parent, workers[i].parents = parent+parents, share
		parents += share
	}
	parallel(len(workers), func(i int) { l.generate(&workers[i]) })
	sifters := min(len(workers), len(l.sets))
	parallel(sifters, func(i int) {
		for set := i; set < len(l.sets); set += sifters {
			l.sift(set, workers)
		}
	})
	parallel(len(workers), func(i int) { workers[i].merge() })

	for i := range workers {
		worker := &workers[i]
		l.beginBatch(worker.parent, len(worker.kept))
		l.list = append(l.list, worker.kept...)
		l.count(worker.parents, len(worker.successors), len(worker.kept))
		terminal += int(worker.terminal)
	}
	return parents, terminal
}

// generate expands a worker's parents and deals their successors to the sets.
func (l *listLayers[S]) generate(worker *listWorker[S]) {
	if worker.bySet == nil {
		worker.bySet, worker.keptBy = make([][]S, len(l.sets)), make([][]S, len(l.sets))
	}
	worker.successors, worker.terminal = worker.successors[:0], 0
	for rest := l.list[worker.parent:][:worker.parents]; len(rest) > 0; {
		l.w.Check()
		successors, expanded, terminal := expandSome(l.next, rest[:min(len(rest), batchSize)], worker.successors)
		worker.successors, rest = successors, rest[expanded:]
		worker.terminal += terminal
		if more := len(successors) - worker.reserved; more > 0 {
			// Four lists of states and one of owners, and as much again in slack and garbage.
			l.w.Reserve(2 * (4*bytesOf[S](more) + bytesOf[uint64](more)))
			worker.reserved += more
		}
	}
	worker.owners = l.w.hasher.all(worker.successors, worker.owners)
	for set := range worker.bySet {
		worker.bySet[set] = worker.bySet[set][:0]
	}
	for i, hash := range worker.owners {
		set := l.owner(hash)
		worker.owners[i] = set
		worker.bySet[set] = append(worker.bySet[set], worker.successors[i])
	}
}

// sift adds every worker's successors to one set.
func (l *listLayers[S]) sift(set int, workers []listWorker[S]) {
	for i := range workers {
		kept := workers[i].keptBy[set][:0]
		for batch := range slices.Chunk(workers[i].bySet[set], 8*batchSize) {
			kept = l.sets[set].keepNew(batch, kept)
		}
		workers[i].keptBy[set] = kept
	}
}

// merge lists the worker's new states in the order of their generation.
func (worker *listWorker[S]) merge() {
	var taken [maxThreads]int
	worker.kept = worker.kept[:0]
	for i, s := range worker.successors {
		set := worker.owners[i]
		if kept := worker.keptBy[set]; taken[set] < len(kept) && kept[taken[set]] == s {
			worker.kept = append(worker.kept, s)
			taken[set]++
		}
	}
}
