package graph

import (
	"fmt"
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

	// likeCost matches the headings of what adds up along a route, with or without a unit.
	likeCost = regexp.MustCompile(`^(cost|weight|distance|dist|length|price|fare|duration|km|miles|` +
		`hours|minutes|seconds|w)[ _]*([(\[].*|k?m|mi|min|s)?$`)
	// likeLabel matches the headings of numbers that only name a row.
	likeLabel = regexp.MustCompile(
		`^(|#|no\.?|nr\.?|.*\bid|.*_id|[efg]id|index|row|key|edge|number|label|name|type|unnamed.*)$`)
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
	cost, err := r.costColumn(h)
	if err != nil {
		return nil, err
	}
	direction, reverse := -1, -1
	if h.Use(cost, "the cost") >= 0 {
		name := strings.ToLower(h.Headings[cost])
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

// costColumn returns the column that the option, "cost" or "weight" names, or else one
// such as km if no other holds numbers. It is -1 if none does.
func (r *tableReader) costColumn(h *input.Header) (int, error) {
	switch column := named(h, r.costNames()...); {
	case r.opt.Cost == noCosts:
		return -1, nil
	case column >= 0:
		return column, nil
	case r.opt.Cost != "":
		return -1, fmt.Errorf("cost=%.40q must name one column, other than those of the nodes", r.opt.Cost)
	}
	var headings []string
	for _, column := range h.Where(mayBeCost) {
		if h.Holds(column, looksNumeric) {
			headings = append(headings, h.Headings[column])
		}
	}
	if len(headings) > 1 || len(headings) == 1 && !likeCost.MatchString(strings.ToLower(headings[0])) {
		return -1, r.askCost(headings)
	}
	return named(h, headings...), nil
}

// costNames are the headings or attributes that surely give the cost. The earliest wins.
func (r *edgeReader) costNames() []string {
	if r.opt.Cost != "" {
		return []string{strings.ToLower(r.opt.Cost)}
	}
	return []string{"cost", "weight"}
}

func mayBeCost(name string) bool {
	return !likeLabel.MatchString(name) && !likeDirection.MatchString(name)
}

// askCost is the error for columns or attributes of numbers, none of which is surely the cost.
func (r *edgeReader) askCost(names []string) error {
	r.former.Cost = formerCost(names)
	return fmt.Errorf("the cost could be %.200s; name it, as in cost=%.40s, or add cost=none for a cost of 1 an edge",
		`"`+strings.Join(names, `" or "`)+`"`, r.former.Cost)
}

func directionColumn(h *input.Header) int {
	saysDirection := func(cell string) bool { return directionOf("", cell) != "" }
	for _, column := range h.Where(func(string) bool { return true }) {
		if directionOf(h.Headings[column], "yes") != "" || h.Holds(column, saysDirection) {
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
