package peers

import "container/heap"

// A Grid is A* written for an octile map alone: arrays with a place for each cell, which
// are stamped with the number of the query so that none is cleared, and container/heap.
// It has the costs, the order of steps and the tie-breaking of algos.AStar on package grid.
type Grid struct {
	width int // with a blocked border
	free  []bool
	g     []int
	stamp []uint32
	query uint32
	open  cellList
}

const straightCost, diagonalCost = 93222358, 131836323

// NewGrid returns the search of a map.
func NewGrid(width, height int, free func(x, y int) bool) *Grid {
	cells := (width + 2) * (height + 2)
	m := &Grid{width: width + 2, free: make([]bool, cells), g: make([]int, cells), stamp: make([]uint32, cells)}
	for y := range height {
		for x := range width {
			m.free[m.cell(x, y)] = free(x, y)
		}
	}
	return m
}

func (m *Grid) cell(x, y int) int { return (y+1)*m.width + x + 1 }

var gridSteps = [8]struct{ x, y int }{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

// AStar answers one query.
func (m *Grid) AStar(startX, startY, goalX, goalY int) Count {
	c, pushes := Count{Cost: -1}, 0
	m.query++
	m.open = m.open[:0]
	reach := func(x, y, g int) {
		cell := m.cell(x, y)
		if m.stamp[cell] == m.query && m.g[cell] <= g {
			return
		}
		m.stamp[cell], m.g[cell] = m.query, g
		dx, dy := max(x-goalX, goalX-x), max(y-goalY, goalY-y)
		pushes++
		f := g + straightCost*max(dx, dy) + (diagonalCost-straightCost)*min(dx, dy)
		m.open = append(m.open, openCell{f, g, pushes, int32(x), int32(y)})
		heap.Fix(&m.open, len(m.open)-1) // heap.Push would allocate
	}
	reach(startX, startY, 0)
	for len(m.open) > 0 {
		n := m.open[0]
		heap.Pop(&m.open)
		x, y := int(n.x), int(n.y)
		cell := m.cell(x, y)
		if n.g > m.g[cell] {
			continue
		}
		if x == goalX && y == goalY {
			c.Cost = n.g
			break
		}
		c.Expanded++
		for i, step := range gridSteps {
			down := step.y * m.width
			if !m.free[cell+step.x+down] || !m.free[cell+step.x] || !m.free[cell+down] {
				continue
			}
			c.Generated++
			cost := straightCost
			if i >= 4 {
				cost = diagonalCost
			}
			reach(x+step.x, y+step.y, n.g+cost)
		}
	}
	return c
}

type openCell struct {
	f, g, age int
	x, y      int32
}

type cellList []openCell

func (o *cellList) Len() int      { return len(*o) }
func (o *cellList) Swap(i, j int) { (*o)[i], (*o)[j] = (*o)[j], (*o)[i] }
func (o *cellList) Push(n any)    { *o = append(*o, n.(openCell)) }

func (o *cellList) Less(i, j int) bool {
	a, b := &(*o)[i], &(*o)[j]
	if a.f != b.f {
		return a.f < b.f
	}
	if a.g != b.g {
		return a.g > b.g
	}
	return a.age > b.age
}

// Pop returns nothing, as that would allocate.
func (o *cellList) Pop() any {
	*o = (*o)[:len(*o)-1]
	return nil
}
