package puzzles

// Wide is the state of a puzzle that needs more than 64 bits.
type Wide struct{ Lo, Hi uint64 }
