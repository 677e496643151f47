package graph

import (
	"strconv"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

const maxNodes = 2 * maxEdges

// counts holds the numbers of nodes and edges that a file declares, or one of them.
type counts struct {
	// Line is the first that gives any.
	notation.Line
	numbers []int
	// numbered says that the nodes are 1, 2 and so on up to the first number.
	numbered bool
}

// wholeNumbers returns nil unless every field is one.
func wholeNumbers(fields []string) (numbers []int) {
	for _, field := range fields {
		n, ok := notation.Whole(field)
		if !ok {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

func (c counts) hasBoth() bool { return len(c.numbers) > 1 }

// checkCounts compares what the file declares with what it holds. It may declare
// more nodes than its edges name.
func (r *edgeReader) checkCounts() error {
	c, nodes, edges := r.counts, len(r.names), r.records
	fit := func(a, b int) bool { return a >= nodes && b == edges || b >= nodes && a == edges }
	switch n := c.numbers; {
	case r.opt.First == firstCounts && !c.hasBoth():
		return r.first.Errorf("first=counts wants the numbers of nodes and edges above the first edge")
	case n == nil:
	case c.numbered && n[1] != edges:
		return c.Errorf("the number of edges is given as %d, but the file has %d", n[1], edges)
	case c.numbered:
		for node := range n[0] {
			if _, err := r.add(strconv.Itoa(node+1), c.Number); err != nil {
				return err
			}
		}
	case len(n) == 1 && n[0] == edges:
		r.Notef("%v gives the number of edges", c.Line)
	case len(n) == 1 && n[0] >= nodes:
		r.Notef("%v is taken for the number of nodes, of which the edges name %d", c.Line, nodes)
	case len(n) == 1 && !r.has(strconv.Itoa(n[0])):
		r.Notef("%v is skipped, as it is neither the number of nodes nor that of edges, which are %d and %d", c.Line, nodes, edges)
	case len(n) == 3 && !fit(n[0], n[1]) && fit(n[1], n[2]):
		r.Notef("the first number of %v is not used; the next two give the numbers of nodes and edges", c.Line)
	case len(n) == 1 || !fit(n[0], n[1]):
		return c.Errorf("%.40q is no edge like the others, nor does it give the numbers of nodes and edges, which are %d and %d; if it is a title, begin it with #", c.Text, nodes, edges)
	case len(n) > 2:
		r.Notef("%v gives the numbers of nodes and edges; the rest of it is not used, as from= and to= give the start and the goal", c.Line)
	default:
		r.Notef("%v gives the numbers of nodes and edges", c.Line)
	}
	return nil
}

// doubtFirstEdge mentions a first edge that could also be the numbers of nodes and
// edges. The second number need not fit, as a contest's file may end with a query
// or with 0 0. If it does fit, and the line has no third, the file is refused.
func (r *edgeReader) doubtFirstEdge(width int) error {
	if len(r.edges) < 2 || r.counts.hasBoth() || r.opt.First != "" {
		return nil
	}
	n, rest := wholeNumbers([]string{r.names[r.edges[0].from], r.names[r.edges[0].to]}), r.edges[1:]
	if n == nil {
		return nil
	}
	named := map[int]bool{}
	for _, e := range rest {
		for _, node := range []int{e.from, e.to} {
			named[node] = true
			if number, _ := notation.Whole(r.names[node]); number > n[0] || len(named) > n[0]+1 { // 0 0 adds a node
				return nil
			}
		}
	}
	switch {
	case n[1] != len(rest):
		r.Notef("%v is read as an edge; if it gives the numbers of nodes and edges, add first=counts", r.first)
	case width == 2:
		return r.first.Errorf("this could be an edge, or the numbers of nodes and edges; say which, with first=edge or first=counts")
	default:
		r.Notef("%v is read as an edge, but it also fits the numbers of nodes and edges; if it gives those, add first=counts", r.first)
	}
	return nil
}
