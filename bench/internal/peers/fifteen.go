package peers

import "math"

// FifteenIDAStar is IDA* written for the 15-puzzle alone: one board changed in
// place, a table of moves, and a table of changes to the Manhattan distance.
func FifteenIDAStar(tiles [16]uint8) Count {
	f := &fifteen{tiles: tiles}
	apart := func(a, b int) int { return max(a/4-b/4, b/4-a/4) + max(a%4-b%4, b%4-a%4) }
	blank, h := 0, 0
	for cell, tile := range tiles {
		if tile == 0 {
			blank = cell
		} else {
			h += apart(cell, int(tile))
		}
		for other := range 16 {
			if apart(cell, other) != 1 {
				continue
			}
			f.moves[cell] = append(f.moves[cell], other)
			for tile := range 16 {
				f.change[cell][other][tile] = int8(apart(cell, tile) - apart(other, tile))
			}
		}
	}
	for f.bound = h; ; f.bound = f.next {
		if f.next = math.MaxInt; h == 0 || f.search(blank, -1, 0, h) {
			f.Cost = f.bound
			return f.Count
		}
	}
}

type fifteen struct {
	Count
	tiles       [16]uint8
	moves       [16][]int
	change      [16][16][16]int8 // by the blank's cell, the tile's cell and the tile
	bound, next int
}

func (f *fifteen) search(blank, previous, g, h int) bool {
	f.Expanded++
	for _, cell := range f.moves[blank&15] {
		if cell == previous {
			continue
		}
		f.Generated++
		tile := f.tiles[cell&15]
		childH := h + int(f.change[blank&15][cell&15][tile&15])
		if cost := g + 1 + childH; cost > f.bound {
			f.next = min(f.next, cost)
			continue
		}
		f.tiles[blank&15] = tile
		if childH == 0 || f.search(cell, blank, g+1, childH) {
			return true
		}
		f.tiles[cell&15] = tile
	}
	return false
}
