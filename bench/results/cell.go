package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/results/internal/statistics"
	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// A Cell holds the repeats of one series on one instance.
type Cell struct {
	Instance, Series string
	// Record stands for the cell: it is the first repeat, unless another ended
	// worse. So a cell is solved only if every repeat is; the median of those
	// that finished would flatter it.
	Record *Record
	// Repeats are the cell's records, without copies, and without those that were
	// made under other conditions than these.
	Repeats []*Record
	// Orders holds a cell for each move order, if a [Query] has pooled several.
	Orders []*Cell

	puzzle *puzzleNames
	search *searchNames
	// optimum is shared by the cells of the instance.
	optimum *Optimum
	// Every exhibit asks these of every cell, so they are found once, on loading.
	inexact bool
	// refutation shows a claim of some repeat to be false.
	refutation string
	// conditions has a record for each set of conditions that its runs were made under.
	conditions []*Record
	// timings has that of the repeats, or of each move order.
	timings []timing
	// amongClocks says that the records that were loaded have several clocks.
	amongClocks bool
	// copies and apart are the numbers of records that were left out of Repeats, as
	// copies and for their conditions.
	copies, apart int
	// disagreements has the first change in each field that the repeats differ in.
	disagreements []CountChange
	// estimates has one for each built-in metric, with an N of 0 if there is none. A lone run needs none.
	estimates []Estimate
	// unpooled has the cells that pooling made this one of, even if that is only one.
	unpooled []*Cell
}

// InstanceName returns the parsed name of the cell's instance.
func (c *Cell) InstanceName() spec.Spec { return c.puzzle.instance }

// Solved reports whether every repeat found a solution or proved that there is none.
func (c *Cell) Solved() bool { return c != nil && c.Record.severity() == decided }

// Unsolvable reports whether the cell is solved by a proof that there is no solution.
func (c *Cell) Unsolvable() bool { return c.Solved() && c.Record.Outcome == algos.Unsolvable }

// Unsolved reports whether the search could run on the instance, and did not solve it.
func (c *Cell) Unsolved() bool { return c != nil && !c.Solved() && c.Record.Outcome != Unsupported }

// Pooled reports whether the cell holds several move orders.
func (c *Cell) Pooled() bool { return c.Orders != nil }

// Optimal reports whether every repeat's solution is proved optimal.
func (c *Cell) Optimal() bool { return c.every(func(r *Record) bool { return r.Optimal }) }

func (c *Cell) holdsSolutions() bool { return c.every((*Record).holdsSolution) }

func (c *Cell) every(holds func(*Record) bool) bool {
	for _, r := range c.Repeats {
		if !holds(r) {
			return false
		}
	}
	return true
}

// An Estimate is the median of N values.
type Estimate struct {
	Median float64
	// Low and High bound a 95% confidence interval for the median if Confident,
	// which takes six values. Otherwise they are the least and greatest value.
	Low, High float64
	Confident bool
	N         int
}

// Estimate returns the median of a metric over the repeats. A cell that is nil
// or not solved has none: a limit is never averaged in. The exception is the
// quality of the solution that every repeat held when it stopped. Nor is there one of
// a count that a search's repeats disagree on. [MetricSolved] is 1 or 0 for any cell.
//
// With Orders, it is the median of their medians, between the least and the greatest.
func (c *Cell) Estimate(m Metric) (e Estimate, ok bool) {
	switch {
	case c == nil:
		return Estimate{}, false
	case m == MetricSuboptimality:
		return c.suboptimality()
	case m == MetricSolved && c.Solved():
		return Estimate{Median: 1, Low: 1, High: 1, N: 1}, true
	case m == MetricSolved:
		return Estimate{N: 1}, true
	case c.Pooled():
		return c.acrossOrders(func(order *Cell) (Estimate, bool) { return order.Estimate(m) })
	}
	for i, e := range c.estimates {
		if builtinMetrics[i].Metric == m {
			return e, e.N > 0
		}
	}
	median, ok := statistics.Median(c.values(m))
	return Estimate(median), ok
}

func (c *Cell) values(m Metric) []float64 {
	counts := c.Solved() || m == MetricCost && c.holdsSolutions()
	if !counts || c.withholds(m) {
		return nil
	}
	values := make([]float64, 0, len(c.Repeats))
	for _, r := range c.Repeats {
		if v, ok := m.Of(r); ok {
			values = append(values, v)
		}
	}
	return values
}

// acrossOrders gives each order one value, however many its repeats. It has none
// unless all have, as the median of the orders that finished would flatter it.
func (c *Cell) acrossOrders(figure func(order *Cell) (Estimate, bool)) (e Estimate, ok bool) {
	medians := make([]float64, len(c.Orders))
	for i, order := range c.Orders {
		own, ok := figure(order)
		if !ok {
			return Estimate{}, false
		}
		medians[i] = own.Median
	}
	e = Estimate{Median: Median.Of(medians), N: len(medians)}
	e.Low, e.High = slices.Min(medians), slices.Max(medians)
	return e, true
}

// Shown is what a figure or a table shows for the cell. That is its Estimate,
// unless it is of a bound, which stands for the expansions that it bounds, and
// has no other figure but its own counters.
func (c *Cell) Shown(m Metric) (e Estimate, ok bool) {
	switch {
	case c == nil || !c.Record.IsBound() || strings.HasPrefix(string(m), CounterPrefix):
		return c.Estimate(m)
	case m == MetricExpanded || m == MetricExpandedBelow:
		return c.Estimate(Metric(CounterPrefix + c.Record.Traits.Bound.Counter))
	}
	return Estimate{}, false
}

// poolOrders merges the cells that differ only in their order.
func poolOrders(cells []*Cell) (pools []*Cell) {
	type name struct{ instance, series string }
	byName := map[name]*Cell{}
	searches := map[*searchNames]*searchNames{}
	for _, c := range cells {
		if searches[c.search] == nil {
			searches[c.search] = new(*c.search)
			searches[c.search].label = c.search.label.Without(spec.Order)
		}
		search := searches[c.search]
		n := name{c.Instance, joinNames(search.label.String(), c.Record.Aids)}
		pool := byName[n]
		if pool == nil {
			pool = &Cell{
				Instance: n.instance, Series: n.series, Record: c.Record,
				puzzle: c.puzzle, search: search, optimum: c.optimum,
			}
			byName[n] = pool
			pools = append(pools, pool)
		}
		pool.Record = worst([]*Record{pool.Record, c.Record})
		pool.Repeats = append(pool.Repeats, c.Repeats...)
		pool.inexact = pool.inexact || c.inexact
		pool.refutation = cmp.Or(pool.refutation, c.refutation)
		pool.conditions = append(pool.conditions, c.conditions...)
		pool.timings = append(pool.timings, c.timings...)
		pool.amongClocks = c.amongClocks
		pool.copies += c.copies
		pool.apart += c.apart
		pool.disagreements = append(pool.disagreements, c.disagreements...)
		pool.estimates = c.estimates // which are used only while it is alone
		pool.unpooled = append(pool.unpooled, c)
		if len(pool.unpooled) > 1 {
			pool.Orders = pool.unpooled
		}
	}
	return pools
}

// unpool undoes poolOrders.
func unpool(cells ...*Cell) (orders []*Cell) {
	for _, c := range cells {
		if c.unpooled == nil {
			orders = append(orders, c)
		}
		orders = append(orders, c.unpooled...)
	}
	return orders
}
