package pdb

import (
	"fmt"
	"sync/atomic"
	"unsafe"

	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
)

// A block is memory, with the way to give it back.
type block struct {
	bytes []byte
	free  func()
}

// allocate returns zeroed memory. A large block comes straight from the system,
// so that it is neither a search's garbage nor resident after it is freed.
func allocate(size int64) (block, error) {
	if size < memory.Page/8 {
		words := make([]uint64, (size+7)/8) // for their alignment
		return block{unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), size), func() {}}, nil
	}
	bytes, err := memory.Map(int(size))
	if err != nil {
		return block{}, fmt.Errorf("%w: the system refused %d MiB: %w", ErrMemoryLimit, mebibytes(size), err)
	}
	return block{bytes, func() { memory.Unmap(bytes) }}, nil
}

// wordsOf returns a block as a slice of words.
func wordsOf[W atomic.Uint64 | uint32](b block) []W {
	words := (*W)(unsafe.Pointer(&b.bytes[0]))
	return unsafe.Slice(words, uintptr(len(b.bytes))/unsafe.Sizeof(*words))
}
