package graph

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// readPreamble reads a line above the first edge of a table, and reports whether it is no edge.
func (r *tableReader) readPreamble(line input.Line) (bool, error) {
	kind, numbers := r.kind(r.table, line), wholeNumbers(line)
	switch {
	case strings.HasPrefix(line.Text, "% bip"):
		return true, errors.New("a bipartite graph of KONECT gives the same numbers to the nodes of its two sides; " +
			"name them apart, and remove this line")
	case strings.HasPrefix(line.Text+" ", "% "):
	case kind == input.Declaration && numbers == nil:
		return true, r.readDeclaration(line)
	case numbers != nil && len(r.counts) < 2 && (kind == input.Declaration || r.opt.First == firstCounts):
		r.Notef("%v is read as counts, and is no edge", line)
		r.counts, r.countsLine = append(r.counts, numbers...), cmp.Or(r.countsLine, line)
	default:
		return false, nil
	}
	return true, nil
}

// wholeNumbers returns nil unless a line holds nothing else.
func wholeNumbers(line input.Line) (numbers []int) {
	separates := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|"`, r) }
	for field := range strings.FieldsFuncSeq(line.Text, separates) {
		n, ok := input.Whole(field)
		if !ok {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// checkCounts compares the numbers above the edges with the graph. They may count more
// nodes than the edges name, and one other number may come first.
func (r *tableReader) checkCounts() error {
	n, nodes, edges := r.counts, len(r.names), r.rows
	fit := func(a, b int) bool { return a >= nodes && b == edges || b >= nodes && a == edges }
	switch {
	case r.opt.First == firstCounts && len(n) < 2:
		return r.firstLine.Errorf("first=counts wants the numbers of nodes and edges above the first edge")
	case n == nil, len(n) == 2 && fit(n[0], n[1]):
	case len(n) == 1 && (n[0] == edges || n[0] >= nodes || !r.has(strconv.Itoa(n[0]))):
	case len(n) > 2 && (fit(n[0], n[1]) || fit(n[1], n[2])):
		r.Notef("the other numbers above the edges are not used; from= and to= give the start and the goal")
	default:
		return r.countsLine.Errorf("%.40q is no edge like the others, nor does it give the numbers of nodes "+
			"and edges, which are %d and %d; # marks a title", r.countsLine.Text, nodes, edges)
	}
	return nil
}

// checkFirstLine refuses a first line that could as well be something else, unless first= says.
func (r *tableReader) checkFirstLine(from, to string) error {
	line, h, first := r.firstLine, r.table.Header, r.edges[0]
	tail, head := r.names[first.from], r.names[first.to]
	touchesFirst := func(e edge) bool { return min(e.from, e.to) <= first.to } // its nodes come first
	isEnd := func(name string) bool { return fold(name) == fold(from) || fold(name) == fold(to) }
	highest := 0
	for _, name := range r.names[first.to+1:] {
		number, _ := input.Whole(name)
		highest = max(highest, number)
	}
	nodes, isNumber := input.Whole(tail)
	mayCount := len(r.counts) < 2 && isNumber && input.IsWhole(head) && nodes >= max(highest, len(r.names)-3)
	other := ""
	switch {
	case r.opt.First != "":
	case h != nil && len(h.Headings) == 2 && slices.ContainsFunc(h.Headings, r.isNode):
		line, other = h.Line, "a header; if it is that, write from and to"
	case h != nil, len(r.edges) == 1:
	case r.mayBeMatrix():
		other = "a row of an adjacency matrix, which is not read"
	case line.Number == 1 && r.table.MayNumberColumns(line): // SNAP has comments above its 0 and 1
		other = "the header of a data frame; if it is that, begin it with #"
	case r.width == 2 && !isNumber && !isEnd(tail) && !isEnd(head) && !slices.ContainsFunc(r.edges[1:], touchesFirst):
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
