package graph

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// readPreamble reads a line above the first edge of a table, and reports whether it is no edge.
func (r *tableReader) readPreamble(line input.Line) (bool, error) {
	isDeclaration := r.kind(r.table, line) == input.Declaration
	switch {
	case strings.HasPrefix(line.Text, "% bip"):
		return true, errors.New("a bipartite graph of KONECT gives the same numbers to the nodes of its two sides; " +
			"name them apart, and remove this line")
	case strings.HasPrefix(line.Text+" ", "% "):
	case isDeclaration && !isNumbers(line):
		return true, r.readDeclaration(line)
	case isNumbers(line) && len(r.counts) < 2 && (isDeclaration || r.opt.First == firstCounts):
		r.Notef("%v is read as counts, and is no edge", line)
		r.countsLine = cmp.Or(r.countsLine, line)
		for field := range strings.FieldsFuncSeq(line.Text, input.IsSeparator) {
			n, _ := strconv.Atoi(field)
			r.counts = append(r.counts, n)
		}
	default:
		return false, nil
	}
	return true, nil
}

func isNumbers(line input.Line) bool { return strings.Trim(line.Text, "0123456789 \t,;|\"") == "" }

// checkCounts compares the numbers above the edges with the graph. They may count more
// nodes than the edges name, and one other number may come first.
func (r *tableReader) checkCounts() error {
	n, nodes, edges := r.counts, len(r.names), r.rows
	fit := func(a, b int) bool { return a >= nodes && b == edges || b >= nodes && a == edges }
	switch {
	case r.opt.First == firstCounts && len(n) < 2:
		return r.firstLine.Errorf("first=counts wants the numbers of nodes and edges above the first edge")
	case n == nil, len(n) == 2 && fit(n[0], n[1]):
	case len(n) == 1 && (n[0] == edges || n[0] >= nodes || !r.isNode(strconv.Itoa(n[0]))):
	case len(n) > 2 && (fit(n[0], n[1]) || fit(n[1], n[2])):
		r.Notef("the other numbers above the edges are not used; from= and to= give the start and the goal")
	default:
		return r.countsLine.Errorf("%.40q is no edge like the others, nor does it give the numbers of nodes "+
			"and edges, which are %d and %d; # marks a title", r.countsLine.Text, nodes, edges)
	}
	return nil
}

var headers = []string{"from to", "to from", "source target", "target source"}

// checkFirstLine refuses a first line that could as well be something else, unless first= says.
func (r *tableReader) checkFirstLine() error {
	line, h, first := r.firstLine, r.table.Header, r.edges[0]
	tail, head := r.names[first.from], r.names[first.to]
	touchesFirst := func(e edge) bool { return min(e.from, e.to) <= first.to } // its nodes come first
	nodes, isNumber := input.Whole(tail)
	mayCountNodes := isNumber && nodes >= len(r.names)-3 && !r.isNode(strconv.Itoa(nodes+1))
	mayCount := len(r.counts) < 2 && mayCountNodes && input.IsWhole(head)
	other := ""
	switch {
	case r.opt.First != "":
	case h != nil && len(h.Headings) == 2 && slices.ContainsFunc(h.Headings, r.isNode):
		line, other = h.Line, "a header; if it is that, write from and to"
	case h != nil, len(r.edges) == 1:
	case slices.Contains(headers, fold(r.names[r.edges[1].from]+" "+r.names[r.edges[1].to])):
		other = "a title above a header; if it is that, begin it with #"
	case r.mayBeMatrix():
		other = "a row of an adjacency matrix, which is not read"
	case line.Number == 1 && r.table.MayNumberColumns(line): // SNAP has comments above its 0 and 1
		other = "the header of a data frame; if it is that, begin it with #"
	case r.width == 2 && !isNumber && !slices.ContainsFunc(r.edges[1:], touchesFirst):
		other = "a header or a title, as no other line names its nodes; if it is that, begin it with #"
	case mayCount && head == strconv.Itoa(len(r.edges)-1):
		other = "the numbers of nodes and edges; if it is those, add first=counts"
	case mayCount: // a contest's file may end with a query, or with 0 0
		r.Notef("%v is read as an edge; if it gives the numbers of nodes and edges, add first=counts", line)
	}
	if other == "" {
		return nil
	}
	r.former.First = firstEdge
	return line.Errorf("this could be %s; if it is an edge, add first=edge", other)
}

// mayBeMatrix reports whether the edges are a square of numbers with zeros on its diagonal.
func (r *tableReader) mayBeMatrix() bool {
	e := r.edges
	return len(e) == r.width && fold(r.names[e[0].from]) == "0" && fold(r.names[e[1].to]) == "0" &&
		(r.costless || e[2].cost == 0)
}
