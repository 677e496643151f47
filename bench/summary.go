package bench

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/montanaflynn/stats"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/internal/ranks"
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
	case Invalid:
		return 3
	}
	return 1
}

// Estimate returns the median of a metric over the repeats. A cell that is nil
// or not solved has none: a limit is never averaged in.
func (c *Cell) Estimate(m Metric) (e Estimate, ok bool) { return estimate(c.values(m)) }

func (c *Cell) values(m Metric) []float64 {
	if !c.Solved() {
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

// A Summary is a table of records, with a row for each instance and a column
// for each series.
type Summary struct {
	// Instances are in order of variant and size, and Series in order of name.
	Instances, Series []string
	// Cells are in order of instance, and then of series.
	Cells []*Cell

	cells map[[2]string]*Cell
}

// Summarize groups records, which it does not copy. Their order does not matter.
func Summarize(records []Record) *Summary {
	byName := map[[2]string]*Cell{}
	var cells []*Cell
	for i := range records {
		r := &records[i]
		name := [2]string{r.Instance, r.Series()}
		c := byName[name]
		if c == nil {
			c = &Cell{Instance: name[0], Series: name[1]}
			byName[name], cells = c, append(cells, c)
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
// series named, it compares those that have the metric on some instance.
func (s *Summary) GeoMeans(m Metric, series ...string) GeoMeans {
	if len(series) == 0 {
		series = slices.DeleteFunc(slices.Clone(s.Series), func(name string) bool {
			return !slices.ContainsFunc(s.Instances, func(in string) bool { return len(s.Cell(in, name).values(m)) > 0 })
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
	var row []float64
	for _, instance := range s.Instances {
		row = row[:0]
		for _, name := range series {
			if median, err := stats.Median(s.Cell(instance, name).values(m)); err == nil {
				row = append(row, median)
			}
		}
		if len(row) < len(series) {
			continue
		}
		for i, median := range row {
			if median <= 0 {
				median = m.unit()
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

// Speedup compares a series with a baseline, instance by instance.
func (s *Summary) Speedup(m Metric, baseline, series string) Speedup {
	medians, _ := s.commonMedians(m, []string{baseline, series})
	up := Speedup{Pairs: len(medians[0])}
	logs := make([]float64, up.Pairs)
	for i, base := range medians[0] {
		// Dividing the greater by the less makes a ratio tie with its inverse.
		switch own := medians[1][i]; {
		case own < base:
			logs[i] = math.Log(base / own)
			up.Wins++
		case own > base:
			logs[i] = -math.Log(own / base)
			up.Losses++
		}
	}
	if mean, err := stats.Mean(logs); err == nil {
		up.Ratio = math.Exp(mean)
	}
	up.P = ranks.SignedRank(logs)
	return up
}
