// Package graphviz draws a small state space in the language of Graphviz.
package graphviz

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

// MaxStates is about what Graphviz lays out in a minute.
const MaxStates = 5000

// A Graph is the states that a start leads to, in breadth-first order.
type Graph struct {
	nodes []node
	edges []edge
}

type node struct {
	label string
	goal  bool
	// reachedBy is the first edge into the node. The start has none.
	reachedBy int
	marked    bool
}

type edge struct {
	from, to int
	label    string
	marked   bool
}

// Explore returns a problem's graph, with a solution of the fewest steps marked.
// With opt.Sym a node is a symmetry class, labelled with the first real state
// met in it. move and show write the labels.
func Explore[S comparable](ctx context.Context, p algos.Problem[S], opt algos.Options, move func(from, to S) string, show func(S) string) (*Graph, error) {
	g := &Graph{nodes: []node{{label: show(p.Start), goal: p.IsGoal(p.Start)}}}
	err := Walk(ctx, p, opt, MaxStates, func(from, to int, state, next S) {
		if to == len(g.nodes) {
			g.nodes = append(g.nodes, node{label: show(next), goal: p.IsGoal(next), reachedBy: len(g.edges)})
		}
		g.edges = append(g.edges, edge{from: from, to: to, label: move(state, next)})
	})
	if err != nil {
		return nil, err
	}
	g.markSolution()
	return g, nil
}

// Walk tells visit each step of a space of at most limit states. It numbers the
// states, or with opt.Sym their classes, in breadth-first order from 0.
func Walk[S comparable](ctx context.Context, p algos.Problem[S], opt algos.Options, limit int,
	visit func(from, to int, state, next S),
) error {
	if err := checkSize(ctx, p, opt, limit); err != nil {
		return err
	}
	canonical := func(state S) S { return state }
	if opt.Sym && p.Symmetry != nil {
		canonical = p.Symmetry.Canonical
	}
	states := []S{p.Start}
	number := map[S]int{canonical(p.Start): 0}
	for from := 0; from < len(states); from++ {
		for _, next := range p.Successors(states[from], nil) {
			to, known := number[canonical(next)]
			if !known {
				to = len(states)
				number[canonical(next)] = to
				states = append(states, next)
			}
			visit(from, to, states[from], next)
		}
	}
	return nil
}

// TooLarge is the error for a space of more states than a limit.
type TooLarge struct{ Limit int }

func (e TooLarge) Error() string {
	return fmt.Sprintf("the space has more than the limit of %d states for a drawing; choose a smaller puzzle", e.Limit)
}

// checkSize finds out by a census, under the limits, whether the space is small enough.
func checkSize[S comparable](ctx context.Context, p algos.Problem[S], opt algos.Options, limit int) error {
	opt.Nodes = int64(limit)
	opt.Store = algos.StoreHash
	census, err := algos.Census(ctx, p, algos.CensusOptions{Options: opt})
	switch {
	case err != nil:
		return err
	case census.Outcome == algos.NodeLimit:
		return TooLarge{limit}
	case census.Outcome != algos.Complete:
		return fmt.Errorf("the space could not be mapped: %s", census.Outcome)
	}
	return nil
}

func (g *Graph) markSolution() {
	at := slices.IndexFunc(g.nodes, func(n node) bool { return n.goal })
	if at < 0 {
		return
	}
	g.nodes[0].marked = true
	for at > 0 {
		g.nodes[at].marked = true
		step := &g.edges[g.nodes[at].reachedBy]
		step.marked = true
		at = step.from
	}
}

// Write writes the graph as a DOT file.
func (g *Graph) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, "digraph space {\n\tnode [shape=box, style=rounded, fontname=\"Courier\"];\n\tedge [fontname=\"Helvetica\", fontsize=10];\n")
	for i, n := range g.nodes {
		style := styleOf(n.marked)
		if n.goal {
			style += ", peripheries=2"
		}
		fmt.Fprintf(out, "\tn%d [label=%s%s];\n", i, quote(n.label), style)
	}
	for _, e := range g.edges {
		fmt.Fprintf(out, "\tn%d -> n%d [label=%s%s];\n", e.from, e.to, quote(" "+e.label), styleOf(e.marked))
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}

func styleOf(marked bool) string {
	if marked {
		return `, color="#D55E00", penwidth=2.5`
	}
	return ""
}

// Graphviz reads backslash escapes and HTML entities in a label.
var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")

func quote(label string) string {
	oneLine := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, label)
	return `"` + escapes.Replace(oneLine) + `"`
}
