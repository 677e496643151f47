package graph

import (
	"strings"
	"unicode/utf8"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// ReadMoves reads the nodes entered. A name that is no node cannot be read. The start may come
// first, unless it has an edge to itself. The notes name the list's titles, remarks and header.
func (p *Puzzle) ReadMoves(text string) (moves, notes []string, err error) {
	mostPieces := 1
	for _, name := range p.graph.names {
		pieces := 0
		for ; name != ""; name = name[pieceSize(name):] {
			pieces++
		}
		mostPieces = max(mostPieces, pieces)
	}
	form := input.MoveForm{
		Want: "the names of the nodes entered, such as A G or S -> A -> G", Names: true,
		Item:    func(text string) (string, int) { return p.graph.nodeAt(text, mostPieces) },
		Columns: [][]string{{"node"}},
		Check:   p.Check,
	}
	if _, loops := p.costs[edge{from: p.start, to: p.start}.ends()]; !loops {
		form.Start = p.graph.names[p.start]
	}
	return form.Read(text)
}

// nodeAt returns the node with the longest name that text begins with, and the size of that.
// A name may hold spaces and punctuation, but none has more than mostPieces.
func (g *graph) nodeAt(text string, mostPieces int) (name string, size int) {
	if end := strings.IndexByte(text[:min(len(text), maxNameBytes)], ')'); text[0] == '(' && end > 0 {
		if node, ok := g.find(text[:end+1]); ok { // networkx's (0, 1), which is called 0/1
			return g.names[node], end + 1
		}
	}
	for end := 0; mostPieces > 0 && end < min(len(text), maxNameBytes); mostPieces-- {
		end += pieceSize(text[end:])
		candidate := text[:end]
		node, ok := g.nodes[candidate]
		if !ok && strings.TrimFunc(candidate, input.IsSeparator) == candidate {
			node, ok = g.find(candidate)
		}
		if ok {
			name, size = g.names[node], end
		}
	}
	return name, size
}

// pieceSize returns the size of the word, or else of the character, that text begins with.
func pieceSize(text string) int {
	_, size := utf8.DecodeRuneInString(text)
	return max(size, len(input.Word(text)))
}
