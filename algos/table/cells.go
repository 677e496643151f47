package table

import (
	"math"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// cells holds the lists of a queue's buckets, in blocks of one cache line. A
// block has 15 nodes, and then the place of the next block. Block 0 is unused.
type cells struct {
	words []ID
	free  uint32 // the first of the blocks that are not in use, or 0
}

const (
	blockWords = 16
	linkWord   = blockWords - 1
)

// A chain is one list, by the places of its first and last nodes.
type chain struct{ first, last uint32 }

func (c chain) empty() bool { return c.first == 0 }

func (c *cells) newBlock(m *engine.Meter) uint32 {
	if block := c.free; block != 0 {
		c.free = uint32(c.words[block+linkWord])
		return block
	}
	block := max(blockWords, len(c.words))
	if block > math.MaxUint32-2*blockWords {
		m.Reserve(math.MaxInt64) // to run out of places is to run out of memory
	}
	engine.Grow(m, &c.words, block+blockWords-len(c.words))
	c.words = c.words[:block+blockWords]
	return uint32(block)
}

func (c *cells) freeBlockOf(place uint32) {
	c.words[place|linkWord] = ID(c.free)
	c.free = place &^ linkWord
}

func (c *cells) prepend(m *engine.Meter, list *chain, id ID) {
	if list.first%blockWords == 0 { // it is empty, or its first block is full
		link := c.newBlock(m) + linkWord
		c.words[link] = ID(list.first)
		if list.empty() {
			list.last = link - 1
		}
		list.first = link
	}
	list.first--
	c.words[list.first] = id
}

func (c *cells) append(m *engine.Meter, list *chain, id ID) {
	switch {
	case list.empty():
		list.first = c.newBlock(m)
		list.last = list.first
	case list.last%blockWords == linkWord-1:
		block := c.newBlock(m)
		c.words[list.last+1] = ID(block)
		list.last = block
	default:
		list.last++
	}
	c.words[list.last] = id
}

// after returns the place that follows one which is not a list's last.
func (c *cells) after(place uint32) uint32 {
	if place%blockWords == linkWord-1 {
		return uint32(c.words[place+1])
	}
	return place + 1
}

// take removes the first node of a list that is not empty.
func (c *cells) take(list *chain) ID {
	place := list.first
	if place == list.last {
		list.first = 0
	} else {
		list.first = c.after(place)
	}
	if list.first != place+1 {
		c.freeBlockOf(place)
	}
	return c.words[place]
}

// read copies the first nodes of a list, and returns how many.
func (c *cells) read(list chain, ids []ID) int {
	if list.empty() {
		return 0
	}
	for i, place := 0, list.first; i < len(ids); i, place = i+1, c.after(place) {
		ids[i] = c.words[place]
		if place == list.last {
			return i + 1
		}
	}
	return len(ids)
}
