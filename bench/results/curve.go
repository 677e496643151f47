package results

import (
	"cmp"
	"slices"
	"sort"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// A Curve is 0 until its first step, and has each step's Y from its X on.
type Curve []Step

// A Step is a corner of a Curve. Low and High are the range across move orders.
type Step struct{ X, Y, Low, High float64 }

func (c Curve) at(x float64) float64 {
	i := sort.Search(len(c), func(i int) bool { return c[i].X > x })
	if i == 0 {
		return 0
	}
	return c[i-1].Y
}

func (c Curve) sort() { slices.SortStableFunc(c, func(a, b Step) int { return cmp.Compare(a.X, b.X) }) }

// accumulate returns, for each X, the weighted sum of the rises up to it.
func accumulate(rises Curve, weight float64) (c Curve) {
	rises.sort()
	var y, low, high float64
	for i, rise := range rises {
		y, low, high = y+rise.Y, low+rise.Low, high+rise.High
		if i+1 == len(rises) || rises[i+1].X != rise.X {
			c = append(c, Step{rise.X, y * weight, low * weight, high * weight})
		}
	}
	return c
}

// distribution returns, for each finite value, the weight of the medians that are
// not above it. That of the highs and that of the lows are its range.
func distribution(values []Estimate, weight float64) Curve {
	var rises Curve
	for _, v := range values {
		if v.Median != Unfinished {
			rises = append(rises, Step{X: v.Low, High: 1}, Step{X: v.Median, Y: 1}, Step{X: v.High, Low: 1})
		}
	}
	return accumulate(rises, weight)
}

// Cactus returns how many of the instances a series solves within each budget.
func (r *Readings) Cactus(instances []string, series *Series) Curve {
	var values []Estimate
	for _, c := range r.On(instances, series) {
		values = append(values, r.Spread(c))
	}
	return distribution(values, 1)
}

// Profiles returns, for each series, the percentage of the instances on which it is
// within each factor of the least. All must have a reading on all the instances.
func (r *Readings) Profiles(instances []string, series Block) (curves []Curve) {
	ratios := make([][]Estimate, len(series))
	values := make([]float64, len(series))
	for _, instance := range instances {
		for i, s := range series {
			c := s.On(instance)
			floor := r.Metric.Unit.Least()
			if r.Metric.Metric == MetricCost {
				floor = c.Record.CostScale.Value(1)
			}
			values[i] = max(r.of[c].Median, floor)
		}
		least := slices.Min(values)
		if least == Unfinished {
			continue
		}
		for i, v := range values {
			e := r.Spread(series[i].On(instance))
			ratio := Estimate{Median: v / least, Low: max(e.Low/least, 1), High: max(e.High, v) / least}
			ratios[i] = append(ratios[i], ratio)
		}
	}
	for _, own := range ratios {
		curves = append(curves, distribution(own, 100/float64(len(instances))))
	}
	return curves
}

// Against makes readings of the cost into those of an anytime figure, whose x axis
// is the effort: time or expansions. It leaves out the solutions that have no
// place on that axis, and reports whether there are any.
func (r *Readings) Against(effort MetricInfo) (leftOut bool) {
	r.Metric = effort
	unplaced := func(run *Record) bool {
		_, given := effort.Of(run)
		n := len(run.Incumbents)
		return !given && run.holdsSolution() && (n == 0 || run.Incumbents[n-1].Expanded == 0)
	}
	var kept Block
	for _, s := range r.Series {
		var lost, placed bool
		for _, c := range cellsThat(s.Cells, r.Has) {
			if slices.ContainsFunc(c.Repeats, unplaced) {
				delete(r.of, c)
				lost, leftOut = true, true
			} else if slices.ContainsFunc(c.Repeats, (*Record).holdsSolution) {
				placed = true
			}
		}
		if placed || !lost {
			kept = append(kept, s)
		}
	}
	r.Series = kept
	return leftOut
}

// Quality returns the mean over some cells, in per cent, of the [Cell.Optimum]
// over the cost so far. It follows [Readings.Against].
func (r *Readings) Quality(cells []*Cell) Curve {
	var rises Curve
	for _, c := range cells {
		var last Step
		for _, s := range r.cellQuality(c) {
			rises = append(rises, Step{s.X, s.Y - last.Y, s.Low - last.Low, s.High - last.High})
			last = s
		}
	}
	return accumulate(rises, 100/float64(len(cells)))
}

// cellQuality returns the median of a cell's repeats or, with their range, of its orders.
func (r *Readings) cellQuality(c *Cell) Curve {
	var curves []Curve
	if c.Pooled() {
		for _, order := range c.Orders {
			curves = append(curves, r.cellQuality(order))
		}
	} else {
		for _, run := range c.Repeats {
			curves = append(curves, r.runQuality(run, c.optimum))
		}
	}
	merged := slices.Concat(curves...)
	merged.sort()
	values := make([]float64, len(curves))
	for i, step := range merged {
		for k, own := range curves {
			values[k] = own.at(step.X)
		}
		y := Median.Of(values)
		merged[i] = Step{step.X, y, y, y}
		if c.Pooled() {
			merged[i].Low, merged[i].High = slices.Min(values), slices.Max(values)
		}
	}
	return merged
}

// runQuality returns the curve of one run, which lasts until the run's end.
func (r *Readings) runQuality(run *Record, best *Optimum) (c Curve) {
	end, ended := r.Metric.Of(run)
	if !run.holdsSolution() {
		if ended && run.AtLimit() {
			return Curve{{X: end}}
		}
		return nil
	}
	incumbents := run.Incumbents
	if len(incumbents) == 0 {
		incumbents = []puzzles.Incumbent{{Cost: *run.Cost, Expanded: run.Expanded, Seconds: run.Seconds}}
	}
	for _, incumbent := range incumbents {
		step := Step{X: incumbent.Seconds, Y: 1 / best.over(run.CostScale.Value(incumbent.Cost))}
		if r.Metric.Metric == MetricExpanded {
			step.X = float64(incumbent.Expanded)
		}
		c = append(c, step)
	}
	if last := c[len(c)-1]; ended && end > last.X {
		c = append(c, Step{X: end, Y: last.Y})
	}
	return c
}
