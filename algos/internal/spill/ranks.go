package spill

import (
	"math/bits"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/layers"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// A rankSieve serves a problem that has an index. A bucket is a range of ranks,
// and its duplicates are removed in a bitmap. The successors in a resident
// bucket go straight to that bitmap, and the others to disk, in four bytes each.
type rankSieve[S comparable] struct {
	outbox[uint32]
	store.Ranker[S]
	layout    layout
	residents *residents
	// wide says that the layer is wide enough for resident buckets to pay.
	wide bool
	// bitmap is for the bucket being merged, unless that is resident. It is clear
	// between buckets.
	bitmap []uint64
	writer gapWriter

	few    []uint32 // scratch
	ranks  []uint64 // scratch
	states []S      // scratch
}

func newRankSieves[S comparable](m *engine.Meter, index *engine.Index[S], l layout) (sieves []sieve[S]) {
	residents := newResidents(m, l)
	var bitmaps []uint64
	engine.Make(m, &bitmaps, l.workers*l.words())
	for i, box := range newOutboxes[uint32](m, l) {
		m.Reserve(engine.BytesOf[uint32](l.few()) + maxPayload)
		sieves = append(sieves, &rankSieve[S]{
			outbox:    box,
			Ranker:    store.Ranker[S]{Index: index},
			layout:    l,
			residents: residents,
			bitmap:    bitmaps[i*l.words():][:l.words()],
			writer:    gapWriter{buffer: box.buffer, block: make([]byte, 0, maxPayload)},
			few:       make([]uint32, 0, l.few()),
			ranks:     make([]uint64, layers.CrewBatch),
			states:    make([]S, layers.CrewBatch),
		})
	}
	return sieves
}

func (s *rankSieve[S]) decode(bucket int, block []byte, use func([]S)) {
	gaps := gapReader{block, uint64(bucket) << s.layout.shift}
	for ranks := gaps.read(s.ranks); len(ranks) > 0; ranks = gaps.read(s.ranks) {
		states := s.states[:len(ranks)]
		s.Index.Unrank(ranks, states)
		use(states)
	}
}

func (s *rankSieve[S]) begin(successors *file, frontier int64) {
	s.file = successors
	s.wide = frontier >= int64(s.layout.few()*s.layout.buckets)
	s.residents.reset()
}

func (s *rankSieve[S]) add(successors []S) {
	shift := uint(s.layout.shift) % 64
	within := uint64(1)<<shift - 1
	ranks := s.Rank(successors)
	resident := 0
	for _, rank := range ranks {
		bucket := int(rank >> shift)
		slot := s.residents.slots[bucket].Load()
		if slot == undecided {
			slot = s.residents.decide(bucket, s.wide)
		}
		if slot == onDisk {
			s.put(bucket, uint32(rank&within))
			continue
		}
		ranks[resident] = uint64(slot)<<shift | rank&within
		resident++
	}
	store.SetBits(s.residents.words, ranks[:resident], s.layout.workers > 1)
}

func (s *rankSieve[S]) merge(bucket int, successors, old []*file, next *file) int64 {
	bitmap := s.residents.bitmapOf(bucket)
	onDisk := payloadOf(successors, bucket) / engine.BytesOf[uint32](1)
	if bitmap == nil && onDisk == 0 {
		return 0
	}
	few := bitmap == nil && onDisk <= int64(cap(s.few))
	if bitmap == nil {
		bitmap = s.bitmap
	}
	s.few = s.few[:0]
	for block := range blocksOf(successors, bucket, s.buffer) {
		ranks := elementsOf[uint32](block)
		for _, rank := range ranks {
			bitmap[rank/64] |= 1 << (rank % 64)
		}
		if few {
			s.few = append(s.few, ranks...)
		}
	}
	for block := range blocksOf(old, bucket, s.buffer) {
		s.clear(bitmap, block)
	}

	s.writer.begin(next, bucket)
	if few {
		slices.Sort(s.few)
		for _, rank := range s.few {
			word := int(rank / 64)
			s.drain(bitmap[word:word+1], word)
		}
	} else {
		s.drain(bitmap, 0)
	}
	return s.writer.end()
}

// clear clears the bits of the ranks in a block of a layer.
func (s *rankSieve[S]) clear(bitmap []uint64, block []byte) {
	gaps := gapReader{rest: block}
	for ranks := gaps.read(s.ranks); len(ranks) > 0; ranks = gaps.read(s.ranks) {
		for _, rank := range ranks {
			bitmap[rank/64] &^= 1 << (rank % 64)
		}
	}
}

// drain writes out and clears the bits of some words, which begin at the given
// word of the bucket.
func (s *rankSieve[S]) drain(words []uint64, first int) {
	for i, word := range words {
		if word == 0 {
			continue
		}
		words[i] = 0
		for ; word != 0; word &= word - 1 {
			s.writer.write(uint64(first+i)*64 + uint64(bits.TrailingZeros64(word)))
		}
	}
}
