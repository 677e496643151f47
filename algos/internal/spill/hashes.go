package spill

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/layers"
	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// A hashSieve serves a problem with no index. A state's hash picks its bucket,
// and a block is the states' own bytes.
type hashSieve[S comparable] struct {
	outbox[S]
	meter  *engine.Meter
	hasher store.Hasher[S]
	set    *store.HashSet[S]
	// capacity is the most states that the set is to be sized for.
	capacity int64

	hashes []uint64 // scratch
	kept   []S      // the new states that are yet to be written
}

func newHashSieves[S comparable](m *engine.Meter, l layout) (sieves []sieve[S]) {
	// A set has two slots a state. Half the memory is left for one that must grow,
	// because its part of a bucket is larger than the mean.
	bytes := l.spare / int64(l.workers) / 2
	if bytes < memory.Page {
		bytes = min(bytes, engine.LeastMapped/2) // a larger set would take a whole page
	}
	for _, box := range newOutboxes[S](m, l) {
		sieves = append(sieves, &hashSieve[S]{
			outbox:   box,
			meter:    m,
			hasher:   store.NewHasher[S](),
			set:      store.NewSet[S](m, nil, false).(*store.HashSet[S]),
			capacity: max(1, bytes/engine.BytesOf[S](2)),
		})
	}
	return sieves
}

func (s *hashSieve[S]) decode(_ int, block []byte, use func([]S)) {
	for batch := range slices.Chunk(elementsOf[S](block), layers.CrewBatch) {
		use(batch)
	}
}

func (s *hashSieve[S]) begin(successors *file, _ int64) { s.file = successors }

// A set picks its slots by the high bits of a hash, so the bucket and the part
// are picked by lower ones.
func bucketOf(hash uint64) int { return int(hash >> 8 % (1 << bucketBits)) }

func partOf(hash uint64, parts int64) int64 { return int64(hash>>16%(1<<20)) * parts >> 20 }

func (s *hashSieve[S]) add(successors []S) {
	s.hashes = s.hasher.AllStable(successors, s.hashes)
	for i, hash := range s.hashes {
		s.put(bucketOf(hash), successors[i])
	}
}

// merge reads a bucket that is too large for the set several times, and takes
// one part of its states each time.
func (s *hashSieve[S]) merge(bucket int, successors, old []*file, next *file) (count int64) {
	if payloadOf(successors, bucket) == 0 {
		return 0
	}
	states := (payloadOf(successors, bucket) + payloadOf(old, bucket)) / engine.BytesOf[S](1)
	parts := (states + s.capacity - 1) / s.capacity
	perBlock := int(maxPayload / engine.BytesOf[S](1))
	for part := range parts {
		s.set.Reset(int(states / parts))
		s.read(old, bucket, part, parts, func(batch []S) { s.set.KeepNew(batch, batch[:0]) })
		s.read(successors, bucket, part, parts, func(batch []S) {
			if len(s.kept)+len(batch) > perBlock {
				count += s.writeKept(bucket, next)
			}
			s.kept = s.set.KeepNew(batch, s.kept)
		})
	}
	return count + s.writeKept(bucket, next)
}

// read passes one part of a bucket's states to use, a batch at a time.
func (s *hashSieve[S]) read(files []*file, bucket int, part, parts int64, use func([]S)) {
	for block := range blocksOf(files, bucket, s.buffer) {
		s.decode(bucket, block, func(batch []S) {
			if parts > 1 {
				batch = s.keepPart(batch, part, parts)
			}
			use(batch)
		})
	}
}

func (s *hashSieve[S]) keepPart(states []S, part, parts int64) []S {
	s.hashes = s.hasher.AllStable(states, s.hashes)
	kept := 0
	for i, hash := range s.hashes {
		states[kept] = states[i]
		kept += engine.OneIf(partOf(hash, parts) == part)
	}
	return states[:kept]
}

func (s *hashSieve[S]) writeKept(bucket int, next *file) (count int64) {
	count = int64(len(s.kept))
	if count > 0 {
		next.append(bucket, bytesOf(s.kept), s.buffer)
	}
	s.kept = s.kept[:0]
	return count
}
