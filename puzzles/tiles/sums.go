package tiles

import (
	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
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

// A probe is an entry of a table, and its distance once that is read.
type probe struct {
	table           *pdb.Table
	entry           uint32
	group, distance uint8
}

// appendProbes appends a pair of probes, one in each sum, for each group of a position.
// It then appends a pair for each successor, which differs only in the moved tile's group.
func (h *sums) appendProbes(probes [][2]probe, tiles *cellMap, blank int) [][2]probe {
	var at cellMap
	h.places(tiles, &at)
	first, groups, neighbours := len(probes), len(h.lookups), h.neighbours[blank]
	probes = probes[:first+groups+len(neighbours)]
	own, changed := probes[first:][:groups], probes[first+groups:]
	var arrangements [maxCells]arrangement
	for side := range 2 {
		for i := range own {
			l := &h.lookups[i][side]
			arrangements[i] = l.arrange(&at)
			own[i][side] = probe{table: l.table, entry: l.entry(arrangements[i])}
		}
		for slide, from := range neighbours {
			i := h.groupOf[side][tiles[from&31]&31]
			l := &h.lookups[i][side]
			changed[slide][side] = probe{table: l.table, entry: l.entryAfter(arrangements[i], from, blank), group: i}
		}
	}
	return probes
}

// read does nothing else, so that its cache misses overlap. It meets no dead end, as a
// state that is expanded is none, and moves can be undone.
func read(probes [][2]probe) {
	for i := range probes {
		a, b := &probes[i][0], &probes[i][1]
		a.distance, b.distance = uint8(a.table.At(uint64(a.entry))), uint8(b.table.At(uint64(b.entry)))
	}
}

// setEstimates takes the probes that appendProbes gave for the state that the steps leave.
func setEstimates[S comparable](steps []algos.Step[S], probes [][2]probe) {
	own, changed := probes[:len(probes)-len(steps)], probes[len(probes)-len(steps):]
	var direct, reflected int
	for i := range own {
		direct += int(own[i][0].distance)
		reflected += int(own[i][1].distance)
	}
	for i := range steps {
		a, b := &changed[i][0], &changed[i][1]
		steps[i].Estimate = max(
			direct-int(own[a.group][0].distance)+int(a.distance),
			reflected-int(own[b.group][1].distance)+int(b.distance),
		)
	}
}

// overlapped is the number of states whose probes are read together.
const overlapped = 8

// withSums replaces the estimates of steps by those of the sums.
func withSums[S comparable](h *sums, k packing[S], manySteps manyStepsFunc[S]) manyStepsFunc[S] {
	return func(states []S, estimates, ends []int, buf []algos.Step[S]) []algos.Step[S] {
		next := len(buf)
		buf = manySteps(states, estimates, ends, buf)
		var room [overlapped * (maxCells + 4)][2]probe
		for first := 0; first < len(states); first += overlapped {
			last, probes := min(first+overlapped, len(states)), room[:0]
			for _, s := range states[first:last] {
				tiles, blank := k.unpack(s)
				probes = h.appendProbes(probes, &tiles, blank)
			}
			read(probes)
			for _, end := range ends[first:last] {
				count := len(h.lookups) + end - next
				setEstimates(buf[next:end], probes[:count])
				next, probes = end, probes[count:]
			}
		}
		return buf
	}
}
