package bench_test

import (
	"fmt"
	"slices"
	"strings"
)

// A plainPegs is a game played on its drawing, with none of the product's code.
// The drawing has a margin of spaces, so that no jump leaves the text.
type plainPegs struct {
	width int
	steps []int // from a cell to its neighbours
	start string
}

const plainMargin = 2

func newPlainPegs(rows []string, triangular bool) plainPegs {
	width := len(rows[0]) + plainMargin
	g := plainPegs{width: width, steps: []int{1, -1, width, -width}}
	if triangular {
		g.steps = append(g.steps, width+1, -width-1)
	}
	margin := strings.Repeat(" ", plainMargin)
	border := strings.Repeat(margin, width)
	g.start = border + margin + strings.Join(rows, margin) + margin + border
	return g
}

func (g plainPegs) name(cell int) string {
	return fmt.Sprintf("%c%d", 'a'+cell%g.width-plainMargin, cell/g.width-plainMargin+1)
}

// jumps yields the positions to which the peg on a cell can jump, and where it lands.
func (g plainPegs) jumps(position string, from int) func(func(string, int) bool) {
	return func(yield func(string, int) bool) {
		for _, step := range g.steps {
			over, to := from+step, from+2*step
			if position[from] != 'x' || position[over] != 'x' || position[to] != '.' {
				continue
			}
			next := []byte(position)
			next[from], next[over], next[to] = '.', '.', 'x'
			if !yield(string(next), to) {
				return
			}
		}
	}
}

// A plainCensus is what the start leads to by jumps.
type plainCensus struct {
	layers          [][]string
	edges, terminal int64
}

func (g plainPegs) census() (c plainCensus) {
	for layer := []string{g.start}; len(layer) > 0; {
		c.layers = append(c.layers, layer)
		var following []string
		for _, position := range layer {
			before := len(following)
			for from := range position {
				for next := range g.jumps(position, from) {
					following = append(following, next)
				}
			}
			if len(following) == before {
				c.terminal++
			}
		}
		c.edges += int64(len(following))
		slices.Sort(following)
		layer = slices.Compact(following)
	}
	return c
}

// fewestMoves returns the fewest moves to each finish that can be reached, by its name.
func (g plainPegs) fewestMoves(c plainCensus) map[string]int {
	fewest := map[string]int{g.start: 0}
	var run func(position string, from, moves int)
	run = func(position string, from, moves int) {
		for next, to := range g.jumps(position, from) {
			if known, ok := fewest[next]; !ok || moves < known {
				fewest[next] = moves
			}
			run(next, to, moves)
		}
	}
	byFinish := map[string]int{}
	for _, position := range slices.Concat(c.layers...) {
		for from := range position {
			run(position, from, fewest[position]+1)
		}
		if strings.Count(position, "x") == 1 {
			byFinish[g.name(strings.Index(position, "x"))] = fewest[position]
		}
	}
	return byFinish
}

// classes counts the positions of each layer that no rotation or reflection of
// the drawing takes to each other.
func (g plainPegs) classes(c plainCensus) (counts []int64) {
	symmetries := g.symmetries()
	for _, layer := range c.layers {
		seen := map[string]bool{}
		for _, position := range layer {
			least := position
			for _, images := range symmetries {
				image := []byte(position)
				for from, to := range images {
					image[to] = position[from]
				}
				least = min(least, string(image))
			}
			seen[least] = true
		}
		counts = append(counts, int64(len(seen)))
	}
	return counts
}

// symmetries tries each pair of steps as the images of right and down, and each
// hole as that of the first.
func (g plainPegs) symmetries() (all []map[int]int) {
	type point struct{ x, y int }
	steps := []point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}}[:len(g.steps)]
	cells := map[point]int{}
	for cell, mark := range g.start {
		if mark != ' ' {
			cells[point{cell % g.width, cell / g.width}] = cell
		}
	}
	first := strings.IndexAny(g.start, "x.")
	for _, right := range steps {
		for _, down := range steps {
			parallel := right.x*down.y == right.y*down.x
			if parallel || len(steps) == 6 && !slices.Contains(steps, point{right.x + down.x, right.y + down.y}) {
				continue
			}
			for origin := range cells {
				images := map[int]int{}
				for p, cell := range cells {
					x, y := p.x-first%g.width, p.y-first/g.width
					if image, ok := cells[point{origin.x + x*right.x + y*down.x, origin.y + x*right.y + y*down.y}]; ok {
						images[cell] = image
					}
				}
				if len(images) == len(cells) {
					all = append(all, images)
				}
			}
		}
	}
	return all
}
