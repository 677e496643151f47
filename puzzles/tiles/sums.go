package tiles

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A lookup reads a pattern's table for some tiles of a puzzle, as a mirror shows them.
type lookup struct {
	*pattern
	// names holds what the puzzle calls each of the pattern's tiles.
	names []uint8
	// image holds the pattern's cell for each of the puzzle's.
	image [len(cellMap{})]cellSet
}

func (p *Puzzle) newLookup(pat *pattern, m mirror) lookup {
	l := lookup{pattern: pat}
	var names cellMap
	for cell, tile := range p.target() {
		l.image[cell] = 1 << m(cell)
		names[m(cell)] = uint8(tile)
	}
	for _, tile := range pat.tiles {
		l.names = append(l.names, names[tile])
	}
	return l
}

// arrange takes the cell of each of the puzzle's tiles. If it were inlined, its loop
// would run out of registers.
//
//go:noinline
func (l *lookup) arrange(at *cellMap) (a arrangement) {
	for i, tile := range l.names {
		a = a.with(i, l.image[at[tile&31]&31])
	}
	return a
}

// entryAfter returns the entry for an arrangement once a tile of it has moved.
func (l *lookup) entryAfter(a arrangement, from, to int) uint32 {
	set, reorder := l.slide(a.set, l.image[from&31], l.image[to&31])
	return l.entry(arrangement{set, uint32(reorder[a.order])})
}

// sums estimates a position by the greater of two sums of lookups: for the position,
// and for its reflection. A board that is not square has the same sum twice.
type sums struct {
	// lookups holds a pair for each group, with one for each sum.
	lookups [][2]lookup
	// groupOf holds the group of each tile, in each sum.
	groupOf    [2]cellMap
	neighbours [][]int // of each cell
}

func (p *Puzzle) newSums() *sums {
	h := &sums{lookups: make([][2]lookup, len(p.groups))}
	views := [2]mirror{p.toCorner(), p.toCorner()}
	if p.rows == p.columns {
		views[1] = views[0].then(p.mirrored)
	}
	for i, g := range p.groups {
		for side, view := range views {
			h.lookups[i][side] = p.newLookup(g.pattern, view.then(g.mirror))
			for _, tile := range h.lookups[i][side].names {
				h.groupOf[side][tile] = uint8(i)
			}
		}
	}
	for cell := range p.start {
		h.neighbours = append(h.neighbours, p.neighbours(cell))
	}
	return h
}

// places sets the cell of each tile.
func (h *sums) places(tiles, at *cellMap) {
	for cell, tile := range tiles[:len(h.neighbours)] {
		at[tile&31] = uint8(cell)
	}
}

func estimateBySums[S comparable](h *sums, k packing[S]) func(S) int {
	return func(s S) int {
		tiles, _ := k.unpack(s)
		return h.estimate(&tiles)
	}
}

func (h *sums) estimate(tiles *cellMap) int {
	var at cellMap
	h.places(tiles, &at)
	// Cache misses are most of the cost. They overlap if all the entries are
	// numbered before any is read.
	var entries [maxCells][2]uint32
	for i := range h.lookups {
		l := &h.lookups[i]
		entries[i] = [2]uint32{l[0].entry(l[0].arrange(&at)), l[1].entry(l[1].arrange(&at))}
	}
	// Only a group that lacks at most one tile has dead ends, so a sum holds at
	// most one of them, and fits a uint.
	var direct, reflected uint
	for i := range h.lookups {
		table := h.lookups[i][0].table
		direct += uint(table.At(uint64(entries[i][0])))
		reflected += uint(table.At(uint64(entries[i][1])))
	}
	return int(min(max(direct, reflected), algos.DeadEnd))
}

// An expansion holds all the entries that the successors of a state read. In each sum,
// a successor differs from the state only in the group of the tile that has moved.
type expansion struct {
	arrangements [maxCells][2]arrangement // of the state, by group and sum
	changes      [4][2]change             // by slide and sum
	slides       int
}

type change struct {
	group uint8
	entry uint32
}

// number fills an expansion in, and reads no table.
func (h *sums) number(e *expansion, tiles *cellMap, blank int) {
	var at cellMap
	h.places(tiles, &at)
	for i := range h.lookups {
		l := &h.lookups[i]
		e.arrangements[i] = [2]arrangement{l[0].arrange(&at), l[1].arrange(&at)}
	}
	e.slides = len(h.neighbours[blank])
	for slide, from := range h.neighbours[blank] {
		for side := range 2 {
			i := h.groupOf[side][tiles[from&31]&31]
			e.changes[slide][side] = change{i, h.lookups[i][side].entryAfter(e.arrangements[i][side], from, blank)}
		}
	}
}

// read sets the estimates of the successors. They are no dead ends, as moves can be undone.
func (h *sums) read(e *expansion, estimates *[4]int) {
	var parts [maxCells][2]uint8
	var direct, reflected int
	for i := range h.lookups {
		pat := h.lookups[i][0].pattern
		a := pat.table.At(uint64(pat.entry(e.arrangements[i][0])))
		b := pat.table.At(uint64(pat.entry(e.arrangements[i][1])))
		parts[i] = [2]uint8{uint8(a), uint8(b)}
		direct, reflected = direct+a, reflected+b
	}
	for slide := range e.slides {
		a, b := e.changes[slide][0], e.changes[slide][1]
		estimates[slide] = max(
			direct-int(parts[a.group][0])+h.lookups[a.group][0].table.At(uint64(a.entry)),
			reflected-int(parts[b.group][1])+h.lookups[b.group][1].table.At(uint64(b.entry)),
		)
	}
}

// overlapped is the number of expansions whose cache misses overlap.
const overlapped = 16

// withSums replaces the estimates of steps by those of the sums.
func withSums[S comparable](h *sums, k packing[S], manySteps manyStepsFunc[S]) manyStepsFunc[S] {
	return func(states []S, estimates, ends []int, buf []algos.Step[S]) []algos.Step[S] {
		next := len(buf)
		buf = manySteps(states, estimates, ends, buf)
		var expansions [overlapped]expansion
		for batch := range slices.Chunk(states, overlapped) {
			for i, s := range batch {
				tiles, blank := k.unpack(s)
				h.number(&expansions[i], &tiles, blank)
			}
			for i := range batch {
				var found [4]int
				h.read(&expansions[i], &found)
				for _, estimate := range found[:expansions[i].slides] {
					buf[next].Estimate = estimate
					next++
				}
			}
		}
		return buf
	}
}
