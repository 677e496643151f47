package puzzles

// A Piece is what stands on a hole.
type Piece uint8

// The pieces. A peg is Black.
const (
	Empty Piece = iota
	White
	Black
)

// A Cell is a place in a picture, with what stands on it. X and Y are its centre.
// Neighbouring holes are 1 apart, and Y grows downward.
type Cell struct {
	X, Y  float64
	Piece Piece
	// Width and Height, if set, make the cell a rectangle, such as a tile or a
	// disk from the side, and not a round hole. An Empty rectangle is not drawn.
	Width, Height float64
	// Label is written on the cell. The picture grows until it fits.
	Label string
}

// A Frame is a picture of one position of a solution. Later cells cover earlier ones.
type Frame struct {
	Cells []Cell
	// Move is the move made from this position, and Route lists the cells
	// that the moving piece visits, its own first. The last frame has neither.
	Move  string
	Route []int
	// Moving lists the cells whose pieces the move takes, which are shaded. A
	// frame may have it as well as a Route, or instead of one.
	Moving []int
}
