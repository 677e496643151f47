package tiles

import (
	"errors"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Cost says what it costs to move a tile.
type Cost int

// The costs.
const (
	Unit    Cost = iota // 1
	Heavy               // the tile's number
	Inverse             // 1 over the tile's number, in the units of [Puzzle.CostScale]
)

// WithCost returns the puzzle with other costs. Its heuristic is the Manhattan
// distance, with each tile's part weighted by that tile's cost.
func (p *Puzzle) WithCost(cost Cost) (*Puzzle, error) {
	if cost < Unit || cost > Inverse {
		return nil, fmt.Errorf("there is no cost %d; want Unit, Heavy or Inverse", cost)
	}
	if cost != Unit && (p.groups != nil || p.conflicts) {
		return nil, errOnlyUnit
	}
	q := *p
	q.cost = cost
	return &q, nil
}

var errOnlyUnit = errors.New("the heuristic counts moves, so it is only for unit costs")

// CostScale returns how many units of the puzzle's costs make 1. For Inverse that
// is the least common multiple of the tiles, so that every cost is whole.
func (p *Puzzle) CostScale() int {
	scale := 1
	if p.cost != Inverse {
		return scale
	}
	for tile := 2; tile <= p.Size(); tile++ {
		for step := scale; scale%tile != 0; {
			scale += step
		}
	}
	return scale
}

// weights returns the cost of moving each tile, and 0 for the blank.
func (p *Puzzle) weights(cost Cost) []int {
	weights, scale := make([]int, len(p.start)), p.CostScale()
	for tile := 1; tile < len(weights); tile++ {
		switch cost {
		case Unit:
			weights[tile] = 1
		case Heavy:
			weights[tile] = tile
		case Inverse:
			weights[tile] = scale / tile
		}
	}
	return weights
}

// withCosts gives their costs to steps whose estimate is the weighted Manhattan
// distance. A slide changes that by just its cost.
func withCosts[S comparable](steps stepsFunc[S]) stepsFunc[S] {
	return func(s S, h int, buf []algos.Step[S]) []algos.Step[S] {
		first := len(buf)
		buf = steps(s, h, buf)
		for i := first; i < len(buf); i++ {
			buf[i].Cost = max(buf[i].Estimate-h, h-buf[i].Estimate)
		}
		return buf
	}
}
