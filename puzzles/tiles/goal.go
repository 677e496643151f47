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

func (m mirror) then(next mirror) mirror { return func(cell int) int { return next(m(cell)) } }

func unmoved(cell int) int { return cell }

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

// mirrors returns all the symmetries of the board.
func (p *Puzzle) mirrors() []mirror {
	mirrors := []mirror{unmoved, p.flippedAcross, p.flippedDown, p.turned}
	if p.rows != p.columns {
		return mirrors
	}
	for _, m := range mirrors {
		mirrors = append(mirrors, m.then(p.mirrored))
	}
	return mirrors
}

// toCorner returns a mirror that takes the goal's blank to the top left, or nil
// if the blank is in no corner.
func (p *Puzzle) toCorner() mirror { return p.firstMirror(0, p.mirrors()...) }

// A reflection mirrors positions, and renames their tiles so that the goal stays
// as it is. It holds the image of each cell and of each tile.
type reflection struct{ cells, tiles []int }

// reflection returns the puzzle's symmetry, or nil. Any mirror that keeps the goal's
// blank in its place gives one. It renames tiles, so it keeps only unit costs.
func (p *Puzzle) reflection() *reflection {
	mirrors := []mirror{p.flippedAcross, p.flippedDown}
	if p.rows == p.columns {
		otherDiagonal := mirror(p.mirrored).then(p.turned)
		mirrors = append([]mirror{p.mirrored, otherDiagonal}, mirrors...)
	}
	goal := p.target()
	m := p.firstMirror(slices.Index(goal, 0), mirrors...)
	if m == nil || p.cost != Unit {
		return nil
	}
	r := &reflection{cells: make([]int, len(goal)), tiles: make([]int, len(goal))}
	for cell, tile := range goal {
		r.cells[cell], r.tiles[tile] = m(cell), goal[m(cell)]
	}
	return r
}
