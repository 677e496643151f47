package graph

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// A tableReader reads a list of edges, with or without a header.
type tableReader struct {
	*edgeReader
	table *input.Table
	// columns is nil without a header.
	columns []int
	// width is the number of fields in the first edge, if there is no header.
	width int
	// rows counts the lines that gave edges, and counts holds the numbers above them.
	rows       int
	counts     []int
	countsLine input.Line
}

func (r *tableReader) readTable(text string) error {
	t, err := input.Form{
		Want: "a list of edges", Headings: "from,to,cost (an adjacency matrix is not read)",
		Kind: r.kind, Columns: r.edgeColumns, Names: true, MaxRows: maxEdges,
	}.Open(text)
	if err != nil {
		return err
	}
	r.table, r.Notes = t, &t.Notes
	if err := t.Each(r.read); err != nil || len(r.edges) == 0 {
		return err
	}
	r.nameNodes()
	return cmp.Or(r.checkSkipped(t), r.checkFirstLine(), r.checkCounts(), r.amounts.finish(t), r.heedComments(text))
}

func (r *tableReader) kind(t *input.Table, line input.Line) input.Kind {
	if len(line.Text) > input.MaxRowBytes {
		return input.Data
	}
	cells, err := t.Cells(line)
	fields := strings.FieldsFunc(line.Text, input.IsSeparator)
	isAboveHeader := t.Header != nil && line.Number < t.Header.Number
	switch {
	case strings.HasPrefix(line.Text+" ", "% "), declaration.MatchString(line.Text): // KONECT's comments have %
		return input.Declaration
	case isNumbers(line) && (isAboveHeader || len(cells) < 2 || t.Header == nil && len(cells) != t.Width):
		return input.Declaration
	case isAboveHeader:
		return input.Prose
	case t.Header != nil && err == nil && cells[toCell] != "", len(cells) == 2 && t.Width <= 2, endsLikeEdge(cells):
		return input.Data
	case t.Delimiter() == '\t' && endsLikeEdge(fields):
		return input.Data // between spaces
	case r.rows > 0 && looksNumeric(fields[len(fields)-1]) && !strings.Contains(line.Text, ": "):
		return input.Data // as A->G 1 is, and "Total: 3" is not
	}
	return input.Prose
}

func endsLikeEdge(fields []string) bool {
	return len(fields) > 2 && looksNumeric(fields[len(fields)-1])
}

func (r *tableReader) read(line input.Line) error {
	if r.rows == 0 {
		if isPreamble, err := r.readPreamble(line); isPreamble {
			return err
		}
	}
	cells, err := r.table.Cells(line)
	switch {
	case err != nil:
	case r.table.Header != nil:
		err = r.readRow(cells, line)
	default:
		err = r.readFields(cells, line)
	}
	if err == nil {
		r.rows++
	}
	return err
}

// readFields reads an edge of a file that has no header.
func (r *tableReader) readFields(cells []string, line input.Line) error {
	width := cmp.Or(r.width, len(cells))
	switch {
	case len(cells) < 2 || slices.Contains(cells, "") || slices.ContainsFunc(cells[:2], r.isNotation):
		return fmt.Errorf("want %s, separated alike on every line", edgeExample)
	case len(cells) != width:
		return fmt.Errorf("%d fields, but line %d has %d; quote a name that holds the separator",
			len(cells), r.firstLine.Number, width)
	case width > 3 && r.opt.Cost != noCosts:
		return fmt.Errorf("%d fields, want 3; name further columns in a header, or leave them out with cost=none; "+
			"an adjacency matrix is not read", width)
	}
	for _, cell := range cells[2:] {
		if !looksNumeric(cell) {
			return fmt.Errorf("the cost %.40q is not a number; want %s", cell, edgeExample)
		}
	}
	r.width, cells = width, append(cells, "")
	return r.link(cells[0], cells[1], cells[2], "", line)
}

// isNotation finds an arrow, the label of an adjacency list, and a separator that is not the file's.
func (r *tableReader) isNotation(name string) bool {
	return strings.TrimLeft(name, "-=<>→") == "" ||
		unicode.IsSpace(r.table.Delimiter()) && strings.IndexByte(":;,", name[len(name)-1]) >= 0
}

// readRow reads an edge below a header.
func (r *tableReader) readRow(cells []string, line input.Line) error {
	from, to, cost := cells[fromCell], cells[toCell], cells[costCell]
	if from == "" || to == "" || cost == "" && r.columns[costCell] >= 0 {
		return fmt.Errorf("a field is missing; want one for each column of the header on line %d, separated alike",
			r.table.Header.Number)
	}
	if r.columns[reverseCell] >= 0 {
		return r.linkEachWay(from, to, cost, cells[reverseCell], line)
	}
	direction := ""
	if column := r.columns[directionCell]; column >= 0 {
		if direction = directionOf(r.table.Header.Headings[column], cells[directionCell]); direction == "" {
			return fmt.Errorf("the column %s holds %.40q; want directed or undirected, or yes or no under a heading "+
				"such as oneway", r.table.Header.Quote(column), cells[directionCell])
		}
	}
	return r.link(from, to, cost, direction, line)
}

// linkEachWay follows pgRouting, in which a negative cost means no edge that way.
func (r *tableReader) linkEachWay(from, to, cost, reverse string, line input.Line) error {
	direction := directed
	if fold(cost) == fold(reverse) {
		direction = ""
	}
	r.saysDirection = true
	isOpen := func(cost string) bool { return cost != "" && !(cost[0] == '-' && looksNumeric(cost)) }
	switch there, back := isOpen(cost), isOpen(reverse); {
	case there && back:
		return cmp.Or(r.link(from, to, cost, direction, line), r.link(to, from, reverse, direction, line))
	case there:
		return r.link(from, to, cost, direction, line)
	case back:
		return r.link(to, from, reverse, direction, line)
	}
	return cmp.Or(r.addNode(from), r.addNode(to))
}
