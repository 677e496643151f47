package bench

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/internal/statistics"
)

func withoutOrder(search string) string {
	if !strings.Contains(search, orderOption.Key+"=") {
		return search
	}
	return withoutOptions(search, orderOption.Key)
}

// search is the cell's Series without its aids.
func (c *Cell) search() string {
	if c.Record.Aids == "" {
		return c.Series
	}
	return strings.TrimSuffix(c.Series, " "+c.Record.Aids)
}

// poolOrders merges the cells that differ only in their order.
func (s *Summary) poolOrders() *Summary {
	pooledNames := map[string]string{}
	byName := map[[2]string]*Cell{}
	var cells []*Cell
	for _, c := range s.Cells {
		series, known := pooledNames[c.Series]
		if !known {
			series = seriesName(withoutOrder(c.Record.Search), c.Record.Aids)
			pooledNames[c.Series] = series
		}
		pool := byName[[2]string{c.Instance, series}]
		if pool == nil {
			pool = &Cell{Instance: c.Instance, Series: series, Record: c.Record}
			byName[[2]string{c.Instance, series}] = pool
			cells = append(cells, pool)
		}
		pool.Orders = append(pool.Orders, c)
		pool.Repeats = append(pool.Repeats, c.Repeats...)
		if severity(c.Record.Outcome) > severity(pool.Record.Outcome) {
			pool.Record = c.Record
		}
	}
	for _, pool := range cells {
		if len(pool.Orders) == 1 {
			pool.Orders = nil
		}
	}
	slices.SortFunc(cells, compareCells)
	return newSummary(cells)
}

// acrossOrders gives each order one value, however many its repeats. It has none
// unless all have, as the median of the orders that finished would flatter it.
func (c *Cell) acrossOrders(m Metric) (e Estimate, ok bool) {
	medians := make([]float64, len(c.Orders))
	for i, order := range c.Orders {
		own, ok := order.Estimate(m)
		if !ok {
			return Estimate{}, false
		}
		medians[i] = own.Median
	}
	median, _ := statistics.Median(medians)
	return Estimate{Median: median.Median, Low: slices.Min(medians), High: slices.Max(medians), N: len(medians)}, true
}

// fewRepeats counts the solved cells with too few repeats for an interval. The
// samples of a pooled cell are its orders, and so they are where a search was
// run under enough orders, pooled or not.
func (s *Summary) fewRepeats() (few int) {
	cells := s.Cells
	if slices.ContainsFunc(s.Series, func(series string) bool { return strings.Contains(series, orderOption.Key+"=") }) {
		cells = nil
		for _, pool := range s.poolOrders().Cells {
			switch {
			case pool.Orders == nil:
				cells = append(cells, pool)
			case len(pool.Orders) < statistics.MinForInterval:
				cells = append(cells, pool.Orders...)
			}
		}
	}
	for _, c := range cells {
		if c.Solved() && c.Orders == nil && len(c.Repeats) < statistics.MinForInterval {
			few++
		}
	}
	return few
}
