package engine

import (
	"sync"
	"unsafe"
)

// An arena holds a search's first small tables, and then serves another search. They
// double many times, and a short search would feel their garbage.
type arena struct {
	words *[arenaBytes / 8]uint64
	used  int // words
	// slices are those that were made of it, which are emptied as those of a block are.
	slices []*[]byte
}

const (
	arenaBytes = 128 << 10
	lineWords  = 8 // tables of different threads must not share a cache line
)

var arenas = sync.Pool{New: func() any { return &arena{words: new([arenaBytes / 8]uint64)} }}

// fromArena sets *s to n zeroed elements, which must hold no pointers, and reports whether it had the room.
func fromArena[T any](m *Meter, s *[]T, n int) bool {
	words := int(BytesOf[T](n)+7) / 8
	if words == 0 || words > arenaBytes/8/4 || m.root != m || m.budget.shared {
		return false
	}
	if m.budget.arena == nil {
		m.budget.arena = arenas.Get().(*arena)
	}
	a := m.budget.arena
	if words > len(a.words)-a.used {
		return false
	}
	room := a.words[a.used:][:words]
	clear(room)
	a.used += (words + lineWords - 1) &^ (lineWords - 1)
	a.slices = append(a.slices, (*[]byte)(unsafe.Pointer(s)))
	*s = unsafe.Slice((*T)(unsafe.Pointer(&room[0])), n)
	return true
}

func (a *arena) recycle() {
	for _, s := range a.slices {
		*s = nil
	}
	clear(a.slices)
	a.used, a.slices = 0, a.slices[:0]
	arenas.Put(a)
}
