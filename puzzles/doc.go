// Package puzzles holds what the built-in puzzles share: the two-word state,
// pictures of positions, and the reading of text as people save it.
//
// Each puzzle is a package below this one, with its rules, its notation, its
// heuristics, and a checker that shares no move generator with the search.
// Every one has uint64 or [Wide] as its state, so a search instantiated for
// those two types runs on them all.
package puzzles
