package puzzles

// Wide is the state of a puzzle that needs more than 64 bits.
type Wide struct{ Lo, Hi uint64 }

// Bytes128 is the state of a puzzle that has up to 128 places, with a byte for each.
// The bytes beyond its last place are 0.
type Bytes128 [128]byte
