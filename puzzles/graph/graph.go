package graph

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

const (
	maxEdges     = 2_000_000
	maxNodes     = 2 * maxEdges
	maxNameBytes = 200
)

// A graph is a list of edges between named nodes.
type graph struct {
	names []string
	// numbered says that the names are 1, 2 and so on. They are then in neither map,
	// as a short file may declare millions.
	numbered bool
	nodes    map[string]int
	// folded finds a node by the fold of its name, where that is not the name itself.
	// It holds ambiguous for a fold that several have.
	folded map[string]int
	edges  []edge
	// scale is the unit of the edges' costs.
	scale puzzles.CostScale
	// twoWay says of each edge whether it is undirected.
	twoWay []bool
	// twins notes the first two names that have the same fold.
	twins []string
}

const ambiguous = -1

type edge struct{ from, to, cost int }

// refine gives the costs a scale, if it is finer than theirs. A copy of g keeps the old ones.
func (g *graph) refine(scale puzzles.CostScale) (err error) {
	if scale <= g.scale {
		return nil
	}
	edges := slices.Clone(g.edges)
	for i, e := range edges {
		if edges[i].cost, err = (amount{e.cost, g.scale}).in(scale, "cost"); err != nil {
			return err
		}
	}
	g.edges, g.scale = edges, scale
	return nil
}

// arcs returns each way in which an edge may be taken. The way back follows its
// edge, unless the file has a line for it too, which then decides its place.
func (g *graph) arcs() []edge {
	if !slices.Contains(g.twoWay, true) {
		return g.edges
	}
	listed := make(map[[2]uint32]bool, len(g.edges))
	for _, e := range g.edges {
		listed[e.ends()] = true
	}
	var arcs, late []edge
	for i, e := range g.edges {
		arcs = append(arcs, e)
		back := edge{e.to, e.from, e.cost}
		switch {
		case !g.twoWay[i]:
		case listed[back.ends()]:
			late = append(late, back)
		default:
			arcs = append(arcs, back)
		}
	}
	return append(arcs, late...)
}

// direction says whether the edges are directed.
func (g *graph) direction() string {
	switch {
	case !slices.Contains(g.twoWay, true):
		return "directed"
	case !slices.Contains(g.twoWay, false):
		return "undirected"
	}
	return "some directed and some undirected"
}
