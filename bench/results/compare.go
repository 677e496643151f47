package results

import "slices"

// TimeNoise is the share by which the times of one search differ from one
// experiment to the next, however well its repeats agree.
const TimeNoise = 0.05

// An Average is the figure of one of several results that are compared.
type Average struct {
	// Given says that there is a Value, which lies between Low and High.
	Given            bool
	Value, Low, High float64
	// Spread is the sample standard deviation of the values, or for a median their median
	// absolute deviation, or for a geometric mean the factor that is the sample standard
	// deviation of their logarithms. It takes two Cells, and coverage has none.
	Spread float64
	// Cells are those that the Value is of.
	Cells []*Cell
	// Common is the number of instances that the comparison is over, or that this
	// entrant is, where each has its own.
	Common int
	// Zeros is the number of values that were 0, if Value is not. A logarithm takes each as
	// ZeroAs, which is 1, or the least figure above 0 in the comparison if that is less.
	Zeros  int
	ZeroAs float64
	// AtLeast says that a run counts at its limit, so that the Value is a lower bound.
	// AtMost says that of the baseline of a ratio. With both, it is no bound at all.
	AtLeast, AtMost bool
	// Best marks the least, and the times that only noise parts from it. Close
	// marks those too, and any other whose interval reaches that of the least.
	Best, Close bool
	// Bound says that it is not ranked. Failed says that nothing was solved,
	// which any Value beats.
	Bound, Failed bool
	// Unranked says that it is never the best: it is a bound, its search made a false
	// claim, or it is one of some figures that do not compare.
	Unranked bool
	// Mark is the [ClockMark] of a time, to be written after it.
	Mark string
	// Test is the paired test of one of the [Ratios]. It has no Pairs if there is none.
	Test Speedup
}

// Compare averages a metric for each entrant, which is one search's cells on some
// instances, and marks the best. By default all the averages are over the instances on
// which every search has a figure, and a bound has an average only if it covers those.
//
// [MetricSolved] is a sum, and always over the entrant's own instances.
func Compare(entrants [][]*Cell, m MetricInfo, how Method) []Average {
	samples, common := how.samples(entrants, m)
	return how.compare(entrants, samples, common, m)
}

func (how Method) compare(entrants [][]*Cell, samples []sample, common int, m MetricInfo) []Average {
	averages := make([]Average, len(entrants))
	zero := zeroAs(samples)
	var compared []*Cell
	for i, cells := range entrants {
		a := &averages[i]
		a.Common, a.ZeroAs = common, zero
		if how.ownInstances(m) {
			a.Common = len(samples[i].cells)
		}
		a.Bound = slices.ContainsFunc(cells, func(c *Cell) bool { return c.Record.IsBound() })
		a.Failed = !slices.ContainsFunc(cells, (*Cell).Solved) && slices.ContainsFunc(cells, (*Cell).Unsolved)
		a.Unranked = a.Bound || slices.ContainsFunc(cells, (*Cell).FalseClaim)
		if samples[i].cells != nil {
			a.take(samples[i], m, how)
			compared = append(compared, a.Cells...)
		}
	}
	unlikeTimes := m.Unit == UnitSeconds && !timedAlike(compared)
	if unlikeTimes || how.ownInstances(m) && !how.overSameInstances(averages) {
		for i := range averages {
			averages[i].Unranked = true
		}
	}
	switch {
	case m.IsCoverage():
		rankCoverage(averages)
	case !m.Neutral:
		rank(averages, m.Unit)
	}
	return averages
}

// Compare gives each series of the block its geometric mean.
func (b Block) Compare(m MetricInfo) []Average {
	return Compare(b.Entrants(), m, Method{Mean: Geometric})
}

// Entrants returns the cells of each series.
func (b Block) Entrants() [][]*Cell {
	entrants := make([][]*Cell, len(b))
	for i, s := range b {
		entrants[i] = s.Cells
	}
	return entrants
}

func (a *Average) take(s sample, m MetricInfo, how Method) {
	a.Given, a.Cells = true, s.cells
	if m.IsCoverage() {
		a.Value = float64(len(cellsThat(s.cells, (*Cell).Solved)))
		a.Low, a.High = a.Value, a.Value
		return
	}
	e := s.mean(how.Mean, a.ZeroAs)
	a.Value, a.Low, a.High = e.Median, e.Low, e.High
	a.AtLeast = how.countsLimits(m) && slices.ContainsFunc(s.cells, (*Cell).Unsolved)
	a.Mark = clockMark(m.Metric, s.cells)
	if a.Value > 0 {
		a.Zeros = s.zeros()
	}
	if how.Mean == Geometric {
		s = s.raised(a.ZeroAs)
	}
	a.Spread = how.Mean.spread(s.medians())
}

// Least returns the least of the averages that are ranked, or nil if none is given.
func Least(averages []Average) (least *Average) {
	for i, a := range averages {
		if a.Given && !a.Unranked && (least == nil || a.Value < least.Value) {
			least = &averages[i]
		}
	}
	return least
}

// rank marks the best. A lone figure has beaten nothing. A lower bound may be beaten,
// but where it is the least, the best is not known.
func rank(averages []Average, unit Unit) {
	rivals := 0
	for _, a := range averages {
		if !a.Bound && (a.Given || a.Failed) {
			rivals++
		}
	}
	least := Least(averages)
	if least == nil || rivals < 2 {
		return
	}
	for i := range averages {
		a := &averages[i]
		if !a.Given || a.Unranked || a.AtLeast || least.AtLeast && a.Value > least.Value {
			continue
		}
		overlaps := a.Low <= least.High
		noise := unit == UnitSeconds && (overlaps || a.Value <= least.Value*(1+TimeNoise))
		a.Best = a.Value == least.Value || noise
		a.Close = a.Best || overlaps
	}
}

// rankCoverage marks those that solved the most, unless all tie.
func rankCoverage(averages []Average) {
	most, tied := 0.0, true
	for _, a := range averages {
		if a.Given && !a.Unranked {
			most = max(most, a.Value)
		}
	}
	for _, a := range averages {
		tied = tied && (!a.Given || a.Value == most)
	}
	for i := range averages {
		a := &averages[i]
		a.Best = !tied && a.Given && !a.Unranked && a.Value == most
		a.Close = a.Best
	}
}

// GeoMeans are geometric means of medians, all over the same instances.
type GeoMeans struct {
	// Means is keyed by series. It is empty if Common is 0.
	Means map[string]float64
	// Common is the number of instances that all the series solved.
	Common int
	// Zeros is the number of medians of 0, each taken as [Average.ZeroAs] says.
	Zeros int
}

// GeoMeans compares series over the instances that all of them solved. With no
// series named, it compares those that have the metric on some instance, and
// are no bound.
func (s *Set) GeoMeans(m Metric, series ...string) GeoMeans {
	block := s.series.Ranked()
	if len(series) > 0 {
		block = s.series.That(func(own *Series) bool { return slices.Contains(series, own.Key) })
	}
	info, _ := m.Info() // an unknown metric has no values
	g := GeoMeans{Means: map[string]float64{}}
	for i, a := range block.Compare(info) {
		if a.Given {
			g.Means[block[i].Key] = a.Value
			g.Common = a.Common
			g.Zeros += a.Zeros
		}
	}
	for _, key := range series {
		if _, given := g.Means[key]; !given {
			return GeoMeans{Means: map[string]float64{}}
		}
	}
	return g
}
