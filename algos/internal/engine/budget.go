package engine

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
)

// A budget is a search's account of memory.
type budget struct {
	mutex    sync.Mutex
	shared   bool // the search is inside Parallel
	reserved int64
	// aside counts toward the limit too, but is in no table of the search.
	aside  int64
	blocks []block
	// missed counts the tables that found no spare block. The next search will find one for each.
	missed atomic.Int32
	arena  *arena
}

// smallSearch is what a search may take before the system is asked for the
// default limit, which costs more than a small search does.
const smallSearch = 32 << 20

// DefaultMemory is algos.DefaultMemory.
func DefaultMemory() int64 { return max(smallSearch, memory.Free()/5*4) }

// lastDefault is the default limit as the system last gave it.
var lastDefault struct {
	sync.Mutex
	bytes int64
	at    time.Time
}

// recentDefaultMemory spares a run of short searches over a large index the half
// millisecond that each would take to ask the system.
func recentDefaultMemory() int64 {
	lastDefault.Lock()
	defer lastDefault.Unlock()
	if time.Since(lastDefault.at).Abs() > 50*time.Millisecond {
		lastDefault.bytes, lastDefault.at = DefaultMemory(), time.Now()
	}
	return lastDefault.bytes
}

// allows reports whether the search may hold so many bytes in all. The root's
// budget must be locked.
func (m *Meter) allows(bytes int64) bool {
	if m.MemoryLimit == 0 {
		if bytes <= smallSearch {
			return true
		}
		m.MemoryLimit = recentDefaultMemory()
	}
	return bytes <= m.MemoryLimit
}

// hasRoom reports whether so many more bytes could be reserved. The root's
// budget must be locked.
func (m *Meter) hasRoom(bytes int64) bool {
	total := m.budget.reserved + m.budget.aside + bytes
	overflowed := bytes > 0 && total < 0
	return !overflowed && m.allows(total)
}

// lock guards the budget while threads grow their own tables. At other times
// it does nothing, as the shortest searches would feel it.
func (b *budget) lock() {
	if b.shared {
		b.mutex.Lock()
	}
}

func (b *budget) unlock() {
	if b.shared {
		b.mutex.Unlock()
	}
}

// Fits reports whether so many more bytes could be reserved.
func (m *Meter) Fits(bytes int64) bool {
	m.root.budget.lock()
	defer m.root.budget.unlock()
	return m.root.hasRoom(bytes)
}

// Room returns how many more bytes the search may hold.
func (m *Meter) Room() int64 {
	root := m.root
	root.budget.lock()
	defer root.budget.unlock()
	if root.MemoryLimit == 0 {
		root.MemoryLimit = DefaultMemory()
	}
	return root.MemoryLimit - root.budget.reserved - root.budget.aside
}

// Reserved returns how many bytes the search's tables hold.
func (m *Meter) Reserved() int64 {
	m.root.budget.lock()
	defer m.root.budget.unlock()
	return m.root.budget.reserved
}

// Reserve counts bytes that the search is about to allocate, or ends the
// search if they would pass the memory limit. Any goroutine may call it.
func (m *Meter) Reserve(bytes int64) {
	m.root.budget.mutex.Lock()
	defer m.root.budget.mutex.Unlock()
	m.root.add(bytes)
}

// Release takes back bytes that were reserved. Any goroutine may call it.
func (m *Meter) Release(bytes int64) {
	m.root.budget.mutex.Lock()
	defer m.root.budget.mutex.Unlock()
	m.root.budget.reserved -= bytes
}

// SetAside is Reserve for what is kept about the search, and not by it. The bytes
// are never released, and are no part of TableBytes.
func (m *Meter) SetAside(bytes int64) {
	root := m.root
	root.budget.lock()
	defer root.budget.unlock()
	if !root.hasRoom(bytes) {
		root.halt(MemoryLimit)
	}
	root.budget.aside += bytes
}

// reserve is Reserve for a table.
func (m *Meter) reserve(bytes int64) {
	m.root.budget.lock()
	defer m.root.budget.unlock()
	m.root.add(bytes)
}

// release is Release for a table.
func (m *Meter) release(bytes int64) {
	m.root.budget.lock()
	defer m.root.budget.unlock()
	m.root.budget.reserved -= bytes
}

func (m *Meter) add(bytes int64) {
	if !m.hasRoom(bytes) {
		m.halt(MemoryLimit)
	}
	m.budget.reserved += bytes
	*m.TableBytes = max(*m.TableBytes, m.budget.reserved)
}
