package engine

import (
	"unsafe"

	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
)

// BytesOf returns the size of n elements.
func BytesOf[T any](n int) int64 {
	var element T
	return int64(n) * int64(unsafe.Sizeof(element))
}

// mappable reports whether n elements may be in a block. The garbage collector
// does not look into one, so it must hold no pointers.
func mappable[T any](n int) bool {
	return BytesOf[T](n) >= leastReused && !memory.LayoutOf[T]().Pointers
}

// Make sets *s to n zeroed elements, within the memory limit. They last until
// Free or the end of the search, so they must not reach its caller.
func Make[T any](m *Meter, s *[]T, n int) {
	m.reserve(BytesOf[T](n))
	if !memory.LayoutOf[T]().Pointers && (fromArena(m, s, n) || fromBlock(m, s, n)) {
		return
	}
	*s = make([]T, n)
}

// fromBlock is Make for elements without pointers, unless they belong on the heap.
func fromBlock[T any](m *Meter, s *[]T, n int) bool {
	if BytesOf[T](n) < leastReused {
		return false
	}
	b, ok := m.newBlock(int(BytesOf[T](n)), int(BytesOf[T](1)))
	if ok {
		m.own(block{b, func() { *s = nil }})
		*s = elementsOf[T](b)
	}
	return ok
}

func elementsOf[T any](b memory.Block) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(&b.Bytes[0])), b.Used/int(BytesOf[T](1)))
}

// takeBlock takes the block of a slice from the search, unless the slice is on the heap.
func takeBlock[T any](m *Meter, s []T) (b block, ok bool) {
	if !mappable[T](cap(s)) {
		return block{}, false
	}
	return m.disown(unsafe.Pointer(unsafe.SliceData(s)))
}

// Free gives back a slice from Make or Grow, and empties it.
func Free[T any](m *Meter, s *[]T) {
	if cap(*s) == 0 {
		return
	}
	if b, ok := takeBlock(m, *s); ok {
		m.giveBack(b)
	}
	m.release(BytesOf[T](cap(*s)))
	*s = nil
}

// Grow makes room to append extra elements to *s, which is nil or from Make.
// Other slices of its array may become invalid.
func Grow[T any](m *Meter, s *[]T, extra int) {
	if len(*s)+extra > cap(*s) {
		enlarge(m, s, len(*s)+extra)
	}
}

// Append is append for a slice that is nil or from Make.
func Append[T any](m *Meter, s *[]T, element T) {
	Grow(m, s, 1)
	*s = append(*s, element)
}

// Extend adds an element to a list whose index 0 is unused, and returns its
// index. Indexes have 32 bits, which halves the tables that hold them; to run
// out of them is to run out of memory.
func Extend[T any](m *Meter, list *[]T) uint32 {
	i := max(1, len(*list))
	if i >= cap(*list) {
		if int64(i) >= 1<<31 {
			m.halt(MemoryLimit)
		}
		enlarge(m, list, i+1)
	}
	*list = (*list)[:i+1]
	return uint32(i)
}

// firstBytes is the size with which a list of small elements begins.
const firstBytes = 256

// MakeFirst is Make for the first size of a table that doubles. A table that is copied counts
// with both its sizes, which would treble the peak at the first step. So the first size counts
// twice toward the peak, which is a kilobyte or so, and less than the scratch that goes uncounted.
func MakeFirst[T any](m *Meter, s *[]T, n int) {
	m.reserve(BytesOf[T](n))
	Make(m, s, n)
	m.release(BytesOf[T](n))
}

// enlarge less than doubles a slice, unless more is needed.
func enlarge[T any](m *Meter, s *[]T, needed int) {
	old := *s
	if cap(old) == 0 {
		if first := max(16, firstBytes/int(max(1, BytesOf[T](1)))); needed <= first {
			MakeFirst(m, s, first)
		} else {
			Make(m, s, needed)
		}
		*s = (*s)[:0]
		return
	}
	inPlace, extra := memory.CanGrow && mappable[T](cap(old)), cap(old)
	switch large := BytesOf[T](cap(old)) >= LeastMapped; {
	case large && inPlace:
		extra /= 16
	case large:
		extra /= 2
	default: // a little less than double, as two tables may grow at once
		extra -= extra / 8
	}
	capacity := max(needed, cap(old)+extra)
	if inPlace && growInBlock(m, s, capacity) {
		return
	}
	Make(m, s, capacity)
	larger := (*s)[:len(old)]
	*s = old // until it is copied, as a limit may end the search before that
	Copy(m, larger, old)
	*s = larger
	Free(m, &old)
}

// growInBlock enlarges a slice without copying it, and reports whether it is in a block.
func growInBlock[T any](m *Meter, s *[]T, capacity int) bool {
	b, ok := takeBlock(m, *s)
	if !ok {
		return false
	}
	defer func() { m.own(b) }() // also at a limit, as deferred calls may still read the slice, or free it

	// A small slice is in a block only if one was spare, and what is counted must not depend on that.
	size, used := int(BytesOf[T](capacity)), int64(b.Used)
	if used < LeastMapped {
		m.reserve(int64(size))
		m.release(used)
	} else {
		m.reserve(int64(size) - used)
	}
	if size > len(b.Bytes) {
		bytes, err := memory.Grow(b.Bytes, m.blockSize(size))
		if err != nil {
			m.halt(MemoryLimit)
		}
		b.Bytes = bytes
	}
	b.Use(size)
	*s = elementsOf[T](b.Block)[:len(*s)]
	return true
}

// CheckEvery is how many elements a loop over a table handles between checks
// of the time limit.
const CheckEvery = 1 << 18

// Copy is copy that keeps the time limit.
func Copy[T any](m *Meter, to, from []T) {
	for len(from) > CheckEvery {
		m.Check()
		copy(to, from[:CheckEvery])
		to, from = to[CheckEvery:], from[CheckEvery:]
	}
	copy(to, from)
}

// overhead bounds what tables of so many bytes take beyond that: a bitmap's flags for its blocks.
func overhead(bytes int64) int64 { return bytes / 64 }
