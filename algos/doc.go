// Package algos searches any state space. It knows no puzzle and prints nothing.
//
// Describe a space as a [Problem]: a start, a goal test and a successor function
// are enough. Pass it to a search such as [BFS] or [AStar] with [Options], and
// get a [Result]: the outcome, the path and the counters. Every search has that
// one shape, takes the same limits, and reduces by symmetry when asked. [Census]
// maps a whole space instead, and [Run] lets a search of your own share all this.
//
// A problem's optional fields unlock more searches (Heuristic, Reverse) or more
// speed (Graded, Index, [Shortcuts]). Package algotest checks what they claim.
//
// The same problem and options give the same path and counts in every process
// and at any number of threads, unless time or memory runs out.
package algos
