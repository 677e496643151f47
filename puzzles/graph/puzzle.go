// Package graph is a weighted graph from an edge list, with optional estimates:
// the search exercise of a first course.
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
	out, in   [][]arc
	costs     map[[2]uint32]int
	leastCost int

	estimates              []int
	admissible, consistent bool
	// flaw says where the estimates are not admissible, or not consistent.
	flaw string

	// estimateColumn is Options.Estimate, and notes say how the files were read.
	estimateColumn string
	notes          []string
}

type arc struct{ node, cost int }

// Options say what a file leaves open. An empty field says nothing.
type Options struct {
	// Edges is "undirected" to take every edge both ways, or "directed" to take each
	// as it is written, and refuse a file that declares otherwise.
	Edges string
	// Cost is the column or the attribute of the costs, or "none" for a cost of 1 an edge.
	Cost string
	// Estimate is the heading of the column that [Puzzle.WithEstimates] reads.
	Estimate string
	// First is "counts" if a first line of numbers gives those of nodes and edges, or
	// "edge" if it is one, though it could be those, a header or a row of a matrix.
	First string
}

// The values of the options.
const (
	directed    = "directed"
	undirected  = "undirected"
	noCosts     = "none"
	firstCounts = "counts"
	firstEdge   = "edge"
)

// Read returns the puzzle of going between two nodes, with every estimate 0.
// The text is an edge list: a line "from to cost", or "from to" for a cost of 1,
// for each of at most two million edges. They are directed unless the file says
// otherwise. A cost has up to nine decimals. The finest sets the problem's CostScale.
//
// Spaces, tabs, commas, semicolons or bars separate the fields, which may be
// quoted. Titles, a header and # comments are allowed; a header may put the
// columns in any order, among others. The formats of DIMACS, Matrix Market, networkx
// and DOT are read too. [Puzzle.Notes] says what was skipped.
//
// A file that could mean two graphs is refused, and the error names the option that chooses.
func Read(text, from, to string, opt Options) (*Puzzle, error) {
	switch {
	case !slices.Contains([]string{"", directed, undirected}, opt.Edges):
		return nil, fmt.Errorf("edges is %.40q; want directed or undirected", opt.Edges)
	case !slices.Contains([]string{"", firstCounts, firstEdge}, opt.First):
		return nil, fmt.Errorf("first is %.40q; want counts or edge", opt.First)
	}
	r, err := readEdges(text, opt)
	if err != nil {
		return nil, err
	}
	p := &Puzzle{
		graph: r.graph, estimates: make([]int, len(r.names)), admissible: true, consistent: true,
		estimateColumn: opt.Estimate, notes: r.List(),
	}
	if p.start, err = r.node(from); err != nil {
		return nil, fmt.Errorf("from: %w", err)
	}
	if p.goal, err = r.node(to); err != nil {
		return nil, fmt.Errorf("to: %w", err)
	}
	p.connect()
	if opt.Edges == "" && !r.saysDirection && slices.ContainsFunc(r.edges, p.isOneWay) {
		p.notes = append(p.notes,
			"the edges are read as directed; if each may be taken both ways, add edges=undirected")
	}
	return p, nil
}

func (p *Puzzle) isOneWay(e edge) bool {
	_, back := p.costs[edge{from: e.to, to: e.from}.ends()]
	return !back
}

// connect gives the searches the graph's arcs.
func (p *Puzzle) connect() {
	g, arcs := p.graph, p.graph.arcs()
	p.costs = make(map[[2]uint32]int, len(arcs))
	merged := p.mergeParallel(arcs)
	for i, e := range merged {
		if i == 0 || e.cost < p.leastCost {
			p.leastCost = e.cost
		}
	}
	p.out = arcsByNode(len(g.names), merged, func(e edge) edge { return e })
	p.in = arcsByNode(len(g.names), merged, func(e edge) edge { return edge{e.to, e.from, e.cost} })
}

// mergeParallel fills p.costs, and returns the first edge between each pair of nodes,
// at the least cost of any.
func (p *Puzzle) mergeParallel(edges []edge) []edge {
	merged := make([]edge, 0, len(edges))
	cheaper := map[[2]uint32]int{} // nearly always small, and so quick to ask
	for _, e := range edges {
		switch cost, known := p.costs[e.ends()]; {
		case !known:
			p.costs[e.ends()] = e.cost
			merged = append(merged, e)
		case e.cost < cost:
			p.costs[e.ends()] = e.cost
			cheaper[e.ends()] = e.cost
		}
	}
	for i, e := range merged {
		if cost, ok := cheaper[e.ends()]; ok {
			merged[i].cost = cost
		}
	}
	return merged
}

// arcsByNode lists the edges that leave each node, once they are turned. The lists
// share one array.
func arcsByNode(nodes int, edges []edge, turn func(edge) edge) [][]arc {
	degrees := make([]int32, nodes)
	for _, e := range edges {
		degrees[turn(e).from]++
	}
	lists, rest := make([][]arc, nodes), make([]arc, len(edges))
	for node, degree := range degrees {
		lists[node], rest = rest[:0:degree], rest[degree:]
	}
	for _, e := range edges {
		e = turn(e)
		lists[e.from] = append(lists[e.from], arc{e.to, e.cost})
	}
	return lists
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
		CostScale:  p.graph.scale.Units(),
		Heuristic:  &algos.Heuristic[uint64]{Estimate: func(s uint64) int { return estimates[s] }, Admissible: p.admissible, Consistent: p.consistent},
		Reverse:    &algos.Reverse[uint64]{Goals: []uint64{goal}, Predecessors: along(p.in), Index: index},
		Index:      index,
	}.WithLeastCost(p.leastCost).WithShortcuts(algos.Shortcuts[uint64]{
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

// Notes are what the reader of a result should know: names that look alike,
// estimates that are not admissible or not consistent, and the lines and
// columns of the files that were not read as data.
func (p *Puzzle) Notes() []string {
	notes := slices.Clone(p.graph.twins)
	if p.flaw != "" {
		notes = append(notes, p.flaw)
	}
	return append(notes, p.notes...)
}
