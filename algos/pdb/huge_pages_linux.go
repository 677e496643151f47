package pdb

import "golang.org/x/sys/unix"

// preferHugePages spares look-ups most of their misses in the processor's table of pages.
// The system's cache keeps a file so, and only the first process waits. It is only advice.
func preferHugePages(mapped []byte) {
	_ = unix.Madvise(mapped, unix.MADV_HUGEPAGE)
	_ = unix.Madvise(mapped, unix.MADV_COLLAPSE)
}
