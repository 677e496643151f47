package pdb

import (
	"errors"
	"fmt"
	"math"
)

// An Abstraction is a simpler puzzle whose states are numbers. It must relax the
// real one: where that has a step, the two states have one number, or their
// numbers have a step of no greater cost.
//
// The functions may be called from several goroutines at once.
type Abstraction struct {
	// Key names the table in the cache and in messages. A table is cached if it
	// has a key and more than 2^20 states. A cached one is used only if its Key,
	// Size, Goals, size of entry and HiddenBits are the same, and so are the
	// steps to about 5,000 of its states. If another program cached it, it is
	// also checked once against all the steps. Whatever they depend on outside
	// the program, such as an option or a file, belongs in the key.
	Key string
	// Versioned promises that Key changes whenever Predecessors or Cost does. That
	// spares each new build of the program the check against all the steps.
	Versioned bool
	// OneStart says that the table is built for one start and serves no other, so
	// that a search's time, which leaves the build out, is marked.
	OneStart bool
	// Size is the number of entries, at most 2^40. Without HiddenBits, the
	// abstract states are numbered from 0 to Size-1. Numbers may go unused.
	Size uint64
	// Goals lists the states at a distance of 0.
	Goals []uint64
	// Predecessors appends the states that have a step to n to buf. It is asked
	// only about states that lead to a goal.
	Predecessors func(n uint64, buf []uint64) []uint64

	// Cost is the cost of a step, never negative. If nil, every step costs 1,
	// and the table is built much faster and in less memory.
	Cost func(from, to uint64) int
	// MaxDistance bounds the distances, and so sets the size of an entry: one
	// byte up to 254, two up to 65,534, and four up to 2^30. Zero is 254. A
	// distance that does not fit in an entry is an error.
	MaxDistance int
	// HiddenBits, from 0 to 8, is the number of low bits of a state's number that
	// the table leaves out. Entry n>>HiddenBits holds the least distance of the
	// states that share it, which is admissible but may not be consistent.
	HiddenBits int
	// Layout, if set, gives the numbers under which the entries are read.
	Layout *Layout
}

const (
	maxSize       = 1 << 40
	maxDistance   = 1 << 30
	maxHiddenBits = 8
	// mostSmall is the most states of a table that is built in a moment.
	mostSmall = 1 << 20
)

func (a *Abstraction) validate() error {
	switch {
	case a.Size == 0 || a.Size > maxSize:
		return fmt.Errorf("its Size is %d; want 1 to 2^40", a.Size)
	case a.HiddenBits < 0 || a.HiddenBits > maxHiddenBits:
		return fmt.Errorf("its HiddenBits is %d; want 0 to %d", a.HiddenBits, maxHiddenBits)
	case a.MaxDistance < 0 || a.MaxDistance > maxDistance:
		return fmt.Errorf("its MaxDistance is %d; want 0 to 2^30", a.MaxDistance)
	case a.Layout != nil && (a.Layout.Size == 0 || a.Layout.Size > maxSize || a.Layout.Renumber == nil):
		return errors.New("its Layout needs Renumber, and a Size of 1 to 2^40")
	case a.Predecessors == nil:
		return errors.New("its Predecessors is nil; set it")
	case len(a.Goals) == 0:
		return errors.New("its Goals is empty; list the abstract goals")
	}
	for _, goal := range a.Goals {
		if goal >= a.states() {
			return a.outOfRange("Goals", goal)
		}
	}
	return nil
}

// states is above the number of every abstract state.
func (a *Abstraction) states() uint64 { return a.Size << a.HiddenBits }

// tableSize is above the number under which any entry is read.
func (a *Abstraction) tableSize() uint64 {
	if a.Layout != nil {
		return a.Layout.Size
	}
	return a.Size
}

func (a *Abstraction) large() bool { return max(a.states(), a.tableSize()) > mostSmall }

func (a *Abstraction) cached() bool { return a.large() && a.Key != "" }

func (a *Abstraction) outOfRange(source string, n uint64) error {
	return fmt.Errorf("its %s gave the state %d; want a number below %d", source, n, a.states())
}

// width is the number of bytes in an entry.
func (a *Abstraction) width() int {
	switch {
	case a.MaxDistance < math.MaxUint8:
		return 1
	case a.MaxDistance < math.MaxUint16:
		return 2
	}
	return 4
}

// checkDistance returns an error if an entry cannot hold the distance.
func (a *Abstraction) checkDistance(distance int) error {
	most := min(int64(1)<<(8*a.width())-2, maxDistance)
	if int64(distance) > most {
		return fmt.Errorf("it has a distance above %d, the most that its entries hold; raise its MaxDistance, up to 2^30", most)
	}
	return nil
}
