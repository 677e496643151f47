package tiles

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// WithPatterns returns the puzzle with additive pattern databases (Korf and
// Felner, 2002) as its heuristic toward the goal. Each tile must be in one group,
// and a group has at most 8, or 7 on a board of more than 16 cells. The costs must
// be Unit. Load the [Puzzle.Tables] before a search.
//
// A group's table counts the moves of its own tiles, so the tables add. On a
// square board, the estimate is the greater of the sums for a position and for
// its reflection. It is admissible but not consistent, as a table holds the least
// distance over the places of the blank.
//
// The groups and the tables are those of the goal 0 1 2 …. They serve any goal with
// the blank in a corner, as that is the same puzzle mirrored and renamed.
func (p *Puzzle) WithPatterns(groups ...[]int) (*Puzzle, error) {
	if p.cost != Unit {
		return nil, errOnlyUnit
	}
	if p.toCorner() == nil {
		return nil, fmt.Errorf("pattern databases need a goal with the blank in a corner, and this one is %s", p.oneLine(p.target()))
	}
	most := maxGroup
	if p.IsLarge() {
		most = maxWideGroup
	}
	for _, tiles := range groups {
		if len(tiles) == 0 || len(tiles) > most {
			return nil, fmt.Errorf("a group has %d tiles; want 1 to %d", len(tiles), most)
		}
	}
	grouped := slices.Sorted(slices.Values(slices.Concat(groups...)))
	if !slices.Equal(grouped, goalTiles(len(p.start))[1:]) {
		return nil, fmt.Errorf("the groups hold the tiles %.80s; want each of 1 to %d once", join(grouped, " "), p.Size())
	}
	q := *p
	q.groups, q.conflicts = nil, false
	for _, tiles := range groups {
		q.groups = append(q.groups, q.groupOf(tiles))
	}
	slices.SortStableFunc(q.groups, func(a, b group) int { return len(b.tiles) - len(a.tiles) })
	return &q, nil
}

// A group is the tiles that a mirror takes to those of a pattern.
type group struct {
	*pattern
	mirror mirror
}

// groupOf uses the pattern of an earlier group if it can: if a mirror takes the
// tiles to that one's, and the blank's goal into the region of that one's.
func (p *Puzzle) groupOf(tiles []int) group {
	grid := p.grid()
	for _, earlier := range p.groups {
		home := imageOf(earlier.tiles, unmoved)
		for _, m := range p.mirrors() {
			if imageOf(tiles, m) == home && grid.regionOf(m(0), home) == grid.regionOf(0, home) {
				return group{earlier.pattern, m}
			}
		}
	}
	return group{p.patternOf(tiles), unmoved}
}

func imageOf(cells []int, m mirror) (image cellSet) {
	for _, cell := range cells {
		image |= 1 << m(cell)
	}
	return image
}

// Tables returns the pattern databases that the puzzle's heuristic reads. The
// largest is first, so that a memory limit refuses it before others are built.
// All puzzles of one shape share the table of a group, and so do groups that are
// mirror images. A puzzle that has no solution needs none, as the parity test says
// more than any table.
func (p *Puzzle) Tables() []*pdb.Table {
	if !p.Solvable() {
		return nil
	}
	var tables []*pdb.Table
	for _, g := range p.groups {
		if !slices.Contains(tables, g.table) {
			tables = append(tables, g.table)
		}
	}
	return tables
}
