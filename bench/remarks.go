package bench

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
)

const (
	boundMark   = " (bound)"
	inexactMark = "†"
)

// Mark returns what follows the name of the cells' search: " (bound)" for a
// bound, "†" for a search that does not promise the optimum, and else nothing.
func Mark(cells []*Cell) string {
	switch {
	case len(cells) > 0 && !slices.ContainsFunc(cells, func(c *Cell) bool { return !c.Record.IsBound() }):
		return boundMark
	case slices.ContainsFunc(cells, (*Cell).inexact):
		return inexactMark
	}
	return ""
}

// inexact reports whether the search finished with a solution that is not
// proved optimal, or is one whose solutions are so only by the puzzle's nature.
func (c *Cell) inexact() bool {
	if slices.ContainsFunc(c.Repeats, func(r *Record) bool { return r.Outcome == algos.Solved && r.Cost != nil && !r.Optimal }) {
		return true
	}
	switch name, _, _ := strings.Cut(c.Record.Algorithm, ":"); name {
	case "dfs", "greedy", "beam":
		return true
	case "astar":
		return strings.Contains(c.Record.Search, "weight=")
	}
	return false
}

// Remarks returns the sentences that a caption needs about the cells that it
// shows: what each [Mark] means, that orders are pooled, and that costs include
// those of runs that were stopped.
func Remarks(cells []*Cell, metrics ...Metric) (remarks []string) {
	var bound, inexact, stopped bool
	var orders []int
	for _, c := range cells {
		bound = bound || c.Record.IsBound()
		inexact = inexact || c.inexact()
		stopped = stopped || !c.Solved() && c.holdsSolutions()
		if c.Orders != nil {
			orders = append(orders, len(c.Orders))
		}
	}
	if inexact {
		remarks = append(remarks, inexactMark+" marks a search that does not promise an optimal solution.")
	}
	if bound {
		remarks = append(remarks, "The bound is not ranked. It is must_expand, the fewest expansions below the optimum of any optimal front-to-end search "+
			"that assumes only admissible heuristics; bae assumes consistency, and may go below it.")
	}
	if orders != nil {
		count := fmt.Sprint(slices.Max(orders))
		if least := slices.Min(orders); least < slices.Max(orders) {
			count = fmt.Sprint(least, " to ", count)
		}
		remarks = append(remarks, "A search that was run under several move orders ("+count+") has the median across them.")
	}
	if stopped && slices.Contains(metrics, MetricCost) {
		remarks = append(remarks, "Costs include the best solution of a run that was stopped.")
	}
	return remarks
}
