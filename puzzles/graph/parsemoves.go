package graph

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// ParseMoves reads the nodes entered: a line each, or parted by commas, arrows
// or spaces, or as a numbered list. A name that holds a comma is quoted. The
// start may come first, unless it has an edge to itself.
func (p *Puzzle) ParseMoves(text string) (moves []string, err error) {
	for number, line := range lines(text) {
		if len(line) > notation.MaxLine {
			return nil, fmt.Errorf("line %d: %w", number, notation.ErrLongLine)
		}
		names, err := p.graph.namesIn(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if len(moves)+len(names) > maxEdges {
			return nil, fmt.Errorf("line %d: more moves than the limit of %d", number, maxEdges)
		}
		for _, name := range names {
			if notation.IsCellError(name) {
				return nil, fmt.Errorf("line %d: %w", number, cellError(name))
			}
			node, ok := p.graph.find(name)
			if !ok { // Check names it, and goes no further
				return p.withoutStart(append(moves, name)), nil
			}
			moves = append(moves, p.graph.names[node])
		}
	}
	return p.withoutStart(moves), nil
}

func (p *Puzzle) withoutStart(moves []string) []string {
	if _, loops := p.costs[edge{from: p.start, to: p.start}.ends()]; !loops && len(moves) > 0 && moves[0] == p.graph.names[p.start] {
		return moves[1:]
	}
	return moves
}

// namesIn takes the first reading of a line in which every name is a node, or
// else the one with the most nodes, and leaves the others for Check to name.
func (g *graph) namesIn(line string) (best []string, err error) {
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
