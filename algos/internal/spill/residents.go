package spill

import (
	"sync"
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// residents are the buckets of the next layer whose bitmaps are in memory. They
// are the first that a successor falls in, so a layer that lies in part of the
// index takes only that part's memory.
type residents struct {
	// words holds the bitmaps side by side, and is clear between layers.
	words       []uint64
	bucketWords int
	// slots holds, for each bucket, the place of its bitmap, onDisk or undecided.
	slots []atomic.Int32

	mutex sync.Mutex
	taken int
}

const (
	undecided = -1
	onDisk    = -2
)

func newResidents(m *engine.Meter, l layout) *residents {
	r := &residents{bucketWords: l.words(), slots: make([]atomic.Int32, l.buckets)}
	fit := min(int64(l.buckets), l.spare/engine.BytesOf[uint64](l.words()))
	engine.Make(m, &r.words, int(fit)*l.words())
	return r
}

func (r *residents) reset() {
	r.taken = 0
	for i := range r.slots {
		r.slots[i].Store(undecided)
	}
}

// decide returns a bucket's slot. It gives it one if that is wanted and there is room.
func (r *residents) decide(bucket int, wanted bool) int32 {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	slot := &r.slots[bucket]
	switch {
	case slot.Load() != undecided: // another worker was first
	case wanted && r.taken*r.bucketWords < len(r.words):
		slot.Store(int32(r.taken))
		r.taken++
	default:
		slot.Store(onDisk)
	}
	return slot.Load()
}

// bitmapOf returns nil for a bucket that is not resident.
func (r *residents) bitmapOf(bucket int) []uint64 {
	slot := int(r.slots[bucket].Load())
	if slot < 0 {
		return nil
	}
	return r.words[slot*r.bucketWords:][:r.bucketWords]
}
