package graph

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

const edgeExample = `"from to cost", as in S A 3`

// An edgeReader builds a graph from a file in any of the formats.
type edgeReader struct {
	*graph
	*input.Notes
	opt     Options
	amounts amountReader
	// ends has the two names of each edge, until nameNodes. Looking them up is most of the
	// work, and a fault or a limit need not wait for it.
	ends []string
	// firstLine is that of the first edge, and costKey is the column or attribute of the cost.
	firstLine input.Line
	costKey   string
	costless  bool

	// declared is the direction of every edge, if a line or the format gives one.
	declared string
	// saysDirection says that the file gives directions in any way.
	saysDirection bool
	// former is opt with what older releases assumed, where this one asks or reads otherwise.
	former Options
}

// readEdges returns the reader even with an error.
func readEdges(text string, opt Options) (*edgeReader, error) {
	lines := min(strings.Count(text, "\n")+1, maxEdges)
	r := &edgeReader{
		graph: &graph{nodes: map[string]int{}, folded: map[string]int{}, edges: make([]edge, 0, lines), scale: 1},
		Notes: new(input.Notes), opt: opt, former: opt, amounts: amountReader{what: "cost"},
		ends: make([]string, 0, 2*lines),
	}
	format, err := input.Expect(text, "a list of edges, or a file of DIMACS, Matrix Market, networkx or DOT",
		input.DIMACS, input.MatrixMarket, input.Networkx, input.DOT)
	switch format {
	case input.DIMACS, input.MatrixMarket:
		err = (&numberedReader{edgeReader: r}).readNumbered(text)
	case input.Networkx:
		err = r.readNetworkx(text)
	case input.DOT:
		err = r.readDOT(text)
	case input.Plain:
		err = (&tableReader{edgeReader: r}).readTable(text)
	}
	switch {
	case err != nil:
	case len(r.edges) == 0:
		err = fmt.Errorf("there are no edges; want a line for each: %s", edgeExample)
	case r.costKey == "" && opt.Cost != "" && opt.Cost != noCosts:
		err = fmt.Errorf("cost=%.40q names no attribute, and no column of a header such as from,to,km", opt.Cost)
	case r.costless && opt.Cost == "":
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
	if cost == "" || r.opt.Cost == noCosts {
		cost, r.costless = "1", true
	}
	from, fromErr := cleanName(from)
	to, toErr := cleanName(to)
	twoWay, directionErr := r.isTwoWay(direction)
	parsed, costErr := r.amounts.read(cost, line)
	if err := cmp.Or(fromErr, toErr, directionErr, costErr, r.refine(parsed.scale)); err != nil {
		return err
	}
	units, err := parsed.in(r.scale, "cost")
	if err != nil {
		return err
	}
	r.edges, r.ends, r.twoWay = append(r.edges, edge{cost: units}), append(r.ends, from, to), append(r.twoWay, twoWay)
	r.firstLine = cmp.Or(r.firstLine, line)
	return nil
}

// addNode adds a node that may have no edge.
func (r *edgeReader) addNode(name string) error {
	name, err := cleanName(name)
	if err == nil {
		r.add(name)
	}
	return err
}

// nameNodes numbers the nodes in the order in which the edges first name them.
func (r *edgeReader) nameNodes() {
	for i := range r.edges {
		r.edges[i].from, r.edges[i].to = r.add(r.ends[2*i]), r.add(r.ends[2*i+1])
	}
	r.ends = nil
}

// readLines reads a format that is no table, but has a line for each edge.
func (r *edgeReader) readLines(text string, cut func(string) string, read func(input.Line) error) error {
	for line := range input.Lines(text, cut) {
		if len(line.Text) > input.MaxRowBytes {
			return line.Errorf("longer than the limit of %d bytes", input.MaxRowBytes)
		}
		if err := read(line); err != nil {
			return line.Errorf("%w", err)
		}
	}
	r.nameNodes()
	return nil
}
