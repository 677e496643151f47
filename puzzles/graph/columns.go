package graph

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// The places of a row's cells, below a header.
const (
	fromCell = iota
	toCell
	costCell
	directionCell
	reverseCell
)

var (
	fromWords = []string{"from", "source", "src", "origin", "start", "tail", "parent", "u", "node1", "city1"}
	toWords   = []string{"to", "target", "dst", "destination", "dest", "end", "head", "child", "v", "node2", "city2"}
	// likeDirection matches the headings that may say which way an edge goes.
	likeDirection = regexp.MustCompile(
		`direct(ed|ion)|(one|two).?way|^dir$|^rcost|(^|[ _-])(reversed?|rev|return|back|backward)($|[ _-]|cost)`)
)

// edgeColumns returns the columns of a header in the order of fromCell and the rest.
func (r *tableReader) edgeColumns(h *input.Header) ([]int, error) {
	from, to := named(h, fromWords...), named(h, toWords...)
	if min(from, to) < 0 { // as in from_id
		from, to = h.Find(fromWords...), h.Find(toWords...)
	}
	isEdge := len(h.Headings) == 2 && r.opt.First == firstEdge || slices.ContainsFunc(h.Headings, looksNumeric)
	if min(from, to) < 0 || isEdge {
		return nil, nil
	}
	h.Use(from, "where an edge begins")
	h.Use(to, "where it ends")
	numbers := map[string]string{}
	for _, column := range h.Where(anyHeading) {
		heading := strings.ToLower(h.Headings[column])
		numbers[heading] = cmp.Or(numbers[heading], h.Cell(column, looksNumeric))
	}
	name, err := r.chooseCost(numbers)
	if err != nil {
		return nil, err
	}
	cost, direction, reverse := -1, -1, -1
	if name != "" {
		r.costKey, cost = name, h.Use(named(h, name), "the cost")
		reverse = named(h, "reverse_"+name, "reverse "+name, name+"_reverse", "r"+name)
	}
	if h.Use(reverse, "the cost of the way back") < 0 {
		direction = h.Use(directionColumn(h), "the direction")
	}
	if unknown := h.Where(likeDirection.MatchString); unknown != nil && r.opt.Edges == "" {
		return nil, r.askDirection("the column " + h.Quote(unknown[0]) + " is not understood, and may give directions")
	}
	r.columns = []int{from, to, cost, direction, reverse}
	return r.columns, nil
}

// named returns the unused column whose whole heading is the earliest of the names, or -1.
func named(h *input.Header, names ...string) int {
	for _, name := range names {
		if columns := h.Where(func(heading string) bool { return strings.EqualFold(heading, name) }); columns != nil {
			return columns[0]
		}
	}
	return -1
}

func anyHeading(string) bool { return true }

func directionColumn(h *input.Header) int {
	saysDirection := func(cell string) bool { return directionOf("", cell) != "" }
	for _, column := range h.Where(anyHeading) {
		if directionOf(h.Headings[column], "yes") != "" || h.Cell(column, saysDirection) != "" {
			return column
		}
	}
	return -1
}

// directionOf returns what a cell means under a heading, or "". T and F mean nothing,
// as they may also stand for to and from.
func directionOf(heading, cell string) string {
	yes, no := "", ""
	switch strings.ToLower(heading) {
	case directed, "oneway", "one_way", "one-way", "one way":
		yes, no = directed, undirected
	case undirected, "bidirectional", "twoway", "two_way", "two-way", "two way":
		yes, no = undirected, directed
	}
	switch cell = strings.ToLower(cell); cell {
	case directed, undirected:
		return cell
	case "yes", "y", "true", "1":
		return yes
	case "no", "n", "false", "0":
		return no
	}
	return ""
}
