package results

import (
	"fmt"
	"slices"
)

// The marks that follow a search's name.
const (
	BoundMark   = " (bound)"
	InexactMark = "†"
)

// InexactRemark explains the [InexactMark].
const InexactRemark = InexactMark + " marks a search that does not promise an optimal solution."

// Mark returns the mark of the cells' search, or "" if it has none.
func Mark(cells []*Cell) string {
	bounds := cellsThat(cells, func(c *Cell) bool { return c.Record.IsBound() })
	switch {
	case bounds != nil && len(bounds) == len(cells):
		return BoundMark
	case slices.ContainsFunc(cells, isInexact):
		return InexactMark
	}
	return ""
}

func isInexact(c *Cell) bool { return c.inexact }

// Remarks returns the sentences that a caption needs about the cells that it
// shows: what each [Mark] means, that orders are pooled, and that costs include
// those of runs that were stopped.
func Remarks(cells []*Cell, metrics ...Metric) (remarks []string) {
	if slices.ContainsFunc(cells, isInexact) {
		remarks = append(remarks, InexactRemark)
	}
	var orders []int
	stopped := false
	for _, c := range cells {
		if bound := c.Record.Traits.Bound; bound != nil {
			remarks = appendNew(remarks, bound.remark())
		}
		if c.Pooled() {
			orders = append(orders, len(c.Orders))
		}
		stopped = stopped || !c.Solved() && c.holdsSolutions()
	}
	if orders != nil {
		count := fmt.Sprint(slices.Max(orders))
		if least := slices.Min(orders); least < slices.Max(orders) {
			count = fmt.Sprint(least, " to ", count)
		}
		remarks = append(remarks,
			"A search that was run under several move orders ("+count+") has the median across them.")
	}
	if stopped && slices.Contains(metrics, MetricCost) {
		remarks = append(remarks, "Costs include the best solution of a run that was stopped.")
	}
	return remarks
}

func (b *Bound) remark() string {
	what := b.Counter
	if b.Meaning != "" {
		what += ", " + b.Meaning
	}
	return "The bound is not ranked. It is " + what + "."
}
