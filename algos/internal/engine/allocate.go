package engine

import (
	"slices"
	"unsafe"

	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
)

// A block is memory from memory.Map.
type block struct {
	bytes []byte
	// detach empties the slice that was made of it, so that a table which
	// outlives its search does not read memory that has been given back.
	detach func()
}

// LeastMapped is the size from which a table is mapped. Clearing one huge page
// then costs less than the heap's copying, small pages and collections.
const LeastMapped = 256 << 10

// BytesOf returns the size of n elements.
func BytesOf[T any](n int) int64 {
	var element T
	return int64(n) * int64(unsafe.Sizeof(element))
}

// mappable reports whether n elements belong in a block. The garbage collector
// does not look into one, so it must hold no pointers.
func mappable[T any](n int) bool {
	return BytesOf[T](n) >= LeastMapped && !memory.LayoutOf[T]().Pointers
}

// Make sets *s to n zeroed elements, within the memory limit. They last until
// Free or the end of the search, so they must not reach its caller.
func Make[T any](m *Meter, s *[]T, n int) {
	if !mappable[T](n) {
		m.reserve(BytesOf[T](n))
		*s = make([]T, n)
		return
	}
	size, capacity := wholePages[T](n)
	m.reserve(BytesOf[T](capacity))
	bytes, err := memory.Map(size)
	if err != nil {
		m.halt(MemoryLimit)
	}
	m.own(block{bytes, func() { *s = nil }})
	*s = unsafe.Slice((*T)(unsafe.Pointer(&bytes[0])), capacity)[:n]
}

// Free gives back a slice from Make or Grow, and empties it.
func Free[T any](m *Meter, s *[]T) {
	if cap(*s) == 0 {
		return
	}
	if mappable[T](cap(*s)) {
		memory.Unmap(m.disown(unsafe.Pointer(unsafe.SliceData(*s))).bytes)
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

func enlarge[T any](m *Meter, s *[]T, needed int) {
	old := *s
	if cap(old) == 0 {
		Make(m, s, max(needed, 16))
		*s = (*s)[:0]
		return
	}
	if memory.CanGrow && mappable[T](cap(old)) {
		remap(m, s, max(needed, cap(old)+cap(old)/16))
		return
	}
	factor := 2
	if BytesOf[T](cap(old)) <= 512 { // while memory costs nothing, save half the copying
		factor = 4
	}
	Make(m, s, max(needed, factor*cap(old)))
	larger := (*s)[:len(old)]
	*s = old // until it is copied, as a limit may end the search before that
	Copy(m, larger, old)
	*s = larger
	Free(m, &old)
}

// remap enlarges a mapped slice by moving its pages.
func remap[T any](m *Meter, s *[]T, needed int) {
	size, capacity := wholePages[T](needed)
	m.reserve(BytesOf[T](capacity - cap(*s)))
	old := m.disown(unsafe.Pointer(unsafe.SliceData(*s)))
	bytes, err := memory.Grow(old.bytes, size)
	if err != nil {
		m.own(old) // deferred calls may still read the slice, or free it
		m.halt(MemoryLimit)
	}
	m.own(block{bytes, old.detach})
	*s = unsafe.Slice((*T)(unsafe.Pointer(&bytes[0])), capacity)[:len(*s)]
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

// overhead bounds what a few tables, of so many bytes in all, take beyond that:
// the rest of their last pages, and a bitmap's flags for its blocks.
func overhead(bytes int64) int64 {
	if bytes < LeastMapped {
		return bytes / 64
	}
	return bytes/64 + 3*memory.Page
}

// wholePages returns the size of a block for n elements, and how many it holds.
func wholePages[T any](n int) (size, capacity int) {
	bytes := (BytesOf[T](n) + memory.Page - 1) &^ (memory.Page - 1)
	return int(bytes), int(bytes / BytesOf[T](1))
}

func (m *Meter) own(b block) {
	budget := &m.root.budget
	budget.mutex.Lock()
	defer budget.mutex.Unlock()
	budget.blocks = append(budget.blocks, b)
}

// disown takes the block that begins at an address off the list.
func (m *Meter) disown(address unsafe.Pointer) block {
	budget := &m.root.budget
	budget.mutex.Lock()
	defer budget.mutex.Unlock()
	i := slices.IndexFunc(budget.blocks, func(b block) bool { return unsafe.Pointer(&b.bytes[0]) == address })
	b := budget.blocks[i]
	budget.blocks = slices.Delete(budget.blocks, i, i+1)
	return b
}

func (m *Meter) freeAll() {
	blocks := m.budget.blocks
	if len(blocks) == 0 {
		return
	}
	for _, b := range blocks {
		b.detach()
	}
	unmap := func() {
		for _, b := range blocks {
			memory.Unmap(b.bytes)
		}
	}
	if m.Stopped() && m.budget.reserved > 256<<20 {
		go unmap() // giving back gigabytes takes longer than a time limit allows
	} else {
		unmap()
	}
}
