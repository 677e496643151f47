package layers

import (
	"slices"
	"sort"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// retrace finds the path of one thread in layers that expandByRange has reordered.
//
// One thread lists each layer in the order of its states' paths, and of a state's
// shortest paths it finds the one that takes the earliest successors. So retrace goes
// back through the layers to collect the states on the shortest paths to the targets,
// and then forward, always to the first successor among them. The path ends in the
// target that one thread would have listed first.
//
// It marks a state by clearing its bit, so the search cannot go on afterwards. That may
// mark states in later layers too, but none in a layer before the one that is scanned next.
func (l *listLayers[S]) retrace(targets [][]S) []S {
	t := tracer[S]{listLayers: l, ranker: store.Ranker[S]{Index: l.Index}}
	for _, some := range targets {
		t.mark(some)
	}
	onPaths := make([][]S, l.depth+1)
	onPaths[l.depth] = t.gather(l.depth)
	for depth := l.depth; depth > 0; depth-- {
		for rest := onPaths[depth]; len(rest) > 0; {
			var expanded int
			l.buf, expanded, _ = expandSome(l.meter, l.Next, rest, l.buf[:0], fullBatch)
			t.mark(l.buf)
			rest = rest[expanded:]
		}
		onPaths[depth-1] = t.gather(depth - 1)
	}

	path := make([]S, l.depth+1)
	choices := l.Roots
	for depth, states := range onPaths {
		path[depth] = t.firstAmong(choices, states)
		l.buf = l.Next(path[depth], l.buf[:0])
		choices = l.buf
	}
	return path
}

type tracer[S comparable] struct {
	*listLayers[S]
	ranker store.Ranker[S]
	marked [regions]bool // the regions with a mark since the last gather
}

func (t *tracer[S]) mark(states []S) {
	words, shift := t.words(), t.regionShift()
	for batch := range slices.Chunk(states, 8*batchSize) {
		t.meter.Check()
		for _, rank := range t.ranker.Rank(batch) {
			words[rank/64] &^= 1 << (rank % 64)
			t.marked[rank>>shift] = true
		}
	}
}

// layer returns the states at a depth.
func (l *listLayers[S]) layer(depth int) []S {
	if depth == l.depth {
		return l.list[l.first:]
	}
	end := l.first
	if depth+1 < l.depth {
		end = l.starts[depth+1]
	}
	return l.list[l.starts[depth]:end]
}

// gather moves the marked states of a layer to its front, and returns them.
func (t *tracer[S]) gather(depth int) []S {
	defer clear(t.marked[:])
	layer := t.layer(depth)
	sorted := depth > 0 && t.threadsFor(int64(len(t.layer(depth-1)))) > 1
	if !sorted {
		return layer[:t.moveMarked(layer, 0, 0, len(layer))]
	}
	found, end := 0, 0
	for region, marked := range t.marked {
		if marked {
			first := end + t.findRegion(layer[end:], region)
			end = first + t.findRegion(layer[first:], region+1)
			found = t.moveMarked(layer, found, first, end)
		}
	}
	return layer[:found]
}

// findRegion returns how many of some sorted states lie before a region.
func (t *tracer[S]) findRegion(states []S, region int) int {
	shift := t.regionShift()
	return sort.Search(len(states), func(i int) bool {
		return t.ranker.Rank(states[i : i+1])[0]>>shift >= uint64(region)
	})
}

// moveMarked moves the marked states of layer[first:end] behind those already found, and returns their total.
func (t *tracer[S]) moveMarked(layer []S, found, first, end int) int {
	words := t.words()
	for ; first < end; first += 8 * batchSize {
		t.meter.Check()
		for i, rank := range t.ranker.Rank(layer[first:min(end, first+8*batchSize)]) {
			if words[rank/64]>>(rank%64)&1 == 0 {
				layer[found], layer[first+i] = layer[first+i], layer[found]
				found++
			}
		}
	}
	return found
}

// firstAmong returns the first of the choices that is one of the states. Both lists can be
// long, so it marks all the choices, and takes the marks off the states.
func (t *tracer[S]) firstAmong(choices, states []S) S {
	t.mark(choices)
	t.ranker.Mark(t.meter, t.words(), states)
	for batch := range slices.Chunk(choices, 8*batchSize) {
		if among := t.ranker.KeepMarked(t.words(), batch, nil); len(among) > 0 {
			return among[0]
		}
	}
	engine.Fail(errUnstable)
	return *new(S)
}
