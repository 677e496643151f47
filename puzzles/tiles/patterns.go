package tiles

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// WithPatterns returns the puzzle with additive pattern databases (Korf and
// Felner, 2002) as its heuristic toward the goal. Each tile must be in one group,
// and a group has at most 8. Load the [Puzzle.Tables] before a search.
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
	for _, group := range groups {
		if len(group) == 0 || len(group) > maxGroup {
			return nil, fmt.Errorf("a group has %d tiles; want 1 to %d", len(group), maxGroup)
		}
	}
	grouped := slices.Sorted(slices.Values(slices.Concat(groups...)))
	if !slices.Equal(grouped, goalTiles(len(p.start))[1:]) {
		return nil, fmt.Errorf("the groups hold the tiles %.80s; want each of 1 to %d once", join(grouped, " "), p.Size())
	}
	q := *p
	q.patterns = nil
	for _, group := range groups {
		q.patterns = append(q.patterns, p.patternOf(group))
	}
	slices.SortStableFunc(q.patterns, func(a, b *pattern) int { return len(b.tiles) - len(a.tiles) })
	return &q, nil
}

// Tables returns the pattern databases that the puzzle's heuristic reads. The
// largest is first, so that a memory limit refuses it before others are built.
// All puzzles of one shape share the table of a group. One that has no solution
// needs none, as the parity test says more than any table.
func (p *Puzzle) Tables() []*pdb.Table {
	if !p.Solvable() {
		return nil
	}
	var tables []*pdb.Table
	for _, pattern := range p.patterns {
		tables = append(tables, pattern.table)
	}
	return tables
}

// places holds the cell of each tile.
type places [maxCells]uint8

func (p *Puzzle) patternHeuristic() *algos.Heuristic[uint64] {
	cells, patterns, square := len(p.start), p.patterns, p.rows == p.columns
	var image places // of a cell, and so of the tile that belongs there
	if square {
		for cell := range cells {
			image[cell] = uint8(p.mirrored(cell))
		}
	}
	estimate := func(s uint64) int {
		var direct, reflected places
		for cell := range uint8(cells) {
			tile := s & 15
			direct[tile] = cell
			reflected[image[tile]&15] = image[cell&15]
			s >>= 4
		}
		if !square {
			reflected = direct
		}
		// Cache misses are most of the cost. They overlap if all the entries are
		// numbered before any is read.
		var entries [maxCells][2]uint32
		for i, pattern := range patterns {
			entries[i] = [2]uint32{uint32(pattern.entry(&direct)), uint32(pattern.entry(&reflected))}
		}
		// Only a group that lacks at most one tile has dead ends, so a sum holds at
		// most one of them, and fits a uint.
		var sum, reflectedSum uint
		for i, pattern := range patterns {
			sum += uint(pattern.table.At(uint64(entries[i][0])))
			reflectedSum += uint(pattern.table.At(uint64(entries[i][1])))
		}
		return int(min(max(sum, reflectedSum), algos.DeadEnd))
	}
	h := &algos.Heuristic[uint64]{Estimate: estimate, Admissible: true, Symmetric: true}
	if !slices.IsSorted(p.target()) {
		standard := p.mapping(p.toCorner(), goalTiles(cells))
		h.Estimate = func(s uint64) int { return estimate(standard(s)) }
	}
	return h
}
