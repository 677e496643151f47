package engine

// A Move is a pdb.Move.
type Move uint16

// NoMove is pdb.NoMove.
const NoMove Move = 1<<16 - 1

// A Child is a pdb.Child.
type Child struct {
	Move   Move
	Parent uint16
}

// MaxLookups is the number of look-ups that one sum of a Stepwise may have.
const MaxLookups = 6

// Stepwise mirrors pdb.Stepwise.
type Stepwise[S comparable] struct {
	Children func(states []S, last []Move, buf []Child) []Child
	Apply    func(states []S, children []Child, next []S)
	Sums     []Sum[S]
}

// A Sum is look-ups whose distances add.
type Sum[S comparable] struct {
	Lookups []Lookup[S]
	// Effects has one for each move.
	Effects []Effect
	// Offsets says that the effects have them. If not, Update may be set.
	Offsets bool
	Update  func(states []S, children []Child, entries []uint32)
}

// A Lookup finds a state's entry in a table of at most 2^32.
type Lookup[S comparable] struct {
	// Entries returns the table's bytes: each distance plus 1, or 0 for a dead end.
	// It keeps them mapped. If the table is not loaded, it ends the search.
	Entries func() []byte
	Entry   func(S) uint64
}

// An Effect names the look-up that a move changes, and what it adds to the entry.
type Effect struct{ Lookup, Offset uint32 }
