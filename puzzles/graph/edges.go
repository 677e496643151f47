package graph

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

var edgeForm = tableForm{
	nodes: []column{
		{"where an edge begins", []string{"from", "source", "src", "start", "origin", "tail", "parent", "u"}},
		{"where it ends", []string{"to", "target", "dst", "dest", "destination", "end", "head", "child", "v"}},
	},
	amount:   "cost",
	sure:     []string{"cost", "weight"},
	likely:   []string{"distance", "dist", "length", "time", "price", "value", "km", "miles", "w", "duration", "minutes", "hours", "seconds", "fare"},
	optional: true,
	example:  `"from to cost", as in S A 3`,
}

// An edgeReader builds a graph from a file in any of the formats.
type edgeReader struct {
	*graph
	notation.Scanner
	opt     Options
	amounts amountReader
	// declaresDirection says that a line tells of all edges whether they are
	// undirected, and hasWays that a column tells it of each.
	declaresDirection, undirected, hasWays bool
	counts                                 counts
	// records counts the lines that gave edges, of which first and last are two.
	records     int
	first, last notation.Line
	costless    bool
	// firstDirected is the first edge that the file says is not the same both ways.
	firstDirected notation.Line
	// endpointLines holds the first line of two fields to begin with each of endpointWords.
	endpointLines []endpointLine
}

func readEdges(text string, opt Options) (*edgeReader, error) {
	g := &graph{nodes: map[string]int{}, folded: map[string]int{}, scale: 1}
	r := &edgeReader{graph: g, Scanner: notation.Scanner{Cut: cutComment}, opt: opt, amounts: amountReader{what: "cost"}}
	read := r.readTable
	switch top := topOf(text); {
	case matrixMarketSign.MatchString(top):
		read = r.readMatrixMarket
	case dimacsSign.MatchString(top):
		read = r.readDIMACS
	case networkxSign.MatchString(top):
		read = r.readNetworkx
	}
	if err := read(text); err != nil {
		return nil, err
	}
	if r.edges == nil {
		return nil, errors.New(`there are no edges; want a line "from to cost" for each, such as S A 3`)
	}
	if r.costless && opt.Cost == "" {
		r.Notef("the file gives no costs, so each edge costs 1")
	}
	if opt.Edges == undirected && r.firstDirected.Number != 0 {
		r.Notef("%v is directed in the file, but edges=undirected takes every edge both ways", r.firstDirected)
	}
	return r, r.checkCounts()
}

// edge adds the edge of a line. An empty cost is 1.
func (r *edgeReader) edge(from, to, cost string, twoWay bool, line notation.Line) (err error) {
	parsed := amount{1, 1}
	if cost == "" {
		r.costless = true
	} else if parsed, err = r.amounts.read(cost, line); err != nil {
		return err
	}
	twoWay = twoWay || r.undirected
	if twoWay && r.opt.Edges == directed {
		return errors.New("the file says that this edge is undirected; leave out edges=directed")
	}
	if !twoWay && r.declaresDirection {
		r.firstDirected = cmp.Or(r.firstDirected, line)
	}
	if r.records == 0 {
		r.first = line
	}
	if line.Number != r.last.Number {
		r.records++
	}
	r.last = line
	return r.link(from, to, parsed, twoWay || r.opt.Edges == undirected, line.Number)
}

// declaration matches a line that says only whether the graph is directed.
var declaration = regexp.MustCompile(`(?i)^\W*(?:(?:type|graph|edges)\W+)?(?:(un)?directed(?:\W+(?:weighted|graph|edges))*|directed\W+(?:(false|no)|true|yes))\W*$`)

// readPreamble reports whether a line above the edges declares their direction,
// or the counts. width is the number of fields in an edge. isRecord says that the line
// has an edge's fields, however many numbers they hold, as in "(0,0) (0,1) 5".
func (r *edgeReader) readPreamble(line notation.Line, width int, isRecord bool) (bool, error) {
	if r.records > 0 || len(line.Text) > maxLineBytes {
		return false, nil
	}
	if m := declaration.FindStringSubmatch(line.Text); m != nil {
		r.Notef("%v says whether the edges are directed", line)
		return true, r.declareDirection(m[1]+m[2] != "")
	}
	numbers := wholeNumbers(strings.FieldsFunc(line.Text, notation.IsSeparator))
	couldBeEdge := isRecord || len(numbers) == width
	if numbers == nil || r.counts.hasBoth() || couldBeEdge && r.opt.First != firstCounts {
		return false, nil
	}
	if r.counts.numbers != nil {
		r.Notef("%v is read as the rest of line %d", line, r.counts.Number)
	}
	r.counts = counts{Line: cmp.Or(r.counts.Line, line), numbers: append(r.counts.numbers, numbers...)}
	return true, nil
}

// declareDirection takes the word of a line for every edge.
func (r *edgeReader) declareDirection(twoWay bool) error {
	if r.declaresDirection && r.undirected != twoWay {
		return errors.New("the file says both that its edges are directed and that they are undirected; keep one")
	}
	r.declaresDirection, r.undirected = true, twoWay
	return nil
}

func (r *edgeReader) readTable(text string) error {
	t, err := edgeForm.layOut(&r.Scanner, text, r.opt.Cost)
	if err != nil {
		return err
	}
	if t.header == nil && dimacsArc.MatchString(topOf(text)) {
		return r.readDIMACS(text) // it names the line where "p sp" is missing
	}
	ways, err := findWays(t)
	if err != nil {
		return err
	}
	r.hasWays = ways.directionAt >= 0 || ways.reverseAt >= 0
	add := func(cells []string, line notation.Line) error { return r.addRow(t, ways, cells, line) }
	err = r.Scan(text, func(line notation.Line) (notation.Kind, error) {
		if r.records == 0 && (t.header == nil || line.Number < t.header.Line.Number) {
			isRecord := t.header == nil && t.isRecord(line)
			if found, err := r.readPreamble(line, t.width, isRecord); found {
				return notation.Frame, err
			}
		}
		kind, err := t.read(line, add)
		if kind == notation.Remark && declaration.MatchString(line.Text) {
			return notation.Data, errors.New("this line says whether the edges are directed; move it above them")
		}
		return kind, err
	})
	if err != nil {
		return err
	}
	if t.header == nil {
		if err := r.doubtFirstEdge(t.width); err != nil {
			return err
		}
		r.noteLoneEdges()
	}
	if t.amountAt < 0 && t.width > len(t.nodes) {
		r.Notef("column %d is not used", t.width)
	}
	return cmp.Or(r.amounts.finish(t), t.finish(r.graph))
}

func (r *edgeReader) addRow(t *table, ways ways, cells []string, line notation.Line) error {
	from, to, cost := cells[t.nodeAt[0]], cells[t.nodeAt[1]], ""
	if t.amountAt >= 0 {
		cost = cells[t.amountAt]
	}
	if len(cells) == 2 {
		r.watchForEndpoint(from, line)
	}
	if ways.reverseAt >= 0 {
		return r.addEachWay(from, to, cost, cells[ways.reverseAt], line)
	}
	twoWay, err := ways.isTwoWay(cells)
	if err == nil && ways.directionAt >= 0 && r.declaresDirection {
		err = r.declareDirection(twoWay)
	}
	if err != nil {
		return err
	}
	if ways.directionAt >= 0 && !twoWay {
		r.firstDirected = cmp.Or(r.firstDirected, line)
	}
	return r.edge(from, to, cost, twoWay, line)
}

// addEachWay follows pgRouting, in which a negative cost means no edge that way.
func (r *edgeReader) addEachWay(from, to, cost, reverse string, line notation.Line) error {
	if !isSameAmount(cost, reverse) {
		if r.undirected {
			return errors.New("the file says that its edges are undirected, but this row does not give the same cost both ways; keep one of the two")
		}
		r.firstDirected = cmp.Or(r.firstDirected, line)
	}
	for _, way := range [][3]string{{from, to, cost}, {to, from, reverse}} {
		if _, err := r.add(way[0], line.Number); err != nil {
			return err
		}
		if way[2] == "" || strings.HasPrefix(way[2], "-") && looksNumeric(way[2]) {
			continue
		}
		if err := r.edge(way[0], way[1], way[2], false, line); err != nil {
			return err
		}
	}
	return nil
}
