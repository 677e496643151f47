package graph

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// walk follows moves as far as they are legal, and returns the cost so far at
// the start and after each. It reads the file's own edges and not the search's
// arcs, so that it can judge those.
func (r *Route) walk(moves []string) (costs []int, err error) {
	const noEdge = -1
	names := r.graph.names
	path := append([]string{names[r.start]}, moves...)
	cheapest := map[[2]string]int{}
	for i, move := range moves {
		cheapest[[2]string{path[i], move}] = noEdge
	}
	for _, e := range r.graph.edges {
		ends := [2]string{names[e.from], names[e.to]}
		if cost, wanted := cheapest[ends]; wanted && (cost == noEdge || e.cost < cost) {
			cheapest[ends] = e.cost
		}
	}
	costs = []int{0}
	for i, move := range moves {
		cost := cheapest[[2]string{path[i], move}]
		_, exists := r.graph.nodes[move]
		switch {
		case !exists:
			return costs, fmt.Errorf("move %d (%.40q) is illegal: there is no such node", i+1, move)
		case cost == noEdge && i == 0 && move == path[0]:
			return costs, fmt.Errorf("move 1 (%s) is illegal: that is the start; list only the nodes entered", move)
		case cost == noEdge:
			return costs, fmt.Errorf("move %d (%s) is illegal: no edge leads there from %s", i+1, move, path[i])
		case cost > math.MaxInt-costs[i]:
			return costs, fmt.Errorf("move %d (%s) takes the cost over the limit of %d", i+1, move, math.MaxInt)
		}
		costs = append(costs, costs[i]+cost)
	}
	return costs, nil
}

// Check follows moves from the start, and returns their cost if they end at the
// goal. Otherwise its error names the first illegal move and says why, or says
// that the route is unfinished.
func (r *Route) Check(moves []string) (cost int, err error) {
	costs, err := r.walk(moves)
	if err != nil {
		return 0, err
	}
	at, goal := r.graph.names[r.start], r.graph.names[r.goal]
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
func (r *Route) Boards(moves []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		g := r.graph
		if !yield(fmt.Sprintf("from %s to %s (nodes: %d, edges: %d)", g.names[r.start], g.names[r.goal], g.Size(), len(g.edges))) {
			return
		}
		costs, _ := r.walk(moves)
		for i, cost := range costs[1:] {
			if !yield(fmt.Sprintf("at %s, for %d", moves[i], cost)) {
				return
			}
		}
	}
}

// maxMovesLine bounds a line of moves, which is read in several ways.
const maxMovesLine = 1 << 20

// ReadMoves reads the nodes entered: a line each, or parted by commas, arrows
// or spaces, or as a numbered list. A name that holds a comma is quoted.
func (r *Route) ReadMoves(text string) (moves []string, err error) {
	for number, line := range lines(text) {
		if len(line) > maxMovesLine {
			return nil, fmt.Errorf("line %d: longer than the limit of %d bytes; put each move on a line of its own", number, maxMovesLine)
		}
		names, err := r.graph.namesIn(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if len(moves)+len(names) > maxEdges {
			return nil, fmt.Errorf("line %d: more moves than the limit of %d", number, maxEdges)
		}
		for _, name := range names {
			if node, ok := r.graph.find(name); ok {
				name = r.graph.names[node]
			}
			moves = append(moves, name)
		}
	}
	return moves, nil
}

// namesIn takes the first reading of a line in which every name is a node, or
// else the one with the most nodes, and leaves the others for Check to name.
func (g *Graph) namesIn(line string) (best []string, err error) {
	name := strings.TrimSpace(line)
	if _, ok := g.nodes[name]; ok || !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return []string{name}, nil
	}
	plain := strings.Trim(notation.StripLabels(line), "[]")
	for _, arrow := range slices.Backward(arrows) {
		plain = strings.ReplaceAll(plain, arrow, ",")
	}
	most := -1
	for _, text := range []string{line, plain} {
		for _, delimiter := range ",;\t " {
			var names []string
			if names, err = split(text, delimiter); err != nil {
				continue
			}
			names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
			known := 0
			for _, name := range names {
				if _, ok := g.folded[strings.ToLower(name)]; ok {
					known++
				}
			}
			if known == len(names) {
				return names, nil
			}
			if known > most {
				best, most = names, known
			}
		}
	}
	if best == nil {
		return nil, err
	}
	return best, nil
}
