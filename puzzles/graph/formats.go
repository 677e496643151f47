package graph

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// The signs by which the formats of other programs are known.
var (
	matrixMarketSign = regexp.MustCompile(`(?i)%MatrixMarket\b`)
	dimacsSign       = regexp.MustCompile(`(?m)^[ \t]*p[ \t]+(sp|edges?|col)[ \t]`)
	dimacsArc        = regexp.MustCompile(`(?m)^[ \t]*a([ \t]+\d+){3}\s*$`)
	networkxSign     = regexp.MustCompile(`(?m)^[^#\n]+[ \t,;]\{(['"].*['"]: .*)?\}[ \t\r]*$`)
)

// topOf returns the part of a file in which a sign is sought.
func topOf(text string) string { return text[:min(len(text), maxLineBytes)] }

// declare takes the numbers of nodes and edges from a format that numbers its nodes.
func (r *edgeReader) declare(line notation.Line, nodes, edges int) error {
	switch {
	case r.opt.Cost != "" && r.opt.Cost != noCosts:
		return fmt.Errorf("cost=%.40q names a column, but this format has no header", r.opt.Cost)
	case r.opt.First == firstEdge:
		return errors.New("this format begins with its counts; leave out first=edge")
	case nodes > maxNodes || edges > maxEdges:
		return fmt.Errorf("more than the limit of %d nodes or %d edges", maxNodes, maxEdges)
	}
	r.declaresDirection = true
	r.counts = counts{line, []int{nodes, edges}, true}
	return nil
}

// numberedEdge adds an edge from the fields "from to cost" or "from to".
func (r *edgeReader) numberedEdge(fields []string, line notation.Line) error {
	nodes := r.counts.numbers[0]
	for i, field := range fields[:2] {
		node, ok := notation.Whole(field)
		if !ok || node < 1 || node > nodes {
			return fmt.Errorf("%.40q is no node; line %d declares the nodes 1 to %d", field, r.counts.Number, nodes)
		}
		fields[i] = strconv.Itoa(node)
	}
	cost := ""
	if len(fields) > 2 && r.opt.Cost != noCosts {
		cost = fields[2]
	}
	return r.edge(fields[0], fields[1], cost, false, line)
}

// readDIMACS reads the shortest-path format, "p sp" with directed arcs, and the
// format of cliques and colourings, "p edge" with undirected edges.
func (r *edgeReader) readDIMACS(text string) error {
	width := 0 // of the first edge
	return r.Scan(text, func(line notation.Line) (notation.Kind, error) {
		fields := strings.Fields(notation.CutComment(line.Text))
		switch {
		case len(fields) == 0 || fields[0] == "c":
			return notation.Frame, nil
		case !r.counts.numbered:
			return r.readProblemLine(line, fields)
		case !r.undirected && (fields[0] != "a" || len(fields) != 4):
			return notation.Data, errors.New(`want an arc "a from to cost", or c before a comment`)
		case r.undirected && (fields[0] != "e" || len(fields) < 3 || len(fields) > 4 || width != 0 && len(fields) != width):
			return notation.Data, errors.New(`want an edge "e from to", with a cost on every line or on none, or c before a comment`)
		}
		width = len(fields)
		return notation.Data, r.numberedEdge(fields[1:], line)
	})
}

func (r *edgeReader) readProblemLine(line notation.Line, fields []string) (notation.Kind, error) {
	err := errors.New(`a DIMACS graph begins with "p sp NODES ARCS" or "p edge NODES EDGES", and has c before a comment`)
	if fields[0] != "p" && fields[0] != "a" && fields[0] != "e" && !slices.Contains(fields, "p") {
		return notation.Title, err
	}
	if len(fields) != 4 || fields[0] != "p" || !slices.Contains([]string{"sp", "edge", "edges", "col"}, fields[1]) {
		return notation.Data, err
	}
	n := wholeNumbers(fields[2:])
	if n == nil {
		return notation.Data, err
	}
	r.undirected = fields[1] != "sp"
	r.Notef("%v declares a graph in the DIMACS format", line)
	return notation.Data, r.declare(line, n[0], n[1])
}

var matrixMarketBanner = regexp.MustCompile(`(?i)^\s*%%?MatrixMarket\s+matrix\s+coordinate\s+(real|double|integer|pattern)\s+(general|symmetric)\s*$`)

// readMatrixMarket reads a sparse square matrix, whose entry in row i and column j
// is an edge from i to j.
func (r *edgeReader) readMatrixMarket(text string) error {
	width := 0 // of an entry, once the banner is read
	return r.Scan(text, func(line notation.Line) (notation.Kind, error) {
		fields := strings.Fields(notation.CutComment(line.Text))
		switch {
		case width == 0 && !matrixMarketSign.MatchString(line.Text):
			return notation.Title, errors.New("a Matrix Market file begins with %%MatrixMarket")
		case width == 0:
			m := matrixMarketBanner.FindStringSubmatch(strings.ToLower(line.Text))
			if m == nil {
				return notation.Data, errors.New("want %%MatrixMarket matrix coordinate, then real, integer or pattern, and then general or symmetric")
			}
			width = 3
			if m[1] == "pattern" {
				width = 2
			}
			r.undirected = m[2] == "symmetric"
			r.Notef("line %d declares a %s matrix in the Matrix Market format", line.Number, m[2])
			return notation.Data, nil
		case len(fields) == 0 || strings.HasPrefix(fields[0], "%"):
			return notation.Frame, nil
		case !r.counts.numbered:
			n := wholeNumbers(fields)
			if len(n) != 3 || n[0] != n[1] {
				return notation.Data, errors.New("want the numbers of rows, columns and entries of a square matrix, as in 4 4 5")
			}
			return notation.Data, r.declare(line, n[0], n[2])
		case len(fields) != width:
			return notation.Data, fmt.Errorf("%d fields, want %d", len(fields), width)
		}
		return notation.Data, r.numberedEdge(fields, line)
	})
}

// attribute matches the first item of a Python dictionary, and what follows it.
var attribute = regexp.MustCompile(`^\s*['"]([^'"]*)['"]:\s*(?:np\.\w+\(([^()]*)\)|('[^']*'|"[^"]*"|\[[^\]]*\]|\([^)]*\)|[^,\s]+))\s*(?:,|$)`)

// readNetworkx reads the lines of write_edgelist: A B {'weight': 2}. The keys of
// a line are its header.
func (r *edgeReader) readNetworkx(text string) error {
	var (
		h       *notation.Header
		costAt  int
		costKey string
	)
	return r.Scan(text, func(line notation.Line) (notation.Kind, error) {
		hasBraces := strings.ContainsAny(line.Text, "{}")
		if !hasBraces {
			if found, err := r.readPreamble(line, 2, false); found {
				return notation.Frame, err
			}
		}
		ends, keys, values, err := splitNetworkx(line.Text)
		if err != nil && len(ends) != 2 && !hasBraces {
			return notation.Title, err
		}
		if err != nil {
			return notation.Data, err
		}
		if h == nil || !slices.Equal(keys, h.Headings) {
			h = notation.NewHeader(line, keys)
			costAt, err = edgeForm.amountColumn(h, r.opt.Cost, func(column int) bool { return looksNumeric(values[column]) })
			if err != nil {
				return notation.Data, err
			}
			r.noteAttributes(h, costAt)
		}
		key, cost := "", ""
		if costAt >= 0 {
			key, cost = keys[costAt], values[costAt]
		}
		if r.records > 0 && key != costKey {
			return notation.Data, fmt.Errorf("this edge and that of line %d do not both have the attribute %.40q; give it to every edge, or add cost=none", r.first.Number, cmp.Or(costKey, key))
		}
		costKey = key
		return notation.Data, r.edge(ends[0], ends[1], cost, false, line)
	})
}

func (r *edgeReader) noteAttributes(h *notation.Header, costAt int) {
	const mostNotes = 20
	for column := range h.Headings {
		switch {
		case len(r.Notes()) >= mostNotes:
			r.Notef("further attributes are not used")
		case column == costAt:
			r.Notef("the attribute %s gives the cost", h.Quote(column))
		default:
			r.Notef("the attribute %s is not used", h.Quote(column))
		}
	}
}

func splitNetworkx(line string) (ends, keys, values []string, err error) {
	if len(line) > maxLineBytes {
		return nil, nil, nil, errLongLine
	}
	err = errors.New(`want two nodes and their attributes, as in A B {'weight': 2}`)
	names, items, _ := strings.Cut(line, "{")
	items, comment, closed := strings.Cut(items, "}")
	delimiter := ' '
	if last := strings.TrimRight(names, " "); last != "" && strings.Contains("\t,;", last[len(last)-1:]) {
		delimiter = rune(last[len(last)-1])
	}
	ends, _ = split(names, delimiter)
	if len(ends) != 2 || slices.Contains(ends, "") || !closed || cutComment(comment) != "" && strings.TrimSpace(comment) != "" {
		return ends, nil, nil, err
	}
	for strings.TrimSpace(items) != "" {
		m := attribute.FindStringSubmatch(items)
		if m == nil || m[2]+m[3] == "" {
			return ends, nil, nil, err
		}
		keys, values = append(keys, m[1]), append(values, m[2]+m[3])
		items = items[len(m[0]):]
	}
	return ends, keys, values, nil
}
