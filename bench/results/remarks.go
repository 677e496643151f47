package results

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results/internal/statistics"
)

// The marks that follow a search's name.
const (
	BoundMark   = " (bound)"
	InexactMark = "†"
)

// InexactRemark explains the [InexactMark].
const InexactRemark = InexactMark + " marks a search that does not promise an optimal solution."

// FractionalZero says what [Average.ZeroAs] is among figures that may be below 1.
const FractionalZero = "the least figure above 0 in its comparison, or as 1 if that is less"

// StoppedRemark is one of the [Remarks], for a metric of a solution's quality.
const StoppedRemark = "For costs, the best solution of a run that was stopped counts as solving."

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

// Remarks returns the sentences that a caption needs about the cells and the metrics
// that it shows. Unlike a [Set.Caution], they tell of nothing that should be put right.
func Remarks(cells []*Cell, metrics ...Metric) []string { return Method{}.Remarks(cells, metrics...) }

// Remarks is [Remarks] for figures that were computed in this way.
func (how Method) Remarks(cells []*Cell, metrics ...Metric) (remarks []string) {
	if slices.ContainsFunc(cells, func(c *Cell) bool { return c.inexact && !c.FalseClaim() }) {
		remarks = append(remarks, InexactRemark)
	}
	for _, c := range cells {
		if bound := c.Record.Traits.Bound; bound != nil {
			remarks = appendNew(remarks, bound.remark())
		}
	}
	remarks = append(append(remarks, FalseClaimRemarks(cells)...), ordersRemark(cells), unsolvableRemark(cells))
	stopped := func(c *Cell) bool { return !c.Solved() && c.holdsSolutions() }
	if slices.ContainsFunc(metrics, Metric.IsQuality) && slices.ContainsFunc(cells, stopped) {
		remarks = append(remarks, StoppedRemark)
	}
	if slices.Contains(metrics, MetricSuboptimality) {
		remarks = append(remarks, optimumRemarks(cells)...)
	}
	if slices.ContainsFunc(metrics, Metric.Clocked) {
		remarks = append(append(remarks, clockRemarks(cellsThat(cells, how.showsTime))...), fewRepeatsRemark(cells))
	}
	return slices.DeleteFunc(remarks, func(remark string) bool { return remark == "" })
}

// FalseClaimRemarks are those of the [Remarks] that say how a false claim shows.
func FalseClaimRemarks(cells []*Cell) (remarks []string) {
	refuted := cellsThat(cells, (*Cell).FalseClaim)
	if slices.ContainsFunc(refuted, isInexact) {
		remarks = append(remarks, "A search with a false claim about the optimum has "+InexactMark+".")
	}
	if refuted != nil {
		remarks = append(remarks, "Nothing that includes a run with a false claim is ranked.")
	}
	return remarks
}

// FalseClaimMark returns the cells' [Mark] if a false claim has earned it, and else "".
func FalseClaimMark(cells []*Cell) string { return Mark(cellsThat(cells, (*Cell).FalseClaim)) }

// ordersRemark counts the orders on every instance of a search that has several on some.
func ordersRemark(cells []*Cell) string {
	pooled := map[string]bool{}
	for _, c := range cellsThat(cells, (*Cell).Pooled) {
		pooled[c.Series] = true
	}
	var orders []int
	for _, c := range cells {
		if pooled[c.Series] {
			orders = append(orders, max(1, len(c.Orders)))
		}
	}
	if orders == nil {
		return ""
	}
	count := fmt.Sprint(slices.Max(orders))
	if least := slices.Min(orders); least < slices.Max(orders) {
		count = fmt.Sprint(least, " to ", count)
	}
	return "A search that was run under several move orders (" + count + ") has the median across them."
}

func unsolvableRemark(cells []*Cell) string {
	all, unsolvable := map[string]bool{}, map[string]bool{}
	for _, c := range cells {
		all[c.Instance] = true
		if c.Unsolvable() {
			unsolvable[c.Instance] = true
		}
	}
	if len(unsolvable) == 0 {
		return ""
	}
	return "There is no solution on " + share(len(unsolvable), len(all), "instance") +
		", and proving that counts as solving."
}

func share(n, all int, noun string) string {
	switch {
	case all == 1:
		return "the one " + noun
	case n == all:
		return fmt.Sprintf("all %d %ss", all, noun)
	}
	return fmt.Sprintf("%d of %d %ss", n, all, noun)
}

// fewRepeatsRemark concerns the solved cells with too few repeats for an interval. The
// samples of a pooled cell are its orders, and so they are where a search was run
// under enough orders, pooled or not.
func fewRepeatsRemark(cells []*Cell) string {
	few := 0
	for _, pool := range poolOrders(cells) {
		if len(pool.unpooled) >= statistics.MinForInterval {
			continue
		}
		for _, c := range pool.unpooled {
			if c.Solved() && !c.Pooled() && len(c.Repeats) < statistics.MinForInterval {
				few++
			}
		}
	}
	if few == 0 {
		return ""
	}
	return fmt.Sprintf("In %s, the time rests on fewer than %d repeats, and has no 95%% interval.",
		share(few, len(cells), "result"), statistics.MinForInterval)
}

func (b *Bound) remark() string {
	what := b.Counter
	if b.Meaning != "" {
		what += ", " + b.Meaning
	}
	return "The bound is not ranked. It is " + what + "."
}
