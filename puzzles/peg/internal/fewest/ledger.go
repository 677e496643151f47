package fewest

import (
	"math"
	"runtime/debug"
	"sync/atomic"
	"unsafe"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A ledger is a Meter that also knows what the searches hold.
type ledger struct {
	*algos.Meter
	options algos.Options
	// stored counts the positions held.
	stored int64
	// garbage counts the bytes given back since the last collection.
	garbage atomic.Int64
}

// maxGarbage is how far the process may run ahead of the memory that is reserved.
// Collecting is quick, as the tables hold no pointers.
const maxGarbage = 8 << 20

func (l *ledger) store(positions int) {
	l.stored += int64(positions)
	l.Stored(l.stored)
}

// nodesLeft returns the expansions that the node limit still allows.
func (l *ledger) nodesLeft() int64 {
	if l.options.Nodes == 0 {
		return math.MaxInt64
	}
	return l.options.Nodes - l.Expanded
}

// positionBytes is about what a stored position takes.
const positionBytes = 32

// spare returns how many positions to hold on to that a proof could do without.
func (l *ledger) spare(most int64) int64 {
	const share = 8
	if l.options.Memory == 0 {
		return most
	}
	return min(most, l.options.Memory/share/positionBytes)
}

// hasRoomForTable reports whether an endgame table of so many positions leaves
// most of the memory to the proofs.
func (l *ledger) hasRoomForTable(positions int64) bool {
	const share = 3
	return l.options.Memory == 0 || positions < l.options.Memory/share/positionBytes
}

func bytesOf[T any](n int) int64 {
	var element T
	return int64(n) * int64(unsafe.Sizeof(element))
}

// allocate returns n zero elements, or ends the search at its memory limit.
func allocate[T any](l *ledger, n int) []T {
	l.Reserve(bytesOf[T](n))
	if l.garbage.Load() > maxGarbage {
		l.garbage.Store(0)
		debug.FreeOSMemory()
	}
	return make([]T, n)
}

// release gives back a slice from allocate.
func release[T any](l *ledger, s *[]T) {
	l.Release(bytesOf[T](cap(*s)))
	l.garbage.Add(bytesOf[T](cap(*s)))
	*s = nil
}
