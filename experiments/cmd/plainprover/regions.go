package main

import (
	"fmt"
	"slices"
)

// A region (Merson's) is a list of holes such that every jump over one of them
// starts or ends at another.
//
// If a region is full and the board has two pegs or more, every solution has a
// move that starts in the region. The region must change, because after the
// last jump the only peg is the one that has just landed. The first jump to
// change it cannot land in it, since it is full. So that jump starts in it or
// passes over it, and by the definition it then starts in it too. The peg that
// jumps has not moved before, so this is the first jump of a move.
type region []int

// regions lists five families: the pairs of neighbours along each of the three
// edges (corners left out), the corners, and the hexagons that touch no edge.
// No proof depends on this choice, only on checkRegions.
func (b *board) regions() [][]region {
	var edges [3][]region
	var corners, hexagons []region
	for hole, p := range b.points {
		if isCorner(p) {
			corners = append(corners, region{hole})
			continue
		}
		hexagon := region{hole}
		for _, d := range directions {
			q := p.plus(d)
			neighbour, ok := b.holeAt[q]
			if !ok || isCorner(q) {
				continue
			}
			hexagon = append(hexagon, neighbour)
			edge := slices.Index(p[:], 0)
			if edge >= 0 && q[edge] == 0 && hole < neighbour {
				edges[edge] = append(edges[edge], region{hole, neighbour})
			}
		}
		if min(p[0], p[1], p[2]) >= 2 {
			hexagons = append(hexagons, hexagon)
		}
	}
	return [][]region{edges[0], edges[1], edges[2], corners, hexagons}
}

func isCorner(p point) bool { return max(p[0], p[1], p[2]) == p[0]+p[1]+p[2] }

// checkRegions checks all that the bound assumes: each region fits the
// definition, no two families share a hole, and a family fits in its table.
func (b *board) checkRegions(families [][]region) error {
	var earlier holeSet
	for _, regions := range families {
		if len(regions) > maxRegions {
			return fmt.Errorf("a family has %d regions, and only %d fit", len(regions), maxRegions)
		}
		for _, r := range regions {
			if slices.ContainsFunc(r, earlier.has) {
				return fmt.Errorf("holes %v overlap another family of regions", r)
			}
			for _, j := range slices.Concat(b.jumps...) {
				if slices.Contains(r, j.over) && !slices.Contains(r, j.from) && !slices.Contains(r, j.to) {
					return fmt.Errorf("holes %v are not a region: %s-%s crosses them", r, b.name(j.from), b.name(j.to))
				}
			}
		}
		earlier = earlier.with(setOf(slices.Concat(regions...)...))
	}
	return nil
}
