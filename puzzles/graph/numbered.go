package graph

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// A numberedReader reads DIMACS and Matrix Market, which declare their counts and number their nodes from 1.
type numberedReader struct {
	*edgeReader
	// banner is the first line of Matrix Market, and has the number 0 in DIMACS.
	banner, countsLine input.Line
	edgeCount          int
	// form names the fields of an edge, once the counts are read.
	form []string
}

func (r *numberedReader) readNumbered(text string) error {
	err := r.readLines(text, input.CutComment, func(line input.Line) error {
		switch fields := strings.Fields(line.Text); {
		case r.banner.Number == 0 && r.form == nil && strings.EqualFold(strings.Trim(fields[0], "%"), "MatrixMarket"):
			r.banner = line
		case fields[0] == "c" && r.banner.Number == 0, fields[0][0] == '%':
		case r.form == nil:
			return r.readCounts(line)
		default:
			return r.readEdge(fields, line)
		}
		return nil
	})
	switch {
	case err != nil, r.edgeCount == len(r.edges):
		return err
	case r.form[0] == "e" && r.edgeCount == 2*len(r.edges): // as in the DSJC files
		r.Notef("line %d counts each edge twice", r.countsLine.Number)
		return nil
	}
	return r.countsLine.Errorf("the number of edges is given as %d, but the file has %d", r.edgeCount, len(r.edges))
}

// heading matches DIMACS's problem line, or Matrix Market's banner and sizes.
var heading = regexp.MustCompile(`^(?:p (sp|edges?|col)|` +
	`%%?matrixmarket matrix coordinate (real|double|integer|pattern) (general|symmetric) (\d+)) (\d+) (\d+)$`)

func (r *numberedReader) readCounts(line input.Line) error {
	m := heading.FindStringSubmatch(strings.ToLower(plainName(r.banner.Text + " " + line.Text)))
	switch {
	case m == nil && r.banner.Number == 0:
		return errors.New(`a DIMACS graph begins with "p sp NODES ARCS" or "p edge NODES EDGES"; # marks a title`)
	case m == nil, m[1] == "" && m[4] != m[5]:
		return fmt.Errorf("want the sizes of a square matrix, as in 4 4 5, and on line %d %%%%MatrixMarket matrix "+
			"coordinate, then real, integer or pattern, and then general or symmetric", r.banner.Number)
	}
	problem, entries, symmetry := m[1], m[2], m[3]
	nodes, _ := strconv.Atoi(m[5]) // which gives the largest int for a larger number
	r.edgeCount, _ = strconv.Atoi(m[6])
	switch {
	case nodes > maxNodes || r.edgeCount > maxEdges:
		return fmt.Errorf("more than the limit of %d nodes or %d edges", maxNodes, maxEdges)
	case problem == "sp":
		r.form = []string{"a", "from", "to", "cost"}
	case problem != "":
		r.form = []string{"e", "from", "to"}
	case entries == "pattern":
		r.form = []string{"from", "to"}
	default:
		r.form = []string{"from", "to", "cost"}
	}
	r.countsLine, r.declared, r.numbered, r.names = line, undirected, true, make([]string, nodes)
	if problem == "sp" || symmetry == "general" {
		r.declared = directed
	}
	for node := range r.names {
		r.names[node] = strconv.Itoa(node + 1)
	}
	return nil
}

func (r *numberedReader) readEdge(fields []string, line input.Line) error {
	if len(r.edges) == 0 && r.form[0] == "e" && len(fields) == 4 {
		r.form = append(r.form, "cost")
	}
	if len(fields) != len(r.form) || r.banner.Number == 0 && fields[0] != r.form[0] {
		return fmt.Errorf("want an edge %q, or a comment", strings.Join(r.form, " "))
	}
	if r.banner.Number == 0 {
		fields = fields[1:]
	}
	if !r.isNode(fields[0]) || !r.isNode(fields[1]) {
		return fmt.Errorf("want nodes from 1 to %d, as line %d declares", len(r.names), r.countsLine.Number)
	}
	return r.link(fields[0], fields[1], strings.Join(fields[2:], ""), "", line)
}
