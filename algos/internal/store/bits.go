package store

import "sync/atomic"

// KeepClear returns those of the ranks whose bits are clear, in place. It has no
// branch on what it finds, so that the cache misses overlap.
func KeepClear(words, ranks []uint64) []uint64 {
	kept := 0
	for _, rank := range ranks {
		ranks[kept] = rank
		kept += int(^atomic.LoadUint64(&words[rank/64]) >> (rank % 64) & 1)
	}
	return ranks[:kept]
}

// SetBits sets the bits of the ranks, which it may overwrite. Shared says that
// other threads set bits too.
func SetBits(words, ranks []uint64, shared bool) {
	if !shared {
		for _, rank := range ranks {
			words[rank/64] |= 1 << (rank % 64)
		}
		return
	}
	// An atomic write is slow, and waits for its cache line alone.
	for _, rank := range KeepClear(words, ranks) {
		atomic.OrUint64(&words[rank/64], 1<<(rank%64))
	}
}
