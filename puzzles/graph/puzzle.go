// Package graph is a weighted directed graph from an edge list, with optional
// estimates: the search exercise of a first course.
//
// A move is the name of the node entered. Of parallel edges it takes the
// cheapest.
package graph

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Puzzle is the task of going from one node of a graph to another.
type Puzzle struct {
	graph       *graph
	start, goal int
	// out and in hold each node's arcs in the order of the file, with parallel
	// edges merged into the cheapest.
	out, in [][]arc
	costs   map[[2]uint32]int

	estimates              []int
	admissible, consistent bool
	// flaw says where the estimates are not admissible, or not consistent.
	flaw string
}

type arc struct{ node, cost int }

// Parse returns the puzzle of going between two nodes, with every estimate 0.
// The text is an edge list: a line "from to cost" for each of at most two
// million directed edges. A cost is a whole number below 2⁶³−1.
//
// Spaces, tabs, commas, semicolons or bars part the fields, which may be
// quoted. A title, a header and # comments are allowed; a header that names
// the three columns may put them in any order, among others.
func Parse(text, from, to string) (*Puzzle, error) {
	g, err := parseEdges(text)
	if err != nil {
		return nil, err
	}
	start, err := g.node(from)
	if err != nil {
		return nil, fmt.Errorf("from: %w", err)
	}
	goal, err := g.node(to)
	if err != nil {
		return nil, fmt.Errorf("to: %w", err)
	}
	p := &Puzzle{
		graph: g, start: start, goal: goal,
		out: make([][]arc, len(g.names)), in: make([][]arc, len(g.names)), costs: make(map[[2]uint32]int, len(g.edges)),
		estimates: make([]int, len(g.names)), admissible: true, consistent: true,
	}
	var merged []edge
	for _, e := range g.edges {
		cost, known := p.costs[e.ends()]
		if !known {
			merged = append(merged, e)
		}
		if !known || e.cost < cost {
			p.costs[e.ends()] = e.cost
		}
	}
	for _, e := range merged {
		cost := p.costs[e.ends()]
		p.out[e.from], p.in[e.to] = append(p.out[e.from], arc{e.to, cost}), append(p.in[e.to], arc{e.from, cost})
	}
	return p, nil
}

func (e edge) ends() [2]uint32 { return [2]uint32{uint32(e.from), uint32(e.to)} }

// Problem returns the state space, whose states number the nodes. Successors
// come in the order of the file's edges.
func (p *Puzzle) Problem() algos.Problem[uint64] {
	goal, estimates := uint64(p.goal), p.estimates
	index := &algos.Index[uint64]{
		Size:   uint64(p.Size()),
		Rank:   func(states, ranks []uint64) { copy(ranks, states) },
		Unrank: func(ranks, states []uint64) { copy(states, ranks) },
	}
	return algos.Problem[uint64]{
		Start:      uint64(p.start),
		IsGoal:     func(s uint64) bool { return s == goal },
		Successors: along(p.out),
		Cost:       func(from, to uint64) int { return p.costs[[2]uint32{uint32(from), uint32(to)}] },
		Heuristic:  &algos.Heuristic[uint64]{Estimate: func(s uint64) int { return estimates[s] }, Admissible: p.admissible, Consistent: p.consistent},
		Reverse:    &algos.Reverse[uint64]{Goals: []uint64{goal}, Predecessors: along(p.in), Index: index},
		Index:      index,
	}.WithShortcuts(algos.Shortcuts[uint64]{
		Steps: func(s uint64, _ int, buf []algos.Step[uint64]) []algos.Step[uint64] {
			for _, a := range p.out[s] {
				buf = append(buf, algos.Step[uint64]{To: uint64(a.node), Cost: a.cost, Estimate: estimates[a.node]})
			}
			return buf
		},
	})
}

func along(arcs [][]arc) func(uint64, []uint64) []uint64 {
	return func(s uint64, buf []uint64) []uint64 {
		for _, a := range arcs[s] {
			buf = append(buf, uint64(a.node))
		}
		return buf
	}
}

// Size is the number of nodes.
func (p *Puzzle) Size() int { return len(p.graph.names) }

// Show returns the name of a state of Problem.
func (p *Puzzle) Show(s uint64) string { return p.graph.names[s] }

// Move writes the step between two states of Problem.
func (p *Puzzle) Move(_, to uint64) string { return p.Show(to) }

// Notes are what the reader of a result should know: estimates that are not
// admissible or not consistent, and names that differ only in case.
func (p *Puzzle) Notes() []string {
	notes := slices.Clone(p.graph.notes)
	if p.flaw != "" {
		notes = append(notes, p.flaw)
	}
	return notes
}
