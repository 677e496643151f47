package engine

import (
	"math"
	"slices"
	"unsafe"

	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
)

// A block holds one table. It is whole huge pages where that can be afforded, so that
// the table grows in place and is quick to reach. Only what the table uses is counted:
// a search's memory then rises in proportion, and not by a huge page at a time.
type block struct {
	memory.Block
	// detach empties the slice that was made of it, so that a table which
	// outlives its search does not read memory that has been given back.
	detach func()
}

const (
	// LeastMapped is the size from which a table gets a block. Clearing one huge page
	// then costs less than the heap's copying, small pages and collections.
	LeastMapped = 256 << 10
	// leastReused is the size from which a table takes a block that is spare.
	leastReused = 8 << 10
	// The unused ends of a search's blocks are at most one part in so many of its limit.
	unusedShare = 16
)

// newBlock returns a block with size bytes in use, unless they belong on the heap.
func (m *Meter) newBlock(size, element int) (b memory.Block, ok bool) {
	room := m.unusedRoom()
	b, ok = memory.Reuse(size, size+room, element)
	if !ok {
		if size < LeastMapped {
			if room >= memory.Page {
				m.root.budget.missed.Add(1)
			}
			return b, false
		}
		var err error
		if b.Bytes, err = memory.Map(m.blockSize(size)); err != nil {
			m.halt(MemoryLimit)
		}
	}
	b.Element = element
	b.Use(size)
	return b, true
}

// blockSize returns the size of a block for a table of the given size.
func (m *Meter) blockSize(size int) int {
	if whole := wholePages(size); whole-size <= m.unusedRoom() {
		return whole
	}
	return size
}

func wholePages(size int) int { return (size + memory.Page - 1) &^ (memory.Page - 1) }

// unusedRoom returns how many more bytes of its blocks the search may leave unused.
func (m *Meter) unusedRoom() int {
	root := m.root
	root.budget.mutex.Lock()
	defer root.budget.mutex.Unlock()
	room := int64(smallSearch) // while the default limit has not been asked for
	if root.MemoryLimit != 0 {
		room = min(root.MemoryLimit/unusedShare, math.MaxInt32/2)
	}
	for _, b := range root.budget.blocks {
		room -= int64(len(b.Bytes) - b.Used)
	}
	return int(max(0, room))
}

func (m *Meter) own(b block) {
	budget := &m.root.budget
	budget.mutex.Lock()
	defer budget.mutex.Unlock()
	budget.blocks = append(budget.blocks, b)
}

// disown takes the block that begins at an address off the list, if there is one.
func (m *Meter) disown(address unsafe.Pointer) (b block, ok bool) {
	budget := &m.root.budget
	budget.mutex.Lock()
	defer budget.mutex.Unlock()
	for i, b := range budget.blocks {
		if unsafe.Pointer(&b.Bytes[0]) == address {
			budget.blocks = slices.Delete(budget.blocks, i, i+1)
			return b, true
		}
	}
	return block{}, false
}

// giveBack disposes of a block while the search goes on. A spare one is as good as unused.
func (m *Meter) giveBack(b block) {
	if m.unusedRoom() >= memory.MostSpare {
		memory.Recycle(b.Block)
	} else {
		memory.Unmap(b.Bytes)
	}
}

func (m *Meter) freeAll() {
	if a := m.budget.arena; a != nil {
		m.budget.arena = nil
		a.recycle()
	}
	if missed := m.budget.missed.Swap(0); missed > 0 {
		defer memory.Stock(int(missed))
	}
	blocks := m.budget.blocks
	if len(blocks) == 0 {
		return
	}
	for _, b := range blocks {
		b.detach()
	}
	recycle := func() {
		for _, b := range blocks {
			memory.Recycle(b.Block)
		}
	}
	if m.Stopped() && m.budget.reserved > 256<<20 {
		go recycle() // giving back gigabytes takes longer than a time limit allows
	} else {
		recycle()
	}
}
