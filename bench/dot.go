package bench

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/algos"
)

// maxDrawnStates is about what Graphviz lays out in a minute.
const maxDrawnStates = 5000

// DrawGraph writes the instance's space as a Graphviz graph, with a solution of
// the fewest steps marked. With opt.Sym it draws the symmetry classes. It
// refuses a space of more than 5,000 states.
func (in *Instance) DrawGraph(ctx context.Context, w io.Writer, opt algos.Options) error {
	space, err := in.Space.open()
	if err != nil {
		return err
	}
	return space.drawGraph(ctx, w, opt)
}

func (s *space[S]) drawGraph(ctx context.Context, w io.Writer, opt algos.Options) error {
	p := s.problem
	// A census finds out, under the limits, whether the space is small enough.
	opt.Nodes, opt.Store = maxDrawnStates, algos.StoreHash
	if c, err := algos.Census(ctx, p, algos.CensusOptions{Options: opt}); err != nil {
		return err
	} else if c.Outcome == algos.NodeLimit {
		return fmt.Errorf("the space has more than the limit of %d states for a drawing; choose a smaller puzzle", maxDrawnStates)
	} else if c.Outcome != algos.Complete {
		return fmt.Errorf("the space could not be mapped: %s", c.Outcome)
	}
	canonical := func(state S) S { return state }
	if opt.Sym && p.Symmetry != nil {
		canonical = p.Symmetry.Canonical
	}

	type edge struct {
		from, to int
		move     string
	}
	var edges []edge
	states := []S{p.Start} // the first real state met of each class
	number := map[S]int{canonical(p.Start): 0}
	reachedBy := []int{-1} // each state's first edge
	for from := 0; from < len(states); from++ {
		for _, next := range p.Successors(states[from], nil) {
			to, known := number[canonical(next)]
			if !known {
				to = len(states)
				number[canonical(next)] = to
				states, reachedBy = append(states, next), append(reachedBy, len(edges))
			}
			edges = append(edges, edge{from, to, s.move(states[from], next)})
		}
	}

	const marked = `, color="#D55E00", penwidth=2.5`
	stateStyle, edgeStyle := make([]string, len(states)), make([]string, len(edges))
	for at := slices.IndexFunc(states, p.IsGoal); at >= 0; at = edges[reachedBy[at]].from {
		if stateStyle[at] = marked; at == 0 {
			break
		}
		edgeStyle[reachedBy[at]] = marked
	}

	out := bufio.NewWriter(w)
	fmt.Fprint(out, "digraph space {\n\tnode [shape=box, style=rounded, fontname=\"Courier\"];\n\tedge [fontname=\"Helvetica\", fontsize=10];\n")
	for i, state := range states {
		if p.IsGoal(state) {
			stateStyle[i] += ", peripheries=2"
		}
		fmt.Fprintf(out, "\tn%d [label=%s%s];\n", i, dotString(s.show(state)), stateStyle[i])
	}
	for i, e := range edges {
		fmt.Fprintf(out, "\tn%d -> n%d [label=%s%s];\n", e.from, e.to, dotString(" "+e.move), edgeStyle[i])
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}

// Graphviz reads backslash escapes and HTML entities in a label.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")

func dotString(text string) string {
	return `"` + dotEscapes.Replace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)) + `"`
}
