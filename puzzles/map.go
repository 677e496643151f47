package puzzles

// A Terrain is what covers a cell of a [Map].
type Terrain uint8

// The terrains.
const (
	Ground Terrain = iota
	Blocked
	Swamp
	Water
)

// A Point is a cell of a [Map]. X is its column and Y its row, from 0 at the top left.
type Point struct{ X, Y int }

// A Map is the picture of a puzzle whose states are places, on which a figure
// draws a path and what a search expanded.
type Map struct {
	Width, Height int
	// Terrain returns what covers a cell. If nil, all is Ground.
	Terrain func(Point) Terrain
}

// Contains reports whether a cell is on the map.
func (m Map) Contains(p Point) bool { return p.X >= 0 && p.X < m.Width && p.Y >= 0 && p.Y < m.Height }
