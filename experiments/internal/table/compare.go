package table

import (
	"math"
	"slices"

	"github.com/montanaflynn/stats"

	"github.com/puzzlebench/puzzlebench/bench"
)

// A Mean is a way to take one figure from those of several instances.
type Mean string

// The means.
const (
	Arithmetic Mean = "arithmetic"
	Geometric  Mean = "geometric"
	Median     Mean = "median"
)

// of needs a value. The geometric mean takes a zero as least.
func (m Mean) of(values []float64, least float64) float64 {
	var mean float64
	switch m {
	case Geometric:
		raised := slices.Clone(values)
		for i, v := range raised {
			if v <= 0 {
				raised[i] = least
			}
		}
		if slices.Min(raised) == slices.Max(raised) {
			return raised[0] // exactly
		}
		mean, _ = stats.GeometricMean(raised)
	case Median:
		mean, _ = stats.Median(values)
	default:
		mean, _ = stats.Mean(values)
	}
	return mean
}

// timeNoise is the share by which the times of one search differ from one
// experiment to the next, however well its repeats agree.
const timeNoise = 0.05

// An Average is the figure of one of several results that are compared.
type Average struct {
	// Given says that there is a Value, which lies between Low and High.
	Given            bool
	Value, Low, High float64
	// Common is the number of instances that the comparison is over.
	Common int
	// Zeros says that one of the values was 0, though Value is not.
	Zeros bool
	Best  bool

	bound bool
	// failed says that nothing was solved, which any Value beats.
	failed bool
}

// Compare averages a metric for each entrant, which is one search's results on
// some instances, and marks the best. All the averages are over the instances
// on which every entrant has a value. An entrant that has none at all takes no
// part. Nor does a bound, which has an average only if it covers those instances.
func Compare(entrants [][]*bench.Cell, m bench.MetricInfo, mean Mean) []Average {
	averages := make([]Average, len(entrants))
	estimates := make([][]bench.Estimate, len(entrants))
	var searches, bounds []int
	for i, cells := range entrants {
		estimates[i] = make([]bench.Estimate, len(cells))
		given := false
		for j, c := range cells {
			estimates[i][j], _ = c.Shown(m.Metric)
			given = given || estimates[i][j].N > 0
		}
		averages[i].bound = slices.ContainsFunc(cells, func(c *bench.Cell) bool { return c.Record.IsBound() })
		averages[i].failed = !slices.ContainsFunc(cells, (*bench.Cell).Solved) && slices.ContainsFunc(cells, Unsolved)
		switch {
		case given && averages[i].bound:
			bounds = append(bounds, i)
		case given:
			searches = append(searches, i)
		}
	}
	if searches == nil {
		searches = bounds
	}
	votes := map[string]int{}
	common := 0
	for _, i := range searches {
		for j, c := range entrants[i] {
			if estimates[i][j].N == 0 {
				continue
			}
			votes[c.Instance]++
			if votes[c.Instance] == len(searches) {
				common++
			}
		}
	}
	for i, cells := range entrants {
		var shared []bench.Estimate
		for j, c := range cells {
			if estimates[i][j].N > 0 && votes[c.Instance] == len(searches) {
				shared = append(shared, estimates[i][j])
			}
		}
		averages[i].Common = common
		if common > 0 && len(shared) == common {
			averages[i].take(shared, mean, m.Unit.Least())
		}
	}
	rank(averages, m)
	return averages
}

// Unsolved reports whether a search could run on an instance, and did not solve it.
func Unsolved(c *bench.Cell) bool { return !c.Solved() && c.Record.Outcome != bench.Unsupported }

func (a *Average) take(estimates []bench.Estimate, mean Mean, least float64) {
	values := make([]float64, len(estimates))
	over := func(figure func(bench.Estimate) float64) float64 {
		for i, e := range estimates {
			values[i] = figure(e)
		}
		if a.bound && slices.Max(values) == 0 {
			return 0 // a bound of 1 would be false
		}
		return mean.of(values, least)
	}
	a.Given = true
	a.Low = over(func(e bench.Estimate) float64 { return e.Low })
	a.High = over(func(e bench.Estimate) float64 { return e.High })
	a.Value = over(func(e bench.Estimate) float64 { return e.Median })
	a.Zeros = slices.Contains(values, 0) && a.Value > 0
}

// rank marks the least, and the times that only noise parts from it. A lone
// figure has beaten nothing.
func rank(averages []Average, m bench.MetricInfo) {
	var best *Average
	rivals := 0
	for i := range averages {
		a := &averages[i]
		if a.bound || !a.Given && !a.failed {
			continue
		}
		rivals++
		if a.Given && (best == nil || a.Value < best.Value) {
			best = a
		}
	}
	if best == nil || rivals < 2 || m.Neutral {
		return
	}
	for i := range averages {
		a := &averages[i]
		noise := m.Unit == bench.UnitSeconds && (a.Low <= best.High || a.Value <= best.Value*(1+timeNoise))
		a.Best = a.Given && !a.bound && (a.Value == best.Value || noise)
	}
}

// Absent stands in a cell that has no figure.
const Absent = "–"

// Blank returns a cell without a number. It sorts last, and is never the best.
func Blank(text string) Cell { return Cell{Text: text, Value: math.Inf(1)} }

// Cells writes the averages of one comparison. One that reads the same as the
// best ties with it.
func Cells(averages []Average, format func(float64) string) []Cell {
	cells := make([]Cell, len(averages))
	var bestTexts []string
	for i, a := range averages {
		cells[i] = Blank(Absent)
		if a.Given {
			cells[i] = Cell{Text: format(a.Value), Value: a.Value}
		}
		if a.Best {
			bestTexts = append(bestTexts, cells[i].Text)
		}
	}
	for i, a := range averages {
		cells[i].Best = a.Given && !a.bound && slices.Contains(bestTexts, cells[i].Text)
	}
	return cells
}
