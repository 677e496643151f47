package graph

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

const (
	maxEdges     = 2_000_000
	maxNameBytes = 200
)

// A graph is a list of edges between named nodes.
type graph struct {
	names []string
	nodes map[string]int
	// folded finds a node by the fold of its name, or holds ambiguous.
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

// link adds an edge, which is the same both ways if twoWay is set.
func (g *graph) link(from, to string, cost amount, twoWay bool, line int) error {
	if len(g.edges) == maxEdges {
		return fmt.Errorf("more edges than the limit of %d", maxEdges)
	}
	if err := g.refine(cost.scale); err != nil {
		return err
	}
	units, err := cost.in(g.scale, "cost")
	if err != nil {
		return err
	}
	tail, err := g.add(from, line)
	if err != nil {
		return err
	}
	head, err := g.add(to, line)
	g.edges = append(g.edges, edge{tail, head, units})
	g.twoWay = append(g.twoWay, twoWay)
	return err
}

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

func (g *graph) add(name string, line int) (node int, err error) {
	if node, ok := g.nodes[name]; ok {
		return node, nil
	}
	if len(name) > maxNameBytes {
		return 0, fmt.Errorf("the name %.20q… is longer than the limit of %d bytes", name, maxNameBytes)
	}
	if notation.IsCellError(name) {
		return 0, cellError(name)
	}
	if strings.ContainsFunc(name, isHidden) {
		return 0, fmt.Errorf("the name %+q holds an invisible character; remove it", name)
	}
	node = len(g.names)
	g.names, g.nodes[name] = append(g.names, name), node
	key := fold(name)
	twin, ok := g.folded[key]
	if !ok {
		g.folded[key] = node
		return node, nil
	}
	if g.twins == nil {
		how := "look alike"
		if strings.EqualFold(name, g.names[twin]) {
			how = "differ only in case"
		}
		g.twins = []string{fmt.Sprintf("%q on line %d and %q %s, and are taken as two nodes", name, line, g.names[twin], how)}
	}
	g.folded[key] = ambiguous
	return node, nil
}

// fold returns what the spellings of a name have in common: Ash, ash and "Ash.", or
// 1 and 1.0.
func fold(name string) string {
	name = strings.TrimSuffix(strings.ToLower(norm.NFKC.String(name)), ".")
	if looksNumeric(name) && strings.ContainsAny(name, ".e") && !thousand.MatchString(name) {
		if a, err := parseAmount("", name); err == nil && a.scale == 1 {
			return strconv.Itoa(a.units)
		}
	}
	return name
}

func cellError(name string) error {
	return fmt.Errorf("%.20s is a spreadsheet's error, not a node; mend that cell", name)
}

// find finds a node by its name, or by another spelling if only one has it.
func (g *graph) find(name string) (node int, ok bool) {
	name = plainName(name)
	if node, ok = g.nodes[name]; !ok {
		node, ok = g.folded[fold(name)]
	}
	return node, ok && node != ambiguous
}

// has reports whether some node has the name, in any spelling.
func (g *graph) has(name string) bool {
	_, ok := g.folded[fold(name)]
	return ok
}

// node is find with an error that lists the nodes.
func (g *graph) node(name string) (int, error) {
	if node, ok := g.find(name); ok {
		return node, nil
	}
	const listed = 12
	known := slices.Clone(g.names[:min(listed, len(g.names))])
	if len(g.names) > listed {
		known = append(known, "…")
	}
	return 0, fmt.Errorf("unknown node %.40q; the edges name %s", name, strings.Join(known, ", "))
}
