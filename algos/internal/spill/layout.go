package spill

import (
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
)

// A layout divides the states into buckets, and the memory among the workers.
// The buckets depend on the problem alone, so a census can go on with other
// memory and other threads.
type layout struct {
	indexed bool
	buckets int
	// shift is the number of bits of a rank within its bucket.
	shift int

	workers int
	// outboxBytes is a worker's buffer for the successors in one bucket.
	outboxBytes int64
	// spare is the memory that remains, for resident buckets or for hash sets.
	spare int64
}

const (
	// There are 2⁸ buckets where the shift allows it. More would make the writes
	// small, and fewer the buckets too large for a cache.
	bucketBits = 8
	minShift   = 6  // a bucket's bitmap is whole words
	maxShift   = 32 // a rank within its bucket is written in four bytes
	maxIndex   = 1 << (maxShift + 14)

	minOutbox = 512
	// slack covers the rounding of the few large tables to whole pages.
	slack = 3 * memory.Page
)

func shiftFor(size uint64) int {
	return min(max(bits.Len64(size-1)-bucketBits, minShift), maxShift)
}

// indexSuits reports whether a bucket's bitmap is small beside the memory.
func indexSuits(m *engine.Meter, size uint64) bool { return int64(1)<<shiftFor(size)/8 <= m.Room()/4 }

func newLayout[S comparable](m *engine.Meter, side *engine.Side[S], store string, threads int) layout {
	l := layout{indexed: store == engine.StoreIndex, buckets: 1 << bucketBits}
	record := engine.BytesOf[S](1)
	// A worker has two buffers, a block that it builds, and its batches of states.
	fixed := 4 * int64(bufferBytes)
	if l.indexed {
		l.shift = shiftFor(side.Index.Size)
		l.buckets = int((side.Index.Size-1)>>l.shift) + 1
		record = engine.BytesOf[uint32](1)
		fixed += engine.BytesOf[uint64](l.words()) + engine.BytesOf[uint32](l.few())
	}
	room := m.Room()
	// With no room for the slack, the tables stay too small to take whole pages.
	largestTable := room
	if room < slack {
		largestTable = engine.LeastMapped - 1
	}
	room -= min(slack, room/2)
	least := max(minOutbox, record)
	l.workers = int(max(1, min(int64(threads), room/2/(fixed+least*int64(l.buckets)))))
	outboxes := int64(l.workers * l.buckets)
	l.outboxBytes = min(max(min(room/4, largestTable)/outboxes, least), maxPayload)
	l.spare = min(max(0, room-fixed*int64(l.workers)-l.outboxBytes*outboxes), largestTable)
	return l
}

// words is the length of a bucket's bitmap.
func (l layout) words() int { return 1 << l.shift / 64 }

// few is the number of successors in a bucket up to which it is quicker to sort
// them than to scan its bitmap.
func (l layout) few() int { return l.words() / 64 }

func newSieves[S comparable](m *engine.Meter, side *engine.Side[S], l layout) []sieve[S] {
	if l.indexed {
		return newRankSieves(m, side.Index, l)
	}
	return newHashSieves[S](m, l)
}
