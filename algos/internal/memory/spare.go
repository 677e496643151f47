package memory

import (
	"slices"
	"sync"
)

// A Block is memory from Map that may have been used before.
type Block struct {
	Bytes []byte
	// Used is how many bytes are in use. Those from dirty on are zero.
	Used, dirty int
	// Element is the size of what it holds.
	Element int
}

// Use lengthens the part that is in use, by bytes that are zero.
func (b *Block) Use(size int) {
	clear(b.Bytes[b.Used:min(size, b.dirty)])
	b.Used, b.dirty = size, max(size, b.dirty)
}

// spare has a few small blocks that searches have finished with. To map a block, fault
// its page in and unmap it costs so much that a search of a few milliseconds feels it.
var spare struct {
	sync.Mutex
	blocks []Block
	bytes  int
}

const (
	// MostSpare is the most bytes that the spare blocks have together.
	MostSpare    = 16 * Page
	largestSpare = 4 * Page
)

// Reuse returns a spare block whose size is within the bounds, if there is one. It
// prefers one that held such elements, as a search's tables grow much like the last one's.
func Reuse(least, most, element int) (b Block, ok bool) {
	spare.Lock()
	defer spare.Unlock()
	best := -1
	for i, b := range spare.blocks {
		if least <= len(b.Bytes) && len(b.Bytes) <= most && (best < 0 || b.suits(element, spare.blocks[best])) {
			best = i
		}
	}
	if best < 0 {
		return Block{}, false
	}
	b = spare.blocks[best]
	spare.blocks = slices.Delete(spare.blocks, best, best+1)
	spare.bytes -= len(b.Bytes)
	return b, true
}

// suits reports whether the block is a better choice than another.
func (b Block) suits(element int, other Block) bool {
	if same := b.Element == element; same != (other.Element == element) {
		return same
	}
	return len(b.Bytes) <= len(other.Bytes)
}

// Recycle keeps a block for Reuse, or else unmaps it.
func Recycle(b Block) {
	size := len(b.Bytes)
	spare.Lock()
	keep := size%Page == 0 && size <= largestSpare && spare.bytes+size <= MostSpare
	if keep {
		b.Used = 0
		spare.blocks = append(spare.blocks, b)
		spare.bytes += size
	}
	spare.Unlock()
	if !keep {
		Unmap(b.Bytes)
	}
}

// Stock maps up to so many blocks of one page for Reuse. They take no memory until they are used.
func Stock(blocks int) {
	if !OutsideHeap {
		return
	}
	spare.Lock()
	defer spare.Unlock()
	for ; blocks > 0 && spare.bytes+Page <= MostSpare/2; blocks-- {
		bytes, err := Map(Page)
		if err != nil {
			return
		}
		spare.blocks = append(spare.blocks, Block{Bytes: bytes})
		spare.bytes += Page
	}
}

// FreeSpare unmaps the spare blocks.
func FreeSpare() {
	spare.Lock()
	defer spare.Unlock()
	for _, b := range spare.blocks {
		Unmap(b.Bytes)
	}
	spare.blocks, spare.bytes = nil, 0
}
