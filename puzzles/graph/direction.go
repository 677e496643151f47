package graph

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

var (
	// declaration matches a line that says only whether the graph is directed.
	declaration = regexp.MustCompile(
		`(?i)^\W*(?:(?:type|graph|edges)\W+)?(?:(un)?directed(?:\W+(?:weighted|graph|edges))*|` +
			`directed\W+(?:(false|no)|true|yes))\W*$`)
	// directionComment matches what SNAP and KONECT write above their edges.
	directionComment = regexp.MustCompile(
		`(?i)^(?:[#%]\s*(un)?directed(?:\W*$|\s+(?:weighted|graph|network|edges)\b)|%\s*(?:(sym)|asym)\b)`)

	errBothDirections = errors.New("the file says both that its edges are directed and undirected; keep one")
)

// readDeclaration takes the word of a line such as "undirected" for every edge.
func (r *edgeReader) readDeclaration(line input.Line) error {
	direction := directed
	if m := declaration.FindStringSubmatch(line.Text); m[1]+m[2] != "" {
		direction = undirected
	}
	switch {
	case len(r.edges) > 0:
		return errors.New("this line says whether the edges are directed; move it above them")
	case r.declared != "" && r.declared != direction:
		return errBothDirections
	}
	r.declared = direction
	r.Notef("%v says whether the edges are directed", line)
	return nil
}

// isTwoWay weighs what a line says of its edge, what the file says of all, and the option.
func (r *edgeReader) isTwoWay(direction string) (bool, error) {
	direction = cmp.Or(direction, r.declared)
	switch {
	case direction == "":
		return r.opt.Edges == undirected, nil
	case r.declared != "" && direction != r.declared:
		return false, errBothDirections
	case direction == undirected && r.opt.Edges == directed:
		return false, errors.New("the file says that this edge is undirected; leave out edges=directed")
	}
	r.saysDirection = true
	return direction == undirected || r.opt.Edges == undirected, nil
}

// heedComments gives the edges the direction of a comment, if nothing else gives one.
// Several comments, or one among the edges, may each speak of only a part.
func (r *edgeReader) heedComments(text string) error {
	if r.opt.Edges != "" || r.saysDirection {
		return nil
	}
	for _, title := range r.Skipped {
		if strings.Contains(strings.ToLower(title.Text), undirected) {
			return title.Errorf("%w", r.askDirection("this line may say that the edges are undirected"))
		}
	}
	var says input.Line
	for line := range input.AllLines(text) {
		m := directionComment.FindStringSubmatch(line.Text)
		if m == nil {
			continue
		}
		if m[1]+m[2] != "" {
			says = line
		}
		if says.Number != 0 && (r.saysDirection || line.Number > r.firstLine.Number) {
			return line.Errorf("%w", r.askDirection("this comment may not hold for every edge"))
		}
		r.saysDirection = true
	}
	if says.Number != 0 {
		r.twoWay, r.former.Edges = slices.Repeat([]bool{true}, len(r.edges)), directed
		r.Notef("%v says that the edges are undirected", says)
	}
	return nil
}

func (r *edgeReader) askDirection(why string) error {
	r.former.Edges = directed
	return fmt.Errorf("%s; add edges=directed to take each edge as it is written, "+
		"or edges=undirected to take it both ways", why)
}
