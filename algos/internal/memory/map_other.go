//go:build !unix

package memory

import "runtime/debug"

// OutsideHeap says whether blocks lie outside Go's heap.
const OutsideHeap = false

// Map returns a zeroed block, which must hold no Go pointers. Here it comes
// from the heap, after the blocks that were dropped have been given back.
func Map(size int) ([]byte, error) {
	if size >= 16*Page {
		debug.FreeOSMemory()
	}
	return make([]byte, size), nil
}

// Unmap leaves a block to the garbage collector.
func Unmap([]byte) {}
