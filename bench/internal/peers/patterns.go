package peers

import "math"

// Patterns are additive pattern databases for the 15-puzzle alone. An entry has four
// bits for the cell of each of a group's tiles, so that a move changes it by one XOR.
type Patterns struct {
	tables [][]uint8
	// These are by tile: its group, and the place of its four bits.
	group, shift [16]int
	moves        [16][]int
}

// NewPatterns builds the tables of groups of up to six tiles.
func NewPatterns(groups [][]int) *Patterns {
	p := new(Patterns)
	for cell := range 16 {
		for _, other := range []int{cell - 4, cell - 1, cell + 1, cell + 4} {
			if 0 <= other && other < 16 && (other/4 == cell/4 || other%4 == cell%4) {
				p.moves[cell] = append(p.moves[cell], other)
			}
		}
	}
	for g, tiles := range groups {
		goal := 0
		for i, tile := range tiles {
			p.group[tile], p.shift[tile] = g, 4*i
			goal |= tile << (4 * i)
		}
		p.tables = append(p.tables, p.build(goal, len(tiles)))
	}
	return p
}

// build searches over an entry and the blank's cell. Only the group's moves count.
func (p *Patterns) build(goal, tiles int) []uint8 {
	table, seen := make([]uint8, 1<<(4*tiles)), make([]uint16, 1<<(4*tiles))
	layer := []uint32{uint32(goal << 4)}
	for distance := uint8(0); len(layer) > 0; distance++ {
		var next []uint32
		for len(layer) > 0 {
			entry, blank := layer[len(layer)-1]>>4, layer[len(layer)-1]&15
			layer = layer[:len(layer)-1]
			if seen[entry]>>blank&1 != 0 {
				continue
			}
			if seen[entry] == 0 {
				table[entry] = distance
			}
			seen[entry] |= 1 << blank
			for _, cell := range p.moves[blank] {
				from, shift := uint32(cell), 0
				for shift < 4*tiles && entry>>shift&15 != from {
					shift += 4
				}
				if shift == 4*tiles {
					layer = append(layer, entry<<4|from)
				} else {
					next = append(next, (entry^(from^blank)<<shift)<<4|from)
				}
			}
		}
		layer = next
	}
	return table
}

func reflected(cell int) int { return cell%4*4 + cell/4 }

// IDAStar is a plain recursion, with the greater of the sums for a board and for its reflection.
func (p *Patterns) IDAStar(tiles [16]uint8) Count {
	r := &patternRecursion{Patterns: p, tiles: tiles}
	blank := 0
	for cell, tile := range tiles {
		if tile == 0 {
			blank = cell
			continue
		}
		image := reflected(int(tile))
		r.direct[p.group[tile]] |= cell << p.shift[tile]
		r.mirrored[p.group[image]] |= reflected(cell) << p.shift[image]
	}
	direct, mirrored := 0, 0
	for g, table := range p.tables {
		direct += int(table[r.direct[g]])
		mirrored += int(table[r.mirrored[g]])
	}
	for r.bound = max(direct, mirrored); ; r.bound = r.next {
		if r.next = math.MaxInt; direct == 0 || r.search(blank, -1, 0, direct, mirrored) {
			r.Cost = r.bound
			return r.Count
		}
	}
}

type patternRecursion struct {
	*Patterns
	Count
	tiles            [16]uint8
	direct, mirrored [16]int // the entries, by group
	bound, next      int
}

func (r *patternRecursion) search(blank, previous, g, direct, mirrored int) bool {
	r.Expanded++
	for _, cell := range r.moves[blank&15] {
		if cell == previous {
			continue
		}
		r.Generated++
		tile := int(r.tiles[cell&15] & 15)
		a := r.group[tile] & 15
		entryA := r.direct[a]
		nextA := entryA ^ (cell^blank)<<(r.shift[tile]&63)
		sumA := direct + int(r.tables[a][nextA]) - int(r.tables[a][entryA])
		if g+1+sumA > r.bound { // the reflection is then not read
			r.next = min(r.next, g+1+sumA)
			continue
		}
		image := reflected(tile) & 15
		b := r.group[image] & 15
		entryB := r.mirrored[b]
		nextB := entryB ^ reflected(cell^blank)<<(r.shift[image]&63)
		sumB := mirrored + int(r.tables[b][nextB]) - int(r.tables[b][entryB])
		if g+1+sumB > r.bound {
			r.next = min(r.next, g+1+sumB)
			continue
		}
		r.tiles[blank&15], r.direct[a], r.mirrored[b] = uint8(tile), nextA, nextB
		if sumA == 0 || r.search(cell, blank, g+1, sumA, sumB) {
			return true
		}
		r.tiles[cell&15], r.direct[a], r.mirrored[b] = uint8(tile), entryA, entryB
	}
	return false
}
