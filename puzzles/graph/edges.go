package graph

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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
	// folded finds a node by its name in lower case, or holds ambiguous.
	folded map[string]int
	edges  []edge
	notes  []string
}

const ambiguous = -1

type edge struct{ from, to, cost int }

var edgeTable = tableForm{
	columns: [][]string{
		{"from", "source", "src", "start", "origin", "tail", "parent", "u"},
		{"to", "target", "dst", "dest", "destination", "end", "head", "child", "v"},
		{"cost", "weight", "distance", "dist", "length", "time", "price", "value", "km", "miles", "w"},
	},
	example: "S A 3",
}

func parseEdges(text string) (*graph, error) {
	g := &graph{nodes: map[string]int{}, folded: map[string]int{}}
	titles, err := edgeTable.read(text, func(fields []string, line int) error {
		if len(g.edges) == maxEdges {
			return fmt.Errorf("more edges than the limit of %d", maxEdges)
		}
		cost, err := parseAmount("cost", fields[2])
		if err != nil {
			return err
		}
		from, err := g.add(fields[0], line)
		if err != nil {
			return err
		}
		to, err := g.add(fields[1], line)
		g.edges = append(g.edges, edge{from, to, cost})
		return err
	})
	if err == nil {
		err = g.acceptTitles(titles, 2, len(g.edges))
	}
	if err == nil && g.edges == nil {
		err = errors.New(`there are no edges; want a line "from to cost" for each, such as S A 3`)
	}
	if err != nil {
		return nil, err
	}
	return g, nil
}

// acceptTitles lets a line pass as a title only if it has no node among its
// first fields. It then changes no answer, even if it was a faulty record.
func (g *graph) acceptTitles(titles []title, nameFields, records int) error {
	for _, t := range titles {
		if records == 0 && t.fault != nil {
			return fmt.Errorf("line %d: %w", t.line, t.fault)
		}
		for _, name := range t.fields[:min(nameFields, len(t.fields))] {
			if _, ok := g.folded[strings.ToLower(name)]; !ok {
				continue
			}
			if t.fault == nil {
				return fmt.Errorf("line %d: node %q stands above the header; move the line down, or begin it with #", t.line, name)
			}
			return fmt.Errorf("line %d: %w (if this is a title, begin it with #)", t.line, t.fault)
		}
	}
	return nil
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
	lower := strings.ToLower(name)
	twin, ok := g.folded[lower]
	if !ok {
		g.folded[lower] = node
		return node, nil
	}
	if g.notes == nil {
		g.notes = []string{fmt.Sprintf("%q on line %d and %q differ only in case, and are taken as two nodes", name, line, g.names[twin])}
	}
	g.folded[lower] = ambiguous
	return node, nil
}

func cellError(name string) error {
	return fmt.Errorf("%.20s is a spreadsheet's error, not a node; mend that cell", name)
}

// find finds a node by its name, or by that in another case if only one has it.
func (g *graph) find(name string) (node int, ok bool) {
	name = plainName(name)
	if node, ok = g.nodes[name]; !ok {
		node, ok = g.folded[strings.ToLower(name)]
	}
	return node, ok && node != ambiguous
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
