// Package algos searches any state space. It knows no puzzle and prints nothing.
//
// Describe a space as a [Problem]: a start, a goal test and a successor function
// are enough. Pass it to a search such as [BFS] or [AStar] with [Options], and
// get a [Result]: the outcome, the path and the counters. Every search has that
// one shape, takes the same limits, and reduces by symmetry when asked. [Census]
// maps a whole space instead. [Run] lets a search of your own share all this, and
// package table gives it the tables that the searches here are written on.
//
// A problem's optional fields unlock more searches (Heuristic, Reverse) or more
// speed (Graded, Index, [Shortcuts]). Package algotest checks what they claim.
//
// The same problem and options give the same path and counts in every process
// and at any number of threads, unless time or memory runs out.
package algos

// A generic search is compiled in the package that calls it. There the compiler
// can inline a function of the packages below this one only if it has been
// inlined here, and without that a search takes up to half as long again. So
// this compiles the searches here once; the linker drops what is not used.
var _ = []Search[uint64]{AStar[uint64], AWAStar[uint64], BAE[uint64], Beam[uint64], BFIDA[uint64], BFS[uint64], Bidir[uint64], Cover[uint64], DFS[uint64], IDAStar[uint64], MM[uint64], NBS[uint64]}
