package graph

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// The parser holds the whole tree, and checks it by recursion.
const (
	maxDOTBytes  = 4 << 20
	maxDOTBraces = 10_000
)

type dotReader struct {
	*edgeReader
	// strictCosts is for a strict graph, in which an edge that is given again replaces the first.
	strictCosts map[[2]string]string
}

// readDOT reads the language of Graphviz.
func (r *dotReader) readDOT(text string) error {
	g, err := parseDOT(text)
	if err != nil {
		return err
	}
	r.declared = undirected
	if g.Directed {
		r.declared = directed
	}
	if g.Strict {
		r.strictCosts = map[[2]string]string{}
	}
	if err := r.readStatements(g.Stmts, map[string]string{}); err != nil {
		return err
	}
	r.nameNodes()
	return nil
}

var syntaxError = regexp.MustCompile(`(?s)^(\d+):\d+: error: .*; got: (.*)`)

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
	if err != nil {
		if m := syntaxError.FindStringSubmatch(err.Error()); m != nil {
			return nil, fmt.Errorf("line %s: DOT does not allow %.60s here", m[1], m[2])
		}
		return nil, fmt.Errorf("this is not valid DOT: %.200v", err)
	}
	if len(file.Graphs) != 1 {
		return nil, fmt.Errorf("the file has %d graphs; keep one", len(file.Graphs))
	}
	return file.Graphs[0], nil
}

// readStatements reads a graph or a subgraph, whose edges have some attributes by default.
func (r *dotReader) readStatements(statements []ast.Stmt, defaults map[string]string) (err error) {
	for _, statement := range statements {
		switch s := statement.(type) {
		case *ast.NodeStmt:
			err = r.mention(unquoteID(s.Node.ID), input.Line{})
		case *ast.AttrStmt:
			if s.Kind == ast.EdgeKind {
				defaults = withAttributes(defaults, s.Attrs)
			}
		case *ast.Subgraph:
			err = r.readStatements(s.Stmts, defaults)
		case *ast.EdgeStmt:
			err = r.readChain(s, withAttributes(defaults, s.Attrs))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func withAttributes(defaults map[string]string, more []*ast.Attr) map[string]string {
	attributes := maps.Clone(defaults)
	for _, a := range more {
		attributes[strings.ToLower(unquoteID(a.Key))] = strings.TrimSpace(unquoteID(a.Val))
	}
	delete(attributes, "") // which stands for no cost
	return attributes
}

// readChain reads a statement such as A -> B -> C.
func (r *dotReader) readChain(s *ast.EdgeStmt, attributes map[string]string) error {
	for end, next := s.From, s.To; next != nil; end, next = next.Vertex, next.To {
		tail, isNode := end.(*ast.Node)
		head, isNodeToo := next.Vertex.(*ast.Node)
		if !isNode || !isNodeToo {
			return errors.New("an edge to or from a subgraph, as in A -> {B C}, is not read; write each edge by itself")
		}
		from, to := unquoteID(tail.ID), unquoteID(head.ID)
		if err := r.readEdge(from, to, next.Directed, attributes); err != nil {
			return fmt.Errorf("the edge from %.40q to %.40q: %w", from, to, err)
		}
	}
	return nil
}

func (r *dotReader) readEdge(from, to string, isArrow bool, attributes map[string]string) error {
	ends, usualDir := [2]string{from, to}, "forward"
	if !isArrow {
		ends, usualDir = [2]string{min(from, to), max(from, to)}, "none"
	}
	cost, err := r.costAmong(attributes)
	earlier, isRepeat := r.strictCosts[ends]
	switch dir, label := attributes["dir"], attributes["label"]; {
	case err != nil:
		return err
	case !isArrow && r.declared == directed:
		return errors.New("a digraph joins its nodes with ->")
	case dir != "" && dir != usualDir && r.opt.Edges == "":
		return r.askDirection(fmt.Sprintf("dir=%.20s may only change the drawing", dir))
	case label != cost && strings.ContainsAny(label, "0123456789") && r.opt.Cost == "":
		return r.askCost(strings.Fields(r.costKey + " label"))
	case isRepeat && earlier != cost:
		return errors.New("a strict graph gives it two costs; keep one")
	case r.strictCosts != nil:
		r.strictCosts[ends] = cost
	}
	return r.link(from, to, cost, "", input.Line{})
}

func unquoteID(id string) string {
	if strings.HasPrefix(id, `"`) || strings.HasPrefix(id, "<") {
		return strings.ReplaceAll(id[1:len(id)-1], `\"`, `"`)
	}
	return id
}
