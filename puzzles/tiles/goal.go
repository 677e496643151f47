package tiles

import "slices"

// WithGoal returns the puzzle with another goal, and with the Manhattan distance
// as its heuristic.
func (p *Puzzle) WithGoal(goal []int) (*Puzzle, error) {
	checked, err := New(p.rows, p.columns, goal)
	if err != nil {
		return nil, err
	}
	return &Puzzle{rows: p.rows, columns: p.columns, start: p.start, goal: checked.start, cost: p.cost}, nil
}

// Start returns the tiles of the start, row by row.
func (p *Puzzle) Start() []int { return slices.Clone(p.start) }

// Goal returns the tiles of the goal, or nil if none was given, so that it is 0 1 2 ….
func (p *Puzzle) Goal() []int { return slices.Clone(p.goal) }

// target returns the tiles of the goal, whether or not one was given.
func (p *Puzzle) target() []int {
	if p.goal == nil {
		return goalTiles(len(p.start))
	}
	return p.goal
}

// A mirror takes each cell to its image, and neighbours to neighbours.
type mirror func(cell int) int

// mirrored returns a cell's image in the main diagonal of a square board.
func (p *Puzzle) mirrored(cell int) int { return cell%p.rows*p.rows + cell/p.rows }

func (p *Puzzle) flippedAcross(cell int) int { return cell + p.columns - 1 - 2*(cell%p.columns) }

func (p *Puzzle) turned(cell int) int { return len(p.start) - 1 - cell }

func (p *Puzzle) flippedDown(cell int) int { return p.turned(p.flippedAcross(cell)) }

// firstMirror returns the first of the mirrors that takes the goal's blank to a
// cell, or nil.
func (p *Puzzle) firstMirror(to int, mirrors ...mirror) mirror {
	for _, m := range mirrors {
		if m(slices.Index(p.target(), 0)) == to {
			return m
		}
	}
	return nil
}

// reflection returns a symmetry of the positions that leaves the goal as it is, or
// nil. Any mirror that keeps the goal's blank in its place gives one. It renames
// tiles, so it keeps only unit costs.
func (p *Puzzle) reflection() func(uint64) uint64 {
	if p.cost != Unit {
		return nil
	}
	mirrors := []mirror{p.flippedAcross, p.flippedDown}
	if p.rows == p.columns {
		otherDiagonal := func(cell int) int { return p.turned(p.mirrored(cell)) }
		mirrors = append([]mirror{p.mirrored, otherDiagonal}, mirrors...)
	}
	m := p.firstMirror(slices.Index(p.target(), 0), mirrors...)
	if m == nil {
		return nil
	}
	return p.mapping(m, p.target())
}

// toCorner returns the mirror that takes the goal's blank to the top left, or nil
// if the blank is in no corner.
func (p *Puzzle) toCorner() mirror {
	same := func(cell int) int { return cell }
	return p.firstMirror(0, same, p.flippedAcross, p.flippedDown, p.turned)
}

// mapping mirrors positions, and renames their tiles so that the goal becomes the
// given one, whose blank must be at the image of the goal's. It keeps all distances.
func (p *Puzzle) mapping(m mirror, goal []int) func(uint64) uint64 {
	images := new([maxCells][maxCells]uint64) // by cell and tile
	for cell := range p.start {
		for place, tile := range p.target() {
			images[cell][tile] = uint64(goal[m(place)]) << (4 * m(cell))
		}
	}
	return func(s uint64) (image uint64) {
		for cell := range images {
			image |= images[cell][s&15]
			s >>= 4
		}
		return image
	}
}
