package graph

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Route is the task of going from one node of a graph to another.
type Route struct {
	graph       *Graph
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

// Route returns the task of going between two nodes, with every estimate 0.
func (g *Graph) Route(from, to string) (*Route, error) {
	start, err := g.node(from)
	if err != nil {
		return nil, fmt.Errorf("from: %w", err)
	}
	goal, err := g.node(to)
	if err != nil {
		return nil, fmt.Errorf("to: %w", err)
	}
	r := &Route{
		graph: g, start: start, goal: goal,
		out: make([][]arc, g.Size()), in: make([][]arc, g.Size()), costs: make(map[[2]uint32]int, len(g.edges)),
		estimates: make([]int, g.Size()), admissible: true, consistent: true,
	}
	var merged []edge
	for _, e := range g.edges {
		cost, known := r.costs[e.ends()]
		if !known {
			merged = append(merged, e)
		}
		if !known || e.cost < cost {
			r.costs[e.ends()] = e.cost
		}
	}
	for _, e := range merged {
		cost := r.costs[e.ends()]
		r.out[e.from], r.in[e.to] = append(r.out[e.from], arc{e.to, cost}), append(r.in[e.to], arc{e.from, cost})
	}
	return r, nil
}

func (e edge) ends() [2]uint32 { return [2]uint32{uint32(e.from), uint32(e.to)} }

// Problem returns the state space, whose states number the nodes. Successors
// come in the order of the file's edges.
func (r *Route) Problem() algos.Problem[uint64] {
	goal, estimates := uint64(r.goal), r.estimates
	index := &algos.Index[uint64]{
		Size:   uint64(r.graph.Size()),
		Rank:   func(states, ranks []uint64) { copy(ranks, states) },
		Unrank: func(ranks, states []uint64) { copy(states, ranks) },
	}
	return algos.Problem[uint64]{
		Start:      uint64(r.start),
		IsGoal:     func(s uint64) bool { return s == goal },
		Successors: along(r.out),
		Cost:       func(from, to uint64) int { return r.costs[[2]uint32{uint32(from), uint32(to)}] },
		Heuristic:  &algos.Heuristic[uint64]{Estimate: func(s uint64) int { return estimates[s] }, Admissible: r.admissible, Consistent: r.consistent},
		Reverse:    &algos.Reverse[uint64]{Goals: []uint64{goal}, Predecessors: along(r.in), Index: index},
		Index:      index,
	}.WithShortcuts(algos.Shortcuts[uint64]{
		Steps: func(s uint64, _ int, buf []algos.Step[uint64]) []algos.Step[uint64] {
			for _, a := range r.out[s] {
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

// Show returns the name of a state of Problem.
func (r *Route) Show(s uint64) string { return r.graph.names[s] }

// Move writes the step between two states of Problem.
func (r *Route) Move(_, to uint64) string { return r.Show(to) }

// Notes are what the reader of a result should know: estimates that are not
// admissible or not consistent, and names that differ only in case.
func (r *Route) Notes() []string {
	notes := slices.Clone(r.graph.notes)
	if r.flaw != "" {
		notes = append(notes, r.flaw)
	}
	return notes
}
