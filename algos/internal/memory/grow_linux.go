package memory

import "golang.org/x/sys/unix"

// CanGrow says whether Grow works on this system.
const CanGrow = true

// Grow enlarges a block by moving its pages. The old slice becomes invalid.
func Grow(block []byte, size int) ([]byte, error) {
	return unix.Mremap(block, size, unix.MREMAP_MAYMOVE)
}

func preferHugePages(block []byte) {
	_ = unix.Madvise(block, unix.MADV_HUGEPAGE) // only advice
}
