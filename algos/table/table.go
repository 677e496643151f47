// Package table holds the tables that make a search fast. The built-in searches
// are written on it, and yours can be: [Nodes] keeps each state with the
// cheapest path to it and expands in either direction, [Queue] is an open list,
// [Focal] is a focal list, [Set] remembers states and nothing else, and [List] is
// a stack or an array.
//
// Make a table from the *algos.Work that algos.Run gives the search. It then
// counts toward the memory limit. Nodes and Set also count toward peak_stored,
// follow the options sym, order and store, and take any comparable state. A
// method that reaches a limit does not return; the search ends with that limit
// as its outcome.
//
// A table belongs to one goroutine, and lasts only until Run returns.
package table

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

// A Search is an *algos.Work[S].
type Search[S comparable] interface{ engine.Search[S] }

// A Meter is an *algos.Work or an *algos.Meter.
type Meter interface{ engine.Owner }

// A Direction is the end from which a search begins. It can index an array of two.
type Direction int

// The directions.
const (
	Forward  Direction = iota // from the start, by successors
	Backward                  // from the goals, by predecessors
)

// Opposite returns the other direction.
func (d Direction) Opposite() Direction { return 1 - d }

// chooseIndex returns the index that a table of so many bits a state should be
// over, or nil for a hash table. Once a search has chosen to hash, all of its
// tables do.
func chooseIndex[S comparable](m *engine.Meter, side *engine.Side[S], bitsEach int64) *engine.Index[S] {
	if *m.Store != engine.StoreHash && engine.ChooseStore(m, bitsEach, engine.ModestIndex, side) {
		return side.Index
	}
	return nil
}
