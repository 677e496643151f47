package graph

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// The parser holds the whole tree, and checks it by recursion.
const (
	maxDOTBytes  = 4 << 20
	maxDOTBraces = 10_000
	// maxDefaults bounds the attributes that are copied to each edge.
	maxDefaults = 20
)

// readDOT reads the language of Graphviz.
func (r *edgeReader) readDOT(text string) error {
	g, err := parseDOT(text)
	if err != nil {
		return err
	}
	r.declared = undirected
	if g.Directed {
		r.declared = directed
	}
	if err := r.readStatements(g.Stmts); err != nil {
		return err
	}
	r.nameNodes()
	if !g.Strict {
		return nil
	}
	costs := map[[2]uint32]int{} // in a strict graph the last of them would count, and not the cheapest
	for _, e := range r.arcs() {
		if cost, ok := costs[e.ends()]; ok && cost != e.cost {
			return fmt.Errorf("a strict graph has two costs from %s to %s; keep one", r.names[e.from], r.names[e.to])
		}
		costs[e.ends()] = e.cost
	}
	return nil
}

func parseDOT(text string) (g *ast.Graph, err error) {
	if len(text) > maxDOTBytes || strings.Count(text, "{") > maxDOTBraces {
		return nil, fmt.Errorf("this is past the limit for DOT of %d MiB or %d pairs of braces; write a list of edges",
			maxDOTBytes>>20, maxDOTBraces)
	}
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("this is not valid DOT: %.200v", p)
		}
	}()
	file, err := dot.ParseString(text + "\n") // a comment must end
	switch {
	case err != nil:
		return nil, fmt.Errorf("this is not valid DOT: %.200v", err)
	case len(file.Graphs) != 1:
		return nil, fmt.Errorf("the file has %d graphs; keep one", len(file.Graphs))
	}
	return file.Graphs[0], nil
}

var errSubgraph = errors.New("a subgraph, as in A -> {B C}, is not read; write each edge by itself, outside any")

func (r *edgeReader) readStatements(statements []ast.Stmt) error {
	defaults := map[string]string{}
	for _, statement := range statements {
		switch s := statement.(type) {
		case *ast.NodeStmt:
			if err := r.addNode(unquoteID(s.Node.ID)); err != nil {
				return err
			}
		case *ast.AttrStmt:
			if s.Kind == ast.EdgeKind {
				defaults = withAttributes(defaults, s.Attrs)
			}
			if len(defaults) > maxDefaults {
				return fmt.Errorf("edges have more attributes by default than the limit of %d", maxDefaults)
			}
		case *ast.Subgraph:
			return errSubgraph
		case *ast.EdgeStmt:
			if err := r.readChain(s, withAttributes(defaults, s.Attrs)); err != nil {
				return fmt.Errorf("in %.80q: %w", s, err)
			}
		}
	}
	return nil
}

func withAttributes(defaults map[string]string, more []*ast.Attr) map[string]string {
	attributes := maps.Clone(defaults)
	for _, a := range more {
		attributes[strings.ToLower(unquoteID(a.Key))] = strings.TrimSpace(unquoteID(a.Val))
	}
	return attributes
}

// readChain reads a statement such as A -> B -> C.
func (r *edgeReader) readChain(s *ast.EdgeStmt, attributes map[string]string) error {
	cost, err := r.costAmong(attributes)
	for end, next := s.From, s.To; next != nil && err == nil; end, next = next.Vertex, next.To {
		tail, isNode := end.(*ast.Node)
		head, isNodeToo := next.Vertex.(*ast.Node)
		switch label := attributes["label"]; {
		case !isNode || !isNodeToo:
			return errSubgraph
		case !next.Directed && r.declared == directed:
			return errors.New("a digraph joins its nodes with ->")
		case attributes["dir"] != "" && r.opt.Edges == "":
			return r.askDirection("dir may only change the drawing")
		case label != cost && strings.ContainsAny(label, "0123456789") && r.opt.Cost == "":
			return r.askCost(strings.Fields(r.costKey + " label"))
		}
		err = r.link(unquoteID(tail.ID), unquoteID(head.ID), cost, "", input.Line{})
	}
	return err
}

func unquoteID(id string) string {
	if strings.HasPrefix(id, `"`) || strings.HasPrefix(id, "<") {
		return strings.ReplaceAll(id[1:len(id)-1], `\"`, `"`)
	}
	return id
}
