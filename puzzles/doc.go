// Package puzzles holds what the built-in puzzles share: the larger states, the unit of costs,
// pictures of positions, methods of solving, sets of positions, and the reading
// of text as people save it.
//
// Each puzzle is a package below this one, with its rules, its notation, its
// heuristics, its choice of method, and a checker that shares no move generator
// with the search. They use the same names for the same things:
//
//   - A Puzzle is a start with its rules. New makes one, or Read reads it from text.
//   - Problem gives its state space to the searches of package algos. Show writes
//     a state of that, and Move the step between two.
//   - A move is a string. ReadMoves reads a list of them, Check replays it, and
//     Boards draws each position on the way. Frames gives them as pictures.
//   - Picture draws one state, in a puzzle that has states to which no moves lead.
//
// In package peg, Problem, Show and Move are generic functions, and ReadBoard
// reads only a drawing, of which New makes a puzzle.
//
// Every one has uint64, [Wide] or [Bytes128] as its state, so a search instantiated for
// those three types runs on them all.
package puzzles
