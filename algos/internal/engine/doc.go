// Package engine is what package algos shares with the tables below it: the
// meter that counts work and keeps limits, the memory that it accounts for,
// and a problem as seen from one end.
//
// Package algos imports the tables, so they cannot name its types. Where a
// struct here mirrors one there, a conversion makes the compiler check that
// they agree.
package engine
