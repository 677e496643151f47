package algos

import (
	"fmt"
	"math"
	"time"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/layers"
	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
)

// Limits bound a search. Reaching one is an Outcome, not an error.
type Limits struct {
	// Time bounds the wall time. Zero is no bound.
	Time time.Duration
	// Memory bounds the bytes that the search holds. Zero is [DefaultMemory].
	// What a search holds outside
	// its tables is measured as the growth of the process's heap, which
	// includes whatever other goroutines allocate meanwhile; see [Run].
	Memory int64
	// Nodes bounds Counters.Expanded. Zero is no bound.
	Nodes int64
}

// FreeMemory returns the bytes that the machine, or its container, has free now.
func FreeMemory() int64 { return memory.Free() }

// DefaultMemory returns the memory limit that a search would have now if it were
// given none: four fifths of [FreeMemory], and at least 32 MiB.
func DefaultMemory() int64 { return engine.DefaultMemory() }

// A Store is a way to hold states. It changes no verdict, no cost, and
// neither Counters.Expanded nor Counters.Generated.
type Store string

// The stores.
const (
	StoreAuto  Store = ""      // the fastest one that the problem offers and that fits in memory
	StoreHash  Store = "hash"  // hash tables
	StoreIndex Store = "index" // bitmaps or arrays over Problem.Index
	StoreBulk  Store = "bulk"  // bitmaps, expanded whole by Shortcuts.Bulk; BFS and Census only
)

// A Tie is a best-first search's choice among states of one priority.
type Tie string

// The ways to break ties.
const (
	TieDeep    Tie = "deep"    // the greatest cost so far, then the newest; the default
	TieShallow Tie = "shallow" // the least cost so far, then the newest
	TieLIFO    Tie = "lifo"    // the newest
	TieFIFO    Tie = "fifo"    // the oldest
)

// A Phi is the way in which weighted A* makes a priority of g, h and the weight w.
type Phi string

// The priorities. XDP and XUP are those of Chen and Sturtevant (2019).
const (
	PhiLinear Phi = "linear" // g + w·h; the default
	PhiXDP    Phi = "xdp"    // near to optimal at the start, and greedy toward the goal
	PhiXUP    Phi = "xup"    // greedy at the start, and near to optimal toward the goal
)

// Options tune a search. The zero value gives the textbook algorithm on one
// thread. A search ignores the options that do not concern it.
type Options struct {
	Limits
	// Sym reduces the space by Problem.Symmetry, if there is one. The path
	// still comes back as real states, from the real start.
	Sym bool
	// Order, unless zero, seeds a shuffle of each state's successors.
	Order uint64
	// Store says how states are held.
	Store Store
	// Threads is the number of threads for BFS, Bidir, IDAStar, IDDFS and Census, at
	// most 256. Paths and counts are the same at any number. Zero is one.
	Threads int
	// Weight is how many times the optimum a solution may cost, from 1 to 1,000.
	// Zero is 1 for AStar and IDAStar, and 2 for AWAStar, Focal and EES.
	Weight float64
	// Phi is the priority of AStar under a weight.
	Phi Phi
	// NoReopen makes AStar expand no state twice.
	NoReopen bool
	// Tie breaks the ties of AStar, AWAStar, UCS and Greedy.
	Tie Tie
	// Width is the number of states that Beam keeps in a layer. Zero is 1,000.
	Width int
	// Backward makes AStar search from the goals to the start.
	Backward bool
	// ZeroEpsilon leaves the least cost of a step out of the priority of MM.
	ZeroEpsilon bool
	// KeepIncumbents asks for Result.Incumbents. They hold times, so two
	// results of one search are no longer equal.
	KeepIncumbents bool
	// Started, unless nil, is the moment that the incumbents' times count from.
	// It lets them include what a search does before it calls Run.
	Started *time.Time
	// Checkpoint names a file in which a long proof saves its progress, and from
	// which it goes on. Of the built-in methods, the fewest moves at pegs heed it.
	// If the file cannot be saved, the outcome is Interrupted, with the cause as its reason.
	Checkpoint string
	// Params carries the options of a search defined outside this package.
	Params map[string]string
	// Progress, if set, is called with the counters about ten times a second.
	Progress func(Counters)
}

const (
	maxThreads = layers.MaxThreads
	maxWeight  = 1000
)

// Validate reports the first option that is out of range. Every search calls it.
func (o Options) Validate() error {
	switch {
	case o.Time < 0 || o.Memory < 0 || o.Nodes < 0:
		return fmt.Errorf("a limit is negative; want a positive one, or 0 for none")
	case o.Threads < 0 || o.Threads > maxThreads:
		return fmt.Errorf("threads is %d; want 1 to %d", o.Threads, maxThreads)
	case math.IsNaN(o.Weight) || o.Weight != 0 && o.Weight < 1 || o.Weight > maxWeight:
		return fmt.Errorf("weight is %g; want 1 to %d", o.Weight, maxWeight)
	case o.Width < 0:
		return fmt.Errorf("width is %d; want 1 or more", o.Width)
	}
	switch o.Store {
	case StoreAuto, StoreHash, StoreIndex, StoreBulk:
	default:
		return fmt.Errorf("unknown store %q; want hash, index or bulk", o.Store)
	}
	switch o.Phi {
	case "", PhiLinear, PhiXDP, PhiXUP:
	default:
		return fmt.Errorf("unknown priority %q; want linear, xdp or xup", o.Phi)
	}
	switch o.Tie {
	case "", TieDeep, TieShallow, TieLIFO, TieFIFO:
	default:
		return fmt.Errorf("unknown tie-breaking %q; want deep, shallow, lifo or fifo", o.Tie)
	}
	return nil
}
