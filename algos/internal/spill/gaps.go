package spill

import "encoding/binary"

// A block of a layer holds rising ranks as the gaps between them, each a varint.
// The first is the gap from the beginning of the bucket. A wide layer then takes
// little more than a byte a state.

// A gapWriter writes the blocks of one bucket at a time.
type gapWriter struct {
	buffer *buffer
	file   *file
	bucket int
	block  []byte
	last   uint64
	count  int64
}

func (w *gapWriter) begin(f *file, bucket int) { w.file, w.bucket, w.count = f, bucket, 0 }

func (w *gapWriter) write(rank uint64) {
	w.block = binary.AppendUvarint(w.block, rank-w.last)
	w.last = rank
	w.count++
	if len(w.block) > maxPayload-binary.MaxVarintLen32 {
		w.flush()
	}
}

func (w *gapWriter) flush() {
	w.file.append(w.bucket, w.block, w.buffer)
	w.block, w.last = w.block[:0], 0
}

// end finishes the bucket, and counts its ranks.
func (w *gapWriter) end() int64 {
	if len(w.block) > 0 {
		w.flush()
	}
	return w.count
}

// A gapReader reads one block. It begins with last at the beginning of the bucket.
type gapReader struct {
	rest []byte
	last uint64
}

// read fills as much of ranks as it can, and returns that part.
func (r *gapReader) read(ranks []uint64) []uint64 {
	rest, last := r.rest, r.last
	count := 0
	for ; count < len(ranks) && len(rest) > 0; count++ {
		gap, size := uint64(rest[0]), 1
		if gap >= 0x80 {
			gap, size = binary.Uvarint(rest)
		}
		last += gap
		ranks[count] = last
		rest = rest[size:]
	}
	r.rest, r.last = rest, last
	return ranks[:count]
}
