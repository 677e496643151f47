// Package layers holds the frontiers of breadth-first search, for BFS, Bidir and
// the census: as a list with a set, as bitmaps, as bitmaps that the problem
// expands in bulk, or in two bits a state.
package layers

import (
	"errors"
	"iter"
	"math"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// Counted is a breadth-first search in progress, as far as a census needs it.
// The frontier is its newest layer.
type Counted[S comparable] interface {
	// Size counts the frontier.
	Size() int64
	// Advance expands the frontier, counts that work, and makes the states
	// that are new the frontier. It returns how many states had no successor,
	// if the layers were made for a census.
	Advance() (terminal int64)
	// Frontier returns the batch of the frontier at the cursor, or none at its
	// end, and the next cursor. The order does not depend on the threads.
	Frontier(at Cursor) ([]S, Cursor)
}

// Layers is a breadth-first search in progress that can find states and paths.
type Layers[S comparable] interface {
	Counted[S]
	// KeepKnown appends those of the states that are in the frontier to out.
	// It may append states of earlier layers too.
	KeepKnown(states, out []S) []S
	// Known returns KeepKnown for one of several goroutines.
	Known() Filter[S]
	// Held counts the states in memory.
	Held() int64

	// The rest need layers that remember.

	// PathTo returns a path from a root to a state of the frontier. The search ends with it.
	PathTo(s S) []S
	// before yields, once each, states at the given depth, among which are all
	// that lead to one of the targets. It may be called once for each depth.
	before(depth int, targets []S) iter.Seq[[]S]
}

// A Cursor is a place in a frontier. The zero Cursor is at its beginning.
type Cursor struct{ block, offset int }

// Options say what layers are wanted for.
type Options struct {
	Remember bool // keep old layers, so that paths can be found
	Census   bool // count the states without successors
	// Undirected says that every step can be undone, and that the layers are only
	// wanted for one path, to a state that First or KeepKnown has found.
	Undirected bool
	// Canonical says that a side's Next gives canonical forms.
	Canonical bool
	Threads   int
}

// MaxDeepest is the most states of its last layer that a census lists.
const MaxDeepest = 1024

// batchSize is the number of states expanded before their successors are stored.
const batchSize = 64

// New starts a search from a side's roots, in the store that the meter notes.
func New[S comparable](m *engine.Meter, side *engine.Side[S], opt Options) Layers[S] {
	if *m.Store != engine.StoreHash && SuitBitmaps(side, opt) {
		return newBitmapLayers(m, side, opt)
	}
	return newListLayers(m, side, opt)
}

// SuitBitmaps reports whether whole layers can be bitmaps. They find another of
// the shortest paths than a list does, so steps must all cost the same.
func SuitBitmaps[S comparable](side *engine.Side[S], opt Options) bool {
	return side.Graded && (side.Back != nil || !opt.Remember) && side.Cost == nil && side.Trace == nil
}

// fullBatch is the number of successors that ends a batch early. Memory is
// checked between batches, and one state can have thousands.
const fullBatch = 1 << 13

// expandSome appends the successors of the first of the states to buf, and
// counts those that have none. It stops once it has appended the given number,
// or the search has been told to end.
func expandSome[S comparable](m *engine.Meter, next func(S, []S) []S, states, buf []S, most int) (successors []S, expanded int, terminal int64) {
	first, stop := len(buf), m.Stop()
	for i, s := range states {
		before := len(buf)
		buf = next(s, buf)
		if len(buf) == before {
			terminal++
		}
		if len(buf)-first >= most || stop.Load() != 0 {
			return buf, i + 1, terminal
		}
	}
	return buf, len(states), terminal
}

// expandAll is expandSome for all the states. It ends the search if told to.
func expandAll[S comparable](m *engine.Meter, next func(S, []S) []S, states, buf []S) (successors []S, terminal int64) {
	successors, _, terminal = expandSome(m, next, states, buf, math.MaxInt)
	m.Check()
	return successors, terminal
}

var errUnstable = errors.New("a state's successors changed between two calls, or its predecessors do not match them; check the problem with package algotest")
