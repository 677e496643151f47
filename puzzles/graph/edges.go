package graph

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

const (
	edgeExample  = `"from to cost", as in S A 3`
	maxLineBytes = 1 << 16
)

// An edgeReader builds a graph from a file in any of the formats.
type edgeReader struct {
	*graph
	*input.Notes
	opt     Options
	amounts amountReader
	// mentions holds each name as it is met, and the edges point into it until nameNodes.
	// Looking names up is most of the work, and a fault or a limit need not wait for it.
	mentions []mention
	// firstLine is that of the first edge, and costKey its attribute that gives the cost.
	firstLine input.Line
	costKey   string
	costless  bool

	// declared is the direction of every edge, if a line or the format gives one.
	declared string
	// saysDirection says that the file gives directions in any way.
	saysDirection bool
	// former is what older releases assumed, where this one asks or reads otherwise.
	former Options
}

type mention struct {
	name string
	line int
}

// readEdges needs from and to only to tell a header from an edge. It returns the reader
// even with an error.
func readEdges(text, from, to string, opt Options) (*edgeReader, error) {
	lines := min(strings.Count(text, "\n")+1, maxEdges)
	r := &edgeReader{
		graph: &graph{nodes: map[string]int{}, folded: map[string]int{}, edges: make([]edge, 0, lines), scale: 1},
		Notes: new(input.Notes), opt: opt, amounts: amountReader{what: "cost"}, mentions: make([]mention, 0, 2*lines),
	}
	format, err := input.Expect(text, "a list of edges, or a file of DIMACS, Matrix Market, networkx or DOT",
		input.DIMACS, input.MatrixMarket, input.Networkx, input.DOT)
	switch format {
	case input.DIMACS:
		err = (&numberedReader{edgeReader: r}).readDIMACS(text)
	case input.MatrixMarket:
		err = (&numberedReader{edgeReader: r}).readMatrixMarket(text)
	case input.Networkx:
		err = r.readNetworkx(text)
	case input.DOT:
		err = (&dotReader{edgeReader: r}).readDOT(text)
	case input.Plain:
		err = (&tableReader{edgeReader: r}).readTable(text, from, to)
	}
	if err == nil && len(r.edges) == 0 {
		err = fmt.Errorf("there are no edges; want a line for each: %s", edgeExample)
	}
	if r.costless && opt.Cost == "" {
		r.Notef("the file gives no costs, so each edge costs 1")
	}
	return r, err
}

// link adds the edge of a line, or else nothing. An empty cost is 1, and direction is
// what the line itself says, if anything.
func (r *edgeReader) link(from, to, cost, direction string, line input.Line) error {
	if len(r.edges) == maxEdges {
		return fmt.Errorf("more edges than the limit of %d", maxEdges)
	}
	from, fromErr := cleanName(from)
	to, toErr := cleanName(to)
	twoWay, directionErr := r.isTwoWay(direction)
	if err := cmp.Or(fromErr, toErr, directionErr); err != nil {
		return err
	}
	units, err := r.units(cost, line)
	if err != nil {
		return err
	}
	if len(r.edges) == 0 {
		r.firstLine = line
	}
	r.edges = append(r.edges, edge{len(r.mentions), len(r.mentions) + 1, units})
	r.mentions = append(r.mentions, mention{from, line.Number}, mention{to, line.Number})
	r.twoWay = append(r.twoWay, twoWay)
	return nil
}

// units reads a cost in the graph's scale, which it refines as needed.
func (r *edgeReader) units(cost string, line input.Line) (int, error) {
	if cost == "" || r.opt.Cost == noCosts {
		r.costless = true
		return r.scale.Units(), nil
	}
	parsed, err := r.amounts.read(cost, line)
	if err == nil {
		err = r.refine(parsed.scale)
	}
	if err != nil {
		return 0, err
	}
	return parsed.in(r.scale, "cost")
}

// mention adds a node that may have no edge.
func (r *edgeReader) mention(name string, line input.Line) error {
	name, err := cleanName(name)
	r.mentions = append(r.mentions, mention{name, line.Number})
	return err
}

// nameNodes numbers the nodes in the order in which the file first names them.
func (r *edgeReader) nameNodes() {
	nodes := make([]int32, len(r.mentions))
	for i, m := range r.mentions {
		nodes[i] = int32(r.add(m.name, m.line))
	}
	for i, e := range r.edges {
		r.edges[i].from, r.edges[i].to = int(nodes[e.from]), int(nodes[e.to])
	}
	r.mentions = nil
}

// eachLine passes on the lines of a format that is no table.
func (r *edgeReader) eachLine(text string, cut func(string) string, read func(input.Line) error) error {
	for line := range input.Lines(text, cut) {
		if len(line.Text) > maxLineBytes {
			return line.Errorf("longer than the limit of %d bytes", maxLineBytes)
		}
		if err := read(line); err != nil {
			return line.Errorf("%w", err)
		}
	}
	return nil
}
