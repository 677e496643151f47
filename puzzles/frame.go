package puzzles

// A Piece is what stands on a hole.
type Piece uint8

// The pieces. A peg is Black.
const (
	Empty Piece = iota
	White
	Black
)

// A Cell is a hole in a picture. Neighbouring holes are 1 apart, and Y grows
// downward.
type Cell struct {
	X, Y  float64
	Piece Piece
}

// A Frame is a picture of one position of a solution.
type Frame struct {
	Cells []Cell
	// Move is the move made from this position, and Route lists the cells
	// that the moving piece visits, its own first. The last frame has neither.
	Move  string
	Route []int
}
