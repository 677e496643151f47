package space

import (
	"maps"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// positionClasses is above every board.Class.
const positionClasses = 16

// A signature is a position's class, with the parity of its pegs above it. That
// of a position is the XOR of those of its holes.
type signature uint8

const (
	odd        signature = positionClasses // also what a jump changes
	signatures           = 2 * positionClasses
)

// A basis is the first holes whose signatures are independent. Pegs on them alone
// give every signature that the board has, each in one way. There are at most
// three on the triangular lattice, and five on the square one.
type basis struct {
	holes []int
	// positions has the one position on those holes for each signature.
	positions map[signature]uint64
}

func newBasis(b *board.Board) basis {
	found := basis{positions: map[signature]uint64{0: 0}}
	for hole := range b.Holes() {
		added := signature(b.Class(hole)) | odd
		if found.spans(added) {
			continue
		}
		found.holes = append(found.holes, hole)
		for known, s := range maps.Clone(found.positions) {
			found.positions[known^added] = s | 1<<hole
		}
	}
	return found
}

func (b basis) spans(s signature) bool {
	_, ok := b.positions[s]
	return ok
}
