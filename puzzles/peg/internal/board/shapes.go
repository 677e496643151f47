package board

// Triangle returns the triangle of the given side.
func Triangle(side int) *Board {
	return Shape(true, side, side, func(p Point) bool { return p.X <= p.Y })
}

// Hexagon returns the hexagon with so many holes along each edge.
func Hexagon(side int) *Board {
	return Shape(true, 2*side-1, 2*side-1, func(p Point) bool { return max(p.X-p.Y, p.Y-p.X) < side })
}

// Rhombus returns the rhombus with so many holes along each edge.
func Rhombus(side int) *Board {
	return Shape(true, side, side, func(Point) bool { return true })
}

// Rectangle returns a rectangle on the square lattice.
func Rectangle(rows, columns int) *Board {
	return Shape(false, columns, rows, func(Point) bool { return true })
}

// Diamond returns the square that stands on a corner, with so many holes along
// each edge.
func Diamond(side int) *Board {
	return centred(side-1, func(across, down int) bool { return across+down < side })
}

// English returns the cross of 33 holes.
func English() *Board { return centred(3, inCross) }

// Wiegleb returns the cross of 45 holes.
func Wiegleb() *Board { return centred(4, inCross) }

// French returns the board of 37 holes.
func French() *Board {
	return centred(3, func(across, down int) bool { return across+down <= 4 })
}

func inCross(across, down int) bool { return min(across, down) <= 1 }

// centred returns a board on the square lattice, whose holes are told by their
// distances from its centre.
func centred(radius int, isHole func(across, down int) bool) *Board {
	return Shape(false, 2*radius+1, 2*radius+1, func(p Point) bool {
		return isHole(max(p.X-radius, radius-p.X), max(p.Y-radius, radius-p.Y))
	})
}
