package spill

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"iter"
	"os"
	"sync/atomic"
	"unsafe"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A file holds blocks of bytes for each bucket. Threads may append to it at once,
// each for its own buckets, so the blocks of a bucket lie anywhere. Each leads to
// the one before it, and the memory that a file needs does not grow with it.
//
// A block is its payload after a header, whose numbers are little-endian:
//
//	4 bytes  the CRC-32C of the rest of the block
//	4 bytes  the size of the bucket's previous block, or 0 if there is none
//	8 bytes  that block's offset
//
// A finished file ends with a chain for each bucket.
type file struct {
	folder *folder
	name   string
	handle *os.File
	size   atomic.Int64
	chains []chain
	// entry is nil until the file is finished.
	entry *entry
}

// A chain leads to a bucket's last block.
type chain struct {
	Offset, Size int64
	// Payload counts the bytes in all the bucket's blocks.
	Payload int64
}

// An entry describes a finished file in the checkpoint.
type entry struct {
	Name  string `json:"name"`
	Bytes int64  `json:"bytes"`
	// Checksum is that of the chains.
	Checksum uint32 `json:"checksum"`
}

const (
	headerBytes = 16
	// maxPayload is small enough to stay in the cache between reading and use.
	maxPayload = 64 << 10
)

func checksum(data []byte) uint32 { return crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)) }

// A buffer is one worker's room for a block that it reads, and one that it writes.
type buffer struct {
	meter   *engine.Meter
	in, out []byte
}

const bufferBytes = 2 * (headerBytes + maxPayload)

func newBuffer(m *engine.Meter) *buffer {
	m.Reserve(bufferBytes)
	bytes := bytesOf(make([]uint64, bufferBytes/8)) // aligned for any state
	return &buffer{m, bytes[:bufferBytes/2], bytes[bufferBytes/2:]}
}

func bytesOf[T any](elements []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(elements))), engine.BytesOf[T](len(elements)))
}

func elementsOf[T any](bytes []byte) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(bytes))), int64(len(bytes))/engine.BytesOf[T](1))
}

// append adds a block of at most maxPayload bytes to a bucket.
func (f *file) append(bucket int, payload []byte, buf *buffer) {
	buf.meter.Check()
	last := &f.chains[bucket]
	block := buf.out[:headerBytes+len(payload)]
	binary.LittleEndian.PutUint32(block[4:], uint32(last.Size))
	binary.LittleEndian.PutUint64(block[8:], uint64(last.Offset))
	copy(block[headerBytes:], payload)
	binary.LittleEndian.PutUint32(block, checksum(block[4:]))
	*last = chain{f.write(block), int64(len(block)), last.Payload + int64(len(payload))}
}

func (f *file) write(data []byte) (offset int64) {
	offset = f.size.Add(int64(len(data))) - int64(len(data))
	_, err := f.handle.WriteAt(data, offset)
	f.folder.mustHaveWritten(err)
	return offset
}

// blocks yields the payloads of a bucket's blocks, the last first.
func (f *file) blocks(bucket int, buf *buffer) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		offset, size := f.chains[bucket].Offset, f.chains[bucket].Size
		for size > 0 {
			buf.meter.Check()
			block := buf.in[:size]
			f.read(block, offset)
			if binary.LittleEndian.Uint32(block) != checksum(block[4:]) {
				engine.Fail(f.folder.damaged("%s fails its checksum at byte %d", f.name, offset))
			}
			size = int64(binary.LittleEndian.Uint32(block[4:]))
			offset = int64(binary.LittleEndian.Uint64(block[8:]))
			if !yield(block[headerBytes:]) {
				return
			}
		}
	}
}

func (f *file) read(data []byte, offset int64) {
	_, err := f.handle.ReadAt(data, offset)
	if errors.Is(err, io.EOF) {
		err = f.folder.damaged("%s has been cut short", f.name)
	}
	if err != nil {
		engine.Fail(err)
	}
}

// payloadOf counts the bytes that the files hold for a bucket.
func payloadOf(files []*file, bucket int) (bytes int64) {
	for _, f := range files {
		bytes += f.chains[bucket].Payload
	}
	return bytes
}

// blocksOf yields the payloads that the files hold for a bucket.
func blocksOf(files []*file, bucket int, buf *buffer) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for _, f := range files {
			for block := range f.blocks(bucket, buf) {
				if !yield(block) {
					return
				}
			}
		}
	}
}

// finish puts the whole file on the disk, and returns its entry. No file has none.
func (f *file) finish() *entry {
	if f == nil {
		return nil
	}
	if f.entry == nil {
		chains, _ := binary.Append(nil, binary.LittleEndian, f.chains) // fails only for other types
		f.write(chains)
		f.folder.mustHaveWritten(f.handle.Sync())
		f.entry = &entry{f.name, f.size.Load(), checksum(chains)}
	}
	return f.entry
}

// readChains checks a finished file against its entry, and reads its chains.
func (f *file) readChains(e *entry) {
	info, err := f.handle.Stat()
	if err != nil {
		engine.Fail(err)
	}
	if info.Size() != e.Bytes {
		engine.Fail(f.folder.damaged("%s has %d bytes, not %d", f.name, info.Size(), e.Bytes))
	}
	chains := make([]byte, binary.Size(f.chains))
	f.read(chains, e.Bytes-int64(len(chains)))
	if checksum(chains) != e.Checksum {
		engine.Fail(f.folder.damaged("the end of %s fails its checksum", f.name))
	}
	_, _ = binary.Decode(chains, binary.LittleEndian, f.chains) // the sizes agree
	f.size.Store(e.Bytes)
	f.entry = e
}
