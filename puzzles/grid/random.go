package grid

import (
	"bytes"
	"errors"
	"fmt"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/internal/seeded"
)

// MaxBlocked is the greatest percentage of a random map that may be blocked.
const MaxBlocked = 90

// Random returns a map of which the given percentage of cells, rounded down, is blocked.
// Saved results name a map by its seed, so it must never change.
func Random(width, height, blocked int, seed uint64) (*Map, error) {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return nil, fmt.Errorf("the map is %dx%d; want sides from 1 to %d", width, height, MaxSide)
	}
	if blocked < 0 || blocked > MaxBlocked {
		return nil, fmt.Errorf("blocked is %d; want a percentage from 0 to %d", blocked, MaxBlocked)
	}
	cells := bytes.Repeat([]byte("."), width*height)
	for i := range len(cells) * blocked / 100 {
		cells[i] = '@'
	}
	seeded.Shuffle(cells, seed)
	rows := make([]string, height)
	for y := range rows {
		rows[y] = string(cells[y*width : (y+1)*width])
	}
	return newMap(rows), nil
}

// FarApart returns two connected cells of a map without water: those of its largest region
// that are the fewest straight steps from the top left corner, and from the bottom right.
// Diagonal steps cut no corner, so the regions are the same with and without them.
func (m *Map) FarApart() (start, goal puzzles.Point, err error) {
	if m.entries != nil {
		return start, goal, errors.New("a map with water has no regions, as a step ashore cannot be undone")
	}
	seen := make([]bool, len(m.exits))
	var region []int32
	largest := 1
	for cell := range m.exits {
		if seen[cell] {
			continue
		}
		region = m.flood(cell, seen, region[:0])
		if len(region) > largest {
			largest = len(region)
			start, goal = m.corners(region)
		}
	}
	if largest == 1 {
		return start, goal, errors.New("no two free cells are connected; take a larger map, or block less of it")
	}
	return start, goal, nil
}

// flood lists the cells that one leads to in an empty buffer, and marks them as seen.
func (m *Map) flood(first int, seen []bool, region []int32) []int32 {
	offsets := [4]int{-m.width, 1, m.width, -1}
	seen[first], region = true, append(region, int32(first))
	for i := 0; i < len(region); i++ {
		cell := int(region[i])
		for left := uint8(m.exits[cell] & straights); left != 0; left &= left - 1 {
			if next := cell + offsets[bits.TrailingZeros8(left)]; !seen[next] {
				seen[next], region = true, append(region, int32(next))
			}
		}
	}
	return region
}

// corners returns the cells with the least and the greatest X+Y, and among equals with such a Y.
func (m *Map) corners(region []int32) (first, last puzzles.Point) {
	order := func(p puzzles.Point) int { return (p.X+p.Y)*MaxSide + p.Y }
	for i, cell := range region {
		at := puzzles.Point{X: int(cell) % m.width, Y: int(cell) / m.width}
		if i == 0 || order(at) < order(first) {
			first = at
		}
		if i == 0 || order(at) > order(last) {
			last = at
		}
	}
	return first, last
}
