// Package pdb builds pattern databases: tables of the exact distances in a
// simpler puzzle, which serve as a heuristic for the real one.
//
// Describe the simpler puzzle as an [Abstraction], and make a [Table] of it with
// [New], which costs nothing. [Heuristic] looks states up in a table, and [Sum]
// and [Max] combine several. Before a search, call [Table.Load], or list the
// table in a bench.Instance, which loads it before the clock starts.
//
// A large table that has a key is built once, and kept in a cache [Folder]. A file
// there is used only if it is whole, and was built from the same abstraction.
package pdb
