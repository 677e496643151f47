package algos

import (
	"runtime"
	"runtime/metrics"
	"slices"
	"sync"
	"unsafe"

	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
)

// budget is a Meter's account of memory.
type budget struct {
	mutex  sync.Mutex // threads grow their own tables
	held   int64
	blocks [][]byte // those that came from memory.Map

	// watchHeap is set where a search holds memory that it does not reserve:
	// what its states point to, or the tables of a search written elsewhere.
	watchHeap bool
	heapStart int64
}

// smallSearch is what a search may take before the system is asked for the
// default limit, which costs more than a small search does.
const smallSearch = 32 << 20

// room returns the bytes left under the limit, or at least as many as wanted.
func (m *Meter) room(wanted int64) int64 {
	if m.limits.Memory == 0 {
		if wanted <= smallSearch-m.held {
			return wanted
		}
		m.limits.Memory = max(smallSearch, memory.Free()/5*4)
	}
	return m.limits.Memory - m.held
}

// Reserve counts bytes that the search is about to allocate, or ends the
// search if they would pass the memory limit.
func (m *Meter) Reserve(bytes int64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if bytes > m.room(bytes) {
		panic(halt{outcome: MemoryLimit})
	}
	m.held += bytes
	m.TableBytes = max(m.TableBytes, m.held)
}

// Release takes back bytes that were reserved.
func (m *Meter) Release(bytes int64) {
	m.mutex.Lock()
	m.held -= bytes
	m.mutex.Unlock()
}

// checkHeap ends the search if the heap has grown past the limit.
func (m *Meter) checkHeap() {
	heap := heapBytes()
	if m.heapStart == 0 || heap < m.heapStart {
		m.heapStart = heap
	}
	if grown := heap - m.heapStart; grown > m.room(grown)+m.held {
		runtime.GC()
		// Stopping a little early saves collecting again at every poll.
		if heapBytes()-m.heapStart > m.limits.Memory/8*7 {
			panic(halt{outcome: MemoryLimit})
		}
	}
}

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

func bytesOf[T any](n int) int64 {
	var element T
	return int64(n) * int64(unsafe.Sizeof(element))
}

// leastMapped is the size from which a table is mapped. Clearing one huge page
// then costs less than the heap's copying, small pages and collections.
const leastMapped = 256 << 10

// allocate returns n zeroed elements, within the memory limit. They last until
// release or the end of the search, so they must not reach its caller.
func allocate[T any](m *Meter, n int) []T {
	if size := bytesOf[T](n); size < leastMapped || m.watchHeap {
		m.Reserve(size)
		return make([]T, n)
	}
	size, capacity := wholePages[T](n)
	m.Reserve(bytesOf[T](capacity))
	block, err := memory.Map(size)
	return adopt[T](m, block, err, capacity)[:n]
}

// overhead bounds what a few tables, of so many bytes in all, take beyond that:
// the rest of their last pages, and a bitmap's flags for its blocks.
func overhead(bytes int64) int64 {
	if bytes < leastMapped {
		return bytes / 64
	}
	return bytes/64 + 3*memory.Page
}

// wholePages returns the size of a block for n elements, and how many it holds.
func wholePages[T any](n int) (size, capacity int) {
	bytes := (bytesOf[T](n) + memory.Page - 1) &^ (memory.Page - 1)
	return int(bytes), int(bytes / bytesOf[T](1))
}

func adopt[T any](m *Meter, block []byte, err error, capacity int) []T {
	if err != nil {
		panic(halt{outcome: MemoryLimit})
	}
	m.own(block)
	return unsafe.Slice((*T)(unsafe.Pointer(&block[0])), capacity)
}

func (m *Meter) own(block []byte) {
	m.mutex.Lock()
	m.blocks = append(m.blocks, block)
	m.mutex.Unlock()
}

func mapped[T any](m *Meter, s []T) bool { return bytesOf[T](cap(s)) >= leastMapped && !m.watchHeap }

// disown takes the block behind a mapped slice off the list.
func disown[T any](m *Meter, s []T) []byte {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	i := slices.IndexFunc(m.blocks, func(block []byte) bool {
		return unsafe.Pointer(&block[0]) == unsafe.Pointer(unsafe.SliceData(s))
	})
	block := m.blocks[i]
	m.blocks = slices.Delete(m.blocks, i, i+1)
	return block
}

// release gives back a slice from allocate or withRoom.
func release[T any](m *Meter, s []T) {
	if mapped(m, s) {
		memory.Unmap(disown(m, s))
	}
	m.Release(bytesOf[T](cap(s)))
}

func (m *Meter) releaseAll() {
	blocks := m.blocks
	if len(blocks) == 0 {
		return
	}
	unmap := func() {
		for _, block := range blocks {
			memory.Unmap(block)
		}
	}
	if m.Stopped() && m.held > 256<<20 {
		go unmap() // giving back gigabytes takes longer than a time limit allows
	} else {
		unmap()
	}
}

// withRoom returns s, which is nil or from allocate, with room to append extra
// more elements. Other slices of s's array may become invalid.
func withRoom[T any](m *Meter, s []T, extra int) []T {
	if len(s)+extra <= cap(s) {
		return s
	}
	return enlarge(m, s, len(s)+extra)
}

func enlarge[T any](m *Meter, s []T, needed int) []T {
	if memory.CanGrow && mapped(m, s) {
		size, n := wholePages[T](max(needed, cap(s)+cap(s)/8))
		m.Reserve(bytesOf[T](n - cap(s)))
		old := disown(m, s)
		block, err := memory.Grow(old, size)
		if err != nil {
			m.own(old) // deferred calls may still read s, or release it
		}
		return adopt[T](m, block, err, n)[:len(s)]
	}
	larger := allocate[T](m, max(needed, 2*cap(s), 16))[:len(s)]
	copyChecked(m, larger, s)
	release(m, s)
	return larger
}

// checkEvery is how many elements a loop over a table handles between checks
// of the time limit.
const checkEvery = 1 << 18

func copyChecked[T any](m *Meter, to, from []T) {
	for len(from) > checkEvery {
		m.Check()
		copy(to, from[:checkEvery])
		to, from = to[checkEvery:], from[checkEvery:]
	}
	copy(to, from)
}
