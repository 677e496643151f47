package fewest

import (
	"runtime/debug"
	"unsafe"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A ledger is a Meter that also knows what the searches hold.
type ledger struct {
	*algos.Meter
	// stored counts the positions held, and garbage the bytes given back since
	// the last collection.
	stored, garbage int64
}

// maxGarbage is how far the process may run ahead of the memory that is reserved.
// Collecting is quick, as the tables hold no pointers.
const maxGarbage = 8 << 20

func (l *ledger) store(positions int) {
	l.stored += int64(positions)
	l.Stored(l.stored)
}

func bytesOf[T any](n int) int64 {
	var element T
	return int64(n) * int64(unsafe.Sizeof(element))
}

// allocate returns n zero elements, or ends the search at its memory limit.
func allocate[T any](l *ledger, n int) []T {
	l.Reserve(bytesOf[T](n))
	if l.garbage > maxGarbage {
		l.garbage = 0
		debug.FreeOSMemory()
	}
	return make([]T, n)
}

// release gives back a slice from allocate.
func release[T any](l *ledger, s *[]T) {
	l.Release(bytesOf[T](cap(*s)))
	l.garbage += bytesOf[T](cap(*s))
	*s = nil
}
