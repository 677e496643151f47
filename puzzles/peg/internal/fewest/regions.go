package fewest

import (
	"cmp"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

const (
	maxZones = 16
	// maxRegions leaves a byte of a word free beside a bit for each region of a zone.
	maxRegions = 56
)

// findZones returns the regions of each zone. If a board has more regions than a
// bound can hold, it leaves out the last ones with their images, which weakens
// the bound and keeps it symmetric.
func findZones(b *board.Board) [][]set {
	regions, mirrors := findRegions(b), pegset.Mirrors(b.Symmetries())
	for {
		zones := mergeSmall(overlapping(regions))
		if fitTwoWords(zones) {
			return zones
		}
		last := regions[len(regions)-1].Least(mirrors)
		regions = slices.DeleteFunc(regions, func(r set) bool { return r.Least(mirrors) == last })
	}
}

// mergeSmall joins the smallest zones until there are at most maxZones. The need
// of the joined zone is the sum of theirs.
func mergeSmall(zones [][]set) [][]set {
	for len(zones) > maxZones {
		slices.SortStableFunc(zones, func(a, b []set) int { return cmp.Compare(len(a), len(b)) })
		zones[1] = slices.Concat(zones[0], zones[1])
		zones = zones[1:]
	}
	return zones
}

func fitTwoWords(zones [][]set) bool {
	var used [2]int
	for _, regions := range zones {
		word := wordFor(used, regions)
		used[word] += len(regions)
		if len(regions) > maxRegions || used[word] > 64 {
			return false
		}
	}
	return true
}

// wordFor returns the word of a set that takes a zone's regions, given the bits
// of each that are used.
func wordFor(used [2]int, regions []set) int {
	if used[0]+len(regions) > 64 {
		return 1
	}
	return 0
}

// findRegions tries small shapes at every place on the board, and keeps those
// that are regions and hold no smaller one.
func findRegions(b *board.Board) []set {
	directions := b.Directions()
	shapes := [][]board.Point{{{}}}
	for _, d := range directions {
		shapes = append(shapes, []board.Point{{}, d})
	}
	if b.Triangular {
		shapes = append(shapes, append([]board.Point{{}}, directions...))
	} else {
		square := []board.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}}
		for i := range square {
			shapes = append(shapes, slices.Delete(slices.Clone(square), i, i+1))
		}
		shapes = append(shapes, square)
	}
	jumps := b.Jumps()
	var regions []set
	for _, shape := range shapes {
		for _, first := range b.Points {
			origin, s := first.Plus(shape[0], -1), set{}
			for _, d := range shape {
				if h, ok := b.At(origin.Plus(d, 1)); ok {
					s = s.Or(pegset.Only(h))
				}
			}
			breaks := func(j board.Jump) bool {
				return s.Has(j.Over) && !s.Has(j.From) && !s.Has(j.To)
			}
			if s.Len() == len(shape) && !slices.ContainsFunc(regions, s.Holds) && !slices.ContainsFunc(jumps, breaks) {
				regions = append(regions, s)
			}
		}
	}
	return regions
}

// overlapping sorts regions into zones.
func overlapping(regions []set) [][]set {
	var zones [][]set
	for len(regions) > 0 {
		reach := regions[0]
		for before := (set{}); before != reach; {
			before = reach
			for _, r := range regions {
				if !r.And(reach).Empty() {
					reach = reach.Or(r)
				}
			}
		}
		zones = append(zones, slices.DeleteFunc(slices.Clone(regions), func(r set) bool { return !reach.Holds(r) }))
		regions = slices.DeleteFunc(slices.Clone(regions), reach.Holds)
	}
	return zones
}
