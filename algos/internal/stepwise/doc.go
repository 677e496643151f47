// Package stepwise reads pattern databases a move at a time, for pdb.Stepwise.
//
// A move changes one look-up of each sum. So a search keeps a row for each sum
// beside a state, and makes a child's row from its parent's. All the entries that
// are wanted are numbered before any is read, so that their cache misses overlap.
//
// [Follow] does that behind the ordinary functions for steps, which any search can
// call. A [Stack] does it for the batches of IDA*.
//
// Three loops are most of a search's time. Their names end in Plain, and each has a twin in
// assembly, which takes half the instructions and can ask for an entry without waiting for it.
package stepwise
