package graph

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// A numberedReader reads a format that declares its counts, and numbers its nodes from 1.
type numberedReader struct {
	*edgeReader
	countsLine           input.Line
	nodeCount, edgeCount int
	// width is the number of fields in an edge, once it is known.
	width int
}

var problemLine = regexp.MustCompile(`^\s*p\s+(sp|edges?|col)\s+(\d+)\s+(\d+)\s*$`)

// readDIMACS reads the shortest-path format, "p sp" with directed arcs, and the
// format of cliques and colourings, "p edge" with undirected edges.
func (r *numberedReader) readDIMACS(text string) error {
	err := r.eachLine(text, input.CutComment, func(line input.Line) error {
		switch fields := strings.Fields(line.Text); {
		case fields[0] == "c":
			return nil
		case r.countsLine.Number == 0:
			return r.readProblemLine(line)
		case r.declared == directed && (fields[0] != "a" || len(fields) != 4):
			return errors.New(`want an arc "a from to cost", or c before a comment`)
		case r.declared == undirected && (fields[0] != "e" || len(fields) < 3 || len(fields) > 4):
			return errors.New(`want an edge "e from to", or c before a comment`)
		default:
			return r.readEdge(fields[1:], line)
		}
	})
	if err != nil {
		return err
	}
	if r.declared == undirected && r.edgeCount == 2*len(r.edges) { // as in the DSJC files
		r.Notef("line %d counts each edge twice", r.countsLine.Number)
		r.edgeCount /= 2
	}
	return r.finish()
}

func (r *numberedReader) readProblemLine(line input.Line) error {
	m := problemLine.FindStringSubmatch(line.Text)
	if m == nil {
		return errors.New(`a DIMACS graph begins with "p sp NODES ARCS" or "p edge NODES EDGES"; c marks a title`)
	}
	r.declared = undirected
	if m[1] == "sp" {
		r.declared = directed
	}
	return r.declareCounts(line, m[2], m[3])
}

var (
	banner = regexp.MustCompile(
		`^\s*%%?matrixmarket\s+matrix\s+coordinate\s+(real|double|integer|pattern)\s+(general|symmetric)\s*$`)
	sizeLine = regexp.MustCompile(`^\s*(\d+)\s+(\d+)\s+(\d+)\s*$`)
)

// readMatrixMarket reads a sparse square matrix, whose entry in row i and column j
// is an edge from i to j.
func (r *numberedReader) readMatrixMarket(text string) error {
	err := r.eachLine(text, input.CutComment, func(line input.Line) error {
		switch fields := strings.Fields(line.Text); {
		case r.declared == "":
			return r.readBanner(line)
		case fields[0][0] == '%':
			return nil
		case r.countsLine.Number != 0:
			return r.readEdge(fields, line)
		}
		m := sizeLine.FindStringSubmatch(line.Text)
		if m == nil || m[1] != m[2] {
			return errors.New("want the numbers of rows, columns and entries of a square matrix, as in 4 4 5")
		}
		return r.declareCounts(line, m[1], m[3])
	})
	if err != nil {
		return err
	}
	return r.finish()
}

func (r *numberedReader) readBanner(line input.Line) error {
	m := banner.FindStringSubmatch(strings.ToLower(line.Text))
	if m == nil {
		return errors.New("want %%MatrixMarket matrix coordinate first, then real, integer or pattern, " +
			"and then general or symmetric; # marks a title")
	}
	r.width, r.declared = 3, directed
	if m[1] == "pattern" {
		r.width = 2
	}
	if m[2] == "symmetric" {
		r.declared = undirected
	}
	return nil
}

func (r *numberedReader) declareCounts(line input.Line, nodes, edges string) error {
	r.countsLine = line
	r.nodeCount, _ = strconv.Atoi(nodes) // which gives the largest int for a larger number
	r.edgeCount, _ = strconv.Atoi(edges)
	switch {
	case r.opt.Cost != "" && r.opt.Cost != noCosts:
		return fmt.Errorf("cost=%.40q names a column, but this format has no header", r.opt.Cost)
	case r.nodeCount > maxNodes || r.edgeCount > maxEdges:
		return fmt.Errorf("more than the limit of %d nodes or %d edges", maxNodes, maxEdges)
	}
	return nil
}

// readEdge reads the fields "from to cost" or "from to".
func (r *numberedReader) readEdge(fields []string, line input.Line) error {
	if r.width = cmp.Or(r.width, len(fields)); len(fields) != r.width {
		return fmt.Errorf("%d numbers, want %d", len(fields), r.width)
	}
	for i, field := range fields[:2] {
		node, ok := input.Whole(field)
		if !ok || node < 1 || node > r.nodeCount {
			return fmt.Errorf("%.40q is no node; line %d declares the nodes 1 to %d",
				field, r.countsLine.Number, r.nodeCount)
		}
		if field[0] == '0' || strings.HasSuffix(field, ".0") {
			fields[i] = strconv.Itoa(node)
		}
	}
	cost := strings.Join(fields[2:], "")
	return r.link(fields[0], fields[1], cost, "", line)
}

func (r *numberedReader) finish() error {
	if r.edgeCount != len(r.edges) {
		return r.countsLine.Errorf("the number of edges is given as %d, but the file has %d", r.edgeCount, len(r.edges))
	}
	r.nameNodes()
	r.addNumbered(r.nodeCount)
	return nil
}
