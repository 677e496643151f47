package grid

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// MaxSide is the most cells that a map may have in a row, or in a column.
const MaxSide = 4096

// A Map is a rectangle of cells. It never changes, so any number of puzzles may share it.
type Map struct {
	width, height int
	// rows are as a file has them.
	rows []string
	// exits has, for each cell row by row, the directions in which a step leaves it, and
	// entries those from which a step comes. entries is nil if they are the same.
	exits, entries []directions
}

// directions has a bit for each of the eight, in the order of a cell's successors.
type directions uint8

const (
	north directions = 1 << iota
	east
	south
	west
	northEast
	southEast
	southWest
	northWest

	straights = north | east | south | west
)

// unknown is the terrain of a letter that the format lacks.
const unknown puzzles.Terrain = 0xff

// terrains has the format's letters. Some published maps have them in lower case.
var terrains = func() (table [256]puzzles.Terrain) {
	for letter := range table {
		switch letter {
		case '.', 'G', 'g':
			table[letter] = puzzles.Ground
		case '@', 'O', 'o', 'T', 't':
			table[letter] = puzzles.Blocked
		case 'S', 's':
			table[letter] = puzzles.Swamp
		case 'W', 'w':
			table[letter] = puzzles.Water
		default:
			table[letter] = unknown
		}
	}
	return table
}()

// A passage says, by the terrains of two neighbours, whether the first leads to the second.
type passage [4][4]bool

var leadsTo = passage{
	puzzles.Ground: {puzzles.Ground: true, puzzles.Swamp: true},
	puzzles.Swamp:  {puzzles.Ground: true, puzzles.Swamp: true},
	puzzles.Water:  {puzzles.Ground: true, puzzles.Water: true},
}

func (p *passage) reversed() *passage {
	var r passage
	for from := range p {
		for to := range p {
			r[to][from] = p[from][to]
		}
	}
	return &r
}

// newMap takes rows of one length, whose letters are known.
func newMap(rows []string) *Map {
	m := &Map{width: len(rows[0]), height: len(rows), rows: rows}
	cells := make([]puzzles.Terrain, m.width*m.height)
	for y, row := range rows {
		for x := range len(row) {
			cells[y*m.width+x] = terrains[row[x]]
		}
	}
	m.exits = leadsTo.steps(cells, m.width)
	if slices.Contains(cells, puzzles.Water) {
		m.entries = leadsTo.reversed().steps(cells, m.width)
	}
	return m
}

// steps returns the directions in which each cell can be left.
func (p *passage) steps(cells []puzzles.Terrain, width int) []directions {
	steps := make([]directions, len(cells))
	try := func(from, to int, d directions) {
		if p[cells[from]][cells[to]] {
			steps[from] |= d
		}
	}
	for first := 0; first < len(cells); first += width {
		for cell := first + 1; cell < first+width; cell++ {
			try(cell-1, cell, east)
			try(cell, cell-1, west)
		}
	}
	for cell := width; cell < len(cells); cell++ {
		try(cell-width, cell, south)
		try(cell, cell-width, north)
	}
	// turn tries a diagonal if its two straight steps can be made in either order.
	turn := func(cell int, diagonal, across, along directions, dx, dy int) {
		if steps[cell]&(across|along) == across|along && steps[cell+dx]&along != 0 && steps[cell+dy]&across != 0 {
			try(cell, cell+dx+dy, diagonal)
		}
	}
	for cell := range cells {
		turn(cell, northEast, east, north, 1, -width)
		turn(cell, southEast, east, south, 1, width)
		turn(cell, southWest, west, south, -1, width)
		turn(cell, northWest, west, north, -1, -width)
	}
	return steps
}

func (m *Map) terrain(at puzzles.Point) puzzles.Terrain { return terrains[m.rows[at.Y][at.X]] }

// Picture returns the map's size and terrain.
func (m *Map) Picture() puzzles.Map {
	return puzzles.Map{Width: m.width, Height: m.height, Terrain: m.terrain}
}
