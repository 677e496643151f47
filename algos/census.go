package algos

import "math/big"

// CensusOptions tune a census. Of the embedded Options it reads the limits,
// Sym, Store, Threads and Progress.
type CensusOptions struct {
	Options
	// Solutions asks for the number of solutions and the winning states too,
	// for which the census must keep every layer.
	Solutions bool
}

// A CensusReport describes a whole space. Under Options.Sym everything but
// Solutions counts symmetry classes. After a limit it holds the counts so far.
type CensusReport struct {
	// Outcome is Complete, or the limit that was reached.
	Outcome Outcome `json:"outcome"`
	// States counts the states that the start leads to, and Layers counts
	// them by their fewest steps from the start.
	States int64   `json:"states"`
	Layers []int64 `json:"layers"`
	// Edges counts the successors of all states, goals included.
	Edges int64 `json:"edges"`
	// Terminal counts the states that have no successor.
	Terminal int64 `json:"terminal"`
	// Store is how the states were held.
	Store Store `json:"store"`

	// Solutions is the number of paths to a goal that have the fewest steps,
	// on the real board. It is nil unless asked for and counted in full.
	Solutions *big.Int `json:"-"`
	// Winning counts the states on those paths, and WinningLayers counts them
	// by depth.
	Winning       int64   `json:"-"`
	WinningLayers []int64 `json:"-"`
}
