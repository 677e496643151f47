package stepwise

import (
	"math"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A stackedSum holds one sum for the nodes of a Stack, for its batch and for their
// children. A row's total is the sum less the slack that a child has, so a child
// is within the bound if its change's total is not above 0.
type stackedSum struct {
	batch   [256]row
	rows    [StackNodes]row
	changes [StackNodes]change
	// sources holds, for each child that the sum has kept, where it was among those that it was given.
	sources [StackNodes]uint16
}

// keepPlain reads the entries, and moves the children that the sum leaves within the bound to the front.
func (s *stackedSum) keepPlain(children []engine.Child) (kept, leastOver uint) {
	leastOver = math.MaxUint
	for i, child := range children {
		c := &s.changes[i]
		c.stored = *c.place
		over := uint(c.total() - 1) // which wraps round within the bound
		leastOver = min(leastOver, over)
		children[kept], s.sources[kept] = child, uint16(i)
		kept += over >> (bits.UintSize - 1)
	}
	return kept, leastOver
}

// pushPlain makes the rows of some children that the sum has kept. It takes their places
// among those, and leaves their places among the children that the sum was given.
func (s *stackedSum) pushPlain(rows []row, children []engine.Child, places []uint16) {
	for i, child := range children {
		places[i] = s.sources[places[i]]
		rows[i] = s.batch[child.Parent]
		s.changes[places[i]].apply(&rows[i])
		rows[i].total++ // as its own children have less slack
	}
}
