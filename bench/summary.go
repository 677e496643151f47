package bench

import (
	"cmp"
	"slices"
	"strings"

	"github.com/montanaflynn/stats"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/internal/statistics"
)

// A Cell holds the repeats of one series on one instance.
type Cell struct {
	Instance, Series string
	// Record stands for the cell: it is the first repeat, unless another ended
	// worse. So a cell is solved only if every repeat is; the median of those
	// that finished would flatter it.
	Record *Record
	// Repeats are all the cell's records.
	Repeats []*Record
	// Orders holds a cell for each move order, if a [Query] has pooled several.
	Orders []*Cell
}

// Solved reports whether every repeat found a solution or proved that there
// is none.
func (c *Cell) Solved() bool { return c != nil && severity(c.Record.Outcome) == 0 }

func severity(o algos.Outcome) int {
	switch o {
	case algos.Solved, algos.Unsolvable:
		return 0
	case Crashed:
		return 2
	case Invalid, Refuted:
		return 3
	}
	return 1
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
// cost of the solution that every repeat held when it stopped.
//
// With Orders, it is the median of their medians, between the least and the greatest.
func (c *Cell) Estimate(m Metric) (e Estimate, ok bool) {
	if c != nil && c.Orders != nil {
		return c.acrossOrders(m)
	}
	median, ok := statistics.Median(c.values(m))
	return Estimate(median), ok
}

func (c *Cell) values(m Metric) []float64 {
	if !c.Solved() && !(m == MetricCost && c.holdsSolutions()) {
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

// holdsSolutions reports whether every repeat ended with a solution that was
// replayed, as an anytime search does when a limit stops it.
func (c *Cell) holdsSolutions() bool {
	return c != nil && !slices.ContainsFunc(c.Repeats, func(r *Record) bool { return r.Cost == nil || severity(r.Outcome) > 1 })
}

// A Summary is a table of records, with a row for each instance and a column
// for each series.
type Summary struct {
	// Instances are in order of variant and size, and Series in order of name.
	Instances, Series []string
	// Cells are in order of instance, and then of series.
	Cells []*Cell

	cells map[[2]string]*Cell
}

// Summarize groups records. Their order does not matter. It does not copy them,
// unless it must [KeepApart] a user's search or puzzle and ours of that name,
// or [Grade] an outside solver's answer.
func Summarize(records []Record) *Summary {
	records, _ = KeepApart(records) // Warnings gives the notes
	return summarize(pointersTo(Grade(records)))
}

func pointersTo(records []Record) []*Record {
	pointers := make([]*Record, len(records))
	for i := range records {
		pointers[i] = &records[i]
	}
	return pointers
}

func summarize(records []*Record) *Summary {
	byName := map[[3]string]*Cell{}
	var cells []*Cell
	var c *Cell
	for _, r := range records {
		// The repeats of a cell often stand side by side.
		if c != nil && r.Instance == c.Instance && r.Search == c.Record.Search && r.Aids == c.Record.Aids {
			c.Repeats = append(c.Repeats, r)
			continue
		}
		name := [3]string{r.Instance, r.Search, r.Aids}
		c = byName[name]
		if c == nil {
			c = &Cell{Instance: r.Instance, Series: r.Series(), Record: r}
			byName[name] = c
			cells = append(cells, c)
		}
		c.Repeats = append(c.Repeats, r)
	}
	for _, c := range cells {
		slices.SortStableFunc(c.Repeats, func(a, b *Record) int { return cmp.Compare(a.Repeat, b.Repeat) })
		c.Record = slices.MaxFunc(c.Repeats, func(a, b *Record) int { return severity(a.Outcome) - severity(b.Outcome) })
	}
	slices.SortFunc(cells, compareCells)
	return newSummary(cells)
}

// compareCells puts a shorter name first, so that seed=9 comes before seed=10.
func compareCells(a, b *Cell) int {
	return cmp.Or(
		strings.Compare(a.Record.Variant, b.Record.Variant), cmp.Compare(a.Record.Size, b.Record.Size),
		cmp.Compare(len(a.Instance), len(b.Instance)), strings.Compare(a.Instance, b.Instance),
		strings.Compare(a.Series, b.Series))
}

func newSummary(cells []*Cell) *Summary {
	s := &Summary{Cells: cells, cells: make(map[[2]string]*Cell, len(cells))}
	for _, c := range cells {
		s.cells[[2]string{c.Instance, c.Series}] = c
		s.Instances, s.Series = append(s.Instances, c.Instance), append(s.Series, c.Series)
	}
	slices.Sort(s.Series)
	s.Instances, s.Series = slices.Compact(s.Instances), slices.Compact(s.Series)
	return s
}

// Cell returns the cell of a series on an instance, or nil if it was not run.
func (s *Summary) Cell(instance, series string) *Cell { return s.cells[[2]string{instance, series}] }

// ByVariant splits the summary into one for each variant, in order.
func (s *Summary) ByVariant() []*Summary {
	var parts []*Summary
	start := 0
	for i, c := range s.Cells {
		if i+1 == len(s.Cells) || s.Cells[i+1].Record.Variant != c.Record.Variant {
			parts, start = append(parts, newSummary(s.Cells[start:i+1:i+1])), i+1
		}
	}
	return parts
}

// Solved returns the number of instances that a series solved, and the number
// that it was run on.
func (s *Summary) Solved(series string) (solved, tried int) {
	for _, instance := range s.Instances {
		if c := s.Cell(instance, series); c != nil {
			tried++
			if c.Solved() {
				solved++
			}
		}
	}
	return solved, tried
}

// GeoMeans are geometric means of medians, all over the same instances.
type GeoMeans struct {
	// Means is keyed by series. It is empty if Common is 0.
	Means map[string]float64
	// Common is the number of instances that all the series solved.
	Common int
	// Zeros is the number of medians of 0, each taken as 1 (a time, as 1 ns).
	Zeros int
}

// GeoMeans compares series over the instances that all of them solved. With no
// series named, it compares those that have the metric on some instance, and
// are no bound.
func (s *Summary) GeoMeans(m Metric, series ...string) GeoMeans {
	if len(series) == 0 {
		series = slices.DeleteFunc(slices.Clone(s.Series), func(name string) bool {
			return !slices.ContainsFunc(s.Instances, func(in string) bool {
				c := s.Cell(in, name)
				_, ok := c.Estimate(m)
				return ok && !c.Record.IsBound()
			})
		})
	}
	medians, zeros := s.commonMedians(m, series)
	g := GeoMeans{Means: map[string]float64{}, Zeros: zeros}
	for i, name := range series {
		if mean, err := stats.GeometricMean(medians[i]); err == nil {
			g.Means[name], g.Common = mean, len(medians[i])
		}
	}
	return g
}

// commonMedians returns, for each series, its medians on the instances where
// all have one, with zeros raised.
func (s *Summary) commonMedians(m Metric, series []string) (medians [][]float64, zeros int) {
	medians = make([][]float64, len(series))
	info, _ := m.Info() // an unknown metric has no values
	var row []float64
	for _, instance := range s.Instances {
		row = row[:0]
		for _, name := range series {
			if e, ok := s.Cell(instance, name).Estimate(m); ok {
				row = append(row, e.Median)
			}
		}
		if len(row) < len(series) {
			continue
		}
		for i, median := range row {
			if median <= 0 {
				median = info.Unit.Least()
				zeros++
			}
			medians[i] = append(medians[i], median)
		}
	}
	return medians, zeros
}

// A Speedup compares a series with a baseline on the instances that both solved.
type Speedup struct {
	// Ratio is the geometric mean of the baseline's medians over the series':
	// above 1, the series is better. It is 0 if Pairs is.
	Ratio float64
	// Pairs is the number of instances. The series is better on Wins of them,
	// and worse on Losses.
	Pairs, Wins, Losses int
	// P is the two-sided p-value of Wilcoxon's signed-rank test on the
	// logarithms of the ratios. It takes six pairs to fall below 0.05.
	P float64
}

// Speedup compares a series with a baseline, instance by instance. A bound has
// no pairs.
func (s *Summary) Speedup(m Metric, baseline, series string) Speedup {
	if s.isBound(baseline) || s.isBound(series) {
		return Speedup(statistics.Pair(nil, nil))
	}
	medians, _ := s.commonMedians(m, []string{baseline, series})
	return Speedup(statistics.Pair(medians[0], medians[1]))
}
