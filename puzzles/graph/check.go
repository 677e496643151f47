package graph

import (
	"fmt"
	"iter"
	"math"
)

// walk follows moves as far as they are legal, and returns the cost so far at
// the start and after each. It reads the file's own edges and not the search's
// arcs, so that it can judge those.
func (p *Puzzle) walk(moves []string) (costs []int, err error) {
	const noEdge = -1
	names := p.graph.names
	path := append([]string{names[p.start]}, moves...)
	cheapest := map[[2]string]int{}
	for i, move := range moves {
		cheapest[[2]string{path[i], move}] = noEdge
	}
	offer := func(from, to, cost int) {
		ends := [2]string{names[from], names[to]}
		if least, wanted := cheapest[ends]; wanted && (least == noEdge || cost < least) {
			cheapest[ends] = cost
		}
	}
	for i, e := range p.graph.edges {
		offer(e.from, e.to, e.cost)
		if p.graph.twoWay[i] {
			offer(e.to, e.from, e.cost)
		}
	}
	costs = []int{0}
	for i, move := range moves {
		cost := cheapest[[2]string{path[i], move}]
		node, exists := p.graph.find(move)
		switch {
		case !exists || names[node] != move:
			return costs, fmt.Errorf("move %d (%.40q) is illegal: there is no such node", i+1, move)
		case cost == noEdge:
			return costs, fmt.Errorf("move %d (%s) is illegal: no edge leads there from %s", i+1, move, path[i])
		case cost > math.MaxInt-costs[i]:
			return costs, fmt.Errorf("move %d (%s) takes the cost over the limit of %s",
				i+1, move, p.graph.scale.Format(math.MaxInt))
		}
		costs = append(costs, costs[i]+cost)
	}
	return costs, nil
}

// Check follows moves from the start, and returns their cost, in the units of Problem,
// if they end at the goal. Otherwise its error names the first illegal move and says
// why, or says that the route is unfinished.
func (p *Puzzle) Check(moves []string) (cost int, err error) {
	costs, err := p.walk(moves)
	if err != nil {
		return 0, err
	}
	at, goal := p.graph.names[p.start], p.graph.names[p.goal]
	if len(moves) > 0 {
		at = moves[len(moves)-1]
	}
	if at != goal {
		return 0, fmt.Errorf("unfinished: the moves end at %s, and the goal is %s", at, goal)
	}
	return costs[len(moves)], nil
}

// Boards describes the task in a line, and then the place and the cost so far
// after each move, up to the first illegal one.
func (p *Puzzle) Boards(moves []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		g := p.graph
		if !yield(fmt.Sprintf("from %s to %s (nodes: %d, edges: %d, %s)", g.names[p.start], g.names[p.goal], len(g.names), len(g.edges), g.direction())) {
			return
		}
		costs, _ := p.walk(moves)
		for i, cost := range costs[1:] {
			if !yield(fmt.Sprintf("at %s, for %s", moves[i], g.scale.Format(cost))) {
				return
			}
		}
	}
}
