//go:build unix

package memory

import "golang.org/x/sys/unix"

// OutsideHeap says whether blocks lie outside Go's heap.
const OutsideHeap = true

// Map returns a zeroed block, which must hold no Go pointers.
func Map(size int) ([]byte, error) {
	block, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err == nil {
		preferHugePages(block)
	}
	return block, err
}

// Unmap gives a block back.
func Unmap(block []byte) {
	_ = unix.Munmap(block) // fails only for a block that Map did not return
}
